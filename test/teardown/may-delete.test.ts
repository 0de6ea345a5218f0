import { describe, expect, test } from '@jest/globals'
import { readFileSync } from 'node:fs'
import { annotationsOf, denying, FakeCluster, secondsAgo, writtenBy } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'

const LEGACY = { release: 'web', heritage: 'Helm' }
const RECOMMENDED = { 'app.kubernetes.io/instance': 'web', 'app.kubernetes.io/managed-by': 'Helm' }
const ANNOTATED = { annotations: annotationsOf('web') }
const KEEP = { annotations: { 'helm.sh/resource-policy': 'keep' } }
const PURGE = { mode: 'delete-wait', uninstall: true, leftovers: 'delete' }

const database = o.statefulSet('db', o.pod(), {
  volumeClaimTemplates: [{ metadata: { name: 'data' }, spec: o.claimSpec('fast', '8Gi') }],
})
const by = (manager, metadata, operation) => ({ ...metadata, managedFields: [writtenBy(manager, metadata, operation)] })
const RECORD = 'Secret/sh.helm.release.v1.web.v1'

describe('with no record, a ConfigMap that has', () => {
  test.each([
    ['the legacy convention', { labels: LEGACY }, 'labels'],
    ['the recommended convention', { labels: RECOMMENDED }, 'labels'],
    ["Tiller's labels", by('tiller', { labels: { release: 'web', heritage: 'Tiller' } }), 'labels'],
    ['a convention from kubectl', by('kubectl-client-side-apply', { labels: LEGACY }), 'labels'],
    ["Helm's annotations", ANNOTATED, 'annotations'],
  ])('%s is deleted', async (_, metadata, rule) => {
    const cluster = new FakeCluster()
    cluster.add(o.configMap('it'), metadata)
    const { result, writes, report } = await gate(cluster, PURGE)
    expect([result, writes]).toEqual(['pass', [`delete ConfigMap/it by ${rule}`]])
    expect(report.objects).toMatchObject([{ name: 'it', state: 'gone', reason: `was deleted by the rule "${rule}"` }])
  })

  test.each([
    ['only release', { labels: { release: 'web' } }, 'one label does not prove'],
    ['only instance', { labels: { 'app.kubernetes.io/instance': 'web' } }, 'one label does not prove'],
    [
      'half of each convention',
      { labels: { release: 'web', 'app.kubernetes.io/managed-by': 'Helm' } },
      'one label does not prove',
    ],
    [
      'another manager in a label',
      { labels: { ...LEGACY, 'app.kubernetes.io/managed-by': 'terraform' } },
      'managed by terraform',
    ],
    ['labels from Argo CD', by('argocd-controller', { labels: RECOMMENDED }), 'managed by Argo CD'],
    [
      "Argo CD's tracking id",
      { labels: RECOMMENDED, annotations: { 'argocd.argoproj.io/tracking-id': 'x' } },
      'managed by Argo CD',
    ],
    ['annotations that Flux applies', by('kustomize-controller', ANNOTATED, 'Apply'), 'managed by Flux'],
    ['labels from a tool that we have never heard of', by('pulumi', { labels: LEGACY }), 'managed by pulumi'],
    ['the annotations, in another namespace', { ...by('reflector', ANNOTATED), namespace: 'other' }, 'may be a copy'],
    ['a resource policy', { labels: LEGACY, ...KEEP }, 'is kept'],
  ])('%s is reported and left', async (_, metadata, why) => {
    const cluster = new FakeCluster()
    cluster.add(o.configMap('it'), metadata)
    expect(await gate(cluster, PURGE)).toMatchObject({
      result: 'pass',
      writes: [],
      findings: expect.arrayContaining([expect.stringContaining(why)]),
    })
  })

  test.each([
    ['labels that disagree', { labels: { ...LEGACY, 'app.kubernetes.io/instance': 'api' } }],
    ['the labels, in another namespace', { labels: RECOMMENDED, namespace: 'other' }],
    ["a namesake's annotations", { labels: RECOMMENDED, annotations: annotationsOf('web', 'other') }],
  ])('%s is not even reported', async (_, metadata) => {
    const cluster = new FakeCluster()
    cluster.add(o.configMap('it'), metadata)
    expect(await gate(cluster, PURGE)).toMatchObject({ result: 'pass', writes: [], report: { objects: [] } })
  })

  test.each([
    [
      'the annotations of a Flux HelmRelease',
      by('helm-controller', ANNOTATED),
      'whose record may be in another namespace',
    ],
    [
      'annotations from Helm, in another namespace',
      { ...by('helm', ANNOTATED), namespace: 'other' },
      "outside the release's namespace",
    ],
  ])('%s is left, and fails the step', async (_, metadata, why) => {
    const cluster = new FakeCluster()
    cluster.add(o.configMap('it'), metadata)
    expect(await gate(cluster, PURGE)).toMatchObject({
      result: 'fail',
      writes: [],
      reason: expect.stringContaining(why),
    })
  })
})

