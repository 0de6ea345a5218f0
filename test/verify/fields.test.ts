// Which fields count as drift, by their shape and by who wrote them.
import { describe, expect, test } from '@jest/globals'
import { annotationsOf, denying, FakeCluster } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'

const VERIFY = { mode: 'verify', drift: 'fail', audit: 'off' }

/** Each field that has drifted when the chart has `declared` and the cluster has it with the fields of `live`. */
async function drifts(declared, live, managedFields = []) {
  const cluster = new FakeCluster()
    .install([declared])
    .patch(`${declared.kind}/${declared.metadata.name}`, { ...live, metadata: { ...live.metadata, managedFields } })
  return (await gate(cluster, VERIFY)).report.findings
    .filter(({ message }) => message.includes('has drifted'))
    .flatMap(({ message, details = [] }) => [message, ...details])
}

const withContainer = (container) => o.deployment('web', o.pod({}, { container }))
const withPod = (spec) => o.deployment('web', o.pod({}, spec))
const withPorts = (...ports) => o.service('web', { ports })
const widget = (spec) => o.object('example.com/v1', 'Widget', 'it', { spec })
const wrote = (manager, fieldsV1) => [{ manager, fieldsV1 }]

test.each([
  [
    "a Service's target port",
    withPorts({ port: 80, targetPort: 8080 }),
    withPorts({ port: 80, protocol: 'TCP', targetPort: 9090 }),
    /spec.ports\[80\/TCP\].targetPort is 9090.*8080/,
  ],
  [
    'a port that has another protocol',
    withContainer({ ports: [{ containerPort: 53, protocol: 'UDP' }] }),
    withContainer({ ports: [{ containerPort: 53 }] }),
    /ports\[53\/UDP\] is missing/,
  ],
  [
    'a variable that was removed',
    withContainer({ env: [{ name: 'A', value: 'a' }] }),
    withContainer({ env: [{ name: 'B', value: 'a' }] }),
    /env\[A\] is missing/,
  ],
  [
    'a variable that only looks like the same quantity',
    withContainer({ env: [{ name: 'CPU', value: '1000m' }] }),
    withContainer({ env: [{ name: 'CPU', value: '1' }] }),
    /env\[CPU\].value is "1".*"1000m"/,
  ],
  ['a toleration', withPod({ tolerations: [{ key: 'a' }] }), withPod({ tolerations: [{ key: 'b' }] }), /tolerations/],
  [
    'a label',
    o.configMap('it', {}, { labels: { a: 'x' } }),
    o.configMap('it', {}, { labels: { a: 'y' } }),
    /labels.a is "y"/,
  ],
  ['a duration', widget({ every: '1h' }), widget({ every: '2h0m0s' }), /spec.every is "2h0m0s"/],
  ['a map that became a word', widget({ size: { min: 1 } }), widget({ size: 'auto' }), /spec.size is "auto"/],
  ['a word that became a map', widget({ size: 'auto' }), widget({ size: { min: 1 } }), /spec.size is .*"auto"/],
  [
    "a named item of a custom resource's list",
    widget({ pools: [{ name: 'a', size: 1 }] }),
    widget({ pools: [{ name: 'a', size: 2 }] }),
    /spec.pools\[a\].size is 2/,
  ],
])('%s has drifted', async (_, declared, live, line) =>
  expect(await drifts(declared, live)).toEqual([expect.stringMatching(line)]),
)

test.each([
  ['the order of ports', withPorts({ port: 80 }, { port: 81 }), withPorts({ port: 81 }, { port: 80 })],
  ['a duration as Go writes it', widget({ every: '1h' }), widget({ every: '1h0m0s' })],
  ['a number that became a string', widget({ size: 1 }), widget({ size: '1' })],
  ['a false that the server left out', widget({ paused: false }), widget({ paused: undefined })],
  [
    'an address that the server chose',
    o.service('web', { clusterIP: '' }),
    o.service('web', { clusterIP: '10.0.0.7' }),
  ],
  ['an injected caBundle', widget({ client: { caBundle: 'Cg==' } }), widget({ client: { caBundle: 'Y2E=' } })],
  [
    'an item that an operator added',
    widget({ pools: [{ name: 'a' }] }),
    widget({ pools: [{ name: 'b' }, { name: 'a' }] }),
  ],
  [
    'a field that another API version spells differently',
    widget({ size: 1 }),
    { ...widget({ size: 2 }), apiVersion: 'example.com/v2' },
  ],
])('%s is no drift', async (_, declared, live) => expect(await drifts(declared, live)).toEqual([]))

