import { describe, expect, test } from '@jest/globals'
import { denying, FakeCluster } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'

const web = o.deployment('web')
const expired = o.job('migrate', o.pod(), { ttlSecondsAfterFinished: 0 })
const bound = { ...o.claim('data', 'fast'), status: { phase: 'Bound' } }
const peers = o.object('networking.k8s.io/v1', 'NetworkPolicy', 'allow', {
  spec: { ingress: [{ from: [{ namespaceSelector: {}, podSelector: { matchLabels: { app: 'edge' } } }] }] },
})
const installed = (...objects) => new FakeCluster().install(objects)

test.each([
  ['pods', installed(web), {}],
  ['replicasets', installed(web), {}],
  ['horizontalpodautoscalers', installed(web), {}],
  ['events', installed(expired).remove('Job/migrate'), {}],
  ['storageclasses', installed(bound), { mode: 'verify', 'next-manifest': [o.claim('data', 'fast', '2Gi')] }],
  ['namespaces', installed(peers), { mode: 'verify', audit: 'fail' }],
])('without %s, what hangs on them is an error at once', async (resource, cluster, inputs) => {
  expect(await gate(cluster, inputs, { fails: denying(resource) })).toMatchObject({
    result: 'error',
    seconds: 0,
    reason: expect.stringContaining(`not allowed to list ${resource}`),
  })
})

test('a Role in one namespace is enough for a release that lives there', async () => {
  const cluster = installed(web, peers, o.claim('spare', 'lazy')).addEvent(
    'PersistentVolumeClaim/spare',
    'WaitForFirstConsumer',
    '',
  )
  expect(await gate(cluster, { mode: 'verify' }, { fails: denying('/*') })).toMatchObject({
    result: 'pass',
    findings: expect.not.arrayContaining([expect.stringMatching(/^warning/)]),
  })
})

test('one refusal names every right that a workload lacks', async () => {
  const { report } = await gate(
    installed(web),
    {},
    { fails: denying('deployments', 'replicasets', 'pods', 'horizontalpodautoscalers') },
  )
  expect(report.findings[0].snippet.match(/(?<=resources: \[)\w+/g).sort()).toEqual([
    'deployments',
    'horizontalpodautoscalers',
    'pods',
    'replicasets',
  ])
})

describe('a ServiceAccount that the chart has dropped, and the cluster still names', () => {
  const dropped = () =>
    installed(web).patch('Deployment/web', { spec: { template: { spec: { serviceAccountName: 'old' } } } })
  const unavailable = ({ resource }) =>
    resource === 'serviceaccounts' ? { type: 'transient', status: 503, message: 'unavailable' } : undefined

  test.each([
    ['has gone', undefined, 'fail', 'service-account-dropped'],
    ['cannot be read now', unavailable, 'timeout', 'cluster-unavailable'],
    ['may not be read', denying('serviceaccounts'), 'pass', 'check-incomplete'],
  ])('%s', async (_, fails, result, code) => {
    const { report } = await gate(dropped(), {}, { fails })
    expect([report.result, report.findings[0].code]).toEqual([result, code])
  })
})
