import { describe, expect, test } from '@jest/globals'
import { denying, FakeCluster, ownedBy, secondsAgo, writtenBy } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'

const WAIT = { mode: 'delete-wait' }
const UNINSTALL = { ...WAIT, uninstall: true }
const RECORD = 'Secret/sh.helm.release.v1.web.v1'

const web = o.deployment('web')
const labelled = o.deployment('web', o.pod({}, { labels: { release: 'web' } }))
const database = o.statefulSet('db', o.pod(), {
  volumeClaimTemplates: [{ metadata: { name: 'data' }, spec: o.claimSpec('fast', '8Gi') }],
})
const widget = o.object('example.com/v1', 'Widget', 'db')

describe('a release whose record is lost', () => {
  test.each([web, o.cronJob('web'), o.service('web')])('is not gone while its $kind is there', async (object) => {
    expect(await gate(new FakeCluster().install([object]).remove(RECORD), WAIT)).toMatchObject({
      result: 'fail',
      seconds: 30,
      reason: `${object.kind} web: is still there: it has the release's ownership annotations`,
    })
  })

  test("is not gone because its chart sets Argo CD's label", async () => {
    const marked = o.deployment('web', o.pod(), {}, { labels: { 'argocd.argoproj.io/instance': 'web' } })
    expect((await gate(new FakeCluster().install([marked]).remove(RECORD), WAIT)).result).toBe('fail')
  })

  test('is gone once they have been deleted, and was not "already absent"', async () => {
    const cluster = new FakeCluster().install([web]).remove(RECORD)
    const meanwhile = (seconds) => seconds === 10 && cluster.delete(cluster.find('Deployment/web'))
    expect((await gate(cluster, WAIT, { meanwhile })).reason).toBe('web is deleted (objects: 3 gone)')
  })
})

test('a record that is stored apart is followed to its objects', async () => {
  const cluster = new FakeCluster().install([web], { storedIn: 'flux', status: 'uninstalled' })
  expect(await gate(cluster, { ...WAIT, namespace: 'flux' })).toMatchObject({
    result: 'fail',
    reason: expect.stringContaining('Deployment shop/web: is still there'),
  })
})

describe('what is left over', () => {
  function withLeftovers() {
    const cluster = new FakeCluster().install([
      database,
      o.configMap('precious', {}, { annotations: { 'helm.sh/resource-policy': 'keep' } }),
    ])
    cluster.run(o.barePod('spawned', o.pod({}, { labels: { release: 'web' } })))
    cluster.add(o.configMap('dashboard'), { labels: { release: 'web' } })
    return cluster
  }

  test('is reported', async () => {
    expect(await gate(withLeftovers(), UNINSTALL)).toMatchObject({
      reason: 'web is deleted (objects: 1 kept, 3 left over, 2 gone)',
      findings: [
        "warning: Pod spawned: is left over: it has the release's label",
        'warning: PersistentVolumeClaim data-db-0: is left over (8Gi): a StatefulSet made it',
        'notice: ConfigMap precious: is kept: helm.sh/resource-policy says so',
        "notice: ConfigMap dashboard: is left alone: it has the release's label, but one label does not prove that it is the release's",
      ],
    })
  })

  test("fails the step on request, unless it is more likely somebody else's", async () => {
    const { result, report } = await gate(withLeftovers(), { ...UNINSTALL, leftovers: 'fail' })
    expect([result, report.notReady.map(({ name }) => name)]).toEqual(['fail', ['spawned', 'data-db-0']])
  })

  test("is not waited for if it is somebody else's, and stuck", async () => {
    const cluster = withLeftovers().patch('ConfigMap/dashboard', {
      metadata: { deletionTimestamp: secondsAgo(9), finalizers: ['a.io/b'] },
    })
    expect((await gate(cluster, UNINSTALL)).result).toBe('pass')
  })

  test('is listed by a dry run, which writes nothing', async () => {
    const { reason, writes, report } = await gate(withLeftovers(), {
      ...UNINSTALL,
      leftovers: 'delete',
      'dry-run': true,
    })
    expect([reason, writes]).toEqual([expect.stringMatching(/^Dry run: web would be deleted/), []])
    expect(report.findings.find(({ kind }) => kind === 'Release').details.sort()).toEqual([
      'PersistentVolumeClaim data-db-0',
      'Pod db-0',
      'StatefulSet db',
    ])
  })

  test.each([
    [{ type: 'forbidden', message: 'a policy says no' }, 'error'],
    [{ type: 'transient', message: 'HTTP 409' }, 'timeout'],
  ])('and cannot be deleted (%j) ends in %s', async (problem, result) => {
    const refuses = ({ type }) => (type === 'delete' ? problem : undefined)
    expect(await gate(withLeftovers(), { ...UNINSTALL, leftovers: 'delete' }, { refuses })).toMatchObject({
      result,
      reason: expect.stringContaining(problem.message),
    })
  })
})