describe('by managedFields,', () => {
  const imageOf = (name) => ({
    'f:spec': { 'f:template': { 'f:spec': { 'f:containers': { [`k:{"name":"${name}"}`]: { 'f:image': {} } } } } },
  })
  const HELM_ANNOTATION = { 'f:metadata': { 'f:annotations': { 'f:meta.helm.sh/release-name': {} } } }

  test.each([
    ['kubectl set is blamed', wrote('kubectl-set', imageOf('app')), [/app:hotfix.*changed by kubectl-set/]],
    ['is not blamed on who wrote another container', wrote('mesh', imageOf('proxy')), [/^(?!.*mesh).*app:hotfix/]],
    ["is admission's if Helm wrote it", wrote('helm', imageOf('app')), []],
    [
      "is admission's if a program that embeds Helm did",
      wrote('terraform', { ...imageOf('app'), ...HELM_ANNOTATION }),
      [],
    ],
    [
      "is kubectl's even if it wrote Helm's annotation",
      wrote('kubectl', { ...imageOf('app'), ...HELM_ANNOTATION }),
      [/changed by kubectl/],
    ],
  ])('for another image, %s', async (_, managedFields, lines) => {
    expect(await drifts(withContainer({}), withContainer({ image: 'app:hotfix' }), managedFields)).toEqual(
      lines.map((line) => expect.stringMatching(line)),
    )
  })

  test.each([
    ['an empty string', 'injector', '', 'filled', 0],
    ['an empty string', 'kubectl-edit', '', 'filled', 1],
    ['a false', 'operator', false, true, 1],
  ])('%s that %s changed from %j to %j makes %i findings', async (_, manager, declared, live, count) => {
    const managedFields = wrote(manager, { 'f:spec': { 'f:field': {} } })
    expect(await drifts(widget({ field: declared }), widget({ field: live }), managedFields)).toHaveLength(count)
  })

  test("a Secret's key is found under stringData", async () => {
    const live = o.object('v1', 'Secret', 'login', { data: { key: btoa('swordfish') } })
    expect(
      await drifts(o.secret('login', { key: 'hunter2' }), live, wrote('vault', { 'f:stringData': { 'f:key': {} } })),
    ).toEqual([expect.stringMatching(/data.key differs.*changed by vault/)])
  })
})

test('an object that another release has adopted has drifted', async () => {
  expect(await drifts(o.configMap('it'), { metadata: { annotations: annotationsOf('api') } })).toEqual([
    expect.stringContaining('belongs to release shop/api'),
  ])
})

describe('a Deployment that was scaled', () => {
  const scaled = () =>
    new FakeCluster()
      .install([o.deployment('web', o.pod(), { replicas: 2 })])
      .patch('Deployment/web', { spec: { replicas: 1 } })

  test.each([
    ['it', 'web', undefined, 'pass'],
    ['another', 'api', undefined, 'fail'],
    ['another, and may not be read', 'api', denying('scaledobjects'), 'fail'],
  ])('beside a ScaledObject that is for %s', async (_, name, fails, result) => {
    const cluster = scaled()
    cluster.add(o.object('keda.sh/v1alpha1', 'ScaledObject', name, { spec: { scaleTargetRef: { name } } }))
    expect((await gate(cluster, VERIFY, { fails })).result).toBe(result)
  })

  test('is only a warning with drift: warn', async () => {
    expect(await gate(scaled(), { ...VERIFY, drift: 'warn' })).toMatchObject({
      result: 'pass',
      findings: [expect.stringMatching(/^warning: Deployment web: .*spec.replicas is 1/)],
    })
  })
})

test('verify does not wait for an object that is missing', async () => {
  expect(await gate(new FakeCluster().install([o.configMap('it')]).remove('ConfigMap/it'), VERIFY)).toMatchObject({
    result: 'fail',
    seconds: 0,
    reason: expect.stringMatching(/^ConfigMap it: does not exist/),
  })
})

test('ignore takes a field out of every item of a list', async () => {
  const { spec } = withContainer({ image: 'app:hotfix' })
  const cluster = new FakeCluster().install([withContainer({})]).patch('Deployment/web', { spec })
  const ignore = 'Deployment/web#spec.template.spec.containers[*].image'
  expect([(await gate(cluster, VERIFY)).result, (await gate(cluster, { ...VERIFY, ignore })).result]).toEqual([
    'fail',
    'pass',
  ])
})
