// What the plan makes of the server's answers. That they are the real ones is tested end to end.
import { describe, expect, test } from '@jest/globals'
import { denying, FakeCluster, writtenBy } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'

const image = (tag, spec) => o.deployment('web', o.pod({}, { container: { image: `app:${tag}` } }), spec)
const says = (status, message, details) => ({
  type: 'fatal',
  status,
  message: `HTTP ${status}`,
  reply: { message, details },
})

async function plan(before, next, admit, { record, inputs, prepare, fails } = {}) {
  const cluster = before ? new FakeCluster().install(before, record) : new FakeCluster()
  prepare?.(cluster)
  if (admit !== 'read only') cluster.admit = admit ?? (() => undefined)
  const run = await gate(cluster, { mode: 'verify', 'next-manifest': next, drift: 'off', ...inputs }, { fails })
  return {
    ...run,
    sent: cluster.dryRuns,
    said: run.findings.filter((finding) => !finding.includes('labels')).join('\n'),
  }
}

describe('the request', () => {
  test('is sent only for what is new or changed, and for a hook that will run', async () => {
    const kept = [o.configMap('same'), o.secret('same', { a: 'b' })]
    const { sent } = await plan(
      [...kept, image(1)],
      [...kept, image(2), o.service('web'), o.job('migrate', o.pod(), {}, o.hook('pre-upgrade')), o.testPod('check')],
    )
    expect(sent.map(({ method, ref }) => `${method} ${ref.kind}`)).toEqual([
      'strategic-merge Deployment',
      'create Service',
      'create Job',
    ])
    expect(sent[1].body.metadata).toMatchObject({
      namespace: 'shop',
      annotations: { 'meta.helm.sh/release-name': 'web' },
    })
  })

  test('is an apply if the record says so', async () => {
    expect((await plan([image(1)], [image(2)], undefined, { record: { method: 'ssa' } })).sent).toMatchObject([
      { method: 'apply', strict: true },
    ])
  })

  test('removes what the chart no longer has, from a list by its key', async () => {
    const app = (container, spec) => o.deployment('web', o.pod({}, { container }), spec)
    const before = app({ env: [{ name: 'A' }, { name: 'B' }], args: ['a', 'b'], workingDir: '/' })
    const [{ body }] = (
      await plan([before], [app({ env: [{ name: 'B' }], args: ['b'] }, { strategy: { type: 'Recreate' } })])
    ).sent
    expect(body.spec).toMatchObject({
      strategy: { $retainKeys: ['type'] },
      template: {
        spec: {
          containers: [{ env: [{ name: 'B' }, { name: 'A', $patch: 'delete' }], args: ['b'], workingDir: null }],
        },
      },
    })
  })

  test('for a custom resource has only what the chart changes', async () => {
    const database = (spec) => o.object('db.test/v1', 'Database', 'db', { spec })
    const [{ method, body }] = (await plan([database({ a: 1, b: 1, c: 1 })], [database({ a: 1, b: 2 })])).sent
    expect([method, body.spec]).toEqual(['merge', { b: 2, c: null }])
  })

  test('is made against the revision that was last deployed, as Helm makes it', async () => {
    const failed = (cluster) => cluster.install([image(2)], { revision: 2, status: 'failed', applied: false })
    expect(await plan([image(1)], [image(2)], undefined, { prepare: failed })).toMatchObject({
      result: 'pass',
      report: { plan: { summary: expect.stringMatching(/^The upgrade changes 1 object/) } },
    })
  })
})