test.each([
  [
    o.barePod('it'),
    { deletionGracePeriodSeconds: 100, deletionTimestamp: secondsAgo(-90) },
    'is Terminating, with 30s left of its grace period of 1m40s',
  ],
  [
    o.barePod('it'),
    { deletionGracePeriodSeconds: 30 },
    'is still Terminating: its grace period of 30s ended 1m ago, and its node has not confirmed that it stopped',
  ],
  [o.configMap('it'), {}, 'is Terminating'],
  [
    o.configMap('it'),
    { finalizers: ['foregroundDeletion'] },
    'is Terminating, held by the finalizer foregroundDeletion (its dependents go first)',
  ],
  [
    o.configMap('it'),
    {
      finalizers: ['a.io/b'],
      managedFields: [{ manager: 'operator', fieldsV1: { 'f:metadata': { 'f:finalizers': { 'v:"a.io/b"': {} } } } }],
    },
    'is Terminating, held by the finalizer a.io/b (set by operator)',
  ],
  [
    o.claim('it'),
    { finalizers: ['kubernetes.io/pvc-protection'] },
    'is Terminating, held by the finalizer kubernetes.io/pvc-protection (pod stranger still uses it)',
  ],
  [
    o.object('v1', 'Namespace', 'it', {
      status: { conditions: [{ status: 'True', message: 'Some content remains' }] },
    }),
    {},
    'is Terminating: Some content remains',
  ],
])('what holds an object is named (%#)', async (object, metadata, reason) => {
  const cluster = new FakeCluster().install([object], { status: 'uninstalled' })
  cluster.patch(`${object.kind}/it`, { metadata: { deletionTimestamp: secondsAgo(0), ...metadata } })
  cluster.run(o.barePod('stranger', o.pod({}, o.mounting('it'))))
  expect((await gate(cluster, WAIT)).reason).toBe(`Timed out after 1m: ${object.kind} it: ${reason}`)
})

describe('without a right', () => {
  const uninstalled = (object) =>
    new FakeCluster().install([object], { status: 'uninstalled' }).remove(`${object.kind}/${object.metadata.name}`)

  test.each([
    ['pods', uninstalled(web)],
    ['replicasets', uninstalled(web)],
    ['other/pods', uninstalled(o.deployment('web', o.pod(), {}, { namespace: 'other' }))],
    ['replicasets', uninstalled(labelled).remove(RECORD, 'ReplicaSet/web-abc')],
    ['deployments', new FakeCluster().install([o.deployment('web', o.pod(), { replicas: 0 })]).remove(RECORD)],
    ['configmaps', new FakeCluster().install([], { driver: 'ConfigMap' })],
  ])('to list %s, nothing is called gone (%#)', async (resource, cluster) => {
    expect(await gate(cluster, WAIT, { fails: denying(resource) })).toMatchObject({ result: 'error', seconds: 0 })
  })

  test('outside the namespace or on other kinds, it passes and says where it did not look', async () => {
    expect(
      await gate(
        new FakeCluster().install([web]),
        { ...UNINSTALL, leftovers: 'delete' },
        { fails: denying('/*', 'endpointslices') },
      ),
    ).toMatchObject({
      result: 'pass',
      findings: ['notice: Release web: was not looked for in endpointslices, anything outside the namespace'],
    })
  })

  test('credentials that stop working are not a kind that may be skipped', async () => {
    const fails = ({ resource }) =>
      resource === 'endpointslices' ? { type: 'fatal', status: 401, message: 'Unauthorized' } : undefined
    expect((await gate(new FakeCluster(), WAIT, { fails })).result).toBe('error')
  })

  describe("to read a pod's owner,", () => {
    function withPodOf(apiVersion) {
      const cluster = new FakeCluster().install([widget])
      cluster.run(o.barePod('member'), ownedBy(cluster.add(o.object(apiVersion, 'PodSet', 'members'))))
      return cluster
    }
    const fails = denying('podsets')

    test("one that may be the release's is waited for", async () => {
      const cluster = withPodOf('core.example.com/v1')
      const meanwhile = (seconds) => seconds === 20 && cluster.remove('Pod/member')
      expect(await gate(cluster, UNINSTALL, { fails, meanwhile })).toMatchObject({ result: 'pass', seconds: 20 })
    })

    test('and is an error if it stays', async () => {
      expect(await gate(withPodOf('core.example.com/v1'), UNINSTALL, { fails })).toMatchObject({
        result: 'error',
        reason: 'not allowed to get podsets in shop',
      })
    })

    test("one of an operator that the release does not use is somebody else's", async () => {
      expect(await gate(withPodOf('other.io/v1'), UNINSTALL, { fails })).toMatchObject({ result: 'pass', seconds: 0 })
    })
  })
})

