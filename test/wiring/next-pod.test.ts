// What runs now is well, and the next pod, run or upgrade may not be.
import { describe, expect, test } from '@jest/globals'
import { textOf } from '../support/deploying.js'
import { FakeCluster, ownedBy, secondsAgo } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'
import { crashLoop, creating, exited, failJob, running, setContainers, waiting } from '../support/pod-status.js'

const VERIFY = { mode: 'verify' }
const codesOf = ({ report }) => report.findings.map(({ code }) => code)
const reading = (secret, key) => o.deployment('web', o.pod({}, { container: o.fromSecret(secret, key) }))
const withKey = (key, age = 60) => ({
  managedFields: [{ manager: 'operator', time: secondsAgo(age), fieldsV1: { 'f:data': { [`f:${key}`]: {} } } }],
})

describe('a workload that runs', () => {
  test.each([
    ['is gone', undefined, ['next-pod-cannot-start']],
    ['has lost the key', withKey('user'), ['next-pod-cannot-start']],
    ['has lost its only key', { managedFields: [{ fieldsV1: { 'f:type': {} } }] }, ['next-pod-cannot-start']],
    ['was applied as stringData', { managedFields: [{ fieldsV1: { 'f:stringData': { 'f:user': {} } } }] }, []],
    ['has the key', withKey('password'), []],
    ['does not tell its keys', {}, []],
  ])('with a Secret that %s', async (_, metadata, codes) => {
    const cluster = new FakeCluster().install([reading('database', 'password')])
    if (metadata) cluster.add(o.object('v1', 'Secret', 'database'), metadata)
    const run = await gate(cluster, VERIFY)
    expect([run.result, codesOf(run)]).toEqual(['pass', codes])
  })

  test.each([
    ['in a volume that nothing mounts', { volumes: [{ name: 'it', secret: { secretName: 'gone' } }] }],
    [
      'that a CSI driver makes',
      {
        volumes: [{ name: 'it', csi: { driver: 'secrets-store.csi.k8s.io' } }],
        container: { ...o.fromSecret('gone', 'key'), volumeMounts: [{ name: 'it' }] },
      },
    ],
  ])('is not warned of a Secret %s', async (_, spec) => {
    expect(codesOf(await gate(new FakeCluster().install([o.deployment('web', o.pod({}, spec))]), VERIFY))).toEqual([])
  })

  test('is not warned of a reference that is optional', async () => {
    const web = o.deployment(
      'web',
      o.pod({}, { container: { envFrom: [{ configMapRef: { name: 'extra', optional: true } }] } }),
    )
    expect(codesOf(await gate(new FakeCluster().install([web]), VERIFY))).toEqual([])
  })

  test.each([
    ['after its pods started', 10, ['config-not-reloaded']],
    ['before they did', 55, []],
  ])("with a Secret that the release's resource wrote %s", async (_, age, codes) => {
    const status = { conditions: [{ type: 'Ready', status: 'True' }] }
    const maker = o.object('external-secrets.io/v1', 'ExternalSecret', 'database', { spec: {}, status })
    const cluster = new FakeCluster().install([reading('database', 'password'), maker])
    cluster.add(o.object('v1', 'Secret', 'database'), withKey('password', age))
    expect(codesOf(await gate(cluster, VERIFY))).toEqual(codes)
  })
})

describe("a CronJob's latest run", () => {
  function ran(container, { age = 120, image, status } = {}) {
    const cluster = new FakeCluster().install([o.cronJob('cleanup', o.pod())], { age: 600 })
    const cronJob = cluster.find('CronJob/cleanup')
    const { spec } = structuredClone(cronJob.spec.jobTemplate)
    if (image) spec.template.spec.containers[0].image = image
    cluster.run(o.object('batch/v1', 'Job', 'run', { spec }), {
      ...ownedBy(cronJob),
      creationTimestamp: secondsAgo(age),
    })
    cluster.patch('Job/run', { status: { conditions: [] } })
    cluster.patch('CronJob/cleanup', { status: { lastScheduleTime: secondsAgo(age), ...status } })
    return setContainers(
      cluster,
      'run-0',
      { app: container },
      { phase: container.state.terminated ? 'Failed' : 'Pending' },
    )
  }
  const STUCK = waiting('InvalidImageName', 'no such tag')

  test.each([
    ['is stuck', ran(STUCK), /has not finished after 2m.*no such tag/],
    ['has failed', failJob(ran(exited()), 'run'), /has failed.*code 3/],
    ['is stuck on an earlier template', ran(STUCK, { image: 'old' }), /no such tag/],
  ])('is warned of if it %s', async (_, cluster, cause) => {
    const run = await gate(cluster, VERIFY)
    expect([run.result, codesOf(run), textOf(run)]).toEqual(['pass', ['cron-run-failed'], expect.stringMatching(cause)])
  })

  test.each([
    ['is at work', ran(running({ ready: true })).patch('Pod/run-0', { status: { phase: 'Running' } })],
    ['has only just begun', ran(STUCK, { age: 2 })],
    ['has failed on an earlier template', failJob(ran(exited(), { image: 'old' }), 'run')],
    ['was followed by a success', failJob(ran(exited(), { status: { lastSuccessfulTime: secondsAgo(5) } }), 'run')],
  ])('is not warned of if it %s', async (_, cluster) => expect(codesOf(await gate(cluster, VERIFY))).toEqual([]))
})

