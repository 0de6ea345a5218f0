import { describe, expect, test } from '@jest/globals'
import { denying, FakeCluster } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'

const RBAC = 'rbac.authorization.k8s.io'

const labelled = (labels, matchLabels) => o.deployment('web', o.pod({}, { labels }), { selector: { matchLabels } })
const image = (tag) => o.pod({}, { container: { image: `app:${tag}` } })
const database = (spec) => o.statefulSet('db', o.pod(), spec)
const claims = (size) => ({ volumeClaimTemplates: [{ metadata: { name: 'data' }, spec: o.claimSpec('fast', size) }] })
const binding = (name, subjects) =>
  o.object(`${RBAC}/v1`, 'RoleBinding', 'it', { roleRef: { apiGroup: RBAC, kind: 'Role', name }, subjects })
const frozen = (data) => ({ ...o.configMap('it', data), immutable: true })
const storageClass = (more) => ({ ...o.lazyClass('fast'), ...more })
const priority = (value) => o.object('scheduling.k8s.io/v1', 'PriorityClass', 'high', { value })
const selecting = (apiVersion, kind, field) => (matchLabels) =>
  o.object(apiVersion, kind, 'web', { spec: { [field]: { matchLabels } } })
const policy = selecting('networking.k8s.io/v1', 'NetworkPolicy', 'podSelector')
const budget = selecting('policy/v1', 'PodDisruptionBudget', 'selector')

const installed = (...objects) => new FakeCluster().install(objects)
const verify = (cluster, next, inputs, world) =>
  gate(cluster, { mode: 'verify', 'next-manifest': next, audit: 'off', drift: 'off', ...inputs }, world)

/** What is said about the upgrade, apart from whether the installed revision is ready. */
const predict = async (...given) =>
  (await verify(...given)).report.findings.filter(({ message }) => /would be refused|new selector/.test(message))

describe('an upgrade is refused if it changes', () => {
  test.each([
    [
      "a Deployment's selector, which its pods do not match",
      labelled({}, { app: 'web' }),
      labelled({ tier: 'a' }, { app: 'web', tier: 'a' }),
      { field: 'spec.selector', cost: /pods stop/ },
    ],
    [
      "a Deployment's selector, which its pods still match",
      labelled({ tier: 'a' }, { app: 'web', tier: 'a' }),
      labelled({ tier: 'a' }, { app: 'web' }),
      { field: 'spec.selector', cost: /pods keep running/, orphan: true },
    ],
    [
      "a StatefulSet's podManagementPolicy",
      database(),
      database({ podManagementPolicy: 'Parallel' }),
      { field: 'spec.podManagementPolicy', cost: /pods keep running/, orphan: true },
    ],
    [
      "a StatefulSet's podManagementPolicy, by leaving it out",
      database({ podManagementPolicy: 'Parallel' }),
      database(),
      { field: 'spec.podManagementPolicy', cost: /pods keep running/, orphan: true },
    ],
    [
      "a StatefulSet's serviceName",
      database(),
      database({ serviceName: 'other' }),
      { field: 'spec.serviceName', cost: /pods keep running/, orphan: true },
    ],
    [
      "a StatefulSet's volumeClaimTemplates",
      database(claims('1Gi')),
      database(claims('2Gi')),
      { field: 'spec.volumeClaimTemplates', cost: /stay as they are/, orphan: true },
    ],
    ["a Job's image", o.job('it', image(1)), o.job('it', image(2)), { field: '.image', cost: /runs it again/ }],
    [
      "a Job's variables, by dropping one",
      o.job('it', o.pod({}, { container: { env: [{ name: 'A', value: 'a' }] } })),
      o.job('it'),
      { field: '.env', cost: /runs it again/ },
    ],
    [
      "a Service's clusterIP",
      o.service('web', { clusterIP: '10.0.0.7' }),
      o.service('web', { clusterIP: 'None' }),
      { field: 'spec.clusterIP', cost: /no traffic/ },
    ],
    ["a PVC's class", o.claim('it', 'a'), o.claim('it', 'b'), { field: 'spec.storageClassName', cost: /data is lost/ }],
    ['an immutable ConfigMap', frozen({ a: '1' }), frozen({ a: '2' }), { field: 'data.a', cost: /old values/ }],
    [
      'an immutable ConfigMap, by dropping a key',
      frozen({ a: '1', b: '1' }),
      frozen({ a: '1' }),
      { field: 'data.b', cost: /old values/ },
    ],
    [
      'an immutable Secret',
      o.secret('it', { key: 'hunter2' }, { immutable: true }),
      o.secret('it', { key: 'hunter3' }, { immutable: true }),
      { field: 'data.key', cost: /old values/ },
    ],
    [
      "a Secret's type",
      o.secret('it', { key: 'hunter2' }),
      o.secret('it', { key: 'hunter2' }, { type: 'example.com/other' }),
      { field: 'type', cost: /old values/ },
    ],
    ["a RoleBinding's role", binding('a'), binding('b'), { field: 'roleRef.name', cost: /lack those rights/ }],
    [
      "a StorageClass's provisioner",
      storageClass(),
      storageClass({ provisioner: 'storage.test/other' }),
      { field: 'provisioner', cost: /not affected/ },
    ],
    ["a PriorityClass's value", priority(1), priority(2), { field: 'value', cost: /keep their priority/ }],
  ])('%s', async (_, before, after, { field, cost, orphan = false }) => {
    const { kind, metadata } = before
    const { result, report } = await verify(installed(before), [after])
    const refusals = report.findings.filter(({ message }) => message.includes('would be refused'))
    expect([result, refusals]).toMatchObject([
      'fail',
      [
        {
          level: 'error',
          kind,
          name: metadata.name,
          message: expect.stringContaining(field),
          fix: expect.stringMatching(cost),
          snippet: expect.stringMatching(new RegExp(`^kubectl .*delete .*${kind}.*${metadata.name}`, 'i')),
        },
      ],
    ])
    expect(refusals[0].snippet.includes('--cascade=orphan')).toBe(orphan)
    expect(JSON.stringify(report)).not.toContain('hunter')
  })
})

