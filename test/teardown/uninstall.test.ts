import { describe, expect, test } from '@jest/globals'
import { assessTeardown } from '../../src/teardown/assess.js'
import { UNINSTALL_LOCK } from '../../src/engine/action.js'
import { annotationsOf, denying, FakeCluster, ownedBy, writtenBy } from '../support/fake-cluster.js'
import { checkOf, gate, policyFor } from '../support/fake-gate.js'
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
  ])('%s', (_, prepare, what) => {
    expect(gate(prepare(new FakeCluster()), UNINSTALL)).toMatchObject({
      result: 'fail',
      seconds: 0,
      writes: [],
      reason: `Release web: is not uninstalled, because Helm would delete ${what}`,
    })
  })

  test('objects in the namespace of a record that is stored apart', () => {
    const { writes, reason } = gate(new FakeCluster().install([web], { storedIn: 'flux' }), {
      ...UNINSTALL,
      namespace: 'flux',
    })
    expect([writes, reason]).toEqual([[], expect.stringContaining('Helm would delete those of the same names in flux')])
  })

  test("but Argo CD's controllers may update an object of the release", () => {
    const cluster = new FakeCluster().install([web]).patch('Deployment/web', applied('argocd-server', 'Update'))
    expect(gate(cluster, UNINSTALL).result).toBe('pass')
  })
})

