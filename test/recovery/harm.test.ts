// What a rollback spares, overwrites and deletes.
import { describe, expect, test } from '@jest/globals'
import { onlyFieldsOf, withoutFieldsOf } from '../../src/kube/field-sets.js'
import { after, crashing, deploying, recoveryOf, rollbacksOf, serving, textOf, version } from '../support/deploying.js'
import { secondsAgo } from '../support/fake-cluster.js'
import { gate } from '../support/fake-gate.js'
import * as o from '../support/objects.js'
import { running, setContainers, waiting } from '../support/pod-status.js'

const ROLLBACK = { rollback: true }
const codesOf = ({ report }) => report.findings.map(({ code }) => code)
const inPhase = (object, phase) => ({ ...object, status: { phase } })
const onRollback = (act) => ({ onStage: (stage, { cluster }) => stage === 'Rollback' && act(cluster) })

describe('an object that the failed revision has added', () => {
  const widget = o.object('example.com/v1', 'Widget', 'mine')
  const space = inPhase(o.object('v1', 'Namespace', 'jobs'), 'Active')
  const inSpace = (object) => ({ ...object, metadata: { ...object.metadata, namespace: 'jobs' } })
  const volume = o.object('v1', 'PersistentVolume', 'disk')

  test.each([
    ['a bound claim', [inPhase(o.claim('data'), 'Bound')], [], true],
    ['a claim that was never bound', [inPhase(o.claim('data'), 'Pending')], [], false],
    ['a bound volume', [inPhase(volume, 'Bound')], [], true],
    ['a volume that is free', [inPhase(volume, 'Available')], [], false],
    ["a CRD with somebody's object", [o.definition('example.com', 'Widget')], [widget], true],
    ['a CRD without objects', [o.definition('example.com', 'Widget')], [], false],
    ["a Namespace with somebody's object", [space], [inSpace(widget)], true],
    ['a Namespace with a bound claim of the revision', [space, inSpace(inPhase(o.claim('data'), 'Bound'))], [], true],
    [
      'a Namespace with only what goes anyway',
      [space, inSpace(o.configMap('a'))],
      [inSpace(o.configMap('kube-root-ca.crt'))],
      false,
    ],
  ])('%s', async (_, added, others, stays) => {
    const cluster = await serving()
    const world = {
      ...deploying([crashing(2), ...added]),
      ...onRollback(() => others.forEach((each) => cluster.add(each))),
    }
    const run = await gate(cluster, ROLLBACK, world)
    const live = cluster.find(`${added[0].kind}/${added[0].metadata.name}`)
    expect([recoveryOf(run), Boolean(live), codesOf(run).includes('rollback-kept-object')]).toEqual([
      'restored',
      stays,
      stays,
    ])
    expect(live?.metadata.annotations['helm.sh/resource-policy']).toBeUndefined()
  })

  test('keeps the release from being rolled back if it cannot be marked to stay', async () => {
    const refuses = ({ type }) => type === 'apply' && { type: 'forbidden', message: 'not allowed to patch' }
    const world = { ...deploying([crashing(2), inPhase(o.claim('data'), 'Bound')]), refuses }
    const run = await gate(await serving(), ROLLBACK, world)
    expect([rollbacksOf(run), textOf(run)]).toEqual([
      [],
      expect.stringContaining('would delete PersistentVolumeClaim data'),
    ])
  })
})

