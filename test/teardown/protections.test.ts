import { describe, expect, test } from '@jest/globals'
import { assessProtections } from '../../src/teardown/protections.js'
import { denying, FakeCluster, ownedBy } from '../support/fake-cluster.js'
import { contextOf, gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'

const UNINSTALL = { mode: 'delete-wait', uninstall: true }
const PURGE = { ...UNINSTALL, leftovers: 'delete' }
const WITH_NAMESPACE = { ...UNINSTALL, 'delete-namespace': true }

const database = o.statefulSet('db', o.pod(), {
  volumeClaimTemplates: [{ metadata: { name: 'data' }, spec: { ...o.claimSpec('fast', '8Gi'), volumeName: 'disk' } }],
})
function installed(...more) {
  const cluster = new FakeCluster().install([database, ...more])
  cluster.add(o.object('v1', 'PersistentVolume', 'disk'))
  return cluster
}

describe('an entry of ignore', () => {
  test.each(['pvc/data-db-0', 'persistentvolumeclaims/data-*', '- "shop/PVC/data-db-0" # orders, all', 'pv/disk'])(
    '%s spares the claim',
    async (ignore) =>
      expect(await gate(installed(), { ...PURGE, ignore })).toMatchObject({
        result: 'pass',
        writes: ['uninstall web'],
      }),
  )

  test.each([
    ['PersistantVolumeClaim/data-db-0', '(the nearest is PersistentVolumeClaim)'],
    ['pvcs/data-db-0', '(the nearest is PersistentVolumeClaim)'],
    ['pvc.k8s.io/data-db-0', 'serves no kind pvc.k8s.io'],
    ['storageclass.storge.k8s.io/fast', '(the nearest is StorageClass.storage.k8s.io)'],
    ['volume/data-db-0', 'write it with its API group'],
    ['pvc/shop/data-db-0', 'serves no kind shop'],
    ['pvc/Data-DB-0', 'as in data-db-0'],
    ['pvc/data-db-.*', '* is the only wildcard'],
    ['pvc/data-db-[0-2]', '* is the only wildcard'],
    ['pvc/data-db-0#keep', 'Put a space before the #'],
  ])('%s stops the step before any write', async (ignore, why) => {
    for (const inputs of [PURGE, { ...PURGE, 'dry-run': true }]) {
      const { result, writes, reason, report } = await gate(installed(), { ...inputs, ignore })
      expect([result, writes, report.releases[0].status]).toEqual(['error', [], 'not deleted'])
      expect(reason).toContain(`Input ignore: ${ignore} is not understood`)
      expect(reason).toContain(why)
    }
  })

  test('that is not understood also stops the delete of what an earlier uninstall has left', async () => {
    const cluster = new FakeCluster()
    cluster.add(o.configMap('it'), { labels: { release: 'web', heritage: 'Helm' } })
    expect(await gate(cluster, { ...PURGE, ignore: 'cmm/it' })).toMatchObject({ result: 'error', writes: [] })
  })

  test('whose CRD has gone with the release does not fail a second run', async () => {
    expect((await gate(new FakeCluster(), { ...PURGE, ignore: 'Widget/db' })).result).toBe('pass')
  })

  test.each(['pvc/data-db-9', 'other/pvc/data-db-0', 'Certificate.cert-manager.io/tls', 'clusterrole/system:Web'])(
    '%s is reported for matching nothing',
    async (ignore) => {
      expect(await gate(installed(), { ...PURGE, ignore })).toMatchObject({
        result: 'pass',
        findings: [`warning: Input ignore: ${ignore} matches no object that this step has seen`],
      })
    },
  )

  test('is not reported if it matches what Helm then deletes, or names a field', async () => {
    expect(
      (await gate(installed(), { ...PURGE, ignore: 'statefulsets/db, deploy/web#spec.replicas' })).findings,
    ).toEqual([])
  })

  test('holds everything up while discovery or its API cannot be read', async () => {
    const fails = ({ verb }) => (verb === 'discover' ? { type: 'transient', message: 'no answer' } : undefined)
    const down = Object.assign(installed(), { unavailable: ['example.com/v1'] })
    const held = { result: 'timeout', writes: [] }
    expect(await gate(installed(), { ...PURGE, ignore: 'pvc/data-db-0' }, { fails })).toMatchObject(held)
    expect(await gate(down, { ...WITH_NAMESPACE, ignore: 'widgets.example.com/db' })).toMatchObject(held)
  })

  test.each([
    ['pvcc/data-db-0', 'error'],
    ['pvc/Data', 'error'],
    ['pvc/data-db-0', 'pass'],
    ['Kafka/orders', 'pass'],
  ])('%s, before a deploy that may bring CRDs and is torn down later, is %s', (ignore, outcome) => {
    expect(assessProtections(contextOf(new FakeCluster(), { teardown: true, ignore })).outcome).toBe(outcome)
  })
})

test.each([
  ['wbe', 'pass', 'warning: Input exclude: wbe matches none of the releases that release names'],
  ['we.*', 'pass', 'warning: Input exclude: we.* matches none of the releases that release names'],
  ['we-.*', 'error', expect.stringContaining('no release can have that name')],
])('exclude: %s ends in %s', async (exclude, result, finding) => {
  expect(await gate(installed(), { ...PURGE, release: 'w*', exclude })).toMatchObject({ result, findings: [finding] })
})

describe('a namespace', () => {
  function holding(...objects) {
    const cluster = installed(o.deployment('web'))
    for (const object of [o.configMap('kube-root-ca.crt'), ...objects]) cluster.add(object)
    return cluster
  }

  describe.each([false, true])('with dry-run: %s', (dryRun) => {
    const inputs = { ...WITH_NAMESPACE, 'dry-run': dryRun }

    test.each([
      ['pvc/data-db-0', 'PersistentVolumeClaim data-db-0'],
      ['cm/*', 'ConfigMap notes'],
      ['*/notes', 'ConfigMap notes'],
      ['pv/disk', 'PersistentVolume disk'],
      ['ns/shop', 'Namespace shop'],
    ])('is kept by %s', async (ignore, what) => {
      const cluster = holding(o.configMap('notes'))
      const { result, reason } = await gate(cluster, { ...inputs, ignore })
      expect([result, reason]).toEqual([
        'fail',
        `Namespace shop: is not deleted: ignore names ${what}, which would be lost`,
      ])
      expect(cluster.find('Namespace/shop')).toBeDefined()
    })

    test.each(['deploy/web', 'pods/*', 'cm/*', 'secrets/*', 'other/pvc/*'])('is not kept by %s', async (ignore) => {
      expect((await gate(holding(), { ...inputs, ignore })).result).toBe('pass')
    })
  })

  test('stays if an ignored kind cannot be listed', async () => {
    const cluster = holding(o.object('example.com/v1', 'Widget', 'db'))
    expect(await gate(cluster, { ...WITH_NAMESPACE, ignore: 'wd/db' }, { fails: denying('widgets') })).toMatchObject({
      result: 'error',
      writes: ['uninstall web'],
    })
  })

  test('of the manifest is not handed to Helm while it holds an ignored object', async () => {
    expect(await gate(installed(o.object('v1', 'Namespace', 'shop')), { ...UNINSTALL, ignore: 'pvc/*' })).toMatchObject(
      {
        writes: [],
        reason: expect.stringContaining('and with it PersistentVolumeClaim data-db-0, which matches ignore'),
      },
    )
  })
})

test('a leftover stays if an ignored object descends from it', async () => {
  const cluster = new FakeCluster().install([o.job('seed', o.pod(), {}, o.hook('post-install'))])
  cluster.add(o.configMap('result'), ownedBy(cluster.find('Pod/seed-0')))
  expect(await gate(cluster, { ...PURGE, ignore: 'cm/result' })).toMatchObject({
    result: 'pass',
    writes: ['uninstall web'],
    findings: [expect.stringMatching(/^notice: .*it would take ConfigMap result along, which matches ignore/)],
  })
})

describe('a hook that another release has too', () => {
  const settings = (metadata) => o.object('v1', 'ConfigMap', 'shared', { metadata })
  const hook = settings({ namespace: 'shop', ...o.hook('pre-install') })
  const role = o.object('rbac.authorization.k8s.io/v1', 'ClusterRole', 'shared', { metadata: o.hook('pre-install') })
  const after = (cluster) => cluster.install([hook, role])
  const other = (objects, record) => new FakeCluster().install(objects, { name: 'api', age: 600, ...record })

  test.each([
    ['as a hook', other([hook, role])],
    ['in its manifest', other([settings(), role])],
    ['from another namespace', other([hook, role], { namespace: 'other' })],
    ['under another driver', other([hook, role], { driver: 'ConfigMap' })],
    ['before an upgrade that failed', other([hook, role]).install([], { name: 'api', revision: 2, status: 'failed' })],
  ])('%s is left alone', async (_, cluster) => {
    for (const leftovers of ['delete', 'fail']) {
      expect(await gate(after(cluster.clone()), { ...PURGE, leftovers })).toMatchObject({
        result: 'pass',
        writes: ['uninstall web'],
        findings: Array(2).fill(expect.stringMatching(/^notice: .* shared: is left alone.*\/api has it too$/)),
      })
    }
  })

  test.each([
    ['has been uninstalled', other([hook, role], { status: 'uninstalled' }), 'web'],
    ['goes in the same run', other([hook, role]), 'web, api'],
  ])('is deleted if that release %s', async (_, cluster, release) => {
    expect((await gate(after(cluster), { ...PURGE, release })).result).toBe('pass')
    expect(cluster.objects.filter(({ metadata }) => metadata.name === 'shared')).toEqual([])
  })

  test.each([
    ['are forbidden', denying('/secrets')],
    ['fail', ({ resource, namespace }) => resource === 'secrets' && !namespace && { type: 'transient', status: 500 }],
  ])("is deleted only in the release's namespace if lists of all records %s", async (_, fails) => {
    expect(await gate(after(new FakeCluster()), PURGE, { fails })).toMatchObject({
      writes: ['uninstall web', 'delete ConfigMap/shared by hook'],
      findings: [expect.stringContaining('another release may have it too')],
    })
  })

  test.each([
    [404, 'pass'],
    [503, 'timeout'],
  ])("ends, if the read of another release's record gets %i, in %s", async (status, result) => {
    const fails = ({ verb, resource, namespace }) =>
      `${verb} ${namespace}/${resource}` === 'get other/secrets' && { type: 'transient', status, message: 'not read' }
    expect((await gate(after(other([], { namespace: 'other' })), PURGE, { fails })).result).toBe(result)
  })
})
