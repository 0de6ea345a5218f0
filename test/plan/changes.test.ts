import { describe, expect, test } from '@jest/globals'
import { renderMarkdown } from '../../src/report/markdown.js'
import { planRows } from '../../src/report/plan.js'
import { denying, FakeCluster } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'
import { crashLoop, POD, setContainers } from '../support/pod-status.js'

const app = (container, spec, labels) => o.deployment('web', o.pod({}, { container, labels }), spec)
const stays = o.configMap('stays')

async function plan(before, next, { prepare, fails, ...inputs } = {}) {
  const cluster = new FakeCluster().install([stays, ...before])
  cluster.admit = () => undefined
  prepare?.(cluster)
  const { result, report } = await gate(
    cluster,
    { mode: 'verify', 'next-manifest': [stays, ...next], drift: 'off', ...inputs },
    { fails },
  )
  const rows = planRows(report).map(({ label, change, fields }) => [`${label}: ${change}`, ...fields].join(' | '))
  return { result, report, rows, summary: report.plan.summary }
}

describe('the rows', () => {
  const RESTARTS = 'Deployment web: changed, and its pods restart'
  const env = (...names) => app({ env: names.map((name) => ({ name, value: 'x' })) })
  const budget = (spec) => o.object('policy/v1', 'PodDisruptionBudget', 'it', { spec })
  const database = (spec) => o.object('db.test/v1', 'Database', 'it', { spec })
  const limited = (cpu) => app({ resources: { limits: { cpu } } })
  const db = (image, spec) => o.statefulSet('db', o.pod({}, { container: { image } }), spec)

  test.each([
    [app({ image: 'app:1' }), app({ image: 'app:2' }), `${RESTARTS} | containers[app].image: "app:1" → "app:2"`],
    [app(), app({}, { replicas: 0 }), 'Deployment web: changed | spec.replicas: added 0'],
    [
      env('A'),
      env('B'),
      `${RESTARTS} | containers[app].env[A]: removed {"name":"A","value":"x"} | containers[app].env[B]: added {"name":"B","value":"x"}`,
    ],
    [env('A', 'B'), env('B', 'A'), `${RESTARTS} | containers[app].env: ["A","B"] → ["B","A"]`],
    [app({ args: ['a'] }), app({ args: ['a', 'b'] }), `${RESTARTS} | containers[app].args: ["a"] → ["a","b"]`],
    [
      app({ tty: true }, { strategy: { type: 'Recreate' } }),
      app({ tty: false }, { strategy: { type: 'Recreate' } }),
      `${RESTARTS} with downtime | containers[app].tty: true → false`,
    ],
    [db('a'), db('b', { replicas: 1 }), expect.stringContaining('restart with downtime')],
    [db('a', { replicas: 2 }), db('b', { replicas: 2 }), expect.stringMatching(/pods restart \|/)],
    [db('a'), db('b', { updateStrategy: { type: 'OnDelete' } }), expect.stringMatching(/^StatefulSet db: changed \|/)],
    [
      o.configMap('it', { f: 'a\nb\n' }),
      o.configMap('it', { f: 'a\nc\n', g: 'a\nb' }),
      'ConfigMap it: changed | data.f, line 2: "b" → "c" | data.g: added',
    ],
    [limited('1000m'), limited(1), undefined],
    [app(), app({ resources: {} }), undefined],
    [o.configMap('it', {}), o.configMap('it', { f: 'db not found' }), expect.stringContaining('db not found')],
    [
      o.configMap('it', { f: 'server_tokens off;\nproxy_pass http://a;\nfastcgi_pass php;' }),
      o.configMap('it', { f: 'server_tokens off;\nproxy_pass http://b;\nfastcgi_pass php;' }),
      'ConfigMap it: changed | data.f, line 2: "proxy_pass http://a;" → "proxy_pass http://b;"',
    ],
    [budget({}), budget({ selector: {} }), 'PodDisruptionBudget it: changed | spec.selector: added {}'],
    [database({}), database({ backup: {} }), 'Database it: changed | spec.backup: added {}'],
    [o.secret('it', {}), o.secret('it', { port: 5432 }), 'Secret it: changed | data.port: added'],
  ])('%#', async (before, next, row) => expect((await plan([before], [next])).rows).toEqual(row ? [row] : []))

  test.each([
    ['a Secret', (value) => o.secret('it', { key: value }), 'data.key: changed'],
    [
      'a kind like it',
      (value) => o.object('a.test/v1', 'SealedSecret', 'it', { spec: { encryptedData: { key: value } } }),
      'key: changed',
    ],
    ['a key like a password', (value) => o.configMap('it', { DB_PASSWORD: value }), 'data.DB_PASSWORD: changed'],
    ['a variable like one', (value) => app({ env: [{ name: 'API_TOKEN', value }] }), 'env[API_TOKEN].value: changed'],
    ['a URL with one', (value) => o.configMap('it', { url: `pg://a:${value}@db` }), 'data.url: changed'],
    ['a file with one', (value) => o.configMap('it', { f: `a: b\npassword: ${value}` }), 'data.f, line 2: changed'],
    [
      'a .netrc',
      (value) => o.configMap('it', { f: `# CI\nmachine a login b password ${value}` }),
      'data.f, line 2: changed',
    ],
    [
      'a map of them',
      (value) => o.configMap('it', { f: `passwords:\n  admin: ${value}\nport: 1` }),
      'data.f, line 2: changed',
    ],
    [
      'a section of them',
      (value) => o.configMap('it', { f: `[secrets]\nadmin = ${value}` }),
      'data.f, line 2: changed',
    ],
    ['a directive', (value) => o.configMap('it', { f: `port 1\n  requirepass ${value}` }), 'data.f, line 2: changed'],
    ...['masterauth ', 'sentinel auth-pass main ', 'user default on >'].map((start) => [
      start,
      (value) => o.configMap('it', { f: `port 1\n${start}${value}` }),
      'data.f, line 2: changed',
    ]),
    ['a file of one directive', (value) => o.configMap('it', { f: `HTTP_Passwd ${value}` }), 'data.f: changed'],
    [
      'an element',
      (value) => o.configMap('it', { f: `<db>\n<password>${value}</password>` }),
      'data.f, line 2: changed',
    ],
    [
      'SQL',
      (value) => o.configMap('it', { f: `BEGIN;\nALTER USER app PASSWORD '${value}';` }),
      'data.f, line 2: changed',
    ],
  ])('have only the key of %s', async (_, make, field) => {
    const { rows, report } = await plan([make('hunter2')], [make('hunter33')])
    expect([rows, JSON.stringify(report).includes('hunter')]).toEqual([[expect.stringContaining(field)], false])
  })

  test("do not have a Secret's value where it turns up elsewhere", async () => {
    const both = (value) => [o.secret('it', { key: value }), o.configMap('it', { greeting: `hello ${value}` })]
    expect(JSON.stringify((await plan(both('hunter2'), both('hunter33'))).report)).not.toContain('hunter')
  })

  test("fold what only follows the chart's version, unless it restarts pods", async () => {
    const version = (chart) => [
      o.configMap('it', {}, { labels: { 'helm.sh/chart': chart } }),
      app({}, {}, { 'helm.sh/chart': chart }),
    ]
    expect(await plan(version('web-1'), version('web-2'))).toMatchObject({
      rows: [`${RESTARTS} | only the chart's version, which is in its pod template`],
      summary: "The upgrade updates only the chart's version on 2 objects and restarts the pods of 1 workload",
    })
  })

  test('have an object that somebody has deleted, which Helm creates again', async () => {
    expect((await plan([], [], { prepare: (cluster) => cluster.remove('ConfigMap/stays') })).rows).toEqual([
      'ConfigMap stays: added',
    ])
  })

  test('are there for a release that is unhealthy, which the upgrade may mend', async () => {
    const prepare = (cluster) => setContainers(cluster, POD, { app: crashLoop(3) })
    const { result, report } = await plan([app({ image: 'app:1' })], [app({ image: 'app:2|`x`' })], { prepare })
    expect([result, renderMarkdown(report, 9999)]).toEqual([
      'pass',
      expect.stringContaining('| `` containers[app].image: "app:1" → "app:2\\|`x`" `` |'),
    ])
  })

  test('have what a revision that failed had applied, and this upgrade takes back', async () => {
    const byHelm = [{ manager: 'helm', operation: 'Update', fieldsV1: { 'f:data': { 'f:mode': {} } } }]
    const prepare = (cluster) =>
      cluster
        .install([stays, o.configMap('it', { mode: 'bad' })], { revision: 2, status: 'failed' })
        .patch('ConfigMap/it', { metadata: { managedFields: byHelm } })
    const good = [o.configMap('it', { mode: 'good' })]
    expect((await plan(good, good, { prepare })).rows).toEqual(['ConfigMap it: changed | data.mode: "bad" → "good"'])
  })

  test('are one line if nothing changes', async () => {
    const { report } = await plan([], [], { audit: 'off' })
    expect([report.reason, renderMarkdown(report, 9999).includes('Change')]).toEqual([
      expect.stringMatching(/The upgrade changes nothing$/),
      false,
    ])
  })
})