describe("somebody else's field", () => {
  const sized = (deployment) => ({ ...deployment, spec: { ...deployment.spec, minReadySeconds: 1 } })
  const settings = (colour) => o.configMap('settings', { colour })
  const edit = (cluster, manager) =>
    cluster.applyAs(manager, o.object('apps/v1', 'Deployment', 'web', { spec: { minReadySeconds: 3 } }))
  const installed = (applyMethod, ...more) =>
    after(({ upgrade, cluster }) => (Object.assign(cluster, { applyMethod }), upgrade([sized(version(1)), ...more])))
  const liveOf = (cluster) => {
    const { minReadySeconds, template } = cluster.find('Deployment/web').spec
    return [template.spec.containers[0].image, minReadySeconds]
  }

  test('that has kept the whole upgrade from being applied needs no rollback', async () => {
    const cluster = edit(await installed('ssa'), 'kubectl-edit')
    const run = await gate(cluster, ROLLBACK, deploying([sized(version(2))]))
    expect([recoveryOf(run), liveOf(cluster)]).toEqual(['not-needed', ['app:1', 3]])
  })

  test.each([
    ['kubectl-edit', true],
    ['rollouts-controller', false],
  ])('that %s set before the step stays, while the other objects go back', async (manager, advisesForce) => {
    const cluster = edit(await installed('ssa', settings('blue')), manager)
    const run = await gate(cluster, ROLLBACK, deploying([sized(version(2)), settings('red')]))
    expect([
      rollbacksOf(run),
      recoveryOf(run),
      liveOf(cluster),
      cluster.find('ConfigMap/settings').data.colour,
    ]).toEqual([['roll web back to 1'], 'restored', ['app:1', 3], 'blue'])
    expect(textOf(run).includes('add --force-conflicts')).toBe(advisesForce)
  })

  test('that a person sets during the step is overwritten where it holds the failed version in place, and named', async () => {
    const cluster = await installed('ssa')
    const run = await gate(cluster, ROLLBACK, {
      ...deploying([sized(crashing(2))]),
      ...onRollback(() => edit(cluster, 'kubectl')),
    })
    expect([rollbacksOf(run), liveOf(cluster)]).toEqual([['roll web back to 1 --force-conflicts'], ['app:1', 1]])
    expect(run.report.findings.find(({ code }) => code === 'rollback-overwrote-field').message).toContain(
      'spec.minReadySeconds',
    )
  })

  test('that a controller sets during the step stays, and the rest of that object goes back', async () => {
    const cluster = await installed('ssa')
    const run = await gate(cluster, ROLLBACK, {
      ...deploying([sized(crashing(2))]),
      ...onRollback(() => edit(cluster, 'tuner')),
    })
    expect([rollbacksOf(run), liveOf(cluster)]).toEqual([['roll web back to 1'], ['app:1', 3]])
  })

  test('that a person had set, and that the upgrade overwrote, is put back', async () => {
    const cluster = edit(await installed(undefined), 'kubectl-edit')
    const run = await gate(cluster, ROLLBACK, deploying([sized(crashing(2))]))
    expect([recoveryOf(run), liveOf(cluster)]).toEqual(['restored', ['app:1', 3]])
    expect(textOf(run)).toMatch(/the change by kubectl-edit again .*: spec.minReadySeconds/)
  })
})

test("an object is cut along its managers' fields, and a list item keeps its key", () => {
  const env = [
    { name: 'A', value: '1' },
    { name: 'B', value: '2' },
  ]
  const object = { spec: { replicas: 3, selector: { app: 'web' }, env } }
  const fieldsV1 = { 'f:spec': { 'f:selector': {}, 'f:env': { 'k:{"name":"B"}': { 'f:value': {} } } } }
  expect(onlyFieldsOf(object, [{ fieldsV1 }])).toEqual({ spec: { selector: { app: 'web' }, env: [env[1]] } })
  expect(withoutFieldsOf(object, [{ fieldsV1 }])).toEqual({ spec: { replicas: 3, env: [env[0], { name: 'B' }] } })
})

describe('the pod of a StatefulSet after a rollback', () => {
  const cache = (script) => o.statefulSet('cache', o.pod(script))
  const BROKEN = { app: waiting('InvalidImageName') }

  test.each([
    ['is broken, and of the revision that was left', 'left', BROKEN, 20, true],
    ['is ready', 'left', { app: running({ ready: true }) }, 20, false],
    ['is of the present revision', 'abc', BROKEN, 20, false],
    ['is newer than the rollback', 'left', BROKEN, -20, false],
  ])('that %s', async (_, hash, containers, age, isDeleted) => {
    function onStage(stage, { cluster }) {
      if (stage !== 'Confirm') return
      const metadata = { creationTimestamp: secondsAgo(age), labels: { 'controller-revision-hash': hash } }
      setContainers(cluster.patch('Pod/cache-0', { metadata }), 'cache-0', containers)
    }
    const run = await gate(await serving(cache()), ROLLBACK, { ...deploying([version(2), cache(o.CRASH)]), onStage })
    expect(run.writes.filter((write) => write.startsWith('delete'))).toEqual(
      isDeleted ? ['delete Pod/cache-0 by stuck-pod'] : [],
    )
    expect(codesOf(run).includes('rollback-deleted-pod')).toBe(isDeleted)
  })
})