test.each([
  [{ labels: RECOMMENDED }, []],
  [ANNOTATED, ['delete ClusterRole/it by annotations']],
])('at the cluster scope, %j leads to %j', async (metadata, writes) => {
  const cluster = new FakeCluster()
  cluster.add(o.object('rbac.authorization.k8s.io/v1', 'ClusterRole', 'it'), metadata)
  expect(await gate(cluster, PURGE)).toMatchObject({ result: 'pass', writes })
})

describe('with a record,', () => {
  const seed = o.job('seed', o.pod(), {}, o.hook('post-install'))

  test('hooks, claims and what an earlier revision had go after Helm, in the reverse of its order', async () => {
    const cluster = new FakeCluster()
      .install([o.configMap('old')], { status: 'superseded' })
      .install([database, seed], { revision: 2 })
    expect((await gate(cluster, PURGE)).writes).toEqual([
      'uninstall web',
      'delete Job/seed by hook',
      'delete PersistentVolumeClaim/data-db-0 by claim',
      'delete ConfigMap/old by earlier-revision',
    ])
  })

  test('custom resources go first and alone, since their operator may be among the rest', async () => {
    const cluster = new FakeCluster()
    cluster.add(o.deployment('operator'), ANNOTATED)
    cluster.add(o.object('example.com/v1', 'Widget', 'a'), { ...ANNOTATED, finalizers: ['example.com/cleanup'] })
    expect(await gate(cluster, PURGE)).toMatchObject({ result: 'timeout', writes: ['delete Widget/a by annotations'] })
  })

  test('an object that outlives the uninstall is deleted only if it still has the annotations', async () => {
    const cluster = new FakeCluster().install([o.configMap('a'), o.configMap('b')], { status: 'uninstalled' })
    cluster.patch('ConfigMap/b', { metadata: { annotations: undefined } })
    expect(await gate(cluster, PURGE)).toMatchObject({
      result: 'fail',
      writes: ['delete ConfigMap/a by manifest'],
      reason: expect.stringMatching(/^ConfigMap b: is still there.*lacks Helm's ownership annotations/),
    })
  })

  test.each([
    [
      'a claim that a stranger uses',
      (c) => c.run(o.barePod('backup', o.pod({}, o.mounting('data-db-0')))),
      'PersistentVolumeClaim/data-db-0',
    ],
    [
      "a claim that the pod of Argo CD's Deployment uses",
      (c) =>
        c.run(
          o.deployment('backup', o.pod({}, o.mounting('data-db-0'))),
          by('argocd-controller', { labels: RECOMMENDED }),
        ),
      'PersistentVolumeClaim/data-db-0',
    ],
    [
      'a hook that is newer than its last run',
      (c) => c.patch('Job/seed', { metadata: { labels: LEGACY, creationTimestamp: secondsAgo(5) } }),
      'Job/seed',
    ],
    ['a hook that is kept', (c) => c.patch('Job/seed', { metadata: KEEP }), 'Job/seed'],
    [
      'a CRD',
      (c) => c.add(o.definition('example.com', 'Widget'), ANNOTATED),
      'CustomResourceDefinition/widgets.example.com',
    ],
    ['a Namespace', (c) => c.add(o.object('v1', 'Namespace', 'more'), ANNOTATED), 'Namespace/more'],
  ])('%s stays', async (_, prepare, reference) => {
    const cluster = new FakeCluster().install([database, seed])
    prepare(cluster)
    expect([(await gate(cluster, PURGE)).result, cluster.find(reference)]).toEqual(['pass', expect.anything()])
  })

  test('what matches ignore stays', async () => {
    expect(await gate(new FakeCluster().install([seed]), { ...PURGE, ignore: 'job/*' })).toMatchObject({
      result: 'pass',
      writes: ['uninstall web'],
    })
  })

  test('nothing is deleted while nobody uninstalls the release', async () => {
    expect(await gate(new FakeCluster().install([seed]), { ...PURGE, uninstall: false })).toMatchObject({
      result: 'fail',
      seconds: 30,
      writes: [],
      reason: 'Release web: revision 1 is deployed, and nobody is uninstalling it',
    })
  })

  test.each([{ leftovers: 'delete' }, { 'delete-namespace': true }])(
    'nor, with %j, a release of Flux whose record is out of sight',
    async (inputs) => {
      const flux = { labels: { 'helm.toolkit.fluxcd.io/name': 'web' } }
      const cluster = new FakeCluster().install([o.deployment('web', o.pod(), {}, flux)], { storedIn: 'flux' })
      cluster.add(o.secret('tls', {}), { labels: RECOMMENDED })
      expect(await gate(cluster, { mode: 'delete-wait', ...inputs }, { fails: denying('/*') })).toMatchObject({
        result: 'fail',
        writes: [],
        reason: expect.stringContaining('Flux HelmRelease'),
      })
    },
  )

  test('a copy stays where an earlier revision had an object of that name', async () => {
    const cluster = new FakeCluster()
      .install([o.configMap('ca', {}, { namespace: 'other' })], { status: 'superseded' })
      .install([], { revision: 2 })
    cluster.add(o.configMap('ca'), { ...by('replicator', ANNOTATED), namespace: 'other' })
    expect(await gate(cluster, PURGE)).toMatchObject({ result: 'pass', writes: ['uninstall web'] })
  })

  test('nor while that record is in another namespace', async () => {
    expect(await gate(new FakeCluster().install([database], { storedIn: 'flux' }), PURGE)).toMatchObject({
      result: 'fail',
      writes: [],
      reason: 'Release web: is still installed, with its record in namespace flux',
    })
  })
})

describe('with a manifest file,', () => {
  const inputs = { mode: 'delete-wait', leftovers: 'delete', manifest: [o.deployment('release-name')] }
  const tillerRecord = o.configMap(
    'web.v1',
    {},
    { namespace: 'kube-system', labels: { OWNER: 'TILLER', NAME: 'web', STATUS: 'DEPLOYED' } },
  )

  test('a live record keeps everything, and fails the step', async () => {
    expect(await gate(new FakeCluster().install([o.deployment('web')]), inputs)).toMatchObject({
      result: 'fail',
      writes: [],
    })
  })

  test("so does Tiller's", async () => {
    const cluster = new FakeCluster()
    cluster.add(tillerRecord)
    cluster.run(o.deployment('web'), { labels: LEGACY })
    expect(await gate(cluster, inputs)).toMatchObject({
      result: 'fail',
      writes: [],
      reason: expect.stringContaining('Helm 2'),
    })
  })

  test('an object of the file that is still there keeps the leftovers, as its record may be in a database', async () => {
    const cluster = new FakeCluster().install([o.deployment('release-name'), o.configMap('more')]).remove(RECORD)
    expect(await gate(cluster, inputs)).toMatchObject({ result: 'fail', writes: [] })
  })

  test('a misspelt name does not take the hooks of the release whose file it is', async () => {
    const chart = [o.deployment('web'), o.configMap('tls', {}, o.hook('pre-install'))]
    expect(
      (await gate(new FakeCluster().install(chart), { ...inputs, release: 'wbe', manifest: chart })).writes,
    ).toEqual([])
  })

  test('uninstall removes the record first', async () => {
    expect(await gate(new FakeCluster().install([o.deployment('web')]), { ...inputs, uninstall: true })).toMatchObject({
      result: 'pass',
      writes: ['uninstall web'],
    })
  })
})

describe('the namespace', () => {
  const inputs = { mode: 'delete-wait', uninstall: true, 'delete-namespace': true }
  const DELETED = 'delete Namespace/shop by namespace'

  test('goes after its release, with whatever else is in it', async () => {
    const cluster = new FakeCluster().install([database])
    cluster.run(o.deployment('billing'))
    expect(await gate(cluster, { ...inputs, leftovers: 'fail' })).toMatchObject({
      result: 'pass',
      writes: ['uninstall web', DELETED],
    })
  })

  test.each([
    ['is empty', () => {}],
    ['holds only configuration', (c) => c.add(o.configMap('settings'))],
    ['holds only what is proven to be the release', (c) => c.install([o.deployment('web')]).remove(RECORD)],
  ])('of a release without a record goes if it %s', async (_, prepare) => {
    const cluster = new FakeCluster()
    prepare(cluster)
    expect(await gate(cluster, inputs)).toMatchObject({ result: 'pass', writes: [DELETED] })
  })

  test('of a release that was never seen stays if it holds workloads or claims, which are named', async () => {
    const cluster = new FakeCluster()
    cluster.run(o.deployment('billing'))
    cluster.add(o.claim('ledger'), { labels: { release: 'web' } })
    expect(await gate(cluster, inputs)).toMatchObject({
      result: 'fail',
      writes: [],
      reason:
        'Namespace shop: is not deleted: no release web was found there, and it holds PersistentVolumeClaim ledger, Deployment billing',
    })
  })

  test.each([
    ['it holds another release, api', (c) => c.install([], { name: 'api', driver: 'ConfigMap' })],
    ['ConfigMap precious, which is kept', (c) => c.add(o.configMap('precious'), KEEP)],
    [
      'which belongs to another release, ops/agent',
      (c) => c.add(o.configMap('theirs'), { annotations: annotationsOf('agent', 'ops') }),
    ],
    ['which is managed by Flux', (c) => c.add(o.configMap('theirs'), by('kustomize-controller', {}, 'Apply'))],
  ])('stays if %s', async (why, prepare) => {
    const cluster = new FakeCluster().install([database])
    prepare(cluster)
    expect(await gate(cluster, inputs)).toMatchObject({
      result: 'fail',
      writes: ['uninstall web'],
      reason: expect.stringContaining(why),
    })
  })

  test("of a release that was never seen stays, whatever a stranger's label or an earlier run's inventory suggests", async () => {
    const cluster = new FakeCluster()
    cluster.run(o.deployment('billing'), { labels: { release: 'web' } })
    cluster.patch('Pod/billing-abc-0', { metadata: { deletionTimestamp: secondsAgo(0) } })
    const meanwhile = (seconds) => seconds === 5 && cluster.remove('Pod/billing-abc-0')
    const saved = [
      {
        namespace: 'shop',
        name: 'web',
        entries: [{ group: '', kind: 'Service', namespace: 'shop', name: 'a', source: 'manifest' }],
        claims: [],
        uids: [],
      },
    ]
    expect(await gate(cluster, inputs, { meanwhile, saved })).toMatchObject({ result: 'fail', writes: [] })
  })

  test("goes with a replicated copy of another release's Secret", async () => {
    const cluster = new FakeCluster().install([])
    cluster.add(o.secret('registry', {}), by('replicator', { annotations: annotationsOf('credentials', 'ops') }))
    expect((await gate(cluster, inputs)).writes).toEqual(['uninstall web', DELETED])
  })

  test.each(['default', 'kube-public'])('%s stays', async (namespace) => {
    const cluster = new FakeCluster()
    cluster.add(o.object('v1', 'Namespace', namespace))
    expect(await gate(cluster, { ...inputs, namespace })).toMatchObject({
      result: 'fail',
      reason: expect.stringContaining('Kubernetes itself'),
    })
  })

  test('stays if the release has been installed again since it went', async () => {
    const cluster = new FakeCluster().install([database])
    const refuses = ({ type }) =>
      type === 'delete' ? { type: 'transient', status: 409, message: 'conflict' } : undefined
    const meanwhile = (seconds) => seconds === 10 && cluster.install([database])
    expect((await gate(cluster, inputs, { refuses, meanwhile })).reason).toBe(
      'Namespace shop: is not deleted: release web has been installed again',
    )
  })

  test.each(['statefulsets', 'configmaps', 'persistentvolumeclaims'])(
    'stays if its %s cannot be listed',
    async (resource) => {
      expect(await gate(new FakeCluster().install([]), inputs, { fails: denying(resource) })).toMatchObject({
        result: 'error',
        writes: ['uninstall web'],
      })
    },
  )

  test('is that of the objects, and never that of a record which is stored apart', async () => {
    const cluster = new FakeCluster().install([o.configMap('a', {}, { namespace: 'shop' })], { storedIn: 'flux' })
    cluster.add(o.object('v1', 'Namespace', 'flux'))
    expect(await gate(cluster, { ...inputs, namespace: 'flux' })).toMatchObject({
      result: 'pass',
      writes: ['uninstall web', DELETED],
    })
  })
})

test('the manual has a row for each rule', () => {
  const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8')
  const rules = /type DeleteRule =([^]*?)\n\n/.exec(read('src/ownership/may-delete.ts'))[1].match(/[a-z-]+/g)
  const rows = /^\| Rule \|[^]*?\n\n/m.exec(read('docs/reference/teardown.md'))[0].match(/(?<=^\| `)[a-z-]+/gm)
  expect(rows).toEqual(rules)
})
