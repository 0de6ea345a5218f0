import { expect, test } from '@jest/globals'
import { FakeCluster } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'

const app = (container) => o.deployment('web', o.pod({}, { container }))
const inContainer = (fields) => ({
  'f:spec': { 'f:template': { 'f:spec': { 'f:containers': { 'k:{"name":"app"}': fields } } } },
})
const VARIABLE = [
  app(),
  app({ env: [{ name: 'DEBUG', value: 'hunter2' }] }),
  inContainer({ 'f:env': { 'k:{"name":"DEBUG"}': {} } }),
]

async function added([declared, live, fieldsV1], manager, inputs) {
  const { spec, data } = live
  const metadata = { managedFields: manager ? [{ manager, operation: 'Update', fieldsV1 }] : [] }
  const cluster = new FakeCluster()
    .install([declared])
    .patch(`${live.kind}/${live.metadata.name}`, { metadata, spec, data })
  const { result, findings } = await gate(cluster, { mode: 'verify', drift: 'fail', audit: 'off', ...inputs })
  return [result, ...findings]
}

test("a person's addition is a warning even with drift: fail, and its value is not shown", async () => {
  expect(await added(VARIABLE, 'kubectl-set')).toEqual([
    'pass',
    'warning: Deployment web: has drifted: spec.template.spec.containers[app].env[DEBUG] was added by kubectl-set, and no upgrade will remove that',
  ])
})

test('so is a key of a ConfigMap', async () => {
  const key = [o.configMap('it'), o.configMap('it', { more: 'x' }), { 'f:data': { 'f:more': {} } }]
  expect(await added(key, 'k9s')).toEqual(['pass', expect.stringContaining('data.more was added by k9s')])
})

test.each(
  [
    ["a controller's", VARIABLE, 'reloader'],
    ["admission's, which has no manager", VARIABLE, undefined],
    ['one that is ignored', VARIABLE, 'kubectl-set', { ignore: 'Deployment/web#*.env' }],
    [
      'a default that kubectl once wrote',
      [app(), app({ imagePullPolicy: 'Always' }), inContainer({ 'f:imagePullPolicy': {} })],
      'kubectl-create',
    ],
  ].map(([what, change, manager, inputs = {}]) => [what, change, manager, inputs]),
)('%s is none', async (_, change, manager, inputs) => expect(await added(change, manager, inputs)).toEqual(['pass']))
