import { describe, expect, test } from '@jest/globals'
import { UNINSTALL_LOCK } from '../../src/decision/action.js'
import { assessTeardown } from '../../src/teardown/teardown.js'
import { annotationsOf, denying, FakeCluster, ownedBy, writtenBy } from '../support/fake-cluster.js'
import { contextOf, gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'

const UNINSTALL = { mode: 'delete-wait', uninstall: true }
const RECORD = 'Secret/sh.helm.release.v1.web.v1'
const HELD = { finalizers: ['example.com/cleanup'] }

const web = o.deployment('web')
const definition = o.definition('example.com', 'Widget')
const widget = (name, metadata) => o.object('example.com/v1', 'Widget', name, { metadata })
const drain = o.job('drain', o.pod(), {}, o.hook('pre-delete'))

describe('Helm is not run if it would delete', () => {
  const applied = (manager, operation) => ({ metadata: { managedFields: [writtenBy(manager, {}, operation)] } })

  test.each([
    [
      'what another release has adopted',
      (c) => c.install([web]).patch('Deployment/web', { metadata: { annotations: annotationsOf('api') } }),
      'Deployment web, which now belongs to release shop/api',
    ],
    [
      'what Argo CD has taken over',
      (c) => c.install([web]).patch('Deployment/web', applied('argocd-controller', 'Apply')),
      'Deployment web, which is now managed by Argo CD',
    ],
    [
      "another release's custom resources, with their CRD",
      (c) => c.install([definition]).install([widget('theirs')], { name: 'api', namespace: 'other' }),
      'CustomResourceDefinition widgets.example.com, and with it Widget other/theirs of release other/api',
    ],
    [
      "another release's hook, with its CRD",
      (c) => c.install([definition]).install([widget('theirs', o.hook('post-install'))], { name: 'api' }),
      'CustomResourceDefinition widgets.example.com, and with it Widget shop/theirs, a hook of another release',
    ],
    [
      'another release, with its namespace',
      (c) => c.install([o.object('v1', 'Namespace', 'other')]).install([], { name: 'api', namespace: 'other' }),
      'Namespace other, and with it release other/api',
    ],
  ])('%s', async (_, prepare, what) => {
    expect(await gate(prepare(new FakeCluster()), UNINSTALL)).toMatchObject({
      result: 'fail',
      seconds: 0,
      writes: [],
      reason: `Release web: is not uninstalled, because Helm would delete ${what}`,
    })
  })

  test('objects in the namespace of a record that is stored apart', async () => {
    const { writes, reason } = await gate(new FakeCluster().install([web], { storedIn: 'flux' }), {
      ...UNINSTALL,
      namespace: 'flux',
    })
    expect([writes, reason]).toEqual([[], expect.stringContaining('Helm would delete those of the same names in flux')])
  })

  test("but Argo CD's controllers may update an object of the release", async () => {
    const cluster = new FakeCluster().install([web]).patch('Deployment/web', applied('argocd-server', 'Update'))
    expect((await gate(cluster, UNINSTALL)).result).toBe('pass')
  })
})

describe('a CRD in the templates', () => {
  const withUser = (crd = definition) => new FakeCluster().install([crd]).install([widget('theirs')], { name: 'web-2' })

  test('is no obstacle if it is ignored or kept', async () => {
    expect((await gate(withUser(), { ...UNINSTALL, ignore: 'CustomResourceDefinition/widgets.*' })).result).toBe('pass')
    const kept = {
      ...definition,
      metadata: { ...definition.metadata, annotations: { 'helm.sh/resource-policy': 'keep' } },
    }
    expect((await gate(withUser(kept), UNINSTALL)).result).toBe('pass')
  })

  test('goes last if its users are torn down in the same run', async () => {
    expect(await gate(withUser(), { ...UNINSTALL, release: 'web*' })).toMatchObject({
      result: 'pass',
      writes: ['uninstall web-2', 'uninstall web'],
    })
  })

  test('which a dry run knows too, also at its second check', () => {
    const check = { ...contextOf(withUser(), { ...UNINSTALL, release: 'web*', 'dry-run': true }), confirming: false }
    const first = assessTeardown(check, undefined)
    expect(assessTeardown({ ...check, confirming: true }, first).outcome).toBe('pass')
  })

  test('and stays if that fails', async () => {
    const refuses = () => ({ type: 'fatal', message: 'helm uninstall failed' })
    expect(await gate(withUser(), { ...UNINSTALL, release: 'web*' }, { refuses })).toMatchObject({
      result: 'fail',
      writes: [],
    })
  })

  describe('that has an object made by hand', () => {
    const LOSS = 'Helm would delete CustomResourceDefinition widgets.example.com, and with it Widget'
    const PURGE = { ...UNINSTALL, 'delete-namespace': true }
    function holding(namespace, more = []) {
      const cluster = new FakeCluster().install([definition, widget('ours'), ...more])
      cluster.add(widget('by-hand', { namespace }))
      return cluster
    }

    test.each([
      ['in the namespace, which stays', holding('shop'), UNINSTALL, 'shop/by-hand'],
      ['in another namespace than the one that goes', holding('other'), PURGE, 'other/by-hand'],
      [
        'in a namespace that another release keeps',
        holding('shop').install([], { name: 'api' }),
        PURGE,
        'shop/by-hand',
      ],
      ['and ignored', holding('shop'), { ...PURGE, ignore: 'wd/by-hand' }, 'shop/by-hand, which matches ignore'],
    ])('%s, is not uninstalled', async (_, cluster, inputs, name) => {
      expect(await gate(cluster, inputs)).toMatchObject({
        result: 'fail',
        writes: [],
        reason: `Release web: is not uninstalled, because ${LOSS} ${name}`,
      })
    })

    test.each([
      ['the step deletes its namespace', holding('shop'), PURGE],
      ['Helm deletes its namespace', holding('other', [o.object('v1', 'Namespace', 'other')]), UNINSTALL],
      ['the CRD is ignored', holding('other'), { ...UNINSTALL, ignore: 'crd/widgets.example.com' }],
    ])('goes with a warning if %s', async (_, cluster, inputs) => {
      expect(await gate(cluster, inputs)).toMatchObject({
        result: 'pass',
        findings: [expect.stringContaining(`warning: Release web: is uninstalled although ${LOSS}`)],
      })
    })
  })

  test('takes along what descends from the release, in any namespace', async () => {
    const cluster = new FakeCluster().install([
      definition,
      o.object('rbac.authorization.k8s.io/v1', 'ClusterRole', 'it'),
    ])
    cluster.add(widget('made', { namespace: 'other', ...ownedBy(cluster.find('ClusterRole/it')) }))
    expect(await gate(cluster, UNINSTALL)).toMatchObject({ result: 'pass', findings: [] })
  })

  test('waits for what descends from another release of the same run', async () => {
    const cluster = withUser()
    cluster.add(widget('made', ownedBy(cluster.find('Widget/theirs'))))
    expect((await gate(cluster, { ...UNINSTALL, release: 'web*' })).writes).toEqual([
      'uninstall web-2',
      'uninstall web',
    ])
  })

  test('stays while its API is unavailable', async () => {
    const cluster = Object.assign(new FakeCluster().install([definition]), { unavailable: ['example.com/v1'] })
    expect(await gate(cluster, UNINSTALL)).toMatchObject({ result: 'timeout', writes: [] })
  })

  test('stays if its objects cannot be listed in all namespaces', async () => {
    expect(await gate(withUser(), UNINSTALL, { fails: denying('/widgets') })).toMatchObject({
      result: 'error',
      writes: [],
    })
  })
})

describe('custom resources with finalizers', () => {
  /** The operator removes finalizers for as long as it runs. */
  function tearDown(cluster, inputs) {
    const meanwhile = () => {
      const held = cluster.objects.filter(({ metadata }) => metadata.deletionTimestamp)
      for (const object of cluster.find('Deployment/web') ? held : []) {
        cluster.patch(`${object.kind}/${object.metadata.name}`, { metadata: { finalizers: undefined } }).delete(object)
      }
    }
    return gate(cluster, { ...UNINSTALL, ...inputs }, { meanwhile })
  }

  test('go before their operator, and the others are left to Helm', async () => {
    expect(await tearDown(new FakeCluster().install([web, widget('db', HELD), widget('plain')]))).toMatchObject({
      result: 'pass',
      writes: ['delete Widget/db by manifest', 'uninstall web'],
    })
  })

  test('and so does the owner of one', async () => {
    const cluster = new FakeCluster().install([web, widget('db')])
    cluster.add(widget('shard', { ...HELD, ...ownedBy(cluster.find('Widget/db')) }))
    expect(await tearDown(cluster)).toMatchObject({
      result: 'pass',
      writes: ['delete Widget/db by manifest', 'uninstall web'],
    })
  })

  test.each([
    ['delete', ['delete Widget/db by hook', 'uninstall web']],
    ['report', ['uninstall web']],
  ])('that are hooks, with leftovers: %s, lead to %j', async (leftovers, writes) => {
    const cluster = new FakeCluster().install([web, widget('db', { ...HELD, ...o.hook('post-install') })])
    expect(await tearDown(cluster, { leftovers })).toMatchObject({ result: 'pass', writes })
  })

  test.each([
    ['the chart has a pre-delete hook', [widget('db', HELD), drain], {}],
    ['they are kept', [widget('db', { ...HELD, annotations: { 'helm.sh/resource-policy': 'keep' } })], {}],
    ['they are ignored', [widget('db', HELD)], { ignore: 'Widget/db' }],
  ])('are left to Helm if %s', async (_, objects, inputs) => {
    expect((await tearDown(new FakeCluster().install([web, ...objects]), inputs)).writes).toEqual(['uninstall web'])
  })

  test('that wait for another custom resource are followed by that one', async () => {
    const cluster = new FakeCluster().install([web, widget('class', HELD), widget('user')])
    const meanwhile = () => !cluster.find('Widget/user') && cluster.remove('Widget/class')
    expect(await gate(cluster, UNINSTALL, { meanwhile })).toMatchObject({
      result: 'pass',
      writes: ['delete Widget/class by manifest', 'delete Widget/user by manifest', 'uninstall web'],
    })
  })

  test('that never go keep the operator, and are the headline', async () => {
    expect(await gate(new FakeCluster().install([web, widget('db', HELD)]), UNINSTALL)).toMatchObject({
      writes: ['delete Widget/db by manifest'],
      reason: 'Timed out after 1m: Widget db: is Terminating, held by the finalizer example.com/cleanup',
    })
  })
})

describe('beside another Helm that is uninstalling the release', () => {
  const FAILED = { conditions: [{ type: 'Failed', status: 'True', reason: 'BackoffLimitExceeded' }] }
  const COMPLETE = { conditions: [{ type: 'Complete', status: 'True' }] }
  function uninstalling(status) {
    const cluster = new FakeCluster().install([web, drain], { status: 'uninstalling' })
    if (status) cluster.add({ ...drain, status })
    return cluster
  }

  test('its hook is not started again', async () => {
    const cluster = uninstalling({})
    const meanwhile = (seconds) => {
      if (seconds === 40) cluster.patch('Job/drain', { status: COMPLETE })
      if (seconds === 45) cluster.remove(RECORD).delete(cluster.find('Deployment/web'))
    }
    expect(await gate(cluster, UNINSTALL, { meanwhile })).toMatchObject({ result: 'pass', writes: [] })
  })

  test('not even after it has failed', async () => {
    const cluster = uninstalling({})
    const meanwhile = (seconds) => seconds === 5 && cluster.patch('Job/drain', { status: FAILED })
    expect(await gate(cluster, UNINSTALL, { meanwhile })).toMatchObject({
      result: 'fail',
      writes: [],
      reason: expect.stringContaining('Job drain'),
    })
  })

  test.each([
    ['was killed before its hook', uninstalling(), 10],
    ['was killed after its hook', uninstalling(COMPLETE), 10],
    ['had failed before this run began', uninstalling(FAILED), 0],
    ['has no hooks to run', new FakeCluster().install([web], { status: 'uninstalling' }), 0],
    [
      'never got past its lock',
      new FakeCluster().install([drain]).patch(RECORD, { metadata: { annotations: { [UNINSTALL_LOCK]: 'x' } } }),
      10,
    ],
  ])('this run takes over if that one %s', async (_, cluster, seconds) => {
    expect(await gate(cluster, UNINSTALL)).toMatchObject({ result: 'pass', writes: ['uninstall web'], seconds })
  })

  test.each([
    [FAILED, 'fail', 'is stuck in uninstalling: its hook drain failed'],
    [COMPLETE, 'fail', 'is stuck in uninstalling, and nothing of it is being deleted'],
    [{}, 'timeout', 'is uninstalling'],
  ])('a run that only waits, with the hook at %j, is a %s', async (status, result, message) => {
    expect(await gate(uninstalling(status), { mode: 'delete-wait' })).toMatchObject({
      result,
      findings: expect.arrayContaining([`error: Release web: ${message}`]),
    })
  })
})

describe('a release that is deployed again during the run', () => {
  const meanwhileIn = (cluster) => (seconds) => seconds === 5 && cluster.install([web], { revision: 2, age: 0 })
  const JANITOR = { ...UNINSTALL, 'older-than': '30s' }
  const FAILED = 'error: Release web: was deployed again (revision 2) during the teardown, and is left alone'

  test.each([
    [UNINSTALL, 'fail', FAILED],
    [JANITOR, 'pass', 'notice: Left alone, 1 release in use within older-than: shop/web'],
  ])('while it is queued is left alone, which with %j is a %s', async (inputs, result, finding) => {
    const cluster = new FakeCluster().install([web])
    const ahead = ['a', 'b', 'c', 'd']
    for (const name of ahead) cluster.install([], { name })
    const world = { meanwhile: meanwhileIn(cluster), helmStartsIn: 10 }
    expect(await gate(cluster, { ...inputs, release: [...ahead, 'web'].join() }, world)).toMatchObject({
      result,
      writes: ahead.map((name) => `uninstall ${name}`),
      findings: [finding],
    })
  })

  test('after some of it has been deleted fails a janitor too', async () => {
    const cluster = new FakeCluster().install([web, widget('db', HELD)])
    expect(await gate(cluster, JANITOR, { meanwhile: meanwhileIn(cluster) })).toMatchObject({
      result: 'fail',
      writes: ['delete Widget/db by manifest'],
      findings: [FAILED, expect.stringContaining('Widget db')],
    })
  })
})

describe('what still points at a Service of the release', () => {
  const service = (name) => ({ namespace: 'shop', name })
  const webhook = (name) =>
    o.object('admissionregistration.k8s.io/v1', 'MutatingWebhookConfiguration', 'hook', {
      webhooks: [{ clientConfig: { service: service(name) } }],
    })
  const api = (name) =>
    o.object('apiregistration.k8s.io/v1', 'APIService', 'v1.example.com', { spec: { service: service(name) } })

  test.each([
    [webhook('web'), {}, 1],
    [api('web'), {}, 1],
    [webhook('web'), { 'dry-run': true }, 1],
    [webhook('other'), {}, 0],
  ])('is warned of (%#)', async (object, inputs, warnings) => {
    const cluster = new FakeCluster().install([o.service('web')])
    cluster.add(object)
    const { result, findings } = await gate(cluster, { ...UNINSTALL, ...inputs })
    expect([
      result,
      findings.filter((line) => /^warning: .*still points at Service shop\/web/.test(line)).length,
    ]).toEqual(['pass', warnings])
  })

  test('is not, if it goes with the release', async () => {
    const { findings } = await gate(new FakeCluster().install([o.service('web'), webhook('web')]), {
      ...UNINSTALL,
      'dry-run': true,
    })
    expect(findings).toEqual(['notice: Release web: would be uninstalled, and lose 2 objects'])
  })
})