describe('wait-for', () => {
  test('waits for an object, and never deletes it', async () => {
    const cluster = new FakeCluster()
    cluster.add(o.secret('tls', {}), { managedFields: [writtenBy('cert-manager', {})] })
    expect(await gate(cluster, { ...WAIT, leftovers: 'delete', 'wait-for': 'Secret/tls' })).toMatchObject({
      writes: [],
      reason: 'Timed out after 1m: Secret tls: is still there',
    })
  })

  test('looks in the namespace of each release that a wildcard matches', async () => {
    const cluster = new FakeCluster().install([], { namespace: 'pr-1' }).install([], { namespace: 'pr-2' })
    cluster.add(o.secret('tls', {}), { namespace: 'pr-2' })
    const { report } = await gate(cluster, { ...UNINSTALL, release: 'pr-*/web', 'wait-for': 'Secret/tls' })
    expect(report).toMatchObject({ result: 'timeout', notReady: [{ kind: 'Secret', namespace: 'pr-2' }] })
  })

  test.each([
    ['has gone already', {}, 'timeout'],
    ['is too young to go', { release: 'pr-*, we*', 'older-than': '1h' }, 'pass'],
  ])('when the release %s', async (_, inputs, result) => {
    const cluster = new FakeCluster().install([])
    cluster.add(o.secret('tls', {}))
    expect((await gate(cluster, { ...UNINSTALL, release: 'pr-*', 'wait-for': 'Secret/tls', ...inputs })).result).toBe(
      result,
    )
  })

  test('warns of a kind that the cluster has never served', async () => {
    expect(await gate(new FakeCluster().install([]), { ...UNINSTALL, 'wait-for': 'Secert/tls' })).toMatchObject({
      result: 'pass',
      findings: expect.arrayContaining([
        'warning: wait-for Secert/tls counts as gone, because the cluster serves no kind Secert (the nearest is Secret)',
      ]),
    })
  })

  test('but not of one whose CRD went with the release', async () => {
    const cluster = new FakeCluster().install([o.definition('example.com', 'Widget')], {
      status: 'uninstalled',
      applied: false,
    })
    expect((await gate(cluster, { ...WAIT, 'wait-for': 'Widget/made' })).findings).toEqual([])
  })
})

describe('a janitor', () => {
  const previews = () =>
    new FakeCluster()
      .install([o.configMap('a')], { name: 'pr-1', age: 9000 })
      .install([o.configMap('b')], { name: 'pr-2' })
      .install([], { name: 'live', age: 9000 })

  test('takes only the old matches', async () => {
    expect(await gate(previews(), { ...UNINSTALL, release: 'pr-*', 'older-than': '1h' })).toMatchObject({
      result: 'pass',
      writes: ['uninstall pr-1'],
    })
  })

  test('goes on past one that fails', async () => {
    const refuses = ({ precondition }) =>
      precondition.release.name === 'pr-1' ? { type: 'fatal', message: 'helm uninstall failed: hook' } : undefined
    const { result, reason, report } = await gate(previews(), { ...UNINSTALL, release: 'pr-*' }, { refuses })
    expect([result, reason]).toEqual(['fail', '1 of 2 releases failed. Release pr-1: helm uninstall failed: hook'])
    expect(report.releases).toMatchObject([
      { status: 'not deleted', result: 'fail' },
      { status: 'deleted', result: 'pass' },
    ])
  })

  test.each([
    [{ release: 'test-*' }, 'No release matches'],
    [{ release: 'pr-*', 'older-than': '9h' }, 'Only 2 releases in use within older-than match'],
    [{ release: 'pr-*', exclude: 'pr-1, pr-2' }, 'No release matches that exclude does not leave out'],
  ])('passes with %j, and says why', async (inputs, why) => {
    expect((await gate(previews(), { ...UNINSTALL, ...inputs })).reason).toBe(`${why}, so there is nothing to delete`)
  })

  describe('that names a release without a record, whose age is not known,', () => {
    const inputs = { ...UNINSTALL, 'older-than': '1h', leftovers: 'delete', 'delete-namespace': true }
    const inNamespace = (cluster) => (cluster.add(o.object('v1', 'Namespace', 'shop')), cluster)

    test('fails while its objects are there, and deletes nothing', async () => {
      const cluster = new FakeCluster().install([o.deployment('web')]).remove('Secret/sh.helm.release.v1.web.v1')
      expect(await gate(inNamespace(cluster), inputs)).toMatchObject({
        result: 'fail',
        reason: expect.stringMatching(/^Deployment web: is still there/),
        writes: [],
      })
    })

    test('passes if there are none, and leaves the namespace', async () => {
      expect(await gate(inNamespace(new FakeCluster()), inputs)).toMatchObject({ result: 'pass', writes: [] })
    })
  })
})
