import { describe, expect, test } from '@jest/globals'
import { FakeCluster, forbidden } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'

const VERIFY = { mode: 'verify', drift: 'fail', audit: 'off' }

/** The findings when the chart has `declared` and the cluster has it with the fields of `live`. */
async function driftBetween(declared, { metadata, ...body }, inputs) {
  const cluster = new FakeCluster()
    .install([declared])
    .patch(`${declared.kind}/${metadata.name}`, { ...body, metadata })
  // A workload that has drifted to this Secret can still start its next pod.
  cluster.add(o.secret('other', {}))
  return (await gate(cluster, { ...VERIFY, ...inputs })).findings.map((line) => line.replace(/^.*?has drifted: /, ''))
}

const withContainer = (container) => o.deployment('web', o.pod({}, { container }))
const settings = (data) => o.configMap('settings', data)

describe('a value that may be a credential is not shown', () => {
  test.each([
    ...[
      'GITHUB_TOKEN',
      'token',
      'db.password',
      'DB_PASS',
      'apiKey',
      'API_KEY',
      'AWS_SECRET_ACCESS_KEY',
      'SENTRY_DSN',
      'tls.key',
      'clientSecret',
      'API_KEYS',
      'DBPASS',
      'AWS_CREDS',
      'JWT',
      'SIGNINGKEY',
    ].map((key) => [`the key ${key}`, (value) => settings({ [key]: value })]),
    ['a variable', (value) => withContainer({ env: [{ name: 'NPM_TOKEN', value }] })],
    ['an argument', (value) => withContainer({ args: [`--api-key=${value}`] })],
    ['the next argument', (value) => withContainer({ args: ['--password', value] })],
    [
      'arguments that differ in number',
      (value) =>
        withContainer({ args: [`--token=${value}`, '--secret', value, ...(value === 'first-value' ? [] : ['-v'])] }),
    ],
    ['a shell line', (value) => withContainer({ command: ['sh', '-c', `serve --auth-token ${value} --port 80`] })],
    [
      'a Java property',
      (value) => withContainer({ env: [{ name: 'JAVA_OPTS', value: `-Xmx1g -Ddb.password=${value}` }] }),
    ],
    ['a URL', (value) => settings({ database: `postgres://app:${value}@db/shop` })],
    ['a MySQL address', (value) => settings({ database: `app:${value}@tcp(db:3306)/shop` })],
    ['a user', (value) => withContainer({ args: [`--basic-user=admin:${value}`] })],
    ['a query', (value) => settings({ endpoint: `https://api.test/?access_token=${value}` })],
    ['a header', (value) => settings({ header: `Bearer ${value}` })],
    ['a line of a file', (value) => settings({ 'app.yaml': `port: 80\npassword: ${value}\n` })],
    ['a block in a file', (value) => settings({ 'app.yaml': `password: |\n  ${value}\n` })],
    ['a variable in a file', (value) => settings({ 'job.yaml': `env:\n- name: API_TOKEN\n  value: ${value}\n` })],
    ['JSON', (value) => settings({ 'app.json': JSON.stringify({ apiKey: value }) })],
    ['a Secret', (value) => o.object('v1', 'Secret', 'login', { data: { user: btoa(value) } })],
  ])('in %s', async (_, make) => {
    const findings = await driftBetween(make('first-value'), make('second-value'))
    expect(findings).toEqual([expect.stringMatching(/differs from the chart|\*\*\*/)])
    expect(findings[0]).not.toMatch(/-value|Zmlyc3|c2Vjb2/)
  })
})