describe('a CRD in the templates', () => {
  const withUser = (crd = definition) => new FakeCluster().install([crd]).install([widget('theirs')], { name: 'web-2' })

  test('is no obstacle if it is ignored or kept', () => {
    expect(gate(withUser(), { ...UNINSTALL, ignore: 'CustomResourceDefinition/widgets.*' }).result).toBe('pass')
    const kept = {
      ...definition,
      metadata: { ...definition.metadata, annotations: { 'helm.sh/resource-policy': 'keep' } },
    }
    expect(gate(withUser(kept), UNINSTALL).result).toBe('pass')
  })

  test('goes last if its users are torn down in the same run', () => {
    expect(gate(withUser(), { ...UNINSTALL, release: 'web*' })).toMatchObject({
      result: 'pass',
      writes: ['uninstall web-2', 'uninstall web'],
    })
  })

  test('which a dry run knows too, also at its second check', () => {
    const policy = { ...policyFor({ ...UNINSTALL, release: 'web*', 'dry-run': true }), saved: [] }
    const check = { ...checkOf(withUser()), confirming: false }
    const first = assessTeardown(check, policy, undefined)
    expect(assessTeardown({ ...check, confirming: true }, policy, first).outcome).toBe('pass')
  })

  test('and stays if that fails', () => {
    const refuses = () => ({ type: 'fatal', message: 'helm uninstall failed' })
    expect(gate(withUser(), { ...UNINSTALL, release: 'web*' }, { refuses })).toMatchObject({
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
    ])('%s, is not uninstalled', (_, cluster, inputs, name) => {
      expect(gate(cluster, inputs)).toMatchObject({
        result: 'fail',
        writes: [],
        reason: `Release web: is not uninstalled, because ${LOSS} ${name}`,
      })
    })

    test.each([
      ['the step deletes its namespace', holding('shop'), PURGE],
      ['Helm deletes its namespace', holding('other', [o.object('v1', 'Namespace', 'other')]), UNINSTALL],
      ['the CRD is ignored', holding('other'), { ...UNINSTALL, ignore: 'crd/widgets.example.com' }],
    ])('goes with a warning if %s', (_, cluster, inputs) => {
      expect(gate(cluster, inputs)).toMatchObject({
        result: 'pass',
        findings: [expect.stringContaining(`warning: Release web: is uninstalled although ${LOSS}`)],
      })
    })
  })

  test('takes along what descends from the release, in any namespace', () => {
    const cluster = new FakeCluster().install([
      definition,
      o.object('rbac.authorization.k8s.io/v1', 'ClusterRole', 'it'),
    ])
    cluster.add(widget('made', { namespace: 'other', ...ownedBy(cluster.find('ClusterRole/it')) }))
    expect(gate(cluster, UNINSTALL)).toMatchObject({ result: 'pass', findings: [] })
  })

  test('waits for what descends from another release of the same run', () => {
    const cluster = withUser()
    cluster.add(widget('made', ownedBy(cluster.find('Widget/theirs'))))
    expect(gate(cluster, { ...UNINSTALL, release: 'web*' }).writes).toEqual(['uninstall web-2', 'uninstall web'])
  })

  test('stays while its API is unavailable', () => {
    const cluster = Object.assign(new FakeCluster().install([definition]), { unavailable: ['example.com/v1'] })
    expect(gate(cluster, UNINSTALL)).toMatchObject({ result: 'timeout', writes: [] })
  })

  test('stays if its objects cannot be listed in all namespaces', () => {
    expect(gate(withUser(), UNINSTALL, { fails: denying('/widgets') })).toMatchObject({ result: 'error', writes: [] })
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

  test('go before their operator, and the others are left to Helm', () => {
    expect(tearDown(new FakeCluster().install([web, widget('db', HELD), widget('plain')]))).toMatchObject({
      result: 'pass',
      writes: ['delete Widget/db by manifest', 'uninstall web'],
    })
  })

  test('and so does the owner of one', () => {
    const cluster = new FakeCluster().install([web, widget('db')])
    cluster.add(widget('shard', { ...HELD, ...ownedBy(cluster.find('Widget/db')) }))
    expect(tearDown(cluster)).toMatchObject({
      result: 'pass',
      writes: ['delete Widget/db by manifest', 'uninstall web'],
    })
  })

  test.each([
    ['delete', ['delete Widget/db by hook', 'uninstall web']],
    ['report', ['uninstall web']],
  ])('that are hooks, with leftovers: %s, lead to %j', (leftovers, writes) => {
    const cluster = new FakeCluster().install([web, widget('db', { ...HELD, ...o.hook('post-install') })])
    expect(tearDown(cluster, { leftovers })).toMatchObject({ result: 'pass', writes })
  })

  test.each([
    ['the chart has a pre-delete hook', [widget('db', HELD), drain], {}],
    ['they are kept', [widget('db', { ...HELD, annotations: { 'helm.sh/resource-policy': 'keep' } })], {}],
    ['they are ignored', [widget('db', HELD)], { ignore: 'Widget/db' }],
  ])('are left to Helm if %s', (_, objects, inputs) => {
    expect(tearDown(new FakeCluster().install([web, ...objects]), inputs).writes).toEqual(['uninstall web'])
  })

  test('that wait for another custom resource are followed by that one', () => {
    const cluster = new FakeCluster().install([web, widget('class', HELD), widget('user')])
    const meanwhile = () => !cluster.find('Widget/user') && cluster.remove('Widget/class')
    expect(gate(cluster, UNINSTALL, { meanwhile })).toMatchObject({
      result: 'pass',
      writes: ['delete Widget/class by manifest', 'delete Widget/user by manifest', 'uninstall web'],
    })
  })

  test('that never go keep the operator, and are the headline', () => {
    expect(gate(new FakeCluster().install([web, widget('db', HELD)]), UNINSTALL)).toMatchObject({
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

  test('its hook is not started again', () => {
    const cluster = uninstalling({})
    const meanwhile = (seconds) => {
      if (seconds === 40) cluster.patch('Job/drain', { status: COMPLETE })
      if (seconds === 45) cluster.remove(RECORD).delete(cluster.find('Deployment/web'))
    }
    expect(gate(cluster, UNINSTALL, { meanwhile })).toMatchObject({ result: 'pass', writes: [] })
  })

  test('not even after it has failed', () => {
    const cluster = uninstalling({})
    const meanwhile = (seconds) => seconds === 5 && cluster.patch('Job/drain', { status: FAILED })
    expect(gate(cluster, UNINSTALL, { meanwhile })).toMatchObject({
      result: 'fail',
      writes: [],
      reason: expect.stringContaining('Job drain'),
    })
  })

  test.each([
    ['was killed before its hook', uninstalling(), 15],
    ['was killed after its hook', uninstalling(COMPLETE), 15],
    ['had failed before this run began', uninstalling(FAILED), 5],
    ['has no hooks to run', new FakeCluster().install([web], { status: 'uninstalling' }), 5],
    [
      'never got past its lock',
      new FakeCluster().install([drain]).patch(RECORD, { metadata: { annotations: { [UNINSTALL_LOCK]: 'x' } } }),
      15,
    ],
  ])('this run takes over if that one %s', (_, cluster, seconds) => {
    expect(gate(cluster, UNINSTALL)).toMatchObject({ result: 'pass', writes: ['uninstall web'], seconds })
  })

  test.each([
    [FAILED, 'fail', 'is stuck in uninstalling: its hook drain failed'],
    [COMPLETE, 'fail', 'is stuck in uninstalling, and nothing of it is being deleted'],
    [{}, 'timeout', 'is uninstalling'],
  ])('a run that only waits, with the hook at %j, is a %s', (status, result, message) => {
    expect(gate(uninstalling(status), { mode: 'delete-wait' })).toMatchObject({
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
    [JANITOR, 'pass', 'notice: Left alone, 1 release younger than older-than: shop/web'],
  ])('while it is queued is left alone, which with %j is a %s', (inputs, result, finding) => {
    const cluster = new FakeCluster().install([web])
    expect(gate(cluster, inputs, { meanwhile: meanwhileIn(cluster), queues: true })).toMatchObject({
      result,
      writes: [],
      findings: [finding],
    })
  })

  test('after some of it has been deleted fails a janitor too', () => {
    const cluster = new FakeCluster().install([web, widget('db', HELD)])
    expect(gate(cluster, JANITOR, { meanwhile: meanwhileIn(cluster) })).toMatchObject({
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
  ])('is warned of (%#)', (object, inputs, warnings) => {
    const cluster = new FakeCluster().install([o.service('web')])
    cluster.add(object)
    const { result, findings } = gate(cluster, { ...UNINSTALL, ...inputs })
    expect([
      result,
      findings.filter((line) => /^warning: .*still points at Service shop\/web/.test(line)).length,
    ]).toEqual(['pass', warnings])
  })

  test('is not, if it goes with the release', () => {
    const { findings } = gate(new FakeCluster().install([o.service('web'), webhook('web')]), {
      ...UNINSTALL,
      'dry-run': true,
    })
    expect(findings).toEqual(['notice: Release web: would be uninstalled, and lose 2 objects'])
  })
})