describe('an upgrade may change', () => {
  const hookJob = (tag) => o.job('migrate', image(tag), {}, o.hook('pre-install,pre-upgrade'))

  test.each([
    ["a Deployment's image", o.deployment('web', image(1)), o.deployment('web', image(2))],
    ["a pod's labels", labelled({}, { app: 'web' }), labelled({ tier: 'a' }, { app: 'web' })],
    ["a StatefulSet's image and size", o.statefulSet('db', image(1)), o.statefulSet('db', image(2), { replicas: 2 })],
    ['whether a default is spelled out', database({ podManagementPolicy: 'OrderedReady' }), database()],
    ['the spelling of a size', database(claims('1Gi')), database(claims('1024Mi'))],
    ['a Job that is a hook', hookJob(1), hookJob(2)],
    ["a Service's port", o.service('web'), o.service('web', { ports: [{ port: 81 }] })],
    ["a Service's clusterIP to nothing", o.service('web', { clusterIP: '10.0.0.7' }), o.service('web')],
    ['the class of a PVC that has none', o.claim('it'), o.claim('it', 'fast')],
    ['a ConfigMap', o.configMap('it', { a: '1' }), o.configMap('it', { a: '2' })],
    ['a ConfigMap as it becomes immutable', o.configMap('it', { a: '1' }), frozen({ a: '2' })],
    ['a Secret', o.secret('it', { key: 'hunter2' }), o.secret('it', { key: 'hunter3' })],
    ["a RoleBinding's subjects", binding('a'), binding('a', [{ kind: 'User', name: 'ann' }])],
    ['whether a StorageClass allows expansion', storageClass(), storageClass({ allowVolumeExpansion: true })],
    ['the name of a Job', o.job('migrate-1', image(1)), o.job('migrate-2', image(2))],
  ])('%s', async (_, before, after) => expect(await predict(installed(before), [after])).toEqual([]))

  test('and then passes, and says so', async () => {
    expect(await verify(installed(o.deployment('web', image(1))), [o.deployment('web', image(2))])).toMatchObject({
      result: 'pass',
      writes: [],
      reason: expect.stringContaining('The upgrade changes 1 object'),
    })
  })
})

test('what admission rewrote in a Job is no change, if the chart leaves it as it was', async () => {
  const mirrored = o.job('it', o.pod({}, { container: { image: 'mirror.test/app:1' } }))
  const cluster = installed(o.job('it', image(1))).patch('Job/it', { spec: mirrored.spec })
  expect(await predict(cluster, [o.job('it', image(1))])).toEqual([])
})

test('an object that is ignored is not held against the upgrade', async () => {
  expect((await verify(installed(frozen({ a: '1' })), [frozen({ a: '2' })], { ignore: 'ConfigMap/it' })).result).toBe(
    'pass',
  )
})

