// What is said after a rollback, and when a step fails for downtime or beside a hook.
import { describe, expect, test } from '@jest/globals'
import { renderMarkdown } from '../../src/report/markdown.js'
import {
  after,
  crashing,
  deploying,
  hookJob,
  recoveryOf,
  rollbacksOf,
  serving,
  textOf,
  version,
} from '../support/deploying.js'
import { secondsAgo } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'
import { crashLoop, exited, POD, running, setContainers, waiting } from '../support/pod-status.js'

const ROLLBACK = { rollback: true }
const BROKEN = deploying([crashing(2)])
const onConfirm = (act) => ({ onStage: (stage, system) => stage === 'Confirm' && act(system) })

describe('after a rollback', () => {
  test('the headline has the cause and then the state, and the table has the objects as they are now', async () => {
    const { reason, report } = await gate(await serving(), ROLLBACK, BROKEN)
    expect(reason).toMatch(
      /^Deployment web: .*DATABASE_URL is not set\. Rolled back to revision 1: service is restored\.$/,
    )
    expect(report).toMatchObject({
      result: 'fail',
      releases: [{ revision: 2, rolledBackTo: 1, recovery: 'restored' }],
      objects: [{ name: 'web', state: 'ready' }],
      notReady: [{ name: 'web', state: 'waiting' }],
    })
    expect(report.findings[0].fix).toBeUndefined()
  })

  test('a long cause gives way to the state', async () => {
    const { reason, report } = await gate(
      await serving(),
      ROLLBACK,
      deploying([version(2, { exitCode: 1, log: `Error. ${'x '.repeat(900)}` })]),
    )
    for (const headline of [reason, renderMarkdown(report, 1e6).split('\n')[0]]) {
      expect(headline).toMatch(/…\. Rolled back to revision 1: service is restored\.$/)
    }
  })

  test.each([
    [
      'is broken too',
      'failed',
      ({ cluster }) => setContainers(cluster, POD, { app: waiting('InvalidImageName') }),
      /after the rollback: .*InvalidImageName/,
    ],
    [
      'never gets ready',
      'failed',
      ({ cluster }) => setContainers(cluster, POD, { app: running() }),
      /revision 3 is not ready/,
    ],
    ['is replaced', 'unknown', ({ helm }) => helm.upgrade([version(4)]), /somebody has deployed/],
    [
      'is not ready when the step is cancelled',
      'unknown',
      ({ cluster, cancel }) => (setContainers(cluster, POD, { app: running() }), cancel()),
      /had to end first/,
    ],
  ])('a revision that %s is %s', async (_, recovery, act, said) => {
    const run = await gate(await serving(), ROLLBACK, { ...BROKEN, ...onConfirm(act) })
    expect([recoveryOf(run), textOf(run), run.reason]).toEqual([
      recovery,
      expect.stringMatching(said),
      expect.not.stringContaining('service is restored'),
    ])
  })

  test('a cluster that cannot be read is unknown', async () => {
    let isDown = false
    const world = {
      ...BROKEN,
      ...onConfirm(() => (isDown = true)),
      fails: () => isDown && { type: 'transient', message: 'refused' },
    }
    expect(recoveryOf(await gate(await serving(), ROLLBACK, world))).toBe('unknown')
  })

  test('what it cannot undo is named', async () => {
    const settings = (POOL) => o.configMap('settings', { POOL }, o.hook('pre-install,pre-upgrade'))
    const cluster = await serving(settings('10'), { ...o.claim('data', 'fast'), status: { phase: 'Bound' } })
    const grown = onConfirm(() => cluster.patch('PersistentVolumeClaim/data', { spec: o.claimSpec('fast', '2Gi') }))
    const { findings } = await gate(cluster, ROLLBACK, {
      ...deploying([crashing(2), settings('ten'), hookJob('pre-upgrade')]),
      ...grown,
    })
    expect(findings.slice(-3)).toEqual([
      expect.stringMatching(/ConfigMap settings: .*still has the values of revision 2.*data.POOL$/),
      expect.stringMatching(/Job migrate: .*not undone/),
      expect.stringMatching(/PersistentVolumeClaim data: has grown from 1Gi to 2Gi/),
    ])
  })
})

