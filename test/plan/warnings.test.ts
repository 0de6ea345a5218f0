import { describe, expect, test } from '@jest/globals'
import { FakeCluster } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'
import { crashLoop, POD, setContainers } from '../support/pod-status.js'

const app = (container, spec) => o.deployment('web', o.pod({}, { container }), spec)
const migration = (container, events = 'pre-upgrade') => o.job('migrate', o.pod({}, { container }), {}, o.hook(events))
const needsDb = o.fromSecret('db', 'url')

async function plan(before, next, { prepare, record, ...inputs } = {}) {
  const cluster = new FakeCluster().install(before, record)
  cluster.admit = () => undefined
  prepare?.(cluster)
  const { result, report } = await gate(cluster, { mode: 'verify', 'next-manifest': next, drift: 'off', ...inputs })
  return { ...report.plan, said: [result, ...report.findings.map(({ level, code }) => `${level} ${code}`)].join(', ') }
}

const db = o.secret('db', { url: 'postgres://db' })
const reads = { envFrom: [{ configMapRef: { name: 'settings' } }] }
const settings = (mode) => o.configMap('settings', { mode })
const twice = { env: ['1', '2'].map((value) => ({ name: 'A', value })) }
const memory = (amount) => ({ resources: { limits: { memory: amount } } })

test.each([
  ['a quantity that is none', [app()], [app(memory('512MB'))], 'fail, error upgrade-refused'],
  ['the same in a hook', [app()], [app(), migration(memory('512MB'))], 'fail, error upgrade-refused'],
  ['a quantity that is one', [app()], [app(memory('512Mi'))], 'pass'],
  ['a variable twice under Helm 3', [app()], [app(twice)], 'pass'],
  ['replicas that are dropped', [app({}, { replicas: 4 })], [app()], 'pass, warning upgrade-scales-down'],
  ['one replica that is dropped', [app({}, { replicas: 1 })], [app()], 'pass'],
  ['a Secret that nothing has', [app()], [app(needsDb)], 'pass, warning secret-not-found'],
  ['a Secret that comes with it', [app()], [app(needsDb), db], 'pass'],
  ['a Secret that goes', [app(needsDb), db], [app(needsDb)], 'pass, warning secret-not-found'],
  [
    'a key that goes',
    [app(needsDb), db],
    [app(needsDb), o.secret('db', { uri: 'x' })],
    expect.stringContaining('warning secret-key-not-found'),
  ],
  [
    'a Secret that comes after its hook',
    [app()],
    [app(), migration(needsDb), db],
    'pass, warning hook-needs-later-object',
  ],
  [
    'a key that comes after its hook',
    [app(), o.secret('db', { a: 'b' })],
    [app(), migration(needsDb), db],
    'pass, warning hook-needs-later-object',
  ],
  ['a Secret that comes before its hook', [app()], [app(), migration(needsDb, 'post-upgrade'), db], 'pass'],
  [
    'settings that restart nothing',
    [app(reads), settings('a')],
    [app(reads), settings('b')],
    'pass, warning config-not-reloaded',
  ],
  ['settings with a restart', [app(reads), settings('a')], [app({ ...reads, image: 'app:2' }), settings('b')], 'pass'],
  [
    'a port that the Service lacks',
    [app()],
    [app(), o.service('web'), o.ingress('web', 81)],
    'pass, warning backend-port-not-found',
  ],
])('%s', async (_, before, next, said) => {
  expect((await plan(before, next)).said).toEqual(said)
})

test.each([
  ['another port, which has no name', { containerPort: 8080 }, 'pass'],
  ['its port, under a name', { containerPort: 5432, name: 'sql' }, 'pass, warning selector-matches-no-pod'],
])('a Service without a targetPort, beside a workload that declares %s', async (_, port, said) => {
  const service = o.service('db', { ports: [{ port: 5432 }] })
  const workload = app({ ports: [port] })
  expect((await plan([workload], [workload, service])).said).toBe(said)
})

test('a variable twice is refused under Helm 4', async () => {
  expect((await plan([app()], [app(twice)], { record: { method: 'ssa' } })).said).toBe('fail, error upgrade-refused')
})

test('an old server is said not to check fields', async () => {
  const prepare = (cluster) => cluster.serve('policy/v1beta1', 'PodSecurityPolicy')
  expect((await plan([app()], [app({ image: 'app:2' })], { prepare })).said).toBe('pass, notice upgrade-not-checked')
})

test('the hooks that will run are listed, with what has changed in them', async () => {
  const others = [o.job('seed', o.pod(), {}, o.hook('post-install')), o.testPod('check')]
  const { summary, hooks } = await plan(
    [app(), migration({ image: 'app:1' })],
    [app(), migration({ image: 'app:2' }), ...others],
  )
  expect(summary).toMatch(/runs 1 hook/)
  expect(hooks).toMatchObject([
    { name: 'migrate', change: 'changed', fields: [{ before: '"app:1"', after: '"app:2"' }] },
  ])
})

describe('the present release', () => {
  const fix = [app({ image: 'app:2' })]
  const crashes = (cluster) => setContainers(cluster, POD, { app: crashLoop(3) })

  test('only warns if it is broken', async () => {
    expect((await plan([app()], fix, { prepare: crashes })).said).toBe('pass, warning container-crashed')
  })

  test('does not excuse a plan that is refused', async () => {
    expect((await plan([app()], [app(memory('1GB'))], { prepare: crashes })).said).toMatch(
      /^fail, error upgrade-refused/,
    )
  })

  test('fails on what audit is told to fail on', async () => {
    const unmatched = o.service('other')
    expect((await plan([app(), unmatched], [...fix, unmatched], { audit: 'fail' })).said).toMatch(
      /^fail, error selector-/,
    )
  })

  test.each([
    ['healthy', (cluster) => cluster, /^fail, error image-not-running/],
    ['broken', crashes, /^fail, error container-crashed/],
  ])('fails on an expected image that it does not run, when it is %s', async (_, change, said) => {
    const other = { spec: { template: { spec: { containers: [{ name: 'app', image: 'app:0' }] } } } }
    const prepare = (cluster) => change(cluster.patch('Deployment/web', other))
    const inputs = { expect: 'image=registry.test/app:1', drift: 'off' }
    expect((await plan([app()], fix, { prepare, ...inputs })).said).toMatch(said)
  })

  test('fails if it is stuck, since Helm would not upgrade it', async () => {
    const record = { status: 'pending-upgrade', age: 3600 }
    expect((await plan([app()], fix, { record })).said).toMatch(/^fail, error release-stuck/)
  })
})