describe('a PVC of 2Gi', () => {
  function withClaim(phase, allowVolumeExpansion) {
    const cluster = installed(o.claim('data', 'fast', '2Gi')).patch('PersistentVolumeClaim/data', { status: { phase } })
    cluster.add(storageClass({ allowVolumeExpansion }))
    return cluster
  }

  test.each([
    ['cannot shrink', '1Gi', 'Bound', true, [/cannot shrink/]],
    ['cannot grow while it is Pending', '3Gi', 'Pending', true, [/only a bound/i]],
    ['cannot grow if its class forbids it', '3Gi', 'Bound', false, [/does not allow expansion/]],
    ['can grow if its class allows it', '3Gi', 'Bound', true, []],
    ['can be called 2048Mi', '2048Mi', 'Bound', false, []],
  ])('%s', async (_, size, phase, expands, causes) => {
    expect(await predict(withClaim(phase, expands), [o.claim('data', 'fast', size)])).toMatchObject(
      causes.map((cause) => ({ name: 'data', message: expect.stringMatching(cause) })),
    )
  })

  test('is not said to be able to grow if its class cannot be read', async () => {
    const next = [o.claim('data', 'fast', '3Gi')]
    expect(await verify(withClaim('Bound', true), next, {}, { fails: denying('storageclasses') })).toMatchObject({
      result: 'error',
      reason: expect.stringContaining('storageclasses'),
    })
  })
})

describe('an object that the next version adds', () => {
  function withNeighbours() {
    const cluster = installed(o.configMap('a')).install([o.configMap('theirs')], { name: 'api' })
    cluster.add(o.configMap('stray'))
    return cluster
  }

  test.each([
    ["is another release's", o.configMap('theirs'), /belongs to release shop\/api/, /--take-ownership/],
    ['was made by hand', o.configMap('stray'), /not made by Helm/, /--take-ownership/],
    [
      'has an API version that was removed',
      { ...budget({ app: 'web' }), apiVersion: 'policy/v1beta1' },
      /does not serve PodDisruptionBudget in policy\/v1beta1/,
      /policy\/v1\b/,
    ],
    ['has no CRD', o.object('example.com/v1', 'Widget', 'it'), /does not serve Widget/, /CRD first/],
  ])('is refused if it %s', async (_, added, cause, fix) => {
    expect(await predict(withNeighbours(), [added])).toMatchObject([
      {
        level: 'error',
        name: added.metadata.name,
        message: expect.stringMatching(cause),
        fix: expect.stringMatching(fix),
      },
    ])
  })

  test('is accepted if it exists with the ownership metadata of this release', async () => {
    const cluster = installed(o.configMap('kept')).install([o.configMap('a')], { revision: 2 })
    expect((await verify(cluster, [o.configMap('kept')])).result).toBe('pass')
  })

  test('is refused if it has the annotations of this release, and not the label', async () => {
    const cluster = installed(o.configMap('kept')).install([o.configMap('a')], { revision: 2 })
    cluster.patch('ConfigMap/kept', { metadata: { labels: { 'app.kubernetes.io/managed-by': 'kustomize' } } })
    expect(await predict(cluster, [o.configMap('kept')])).toMatchObject([
      { level: 'error', message: expect.stringContaining('lacks the label app.kubernetes.io/managed-by=Helm') },
    ])
  })

  test('is accepted if it is a CRD of crds/ that exists, since Helm skips those', async () => {
    const [cluster, crd] = [withNeighbours(), o.definition('example.com', 'Widget')]
    cluster.add(crd)
    expect((await verify(cluster, [crd])).result).toBe('pass')
  })

  test('is an error if it cannot be looked up', async () => {
    expect(await verify(withNeighbours(), [o.service('new')], {}, { fails: denying('services') })).toMatchObject({
      result: 'error',
      reason: expect.stringContaining('services'),
    })
  })
})

test('a removed API version in the installed revision blocks the upgrade, although the chart is mended', async () => {
  const mended = budget({ app: 'web' })
  expect(await predict(installed({ ...mended, apiVersion: 'policy/v1beta1' }), [mended])).toMatchObject([
    {
      level: 'error',
      message: expect.stringContaining('installed revision'),
      fix: expect.stringContaining('mapkubeapis'),
    },
  ])
})

describe('a new selector', () => {
  const web = labelled({ tier: 'a' }, { app: 'web' })
  const service = (selector) => o.service('web', { selector })

  test.each([
    ['a Service', service, /leaves 1 running pod without traffic/],
    ['a NetworkPolicy', policy, /leaves 1 running pod outside the policy/],
  ])('of %s that drops running pods is a warning', async (_, make, effect) => {
    expect(await predict(installed(web, make({ app: 'web' })), [web, make({ tier: 'b' })])).toMatchObject([
      { level: 'warning', kind: make({}).kind, message: expect.stringMatching(effect) },
    ])
  })

  test.each([
    ['that the running pods match', service({ app: 'web' }), service({ tier: 'a' })],
    ['of a Service that had none', service(undefined), service({ tier: 'b' })],
    ['of a PodDisruptionBudget', budget({ app: 'web' }), budget({ tier: 'b' })],
  ])('%s is none', async (_, before, after) => expect(await predict(installed(web, before), [web, after])).toEqual([]))
})
