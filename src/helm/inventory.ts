import { memoize, unique, uniqueBy } from '../kube/collections.js'
import { listAt, stringAt, stringMapAt } from '../kube/json.js'
import { PersistentVolumeClaim, StatefulSet } from '../kube/kinds.js'
import { isKind, namespaceOf, refKey, type KubeObject, type Labels, type ObjectRef } from '../kube/object.js'
import { fromLabels, selects } from '../kube/selector.js'
import { resolveRef, type Snapshot } from '../kube/snapshot.js'
import { SECOND } from '../text/duration.js'
import { fromBase64 } from '../text/encoding.js'
import { parseManifest } from './manifest.js'
import {
  isDeleteHook,
  targetNamespaceOf,
  type Hook,
  type Release,
  type ReleaseId,
  type ReleaseRecord,
} from './release.js'

/** The objects that a release is known to have made. It holds only references, so it is safe to save. */
export interface Inventory extends ReleaseId {
  entries: InventoryEntry[]
  claims: ClaimPattern[]
  /** The UIDs of objects that were seen to be the release's. Their dependents still name them after they have gone. */
  uids: string[]
  deployedAt?: number
  /** An earlier step saw the release go. */
  gone?: boolean
}

export interface InventoryEntry extends ObjectRef {
  /** Where the object is declared. `history` means only in an older revision, and `crds` in the chart's `crds/`. */
  source: 'manifest' | 'history' | 'hook' | 'crds'
  kept: boolean
  /** When a hook's last run ended, if that can be told. A later object of the same name is somebody else's. */
  ranUntil?: number
}

/**
 * The claims that a StatefulSet makes: `PREFIX0`, `PREFIX1` and so on, with its selector's labels.
 * See getPersistentVolumeClaims in https://github.com/kubernetes/kubernetes/blob/v1.34.0/pkg/controller/statefulset/stateful_set_utils.go
 */
export interface ClaimPattern {
  namespace: string
  prefix: string
  labels: Labels
  kept: boolean
}

/**
 * An uninstall honours the annotation whatever its value.
 * See https://github.com/helm/helm/blob/v4.2.0/pkg/action/resource_policy.go#L26-L46
 */
export const hasKeepPolicy = ({ metadata }: KubeObject): boolean =>
  metadata.annotations?.['helm.sh/resource-policy'] !== undefined

/** Whether a revision or a manifest is known. Without one, only a search can find the release's objects. */
export const hasInventory = ({ entries, deployedAt }: Inventory): boolean =>
  entries.length > 0 || deployedAt !== undefined

export const emptyInventory = ({ namespace, name, targetNamespace }: ReleaseId): Inventory => ({
  namespace,
  name,
  targetNamespace,
  entries: [],
  claims: [],
  uids: [],
})

/** An inventory that is still to be resolved: only the cluster knows which kinds have a namespace. */
export interface Declarations extends Omit<Inventory, 'entries'> {
  entries: (Omit<InventoryEntry, keyof ObjectRef> & { object: KubeObject })[]
}

export function declarationsOf(release: Release): Declarations {
  const { record } = release
  const entry = (object: KubeObject, source: InventoryEntry['source']) => {
    const { apiVersion, kind, metadata } = object
    const reference = { apiVersion, kind, metadata: { name: metadata.name, namespace: metadata.namespace ?? '' } }
    return { object: reference, source, kept: hasKeepPolicy(object) }
  }
  return {
    ...emptyInventory(release),
    deployedAt: record?.deployedAt,
    entries: [
      ...release.objects.map(({ object }) => entry(object, 'manifest')),
      ...release.hooks.map((hook) => ({ ...entry(hook.object, 'hook'), ranUntil: record && lastRunEnd(hook, record) })),
      ...(record ? crdsOf(record) : []).map((object) => entry(object, 'crds')),
    ],
    claims: release.objects.flatMap(({ object }) =>
      claimPatternsOf(object, object.metadata.namespace || targetNamespaceOf(release)),
    ),
  }
}

export const resolveDeclarations = (snapshot: Snapshot, declarations: Declarations): Inventory => ({
  ...declarations,
  entries: declarations.entries.map(({ object, ...entry }) => ({
    ...resolveRef(snapshot, object, targetNamespaceOf(declarations)),
    ...entry,
  })),
})

export const inventoryOf = (snapshot: Snapshot, release: Release): Inventory =>
  resolveDeclarations(snapshot, declarationsOf(release))

export function claimPatternsOf(set: KubeObject, namespace: string): ClaimPattern[] {
  if (!isKind(set, StatefulSet)) return []
  return listAt(set, 'spec', 'volumeClaimTemplates').map((template) => ({
    namespace,
    prefix: `${stringAt(template, 'metadata', 'name')}-${set.metadata.name}-`,
    labels: stringMapAt(set, 'spec', 'selector', 'matchLabels'),
    kept: hasKeepPolicy(set),
  }))
}

/**
 * Returns when a hook last ended, on the API server's clock, or 0 if it never ran. Hooks carry no ownership
 * annotations, so that time is the only proof of whose object it is.
 */
function lastRunEnd(hook: Hook, { storedAt, deployedAt }: ReleaseRecord): number | undefined {
  const { phase, completedAt } = hook
  if (phase === 'Running' || isDeleteHook(hook)) return undefined
  if (!completedAt) return 0
  // The record's two timestamps show how far Helm's clock is off. The server's is rounded down to a second.
  const offset = storedAt - deployedAt
  return completedAt + (offset < -SECOND ? offset + SECOND : Math.max(offset, 0))
}

const crdsOf = memoize(({ crdFiles }: ReleaseRecord): KubeObject[] =>
  crdFiles.flatMap((file) => {
    try {
      return parseManifest(fromBase64(file), 'crds/').map(({ object }) => object)
    } catch {
      // With --skip-crds, Helm never read an invalid file either. These objects are only reported, never deleted.
      return []
    }
  }),
)

/** Joins two inventories of a release. An object that only the older manifest has gets the source `history`. */
export function mergeInventories(newer: Inventory, older: Inventory): Inventory {
  const earlier = new Map(older.entries.map((entry) => [refKey(entry), entry]))
  const ranUntil = ({ ranUntil: last, ...ref }: InventoryEntry) =>
    last === undefined ? last : Math.max(last, earlier.get(refKey(ref))?.ranUntil ?? 0)
  const entries = [
    ...newer.entries.map((entry) => ({ ...entry, ranUntil: ranUntil(entry) })),
    ...older.entries.map((entry): InventoryEntry =>
      entry.source === 'manifest' ? { ...entry, source: 'history' } : entry,
    ),
  ]
  return {
    ...newer,
    entries: uniqueBy(entries, refKey),
    claims: uniqueBy([...newer.claims, ...older.claims], ({ namespace, prefix, labels }) =>
      JSON.stringify([namespace, prefix, labels]),
    ),
    uids: unique([...newer.uids, ...older.uids]),
  }
}

export function isClaimOf({ namespace, prefix, labels }: ClaimPattern, object: KubeObject): boolean {
  const { name } = object.metadata
  const named = name.startsWith(prefix) && /^\d+$/.test(name.slice(prefix.length))
  return (
    named &&
    isKind(object, PersistentVolumeClaim) &&
    namespaceOf(object) === namespace &&
    selects(fromLabels(labels), object.metadata.labels)
  )
}