describe('smoke', () => {
  const site = (tag, spec) => [o.server('web', {}, {}, { image: `app:${tag}` }), o.httpService('web', spec)]
  const answer = (status, body = '') => ({ type: 'answer', status, statusText: '', body })
  async function upgrade(smoke, old, next = site(2)) {
    const cluster = await after((helm) => helm.upgrade(site(1)))
    cluster.respond = ({ pod }) => (pod.spec.containers[0].image === 'app:1' ? old : answer(500))
    return gate(cluster, { ...ROLLBACK, smoke, grace: '5s' }, deploying(next))
  }

  test.each([
    ['200', answer(200, 'version 2'), 'restored', undefined],
    ['another text', answer(200, 'version 1'), 'restored', 'notice'],
    ['404', answer(404), 'restored', 'notice'],
    ['503', answer(503), 'failed', 'error'],
    ['no answer', { type: 'no-answer', error: 'socket hang up' }, 'failed', 'error'],
    ['refused, although its probe passes', { type: 'refused' }, 'unknown', 'error'],
  ])('is sent again after a rollback, and gets %s', async (_, old, recovery, level) => {
    const run = await upgrade('http://web/ contains="version 2"', old)
    const again = run.report.findings.find(({ message }) => message.startsWith('after the rollback'))
    expect([recoveryOf(run), again?.level]).toEqual([recovery, level])
  })

  test.each([
    ['a Service that no revision has', 'http://wbe/', site(2), 'error'],
    ['a port that no revision has', 'http://web:81/', site(2), 'error'],
    ['a Service that the new revision has dropped', 'http://web/', site(2).slice(0, 1), 'fail'],
    [
      'a port that the new revision has dropped',
      'http://web:80/',
      site(2, { ports: [{ port: 81, targetPort: 'http' }] }),
      'fail',
    ],
  ])('that names %s', async (_, smoke, next, result) => {
    const run = await upgrade(smoke, answer(200), next)
    expect([run.result, rollbacksOf(run).length]).toEqual([result, Number(result === 'fail')])
  })

  test('with a typo rolls nothing back at a timeout either', async () => {
    const run = await gate(
      await after((helm) => helm.upgrade(site(1))),
      { ...ROLLBACK, smoke: 'http://wbe/' },
      { ...deploying(site(2)), timeout: 10 },
    )
    expect([run.result, run.writes]).toEqual(['error', []])
  })
})

describe('max-downtime', () => {
  const starting = version(2, { readyAfter: o.NEVER })
  const inputs = { ...ROLLBACK, 'max-downtime': '8s', 'fail-fast': false }

  test.each([0, 600])('fails and rolls back as soon as it is over, while Helm waits for %d s', async (wait) => {
    const run = await gate(await serving(), inputs, { ...deploying([starting], { wait }), every: 1 })
    expect([run.result, Math.floor(run.seconds), recoveryOf(run)]).toEqual([
      'fail',
      expect.toBeWithin(8, 10),
      'restored',
    ])
    expect(run.reason).toMatch(
      /^Deployment web: has had no ready pod for 8.*s \(max-downtime\): container app has not passed/,
    )
  })

  test.each([
    [
      'had no ready pod before',
      () => after(({ upgrade }) => upgrade([version(1, { readyAfter: o.NEVER })])),
      starting,
      'timeout',
    ],
    ['is scaled to zero', serving, o.deployment('web', o.pod(), { replicas: 0 }), 'pass'],
  ])('does not count for a workload that %s', async (_, make, next, result) => {
    expect((await gate(await make(), inputs, deploying([next]))).result).toBe(result)
  })
})

describe('a hook', () => {
  test('after the manifest keeps a crash from failing the step, until the container has had one more start', async () => {
    const cluster = await serving()
    const meanwhile = (seconds) => seconds === 50 && setContainers(cluster, POD, { app: crashLoop(4, { age: -45 }) })
    const run = await gate(
      cluster,
      {},
      { ...deploying([crashing(2), hookJob('post-upgrade', { runFor: 40 })]), meanwhile },
    )
    expect([run.result, run.seconds]).toEqual(['fail', 50])
  })

  const slow = [version(2), hookJob('pre-upgrade', { runFor: o.NEVER, log: 'copying row 4000' })]
  const at5 = (act) => ({ meanwhile: (seconds, { cluster }) => seconds === 5 && act(cluster) })

  test('that is still running is shown with its last lines and both timeouts', async () => {
    const { report } = await gate(await serving(), {}, deploying(slow, { flags: ['--timeout=10m'] }))
    expect(report.findings[0]).toMatchObject({
      code: 'hook-unfinished',
      log: ['copying row 4000'],
      details: expect.arrayContaining([expect.stringContaining("timeout is 1m, and Helm's --timeout is 10m")]),
    })
  })

  test('that has not started could still do so', async () => {
    const stuck = at5((cluster) =>
      setContainers(cluster, 'migrate-0', { app: waiting('InvalidImageName') }, { phase: 'Pending' }),
    )
    expect(textOf(await gate(await serving(), {}, { ...deploying(slow), ...stuck }))).toMatch(
      /runs as soon as.*kubectl delete job.batch migrate -n shop/i,
    )
  })

  test('that a sidecar keeps from ending names it', async () => {
    const held = at5((cluster) => {
      cluster.patch('Pod/migrate-0', { spec: { containers: [{ name: 'app' }, { name: 'proxy' }] } })
      setContainers(cluster, 'migrate-0', { app: exited({ exitCode: 0 }), proxy: running({ ready: true }) })
    })
    expect((await gate(await serving(), {}, { ...deploying(slow), ...held })).reason).toMatch(
      /app has completed, but container proxy is still running/,
    )
  })

  test.each([
    ['in the moment of its deletion, unfinished', { deletionTimestamp: secondsAgo(0) }, [], ['hook-deleted']],
    ['in that moment, complete', { deletionTimestamp: secondsAgo(0) }, [{ type: 'Complete', status: 'True' }], []],
    ['some time before', {}, [], []],
  ])('that has gone, and was last seen %s', async (_, metadata, conditions, codes) => {
    const cluster = await after(({ upgrade }) => upgrade([version(1), hookJob('pre-install')]))
    cluster.lastSeen = [cluster.patch('Job/migrate', { metadata, status: { conditions } }).find('Job/migrate')]
    const { result, report } = await gate(cluster.remove('Job/migrate'))
    expect([result, report.findings.map(({ code }) => code)]).toEqual(['pass', codes])
  })
})
