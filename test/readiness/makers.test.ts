// One object of a release waits for another.
import { describe, expect, test } from '@jest/globals'
import { FakeCluster } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'
import { crashLoop, POD, running, setContainers, waiting } from '../support/pod-status.js'

const speaker = o.deployment('web', o.pod({}, { container: o.fromSecret('members', 'key') }))
const lacking = (...others) =>
  setContainers(new FakeCluster().install([speaker, ...others]), POD, {
    app: waiting('CreateContainerConfigError', 'secret "members" not found'),
  })

describe('a Secret that is missing while another workload starts', () => {
  const controller = (container) => o.deployment('controller', o.pod({}, { container }))
  const role = (verb) =>
    o.object('rbac.authorization.k8s.io/v1', 'Role', 'it', { rules: [{ verbs: [verb], resources: ['secrets'] }] })

  test.each([
    ['that is told its name', [controller({ args: ['--secret-name=members'] })], 90],
    ['with the right to create Secrets', [controller(), role('create')], 90],
    [
      'that only pulls with it',
      [o.deployment('controller', o.pod({}, { imagePullSecrets: [{ name: 'members' }] }))],
      30,
    ],
    ['that has neither', [controller(), role('get')], 30],
    ['that only reads it too', [controller({ envFrom: [{ secretRef: { name: 'members', optional: true } }] })], 30],
  ])('%s', async (_, others, seconds) => {
    const cluster = lacking(...others)
    const meanwhile = (now) =>
      setContainers(cluster, 'controller-abc-0', { app: running({ ready: now >= 60 }) }, { readyAge: -60 })
    expect(await gate(cluster, {}, { meanwhile, timeout: 120 })).toMatchObject({ result: 'fail', seconds })
  })
})

test('a Secret that a custom resource should make gets its reason, and not the advice to create it', async () => {
  const status = { conditions: [{ type: 'Ready', status: 'False', message: 'the vault is sealed' }] }
  const external = o.object('external-secrets.io/v1', 'ExternalSecret', 'it', {
    spec: { target: { name: 'members' } },
    status,
  })
  expect((await gate(lacking(external))).report.findings[0]).toMatchObject({
    message: expect.stringMatching(/"members" not found, which ExternalSecret it should make: .*the vault is sealed/),
    fix: expect.stringContaining('kubectl describe externalsecret'),
  })
})

test.each([
  ['cert-manager.io/v1', 'Certificate', { secretName: 'mem-tls' }, /^Create Secret members[^:]*$/],
  ['db.test/v1', 'Database', {}, /^Create Secret members.* If Database mem is meant to make it/],
])('an unready %s %s whose name only begins the same is not blamed', async (apiVersion, kind, spec, fix) => {
  const status = { conditions: [{ type: 'Ready', status: 'False', message: 'not yet' }] }
  expect((await gate(lacking(o.object(apiVersion, kind, 'mem', { spec, status })))).report.findings[0]).toMatchObject({
    message: expect.stringMatching(/"members" not found$/),
    fix: expect.stringMatching(fix),
  })
})

test('of two that crash, the one that cannot connect is not the headline', async () => {
  const cluster = new FakeCluster().install([
    o.deployment('web'),
    o.deployment('db', o.pod({}, { container: { name: 'db' } })),
  ])
  cluster.logs = {
    app: 'Error: connect ECONNREFUSED 192.0.2.1:5432\n  at connect',
    db: 'FATAL: data directory has wrong ownership',
  }
  setContainers(setContainers(cluster, POD, { app: crashLoop(3) }), 'db-abc-0', { db: crashLoop(2) })
  expect((await gate(cluster)).reason).toMatch(/^Deployment db: .*wrong ownership/)
})

test.each([
  ['failed to reserve container name "app": name is reserved for "abc"', 'timeout'],
  ['failed to generate spec: no command specified', 'fail'],
])('CreateContainerError with "%s" is a %s', async (message, result) => {
  const cluster = setContainers(new FakeCluster().install([o.deployment('web')]), POD, {
    app: waiting('CreateContainerError', message),
  })
  expect((await gate(cluster)).result).toBe(result)
})

test.each([
  [{ 'vault-active': 'true' }, 'notice'],
  [{ role: 'master' }, 'notice'],
  [{ tier: 'backend' }, 'warning'],
])('a selector that waits for %j is a %s', async (label, level) => {
  const cluster = new FakeCluster().install([
    o.deployment('web'),
    o.service('web', { selector: { app: 'web', ...label } }),
  ])
  expect((await gate(cluster, { mode: 'verify' })).findings).toContainEqual(
    expect.stringMatching(`^${level}: Service web: .*matches no pod`),
  )
  expect((await gate(cluster)).findings.length).toBe(level === 'notice' ? 0 : 1)
})

describe('a document that cannot be read', () => {
  const broken = 'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: odd\ndata: {a: "hunter2\n'
  const cluster = () => {
    const made = new FakeCluster().install([o.deployment('web')])
    return made.install([o.deployment('web'), broken], { applied: false })
  }

  test('is unknown, and the rest is judged', async () => {
    const { result, reason, report } = await gate(cluster())
    expect([result, reason]).toEqual([
      'error',
      expect.stringMatching(/^ConfigMap odd cannot be judged, .* at line \d+(?!.*hunter2)/),
    ])
    expect(report.objects.map(({ state }) => state)).toEqual(['ready', 'unknown'])
  })

  test('can be ignored', async () => expect((await gate(cluster(), { ignore: 'ConfigMap/odd' })).result).toBe('pass'))
})
