import { describe, expect, test } from '@jest/globals'
import { fieldChanges } from '../../src/diff/field-changes.js'
import { fieldsOf } from '../../src/plan/changes.js'
import { maskConfiguration } from '../../src/secrets/configuration.js'
import { credentialsOf } from '../../src/secrets/configured.js'
import { maskField } from '../../src/secrets/fields.js'
import { isPlain } from '../../src/secrets/plain.js'
import { randomFrom } from '../support/random.js'

test.each([
  'ten',
  '10',
  'true',
  '1h30m0s',
  '512Mi',
  'v1.14.5-rc.1',
  '2030-01-01T12:00:00Z',
  'redis:7.2-alpine',
  '123456789012.dkr.ecr.eu-west-1.amazonaws.com/shop/web:sha-3f9a2c1d',
  `nginx@sha256:${'3f'.repeat(32)}`,
  'db-0.db.prod.svc.cluster.local:5432',
  'http://keycloak.auth.svc:8080/realms/shop',
  'jdbc:postgresql://db:5432/shop?sslmode=require',
  '/var/run/secrets/tokens/web',
  '--stackdriver.backoff-jitter=1s',
  '-Xmx512m -XX:MaxRAMPercentage=75 -Dspring.profiles.active=prod',
  'mkdir -p /data && exec serve -p 8080 >/dev/null',
  'proxy_set_header Host $host;',
  '{"level":"info","maxIdleConns":10}',
  'server_tokens off;\nproxy_pass http://api;\nworker_processes 4;',
  '${DATABASE_HOST}',
  'rabbitmq-headless pgbouncer:6432 influxdb auth-service auth.example.com:443',
  'postgres://db.c9akciq32xyz.eu-west-1.rds.amazonaws.com/shop',
  'nginx:alpine linux/amd64 10737418240 -XX:+UseG1GC arn:aws:iam::123456789012:role/shop',
  'ssl_protocols TLSv1.2 TLSv1.3;',
  'python -u app.py && curl -s http://api/ready',
  'TOKEN_EXPIRY=15m',
  'auth:\n  enabled: true',
])('%j is shown', (text) => expect(maskConfiguration(text)).toBe(text))

test.each([
  ['Xk29dj3kQz', '***'],
  ['--licence=Xk29dj3kQz --level=info', '--licence=*** --level=info'],
  ['postgres://app:plum/tree@db.prod/shop', 'postgres://***@db.prod/shop'],
  ['https://hooks.example.com/T0A1/B2C3/Xk29dj3kQz', 'https://hooks.example.com/***'],
  ["define('DB_PASSWORD', 'plumtree');", "define('DB_PASSWORD', ***"],
  ['proxy_set_header X-Api-Key plumtree;', 'proxy_set_header ***'],
  ['mysqldump -uroot -pplumtree shop', 'mysqldump -uroot -p*** shop'],
  ['redis-cli -a plumtree ping', 'redis-cli -a *** ping'],
  ['db:5432:shop:app:plumtree', '***'],
  ['login: my-secret-pw', 'login: ***'],
  ['<name>secret.key</name>\n<about>Ours</about>\n<value>plumtree</value>', '<name>***\n***\n***'],
  ['passwords:\n  admin: plumtree\nport: 80', 'passwords:\n  admin: ***\nport: 80'],
  ['- password: plumtree\n  host: db', '- password: ***\n  host: db'],
  ['[secrets]\nadmin = plumtree\n[server]\nport = 80', '***\nadmin = ***\n***\nport = 80'],
  ['serve --password \\\n  plumtree now', 'serve ***\n  ***'],
  ['export PGPASSWORD=plumtree', 'export PGPASSWORD=***'],
  ['rootpw plumtree', 'rootpw ***'],
  ['# The password of the UI\nadmin = plumtree', '***\nadmin = ***'],
  ['mysql -p \\\n  plumtree', 'mysql -p \\\n  ***'],
  ['"credentials": {\n  "ann": "a",\n  "bob": "plumtree"\n}', '"credentials": ***\n  "ann": ***\n  "bob": ***\n}'],
  ['user,password\nbob,plumtree', '***\n***'],
])('%j is shown as %j', (text, shown) => expect(maskConfiguration(text)).toBe(shown))

