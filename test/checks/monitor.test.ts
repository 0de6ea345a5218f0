import { describe, expect, test } from '@jest/globals'
import { deploying, recoveryOf, rollbacksOf, serving, version } from '../support/deploying.js'
import { FakeCluster, ownedBy, secondsAgo } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'
import { creating, POD, restarted, running, setContainers, setUnscheduled } from '../support/pod-status.js'

const INPUTS = { monitor: '2m', rollback: true }
const site = [o.server('web'), o.httpService('web'), o.cronJob('report')]
const answer = (status) => ({ type: 'answer', status, statusText: '', body: '' })

/** `events` has what happens at which second. */
async function monitored(events, inputs, world) {
  const cluster = await serving()
  cluster.respond = () => answer(200)
  const meanwhile = (seconds, system) => events[seconds]?.(cluster, system)
  return gate(cluster, { ...INPUTS, ...inputs }, { ...deploying(site), meanwhile, ...world })
}

const restart =
  (run, pod = POD) =>
  (cluster) => {
    cluster.logs = { app: 'panic: pool exhausted' }
    setContainers(cluster, pod, { app: restarted(1, { ready: true, age: -20 }, { age: 0, ranFor: 19, ...run }) })
  }
const setReady =
  (ready, pod = POD) =>
  (cluster) =>
    setContainers(cluster, pod, { app: running({ ready }) })
function add(cluster) {
  cluster.add(cluster.find(`Pod/${POD}`), { name: 'web-abc-1', uid: 'next' })
  setContainers(cluster, 'web-abc-1', { app: creating })
}
const removeFirst = (cluster) => setContainers(cluster.remove(`Pod/${POD}`), 'web-abc-1', { app: creating })
const move = (cluster) => (add(cluster), removeFirst(cluster))
const respond = (status) => (cluster) => (cluster.respond = () => answer(status))
const SMOKE = { smoke: 'http://web/' }

