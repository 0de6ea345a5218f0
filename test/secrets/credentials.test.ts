import { describe, expect, test } from '@jest/globals'
import { secretsIn } from '../../src/secrets/objects.js'
import { cutRaw, Redactor } from '../../src/secrets/redactor.js'
import { quoted, quotedExcerpt, quotedOutput } from '../../src/text/printable.js'
import { FakeCluster } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'
import { POD, restarted, setContainers } from '../support/pod-status.js'

function knowing(values = []) {
  const redactor = new Redactor()
  redactor.learn(values)
  return redactor
}

test.each([
  '{"name":"DB_PASSWORD","value":"swordfish"}',
  '{"value":"swordfish","name":"DB_PASSWORD"}',
  String.raw`patch: "{\"env\":[{\"name\":\"DB_PASSWORD\",\"value\":\"swordfish\"}]}"`,
  '[]core.EnvVar{core.EnvVar{Name:"DB_PASSWORD", Value:"swordfish", ValueFrom:(*core.EnvVarSource)(nil)}}',
  'EnvVar{Name:DB_PASSWORD,Value:swordfish,ValueFrom:nil,}',
  'env:[map[name:DB_PASSWORD value:swordfish]]',
  '\u00a0 \tName:  "DB_PASSWORD",\n-\u00a0\tValue: "old-swordfish",\n+\u00a0\tValue: "new-swordfish",',
  '  Name: "API_TOKEN",\n  Value: strings.Join({\n  \t"swordfish",\n- \t"old-swordfish",\n  }, ""),',
  '  - name: DB_PASSWORD\n-   value: a swordfish\n+   value: swordfishes',
  '  - name: DB_PASSWORD\n    value: |-\n      swordfish\n  - name: MODE',
  '{"name":"DSN","value":"Server=db;Password=swordfish;Pooling=no"}',
  '"args":["--password","swordfish"]',
  'Args:[]string{"--password", "swordfish"}',
  ' "--password",\n-  "old-swordfish"\n+  "new-swordfish"\n ],',
  'args:\n- --password\n- swordfish',
  'GET /login?user=a&token=swordfish&page=2',
  'DB_PASSWORD=a1&b=swordfish',
  'INFO using password: swordfish',
  'INFO got token: swordfish42 from the vault',
  'client_secret = swordfish',
  'dial app:swordfish@tcp(db:3306)/shop',
  'Authorization: Bearer swordfish42',
  'Aswordfish0123456789012345678901234567890123456789\n-----END RSA PRIVATE KEY-----',
  `{"data":{"url":"${btoa('swordfish')}"},"kind":"Secret"} has swordfish`,
  'map[stringData:map[url:swordfish]]',
])('%j shows by itself what to hide', (text) => {
  expect(knowing().text(text)).not.toContain('swordfish')
})

test.each([
  'secret "db" not found',
  'password authentication failed for user "app"',
  'token: expired',
  'token: has expired',
  'DATABASE_URL is not set',
  "couldn't find key password in Secret shop/db",
  'sh: DB_PASSWORD: unbound variable',
  'failed to fetch token: x509: certificate signed by unknown authority',
  'failed to read password: connection reset',
  'could not get secret: shop/db-2',
  'ExpiredToken: The security credentials are old',
  'Using --password via the CLI is insecure',
  'Access denied for user app (using password: YES)',
  'MountVolume.SetUp failed for volume "db-password" : references non-existent secret key: url',
  'pulling ghcr.io/shop/token:1.2-alpine',
  'SECRET_BACKEND=vault TOKEN_URL=https://login.test/v2 TOKEN_TTL=3600 CACHE_KEY=users PASSWORD_FILE=/run/db',
  '{"name":"DB_PASSWORD","valueFrom":{"secretKeyRef":{"name":"db","key":"password"}}},{"name":"MODE","value":"fast"}',
  '{"data":{"status":"failed","level":"info"}}',
])('%j stays readable', (text) => {
  expect(knowing().output(text)).toBe(text)
})

describe('what an object holds', () => {
  const running = (container) => secretsIn(o.deployment('web', o.pod({}, { container })))
  const variables = (map) => running({ env: Object.entries(map).map(([name, value]) => ({ name, value })) })

  test('variables and arguments', () => {
    expect(variables({ DB_PASSWORD: 'swordfish', URL: 'redis://:hunter2@db' })).toEqual(['swordfish', 'hunter2'])
    expect(running({ args: ['--token', 'two words', '--api-key=a,b=c'] })).toEqual(['two words', 'a,b=c'])
  })

  test('but no setting', () => {
    const settings = { SECRET_BACKEND: 'vault', TOKEN_URL: 'http://a/b', AUTH: 'oidc', DB_PASSWORD: '$(OTHER)' }
    expect(variables(settings)).toEqual([])
  })

  test('the credentials in a ConfigMap', () => {
    const data = { 'db-password': 'swordfish', mode: 'fast', 'redis.conf': 'port 6379\nrequirepass hunter2' }
    expect(secretsIn({ ...o.configMap('web'), data })).toEqual(['swordfish', 'hunter2'])
  })
})

describe('the redactor', () => {
  test('hides in a text that it has seen before what it has learnt since', () => {
    const redactor = knowing(['swordfish'])
    expect(redactor.text('swordfish hunter2')).toBe('*** hunter2')
    redactor.learn(['hunter2'])
    expect(redactor.text('swordfish hunter2')).toBe('*** ***')
  })

  test("hides a short value only in a container's own words", () => {
    expect(knowing(['42']).sentence(`42 ${quoted('42')} ${quotedOutput('42')}`)).toBe('42 42 ***')
  })

  test('shortens an excerpt after it has redacted it', () => {
    const start = '.'.repeat(195)
    expect(knowing(['swordfish']).sentence(quotedExcerpt(`${start}swordfish and more`))).toBe(`${start}*** …`)
  })

  test('leaves no half of a secret at a cut', () => {
    expect(knowing(['swordfish']).text(cutRaw(`${'.'.repeat(2 ** 16 - 5)}swordfish`))).not.toContain('sword')
  })

  test('knows the last line of wrapped base64 by itself', () => {
    const value = 'correct horse battery staple '.repeat(2) + 'again'
    expect(knowing([value]).text(btoa(value).slice(76))).toBe('***')
  })
})

test("a crashing pod's log loses what its variables, its ConfigMap and the lines before the tail give away", async () => {
  const container = {
    env: [{ name: 'DB_PASSWORD', value: 'swordfish' }],
    envFrom: [{ configMapRef: { name: 'shared' } }],
  }
  const cluster = new FakeCluster().install([o.deployment('web', o.pod({}, { container }))])
  cluster.add({ ...o.configMap('shared'), data: { API_TOKEN: 'marlin' } })
  setContainers(cluster, POD, { app: restarted(3) })
  cluster.logs.app = 'token=hunter2\nrefused: swordfish marlin hunter2'
  expect((await gate(cluster, { 'log-lines': 1 })).report.findings[0].log).toEqual(['refused: *** *** ***'])
})

test("a neighbour's password is hidden in the release's log only if it is no ordinary word", async () => {
  const env = ['postgres', 'Xk29dj3kQz'].map((value, at) => ({ name: `DB${at}_PASSWORD`, value }))
  const cluster = new FakeCluster().install([o.deployment('web')])
  cluster.run(o.deployment('other', o.pod({}, { container: { env } })))
  setContainers(cluster, POD, { app: restarted(3) })
  cluster.logs.app = 'postgres refused Xk29dj3kQz'
  expect((await gate(cluster)).report.findings[0].log).toEqual(['postgres refused ***'])
})