describe('the answer', () => {
  test.each([
    [
      422,
      'spec.replicas: Invalid value: -1',
      'fail',
      /^error: Deployment web: the upgrade would be refused: spec.replicas: Invalid value: -1$/,
    ],
    [403, 'exceeded quota: small', 'fail', /refused: exceeded quota/],
    [500, 'admission webhook "p" denied the request: no', 'fail', /refused: admission webhook/],
    [
      500,
      'failed to create typed patch object: .spec.x: field not declared in schema',
      'fail',
      /refused: failed to create/,
    ],
    [
      422,
      'spec.template: Invalid value: core.PodTemplateSpec{Env:{"hunter2"}}: field is immutable',
      'fail',
      /Invalid value: field is immutable$/,
    ],
    [
      400,
      'admission webhook "p" does not support dry run',
      'pass',
      /^warning: .*Deployment web could not be checked.*does not support/,
    ],
    [500, 'failed calling webhook "p"', 'pass', /^warning: .*could not be checked.*HTTP 500/],
    [403, 'user "ci" is attempting to grant RBAC permissions not currently held', 'pass', /could not be checked/],
    [undefined, undefined, 'pass', /could not be checked/],
  ])('%s %s', async (status, message, result, said) => {
    const run = await plan([image(1)], [image(2)], () => says(status, message))
    expect([run.result, run.said]).toEqual([result, expect.stringMatching(said)])
    expect(run.report.plan.summary.includes('has not checked 1 object')).toBe(result === 'pass')
  })

  const selecting = (tier) =>
    o.deployment('web', o.pod({}, { labels: { tier } }), { selector: { matchLabels: { tier } } })

  test('keeps the explanation and the remedy of the table', async () => {
    expect(
      (await plan([selecting('a')], [selecting('b')], () => says(422, 'field is immutable'))).report.findings[0],
    ).toMatchObject({
      message: expect.stringContaining('immutable: spec.selector'),
      details: ['The server says: field is immutable'],
      snippet: 'kubectl delete deployment.apps web -n shop',
    })
  })

  test('overrules the table', async () => expect((await plan([selecting('a')], [selecting('b')])).result).toBe('pass'))

  test('does not show a password that the chart has in plain text', async () => {
    const app = (value) => o.deployment('web', o.pod({}, { container: { env: [{ name: 'DB_PASSWORD', value }] } }))
    expect(
      JSON.stringify(
        (await plan([app('hunter2')], [app('hunter3')], () => says(403, 'no hunter3 after hunter2'))).report,
      ),
    ).not.toContain('hunter')
  })

  test('without the right to ask is one notice, with the rules that would do', async () => {
    const { result, report } = await plan([image(1)], [image(2), o.service('web')], 'read only')
    expect([result, report.findings.filter(({ message }) => message.includes('dry run'))]).toMatchObject([
      'pass',
      [{ level: 'notice', snippet: expect.stringMatching(/deployments\], verbs: \[create, patch\][^]*services/) }],
    ])
  })
})

describe('a refusal that the upgrade itself cures is none', () => {
  const crd = (version) => ({
    ...o.definition('db.test', 'Database'),
    spec: { ...o.definition('db.test', 'Database').spec, version },
  })
  const database = (size) => o.object('db.test/v1', 'Database', 'db', { spec: { size } })
  const quota = (pods) => o.object('v1', 'ResourceQuota', 'small', { spec: { hard: { pods } } })
  const pod = o.barePod('it')
  const refusing =
    (kind, ...reply) =>
    ({ ref }) =>
      ref.kind === kind && says(...reply)
  const NO_ACCOUNT = refusing('Pod', 403, 'error looking up service account shop/own: serviceaccount "own" not found')
  const NO_NAMESPACE = refusing('ConfigMap', 404, 'namespaces "new" not found')
  const elsewhere = o.configMap('it', {}, { namespace: 'new' })

  test.each([
    ['its Namespace', [], [o.object('v1', 'Namespace', 'new'), elsewhere], NO_NAMESPACE, 'Namespace new'],
    ['its ServiceAccount', [], [o.object('v1', 'ServiceAccount', 'own'), pod], NO_ACCOUNT, 'ServiceAccount own'],
    [
      'a new schema',
      [crd(1), database(1)],
      [crd(2), database(2)],
      refusing('Database', 422, 'size: too large'),
      'CustomResourceDefinition',
    ],
    [
      'a larger quota',
      [quota(0)],
      [quota(1), pod],
      refusing('Pod', 403, 'exceeded quota: small'),
      'ResourceQuota small',
    ],
  ])('%s', async (_, before, next, admit, cure) => {
    expect((await plan(before, next, admit)).said).toMatch(
      new RegExp(`^(?![^]*refused)[^]*notice: .*it depends on ${cure}`),
    )
    expect((await plan(before, [...before.slice(0, 1), next.at(-1)], admit)).said).toContain('would be refused')
  })

  const versioned = (object, chart) => ({
    ...object,
    metadata: { ...object.metadata, labels: { 'helm.sh/chart': chart } },
  })
  const relabelled = (object) => [versioned(object, 'web-1'), versioned(object, 'web-2')]

  test.each([
    ['a relabelled quota', relabelled(quota(1)), 'exceeded quota: small'],
    ['a smaller quota', [quota(2), quota(1)], 'exceeded quota: small'],
    ['a relabelled LimitRange', relabelled(o.object('v1', 'LimitRange', 'it', { spec: {} })), 'maximum cpu usage is 1'],
    ['a relabelled Namespace', relabelled(o.object('v1', 'Namespace', 'shop')), 'violates PodSecurity'],
  ])('but %s cures nothing', async (_, [before, next], said) => {
    expect((await plan([before], [next, pod], refusing('Pod', 403, said))).said).toContain(`would be refused: ${said}`)
  })

  test('but not for the sake of something else of that name', async () => {
    expect((await plan([], [o.configMap('own'), pod], NO_ACCOUNT)).result).toBe('fail')
  })

  const from = (folder, object) => `# Source: web/${folder}/it.yaml\n${JSON.stringify(object)}\n`
  test.each([
    ['crds', undefined, 'pass', /CRD is not installed yet/],
    ['crds', [], 'fail', /does not serve Database/],
    ['templates', undefined, 'fail', /does not serve Database/],
    ['templates', [], 'fail', /does not serve Database/],
  ])('a new CRD from %s/, when what is installed is %j, is a %s', async (folder, before, result, said) => {
    expect(await plan(before, [from(folder, crd(1)), from('templates', database(1))])).toMatchObject({
      result,
      said: expect.stringMatching(said),
    })
  })

  test('a first install whose CRD is not in the file is told of --include-crds', async () => {
    expect((await plan(undefined, [from('templates', database(1))])).report.findings[0].fix).toContain('--include-crds')
  })

  test('a new CRD from nobody knows where is a warning', async () => {
    expect(await plan([], [crd(1), database(1)])).toMatchObject({
      result: 'pass',
      said: expect.stringContaining('warning: Database db: its CRD has to be installed'),
    })
  })
})