describe('the plan for a StatefulSet with claims', () => {
  const database = (name, claim = 'data') =>
    o.statefulSet(name, o.pod(), { volumeClaimTemplates: [{ metadata: { name: claim }, spec: o.claimSpec('disk') }] })
  const plan = (...next) => gate(new FakeCluster().install([database('db')]), { ...VERIFY, 'next-manifest': next })

  test.each([
    ['it', database('store')],
    ['its claim template', database('db', 'files')],
  ])('names the claim that stays behind if %s is renamed', async (_, next) => {
    expect((await plan(next)).report.findings).toContainEqual(
      expect.objectContaining({ code: 'upgrade-strands-data', message: expect.stringContaining('data-db-0') }),
    )
  })

  test.each([
    ['another is added', [database('db'), database('cache')]],
    ['it is only dropped', [o.service('web')]],
    ['its claim is still mounted', [database('store'), o.deployment('web', o.pod({}, o.mounting('data-db-0')))]],
  ])('says nothing of claims if %s', async (_, next) =>
    expect(codesOf(await plan(...next))).not.toContain('upgrade-strands-data'),
  )
})

describe('verify of a workload with a pod that is not ready', () => {
  const ROLLED_OUT = { conditions: [{ type: 'Progressing', status: 'True', reason: 'NewReplicaSetAvailable' }] }
  function scaled(container, { age = 2, status = ROLLED_OUT } = {}) {
    const cluster = new FakeCluster().install([o.deployment('web', o.pod(), { replicas: 2 })])
    cluster
      .patch('Deployment/web', { status })
      .patch('Pod/web-abc-1', { metadata: { creationTimestamp: secondsAgo(age) } })
    return setContainers(cluster, 'web-abc-1', { app: container })
  }
  function ofRollout(stableRS) {
    const status = { phase: 'Progressing', currentPodHash: 'abc', stableRS }
    const cluster = new FakeCluster().install([
      o.object('argoproj.io/v1alpha1', 'Rollout', 'web', { spec: {}, status }),
    ])
    const ownerReferences = [
      { apiVersion: 'apps/v1', kind: 'ReplicaSet', name: 'web-abc', uid: 'set', controller: true },
    ]
    const metadata = { ownerReferences, labels: { 'rollouts-pod-template-hash': 'abc' } }
    cluster.run(o.barePod('first'), metadata)
    cluster.run(o.barePod('added'), { ...metadata, creationTimestamp: secondsAgo(2) })
    return setContainers(cluster, 'added', { app: creating })
  }
  function ordered(age) {
    const cluster = new FakeCluster().install([o.statefulSet('db', o.pod(), { replicas: 2 })])
    cluster
      .patch('StatefulSet/db', { status: { currentRevision: 'abc' } })
      .patch('Pod/db-1', { metadata: { creationTimestamp: secondsAgo(age) } })
    return setContainers(cluster, 'db-1', { app: creating })
  }

  test.each([
    ['has just been added', 'pass', scaled(creating)],
    ['runs, and has yet to pass its probe', 'pass', scaled(running({ age: 1 }))],
    ['has taken far longer than the others', 'fail', scaled(creating, { age: 45 })],
    [
      'has waited for a day beside a pod that once lost its readiness',
      'fail',
      scaled(creating, { age: 86400 }).patch('Pod/web-abc-0', {
        metadata: { creationTimestamp: secondsAgo(30 * 86400) },
      }),
    ],
    ['was added to a Rollout', 'pass', ofRollout('abc')],
    ['is a canary of a Rollout', 'fail', ofRollout('old')],
    ['has crashed', 'fail', scaled(crashLoop(1))],
    ['cannot pull its image', 'fail', scaled(waiting('ErrImagePull'))],
    ['belongs to an unfinished rollout', 'fail', scaled(creating, { status: {} })],
    ['is the only one', 'fail', setContainers(scaled(creating), 'web-abc-0', { app: creating })],
    ['was added to a StatefulSet later', 'pass', ordered(2)],
    [
      "is next in a StatefulSet's first rollout",
      'fail',
      ordered(2).patch('Pod/db-0', {
        status: { conditions: [{ type: 'Ready', status: 'True', lastTransitionTime: secondsAgo(2) }] },
      }),
    ],
  ])('that %s: %s', async (_, result, cluster) => expect((await gate(cluster, VERIFY)).result).toBe(result))
})

test("a revert that fails names the failed revision's variable, which is still there", async () => {
  const web = (env) => o.deployment('web', o.pod({}, { container: { env } }))
  const [good, bad] = [
    web([{ name: 'A', value: 'on' }]),
    web([
      { name: 'A', value: 'on' },
      { name: 'POOL', value: 'on' },
    ]),
  ]
  const cluster = new FakeCluster()
    .install([good])
    .install([bad], { revision: 2, status: 'failed', age: 50 })
    .install([good], { revision: 3, age: 40, applied: false })
  const run = await gate(setContainers(cluster, 'web-abc-0', { app: crashLoop(1) }), VERIFY)
  expect([run.result, textOf(run)]).toEqual(['fail', expect.stringMatching(/revision 2, which failed.*POOL/)])
  expect(JSON.stringify(run.report)).not.toContain('changed nothing')
})

test.each([
  ['a Certificate', o.object('cert-manager.io/v1', 'Certificate', 'web', { spec: { secretName: 'web-tls' } })],
  ['an Ingress', o.ingress('web', 80, { tls: [{ secretName: 'web-tls' }] }, { 'cert-manager.io/issuer': 'ca' })],
])('a teardown names the Secret that %s leaves behind', async (_, maker) => {
  const cluster = new FakeCluster().install([maker])
  cluster.add(o.secret('web-tls', { 'tls.key': 'private' }))
  const run = await gate(cluster, { mode: 'delete-wait', uninstall: true, leftovers: 'delete' })
  expect([run.result, codesOf(run)]).toEqual(['pass', ['certificate-secret-left']])
  expect(cluster.find('Secret/web-tls')).toBeDefined()
})