describe('monitor', () => {
  test.each([
    [
      'a crash that is already over',
      { 20: restart() },
      {},
      20,
      /exits with code 3 \(1 restart\): panic: pool exhausted/,
    ],
    ['a kill for memory', { 20: restart({ exitCode: 137, reason: 'OOMKilled' }) }, {}, 20, /OOMKilled/],
    ['a pod that stays unready', { 20: setReady(false) }, {}, 30, /has had no ready pod for 10s/],
    ['the same, with a grace', { 20: setReady(false) }, { grace: '30s' }, 50, /has had no ready pod for 30s/],
    ['the same, at max-downtime', { 20: setReady(false) }, { 'max-downtime': '5s' }, 25, /no ready pod for 5s/],
    ['a pod that goes down just before the end', { 115: setReady(false) }, {}, 125, /no ready pod/],
    ['requests that keep failing', { 20: respond(503), 55: respond(200) }, SMOKE, 50, /answered 503/],
  ])('fails and rolls back on %s', async (_, events, inputs, second, reason) => {
    const run = await monitored(events, inputs)
    expect([run.result, rollbacksOf(run), recoveryOf(run)]).toEqual(['fail', ['roll web back to 1'], 'restored'])
    expect(run.reason).toMatch(reason)
    expect(run.seconds).toBeWithin(second, second + 5)
    expect(run.system.cluster.leases.size).toBe(0)
  })

  const scaleToZero = (cluster) =>
    cluster.remove(`Pod/${POD}`).patch('Deployment/web', { spec: { replicas: 0 }, status: { readyReplicas: 0 } })
  test.each([
    ['nothing', {}],
    ['a pod that is moved, and slow to start', { 20: move, 65: setReady(true, 'web-abc-1') }],
    [
      'a drain, in which the next pod appears before the last has gone',
      { 20: add, 25: removeFirst, 65: setReady(true, 'web-abc-1') },
    ],
    ['a pod that is unready for a moment', { 20: setReady(false), 25: setReady(true) }],
    ['a request that fails for a moment', { 20: respond(503), 25: respond(200) }],
    ["a node's reboot", { 20: restart({ exitCode: 255, reason: 'Unknown' }) }],
    ["a neighbour's crash", { 20: (cluster) => (cluster.run(o.deployment('api')), restart({}, 'api-abc-0')(cluster)) }],
  ])('passes after %s', async (_, events) => {
    const run = await monitored(events, SMOKE)
    expect([run.reason, run.findings]).toEqual([expect.stringMatching(/1 request passed\. It stayed up for 2m$/), []])
    expect(run.seconds).toBeWithin(120, 125)
  })

  test('passes a workload that is scaled to zero', async () => {
    expect((await monitored({ 20: scaleToZero }, SMOKE)).result).toBe('pass')
  })

  test.each([
    [130, 'pass'],
    [o.NEVER, 'timeout'],
  ])('does not pass or roll back blind, in an outage until second %d', async (end, result) => {
    const fails = (_, seconds) => seconds > 20 && seconds < end && { type: 'transient', message: 'HTTP 503' }
    const run = await monitored({}, SMOKE, { fails })
    expect([run.result, rollbacksOf(run), run.seconds >= 130]).toEqual([result, [], true])
  })

  test('does not roll back for a pod that finds no node', async () => {
    const run = await monitored({
      20: (cluster) => (move(cluster), setUnscheduled(cluster, 'web-abc-1', '0/3 nodes are available')),
    })
    expect([run.result, rollbacksOf(run)]).toEqual(['timeout', []])
  })

  test("looks at the pods of Flagger's primary in place of a Deployment at zero", async () => {
    const cluster = new FakeCluster().install([o.deployment('web', o.pod(), { replicas: 0 })])
    cluster.run(o.deployment('web-primary'))
    const meanwhile = (seconds) => seconds === 20 && restart({}, 'web-primary-abc-0')(cluster)
    expect((await gate(cluster, { monitor: '2m' }, { meanwhile })).reason).toMatch(/^Deployment web: .*pool exhausted/)
  })

  test('holds no Lease, and ends when somebody deploys a newer revision', async () => {
    let leases
    const deploy = (cluster, { helm }) => ((leases = cluster.leases.size), void helm.upgrade([version(3, o.CRASH)]))
    const run = await monitored({ 20: deploy })
    expect([run.result, leases, run.seconds < 30, rollbacksOf(run)]).toEqual(['pass', 0, true, []])
    expect(run.findings).toEqual([
      expect.stringContaining('no longer monitored: revision 2 was replaced by revision 3'),
    ])
  })

  /** Gives the Deployment a new template, whose ReplicaSet has one pod that is starting. */
  const rollOut = (template) => (cluster) => {
    const revision = { annotations: { 'deployment.kubernetes.io/revision': '9' } }
    cluster.patch('Deployment/web', { metadata: revision, spec: { template } })
    const set = cluster.add(cluster.find('ReplicaSet/web-abc'), { name: 'web-new', uid: 'new', ...revision })
    cluster.add(cluster.find(`Pod/${POD}`), { name: 'web-new-0', uid: 'new-0', ...ownedBy(set) })
    setContainers(cluster, 'web-new-0', { app: creating })
  }
  const restartAll = rollOut({ metadata: { annotations: { 'kubectl.kubernetes.io/restartedAt': 'now' } } })
  function reload(cluster) {
    const [app] = cluster.find('Deployment/web').spec.template.spec.containers
    rollOut({ spec: { containers: [{ ...app, env: [{ name: 'STAKATER_WEB_CONFIGMAP', value: 'f00' }] }] } })(cluster)
  }
  const undo = rollOut({ spec: { containers: [{ name: 'app', image: 'app:1' }] } })

  test.each([
    ['that still serves beside a restart', restartAll, POD],
    ['that a restart has made', restartAll, 'web-new-0'],
    ['that Reloader has made', reload, 'web-new-0'],
    ['that still serves beside an undo', undo, POD],
  ])('fails on the crash of a pod %s', async (_, change, pod) => {
    expect((await monitored({ 10: change, 20: restart({}, pod) })).reason).toMatch(/pool exhausted/)
  })

  test('goes on when an operator changes the template of a resource that has no pods of its own', async () => {
    const widget = (image) => ({ spec: { template: { spec: { image } } }, status: { phase: 'Ready' } })
    const cluster = new FakeCluster().install([o.object('a.test/v1', 'Widget', 'web', widget('app:1'))])
    const meanwhile = (seconds) => seconds === 10 && cluster.patch('Widget/web', widget('app:2'))
    expect((await gate(cluster, { monitor: '1m' }, { meanwhile })).reason).toMatch(/It stayed up for 1m$/)
  })

  test('ends when an undo has replaced its pods, and does not hold their crashes against it', async () => {
    const run = await monitored({
      10: undo,
      15: restart({}, 'web-new-0'),
      20: (cluster) => cluster.remove(`Pod/${POD}`),
    })
    expect([run.result, run.seconds < 30, rollbacksOf(run)]).toEqual(['pass', true, []])
    expect(run.reason).toMatch(/until somebody else changed it$/)
    expect(run.findings).toEqual([expect.stringContaining('changed the pods of Deployment web')])
  })

  test('that is cancelled does not pass, and rolls nothing back', async () => {
    const run = await monitored({}, {}, { cancelAt: 30 })
    expect([run.reason, rollbacksOf(run)]).toEqual([
      expect.stringMatching(/^Cancelled after 30s: Everything had passed/),
      [],
    ])
  })
})

test.each([
  ['install-wait', 30, 1],
  ['install-wait', 600, 0],
  ['verify', 600, 1],
  ['verify', 7200, 0],
])('a pass of %s, with a crash %d s ago, has %d warnings', async (mode, age, count) => {
  const cluster = new FakeCluster().install([version(1)])
  cluster.logs = { app: 'panic: pool exhausted' }
  setContainers(cluster, POD, {
    app: restarted(1, { ready: true, state: { running: { startedAt: secondsAgo(20) } } }, { age }),
  })
  const { result, findings } = await gate(cluster, { mode })
  expect([result, findings]).toEqual([
    'pass',
    Array(count).fill(expect.stringMatching(/is ready, but crashed .* ago: .*pool exhausted$/)),
  ])
})