describe('a conflict', () => {
  const web = image(1, { replicas: 1 })
  const scaled = (cluster) => {
    const managedFields = [
      writtenBy('helm', {}, 'Apply'),
      { manager: 'kubectl', operation: 'Update', fieldsV1: { 'f:spec': { 'f:replicas': {} } } },
    ]
    cluster.patch('Deployment/web', {
      metadata: { managedFields },
      spec: { replicas: 0 },
      status: { replicas: 0, updatedReplicas: 0, availableReplicas: 0 },
    })
  }
  const causes = [
    { reason: 'FieldManagerConflict', field: '.spec.replicas', message: 'conflict with "kubectl" using apps/v1' },
  ]
  const conflicting = ({ force }) => !force && says(409, 'Apply failed', { causes })
  const conflicts = async (admit, inputs, method = 'ssa') =>
    (await plan([web], [web], admit, { prepare: scaled, inputs, record: { method } })).report.findings.filter(
      ({ message }) => /refused/.test(message),
    )

  test.each([
    ['the server', conflicting],
    ['managedFields, with read rights', 'read only'],
  ])('is known from %s, and follows audit', async (_, admit) => {
    const conflict = {
      message: expect.stringContaining('spec.replicas is now managed by kubectl'),
      fix: expect.stringContaining('--force-conflicts'),
    }
    expect(await Promise.all(['warn', 'fail', 'off'].map((audit) => conflicts(admit, { audit })))).toMatchObject([
      [{ ...conflict, level: 'warning' }],
      [{ level: 'error' }],
      [],
    ])
  })

  test('hides no other refusal', async () => {
    expect(await conflicts((request) => conflicting(request) || says(422, 'invalid'))).toMatchObject([
      { level: 'error' },
      { level: 'warning' },
    ])
  })

  test('does not exist where Helm patches', async () => expect(await conflicts('read only', {}, 'csa')).toEqual([]))
})

describe('a first install', () => {
  test('passes, also into a namespace that is yet to be created, and says what was not checked', async () => {
    expect((await plan(undefined, [image(1)])).reason).toBe('web is not installed. The first install adds 1 object')
    expect((await plan(undefined, [image(1)], () => says(404, 'namespaces "shop" not found'))).reason).toMatch(
      /has not checked 1 object$/,
    )
  })

  test('follows an uninstall that kept its history', async () => {
    expect(
      (await plan([image(1)], [image(1)], undefined, { record: { status: 'uninstalled', applied: false } })).reason,
    ).toContain('first install adds 1')
  })

  test('warns of a field that only Helm 4 refuses', async () => {
    const admit = ({ strict }) => strict && says(400, 'strict decoding error: unknown field "spec.replica"')
    expect(await plan(undefined, [image(1)], admit)).toMatchObject({
      result: 'pass',
      said: expect.stringContaining('Helm 4 would refuse it'),
    })
  })

  test('is not assumed if a record could be where we may not look', async () => {
    expect((await plan(undefined, [image(1)], undefined, { fails: denying('configmaps') })).result).toBe('error')
  })
})