test.each([
  [settings({ colour: 'blue' }), settings({ colour: 'red' }), 'data.colour is "red", and the chart has "blue"'],
  [settings({ KEYBOARD: 'us' }), settings({ KEYBOARD: 'de' }), 'data.KEYBOARD is "de", and the chart has "us"'],
  [
    settings({ ref: 'app:1@sha256:aa' }),
    settings({ ref: 'app:1@sha256:bb' }),
    'data.ref is "app:1@sha256:bb", and the chart has "app:1@sha256:aa"',
  ],
  [settings({ size: 'L' }), settings({ size: undefined }), 'data.size is missing, and the chart has "L"'],
  [
    settings({ 'app.yaml': 'password: x\nport: 80\n' }),
    settings({ 'app.yaml': 'password: x\nport: 81\n' }),
    'data.app.yaml has "port: 81" on line 2, and the chart has "port: 80"',
  ],
  [
    withContainer(o.fromSecret('login', 'key')),
    withContainer(o.fromSecret('other', 'key')),
    'spec.template.spec.containers[app].env[VALUE].valueFrom.secretKeyRef.name is "other", and the chart has "login"',
  ],
  [
    withContainer({ args: ['--level=info', '--token=abc'] }),
    withContainer({ args: ['--token=abc'] }),
    'spec.template.spec.containers[app].args is ["--token=***"], and the chart has ["--level=info","--token=***"]',
  ],
  [
    withContainer({ resources: { limits: { cpu: '500m' } } }),
    withContainer({ resources: { limits: { cpu: '1' } } }),
    'spec.template.spec.containers[app].resources.limits.cpu is "1", and the chart has "500m"',
  ],
])('any other is (%#)', async (declared, live, message) =>
  expect(await driftBetween(declared, live)).toEqual([message]),
)

test.each([
  [
    'another spelling of a quantity',
    withContainer({ resources: { limits: { memory: '0.5Gi' } } }),
    withContainer({ resources: { limits: { memory: '512Mi' } } }),
  ],
  ['a field that the chart does not set', withContainer({}), withContainer({ imagePullPolicy: 'Always' })],
  [
    'an empty value',
    withContainer({ args: [], env: [{ name: 'A', value: '' }] }),
    withContainer({ env: [{ name: 'A' }] }),
  ],
  [
    'an injected variable, or their order',
    withContainer({
      env: [
        { name: 'A', value: 'a' },
        { name: 'B', value: 'b' },
      ],
    }),
    withContainer({
      env: [
        { name: 'X', value: 'x' },
        { name: 'B', value: 'b' },
        { name: 'A', value: 'a' },
      ],
    }),
  ],
  [
    'an added toleration',
    o.deployment('web', o.pod({}, { tolerations: [{ key: 'a' }] })),
    o.deployment('web', o.pod({}, { tolerations: [{ key: 'b' }, { key: 'a' }] })),
  ],
])('%s is no drift', async (_, declared, live) => expect(await driftBetween(declared, live)).toEqual([]))

describe('who changed it', () => {
  const editedBy = (manager) => {
    const managedFields = [{ manager, time: '2030-01-01T00:00:00Z', fieldsV1: { 'f:data': { 'f:colour': {} } } }]
    return driftBetween(settings({ colour: 'blue' }), o.configMap('settings', { colour: 'red' }, { managedFields }))
  }

  test('is named', async () =>
    expect(await editedBy('kubectl-edit')).toEqual([
      expect.stringContaining('(changed by kubectl-edit at 2030-01-01T00:00:00Z)'),
    ]))

  test("was admission, if the write was Helm's own", async () => expect(await editedBy('helm')).toEqual([]))
})

test('ignore takes one field out', async () => {
  const [declared, live] = [settings({ a: '1', b: '1' }), settings({ a: '2', b: '2' })]
  expect(await driftBetween(declared, live, { ignore: 'ConfigMap/settings#data.a' })).toEqual([
    'data.b is "2", and the chart has "1"',
  ])
})

describe('replicas', () => {
  const scaled = (...more) =>
    new FakeCluster()
      .install([o.deployment('web', o.pod(), { replicas: 2 }), ...more])
      .patch('Deployment/web', { spec: { replicas: 1 } })

  test('have drifted, unless an autoscaler has them', async () => {
    expect((await gate(scaled(), VERIFY)).reason).toBe(
      'Deployment web: has drifted: spec.replicas is 1, and the chart has 2',
    )
    expect((await gate(scaled(o.autoscaler('web', 1)), VERIFY)).result).toBe('pass')
  })
})

test.each([
  ['fail', 'error', 'error: not allowed to get secrets in shop'],
  ['warn', 'pass', 'warning: Release web: drift could not be checked in full: not allowed to get secrets in shop'],
])('with drift: %s, a Secret that cannot be read ends in %s', async (drift, result, finding) => {
  const cluster = new FakeCluster().install([o.secret('login', { key: 'value' })], { driver: 'ConfigMap' })
  const fails = (read) => (read.contents && read.resource === 'secrets' ? forbidden(read) : undefined)
  expect(await gate(cluster, { ...VERIFY, drift }, { fails })).toMatchObject({ result, findings: [finding] })
})