test.each([
  ['aB3dE5fG7h', 'Zy9xW7vU5t', true],
  ['-----BEGIN KEY-----\na', '-----BEGIN KEY-----\nbb', true],
  ['postgres://old', 'postgres://newer', false],
])('a Secret that goes from %j to %j may be generated: %s', async (before, next, noted) => {
  const { findings } = (await plan([o.secret('it', { key: before })], [o.secret('it', { key: next })])).report
  expect(findings.some(({ fix }) => fix?.includes('--dry-run=server'))).toBe(noted)
})

describe('what is lost', () => {
  const crd = o.definition('db.test', 'Database')
  const database = (name) => o.object('db.test/v1', 'Database', name)
  const inUse = (cluster) => ['a', 'b'].forEach((name) => cluster.add(database(name)))
  const keeping =
    (reference, policy = 'keep') =>
    (cluster) =>
      cluster.patch(reference, { metadata: { annotations: { 'helm.sh/resource-policy': policy } } })
  const claim = o.claim('data', 'fast', '20Gi')
  const balancer = (name, metadata, spec) => {
    const service = o.service(name, { type: 'LoadBalancer', selector: undefined, ...spec })
    return { ...service, metadata: { name, ...metadata } }
  }
  const addressed = (cluster) =>
    cluster.patch('Service/old', { status: { loadBalancer: { ingress: [{ ip: '192.0.2.1' }] } } })
  const internal = { annotations: { 'service.beta.kubernetes.io/aws-load-balancer-scheme': 'internal' } }
  const withClaims = { volumeClaimTemplates: [{ metadata: { name: 'data' }, spec: o.claimSpec() }] }
  const lossesOf = async (...given) =>
    (await plan(...given)).report.findings.filter(({ message }) => /deletes it|new address/.test(message))

  test.each([
    ['a CRD in use', [crd], [], { prepare: inUse }, /with 2 Database objects: shop\/a, shop\/b$/],
    [
      'one whose objects cannot be counted',
      [crd],
      [],
      { prepare: inUse, fails: denying('databases') },
      /every Database in the cluster/,
    ],
    [
      'one that moves to crds/',
      [crd],
      [`# Source: web/crds/it.yaml\n${JSON.stringify(crd)}\n`],
      { prepare: inUse },
      /2 Database/,
    ],
    ['not one that stays', [crd], [crd], { prepare: inUse }, undefined],
    ['not one whose only objects the chart drops too', [crd, database('a')], [], {}, undefined],
    ['a PVC', [claim], [], {}, /with its 20Gi of data/],
    ['not one that is kept', [claim], [], { prepare: keeping('PersistentVolumeClaim/data') }, undefined],
    ['one whose policy is misspelt', [claim], [], { prepare: keeping('PersistentVolumeClaim/data', 'Keep') }, /20Gi/],
    [
      'a Namespace',
      [o.object('v1', 'Namespace', 'jobs')],
      [],
      { prepare: (cluster) => cluster.add(claim, { namespace: 'jobs' }) },
      /includes 1 PersistentVolumeClaim$/,
    ],
    [
      'a StatefulSet that takes its PVCs along',
      [
        o.statefulSet('db', o.pod(), {
          ...withClaims,
          persistentVolumeClaimRetentionPolicy: { whenDeleted: 'Delete' },
        }),
      ],
      [],
      {},
      /with its PVCs/,
    ],
    ['not one that leaves them', [o.statefulSet('db', o.pod(), withClaims)], [], {}, undefined],
    [
      'an object that becomes a hook, even if it is kept',
      [o.configMap('it')],
      [o.configMap('it', {}, o.hook('pre-upgrade'))],
      { prepare: keeping('ConfigMap/it') },
      /becomes a hook/,
    ],
    [
      'a load balancer that is renamed',
      [balancer('old')],
      [balancer('new')],
      { prepare: addressed },
      /in place of 192.0.2.1/,
    ],
    [
      'not one that asks for its address',
      [balancer('old')],
      [balancer('new', {}, { loadBalancerIP: '192.0.2.1' })],
      { prepare: addressed },
      undefined,
    ],
    [
      'one that changes its scheme',
      [balancer('old')],
      [balancer('old', internal)],
      { prepare: addressed },
      /scheme, so its load balancer/,
    ],
  ])('%s', async (_, before, next, options, message) => {
    expect(await lossesOf(before, next, options)).toMatchObject(
      message ? [{ level: 'warning', message: expect.stringMatching(message) }] : [],
    )
  })

  test('follows audit, and comes first', async () => {
    const run = (audit) => plan([claim, { ...o.configMap('it'), immutable: true }], [o.service('web')], { audit })
    expect((await run('fail')).report.reason).toMatch(/^PersistentVolumeClaim data: leaves the chart/)
    expect((await run('warn')).summary).toBe('The upgrade adds 1 object and removes 2. It has 1 warning')
    expect(await lossesOf([claim], [], { audit: 'off' })).toEqual([])
  })
})
