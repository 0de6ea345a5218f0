import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { emptyInventory, inventoryOf, mergeInventories } from '../../src/helm/inventory.js'
import { savedSnapshot } from '../../src/model/saved-snapshot.js'
import { nextDeletions } from '../../src/teardown/order.js'
import { ownershipOf } from '../../src/teardown/ownership.js'
import * as o from '../support/objects.js'
import { holds } from '../support/property.js'

const NAMES = ['web', 'web-2', 'web-2-0', 'we', 'web.db']
const at = (second) => new Date(Date.UTC(2030, 0, 1, 0, 0, second)).toISOString()

/** A chart whose names and labels may be its own release's, or the same as its neighbour's. */
const chart = fc.record({
  workload: fc.constantFrom(...NAMES),
  labelledAs: fc.option(fc.constantFrom(...NAMES)),
  convention: fc.constantFrom('release', 'app.kubernetes.io/instance'),
  hook: fc.constantFrom('migrate', 'seed'),
})

/** The manifest, and what the cluster holds of it. */
function install(name, { workload, labelledAs, convention, hook }, second) {
  const labels = labelledAs ? { [convention]: labelledAs } : {}
  const declared = [
    o.deployment(workload, o.pod(), {}, { labels }),
    o.statefulSet(workload, o.pod(), { volumeClaimTemplates: [{ metadata: { name: 'data' } }] }),
  ]
  const hookJob = o.job(hook, o.pod(), {}, { ...o.hook('pre-install'), labels })
  const annotations = { 'meta.helm.sh/release-name': name, 'meta.helm.sh/release-namespace': 'shop' }
  const live = (object, owner, more) => {
    const ownerReferences = owner && [
      { apiVersion: owner.apiVersion, kind: owner.kind, name: owner.metadata.name, uid: owner.metadata.uid },
    ]
    const identity = {
      namespace: 'shop',
      uid: `${name} ${object.kind} ${object.metadata.name}`,
      creationTimestamp: at(second),
    }
    return {
      ...object,
      metadata: { ...object.metadata, ...identity, labels: { app: workload, ...labels }, ownerReferences, ...more },
    }
  }
  const [deployment, set] = declared.map((object) => live(object, undefined, { annotations }))
  const replicaSet = live(o.replicaSet(`${workload}-abc`), deployment, { annotations })
  const job = live(hookJob)
  const objects = [
    deployment,
    set,
    replicaSet,
    job,
    live(o.barePod(`${workload}-abc-x`), replicaSet),
    live(o.barePod(`${hook}-x`), job),
    live(o.claim(`data-${workload}-0`)),
  ]
  const record = { storedAt: Date.parse(at(second)), deployedAt: Date.parse(at(second)), crdFiles: [] }
  const hooks = [
    { object: hookJob, events: ['pre-install'], phase: 'Succeeded', completedAt: Date.parse(at(second + 1)) },
  ]
  return {
    objects,
    release: { name, namespace: 'shop', objects: declared.map((object) => ({ object })), hooks, record },
  }
}

const identity = ({ kind, metadata }) => `${kind}/${metadata.name}`
const releases = fc.uniqueArray(fc.constantFrom(...NAMES), { minLength: 2, maxLength: 2 })

test('tearing down one release never touches its neighbour', () => {
  holds(
    releases,
    chart,
    chart,
    fc.constantFrom('record', 'history', 'nothing'),
    fc.boolean(),
    ([ours, theirs], ourChart, theirChart, known, uninstalled) => {
      const [own, neighbour] = [install(ours, ourChart, 0), install(theirs, theirChart, 10)]
      // The neighbour came later, and has adopted or replaced whatever has the same name.
      const taken = new Set(neighbour.objects.map(identity))
      const remaining = own.objects.filter(
        (object) => !taken.has(identity(object)) && !(uninstalled && /Deployment|StatefulSet/.test(object.kind)),
      )
      const snapshot = savedSnapshot([...remaining, ...neighbour.objects])
      const full = inventoryOf(snapshot, own.release)
      const inventory = {
        record: full,
        history: mergeInventories(emptyInventory(own.release), full),
        nothing: emptyInventory(own.release),
      }[known]

      for (const object of neighbour.objects) {
        // With no record, a hook that carries our label and nothing of theirs cannot be told from our own.
        const indistinguishable =
          known === 'nothing' && theirChart.labelledAs === ours && object.metadata.name.startsWith(theirChart.hook)
        const { value } = ownershipOf(object, inventory, snapshot)
        const root = value?.root && ownershipOf(value.root, inventory, snapshot).value
        if (!indistinguishable) {
          expect([identity(object), Boolean(value && !(root ?? value).spared)]).toEqual([identity(object), false])
        }
      }
    },
  )
})

test('and with its record, finds all of its own', () => {
  holds(fc.constantFrom(...NAMES), chart, (name, given) => {
    const { objects, release } = install(name, { ...given, labelledAs: given.labelledAs && name }, 0)
    const snapshot = savedSnapshot(objects)
    const ties = objects.map((object) => ownershipOf(object, inventoryOf(snapshot, release), snapshot).value?.tie)
    expect(ties).toEqual(['manifest', 'manifest', 'descendant', 'hook', 'descendant', 'descendant', 'claim'])
  })
})

test.each([
  ['nothing else', {}, { tie: 'label', kept: false, spared: undefined }],
  [
    'another manager',
    { labels: { release: 'web', 'app.kubernetes.io/managed-by': 'terraform' } },
    { spared: 'it is managed by terraform' },
  ],
  ['no namespace', { namespace: undefined }, { spared: expect.stringContaining('outside') }],
  ['a resource policy', { annotations: { 'helm.sh/resource-policy': 'anything' } }, { kept: true }],
  ['another namespace', { namespace: 'other' }, undefined],
  ['a label that disagrees', { labels: { release: 'web', 'app.kubernetes.io/instance': 'api' } }, undefined],
  [
    'the annotations of a namesake',
    { annotations: { 'meta.helm.sh/release-name': 'web', 'meta.helm.sh/release-namespace': 'other' } },
    undefined,
  ],
])('the label, and %s', (_, metadata, expected) => {
  const object = o.configMap('it', {}, { namespace: 'shop', labels: { release: 'web' }, ...metadata })
  const { value } = ownershipOf(object, emptyInventory({ namespace: 'shop', name: 'web' }), savedSnapshot([object]))
  expect(value).toEqual(expected && expect.objectContaining(expected))
})

test("custom resources go first and alone, and the rest in the reverse of Helm's order", () => {
  const [widget, controller, account] = [
    o.object('example.com/v1', 'Widget', 'a'),
    o.deployment('operator'),
    o.object('v1', 'ServiceAccount', 'operator'),
  ]
  expect(nextDeletions([account, controller, widget], [])).toEqual([widget])
  expect(nextDeletions([account, controller], [widget])).toEqual([])
  expect(nextDeletions([account, controller], [])).toEqual([controller, account])
})