describe('of an object', () => {
  test('names, labels and images are shown, however random they look', () => {
    const pod = {
      metadata: { name: 'web-5d8f7c9b6-x2x9k', labels: { hash: '5d8f7c9b6' } },
      spec: { nodeName: 'gke-a1b2c3d4-9xzq', containers: [{ image: 'web:3f9a2c1d' }] },
    }
    expect(maskField(pod)).toEqual(pod)
  })

  test("but not a user's own keys of those names", () => {
    const object = { data: { name: 'Xk29dj3kQz' }, env: [{ name: 'userName', value: 'Xk29dj3kQz' }] }
    expect(JSON.stringify(maskField(object))).not.toContain('Xk29')
  })

  test.each([
    { name: 'X-Auth', value: 'plumtree' },
    { key: 'DB_PASSWORD', value: 'plumtree' },
    { parameterName: 'password', parameterValue: 'plumtree' },
    { name: 'X-Api-Key', values: ['plumtree'] },
    { message: 'password plumtree' },
  ])('the value of %j is hidden, also in a change of that item', (item) => {
    const [before, after] = [JSON.parse(JSON.stringify(item).replace('plumtree', 'oak')), item].map((each) => ({
      kind: 'Widget',
      apiVersion: 'a.test/v1',
      metadata: {},
      spec: { items: [each, each] },
    }))
    const shown = JSON.stringify([maskField(after), fieldsOf(fieldChanges(before, after), 'Widget')])
    expect(shown).not.toMatch(/plumtree|oak/)
  })

  test('a commit is shown under a name that says so', () => {
    const env = ['GIT_SHA', 'OTHER'].map((name) => ({ name, value: '3f9a2c1d' }))
    expect(maskField(env).map(({ value }) => value)).toEqual(['3f9a2c1d', '***'])
  })

  test('an argument is hidden after one that may ask for a credential', () => {
    const args = ['--password', 'plumtree', '-a', 'plumtree', '-p', '80', '--level', 'info']
    expect(maskField({ args }).args).toEqual(args.map((word) => (word === 'plumtree' ? '***' : word)))
  })
})

test.each([
  "define('DB_PASSWORD', 'Xk29dj3kQz');",
  '<name>fs.secret.key</name>\n<value>Xk29dj3kQz</value>',
  '<property name="db.password" value="Xk29dj3kQz"/>',
  'proxy_set_header X-Api-Key Xk29dj3kQz;',
  'mysql -pXk29dj3kQz shop',
  'curl -u admin:Xk29dj3kQz http://api',
])('what %j holds is a credential wherever it appears', (text) => {
  expect(credentialsOf('file', text)).toEqual(['Xk29dj3kQz'])
})

test.each([
  'Time_Key time',
  'messageKey: message',
  '  password text',
  'build: Xk29dj3kQz',
  '# the password of the admin user',
  'token_url https://login.test/Xk29dj3kQz',
])('nothing in %j is', (text) => expect(credentialsOf('file', text)).toEqual([]))

const LOWER = 'abcdefghijklmnopqrstuvwxyz'
const ALPHANUMERIC = `${LOWER}${LOWER.toUpperCase()}0123456789`

test.each([
  ['lower-case letters', LOWER],
  ['letters and digits', ALPHANUMERIC],
  ['hex', '0123456789abcdef'],
  ['base64', `${ALPHANUMERIC}+/`],
  ['symbols too', `${ALPHANUMERIC}!#$%&()*+,-./:;=?@[]^_{|}~`],
])('of generated tokens of 16 characters of %s, fewer than 1 in 200 pass for words', (_, alphabet) => {
  const random = randomFrom(1)
  const generate = () => Array.from({ length: 16 }, () => random.pick([...alphabet])).join('')
  expect(Array.from({ length: 4000 }, generate).filter(isPlain).length).toBeLessThan(20)
})
