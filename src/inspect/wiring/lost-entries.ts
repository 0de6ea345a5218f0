// A strategic merge patch tells the entries of a list apart by one key. Where two entries share it, Helm's patch merges
// them or deletes both, and reports success.
// See https://github.com/kubernetes/apimachinery/blob/v0.34.0/pkg/util/strategicpatch/patch.go
import { finding, type Finding } from '../../findings/finding.js'
import type { History } from '../../helm/history.js'
import { declaredIn, previousRevision } from '../../helm/previous.js'
import type { StoredRelease } from '../../helm/release.js'
import { groupBy, memoize, uniqueBy } from '../../kube/collections.js'
import { listAt, objectAt, stringAt, valueAt } from '../../kube/json.js'
import { isBuiltIn, Service } from '../../kube/kinds.js'
import { createdAt, isKind, type KubeObject } from '../../kube/object.js'
import { podTemplateOf } from '../../kube/pods.js'
import type { Snapshot } from '../../kube/snapshot.js'
import type { DeployedObject } from '../deployed.js'

interface Entry {
  /** Its list and its merge key. The patch cannot tell entries apart that agree in this. */
  slot: string
  /** What the user would call it: `variable REGION in container app`. */
  label: string
  key: string
  isVariable: boolean
  /** A variable's value, of which the last counts, or a port's name. */
  value?: string
}

const text = (entry: unknown, field: string): string => JSON.stringify(valueAt(entry, field) ?? '').replaceAll('"', '')
const protocolOf = (port: unknown): string => stringAt(port, 'protocol') ?? 'TCP'

const entriesOf = memoize((object: KubeObject): Entry[] => {
  const listed = (owner: unknown, list: string, mergeKey: string, describe: (entry: unknown, key: string) => string) =>
    listAt(owner, list).map((entry): Entry => {
      const key = text(entry, mergeKey)
      const slot = `${stringAt(owner, 'name') ?? ''} ${list} ${key}`
      return {
        slot,
        key,
        isVariable: list === 'env',
        label: describe(entry, key),
        value: list === 'env' ? sourceOf(entry) : stringAt(entry, 'name'),
      }
    })
  if (isKind(object, Service)) {
    return listed(object.spec, 'ports', 'port', (port, key) => `port ${key}/${protocolOf(port)}`)
  }
  const pod = valueAt(podTemplateOf(object), 'spec')
  return [
    ...[...listAt(pod, 'initContainers'), ...listAt(pod, 'containers')].flatMap((container) => {
      const where = `of container ${stringAt(container, 'name')}`
      return [
        ...listed(container, 'env', 'name', (_, key) => `variable ${key} ${where}`),
        ...listed(container, 'ports', 'containerPort', (port, key) => `port ${key}/${protocolOf(port)} ${where}`),
      ]
    }),
    ...listed(pod, 'imagePullSecrets', 'name', (_, key) => `image pull Secret ${key}`),
    ...listed(pod, 'hostAliases', 'ip', (alias, key) => `host alias ${text(alias, 'hostnames')} for ${key}`),
    ...listed(
      pod,
      'topologySpreadConstraints',
      'topologyKey',
      (rule, key) => `${text(rule, 'whenUnsatisfiable')} spread over ${key}`,
    ),
  ]
})

/** The server fills in defaults under `valueFrom`, so only what names the source is compared. */
const sourceOf = (variable: unknown): string =>
  [
    text(variable, 'value'),
    ...Object.entries(objectAt(variable, 'valueFrom')).flatMap(([kind, source]) => [
      kind,
      text(source, 'name'),
      text(source, 'key'),
    ]),
  ].join(' ')

const bySlot = memoize((object: KubeObject) => groupBy(entriesOf(object), ({ slot }) => slot))

/**
 * Reports list entries of the manifest that Helm's patch has merged or deleted because they share a merge key. It reads
 * the previous revision only if an entry is missing or differs, and throws if it cannot.
 */
export function lostEntries(
  snapshot: Snapshot,
  about: DeployedObject,
  release: StoredRelease,
  history: History,
): Finding[] {
  const { ref, declared, live } = about
  const { record } = release
  const wasPatched =
    record.revision > 1 && !record.appliesOnServer && isBuiltIn(ref) && createdAt(live) <= record.storedAt
  if (!wasPatched) return []
  const inSlot = (object: KubeObject | undefined, { slot }: Entry): Entry[] =>
    (object && bySlot(object).get(slot)) ?? []
  const counterpart = (entry: Entry) => inSlot(live, entry).findLast(({ label }) => label === entry.label)
  const missing = uniqueBy(entriesOf(declared.object).toReversed(), ({ label }) => label)
    .reverse()
    .filter((entry) => !counterpart(entry) || counterpart(entry)?.value !== entry.value)

  return missing.flatMap((entry) => {
    const before = previousRevision(snapshot, history, release)
    const [was, is, runs] = [
      inSlot(before && declaredIn(before, ref), entry),
      inSlot(declared.object, entry),
      inSlot(live, entry),
    ]
    // Whatever else is missing or different is admission's work, or drift.
    const wasDeleted = !runs.length && was.length > is.length
    const isSibling = ({ label, value }: Entry) =>
      [...is, ...was].some((other) => other.label === label && other.value === value)
    const wasMerged = is.length > 1 && runs.length > 0 && runs.every(isSibling)
    return wasDeleted || wasMerged ? describeLoss(about, entry, wasDeleted) : []
  })
}

function describeLoss(about: DeployedObject, { label, key, isVariable }: Entry, wasDeleted: boolean): Finding {
  if (wasDeleted) {
    const message = `${label} is in the chart but not in the cluster: the previous revision listed ${key} more than once, and Helm's patch deleted every entry`
    return finding('patch-deleted-entry', about, message, { anchors: [key] })
  }
  const message = `${label} is not in the cluster as the chart has it: the chart lists ${key} more than once, and Helm's patch merged the entries`
  const fix = `${isVariable ? 'List the variable only once, and upgrade' : 'Upgrade'} once with --force (--force-replace in Helm 4), which replaces the object and does not patch it.`
  return finding('patch-merged-entries', about, message, { anchors: [key], fix })
}
