// An upgrade as Helm would see it: each object in the installed manifest, in the next one and in the cluster.
import { expectedLabels, HOOK_ANNOTATION, isHook, type ManifestObject } from '../helm/manifest.js'
import { byRef, place, type Declared } from '../helm/pairs.js'
import { survivesUpgrade, type Release } from '../helm/release.js'
import { isHelm } from '../kube/field-managers.js'
import { CustomResourceDefinition, isBuiltIn, Secret } from '../kube/kinds.js'
import { isKind, kindOf, refKey, type KubeObject } from '../kube/object.js'
import { need, readAll, together } from '../kube/result.js'
import { readWhole, type Snapshot } from '../kube/snapshot.js'
import { conflictsOf, type Conflict } from './conflicts.js'
import { driftOf } from './drift.js'
import { fieldChanges, type FieldChange } from './field-changes.js'
import { overlaps, pathsOf } from './paths.js'

/** How Helm would write. Before the first install it is not known which Helm that is. */
export type Method = 'first-install' | 'client-side' | 'server-side'

/** What Helm would upgrade from. */
export interface Base {
  release: Release
  method: Method
  /** A later revision has failed, and may have been applied all the same. */
  hasFailedSince?: boolean
}

/** An object of the next manifest. */
export interface NextObject extends Declared {
  /** The object as the installed revision has it. */
  current: KubeObject | undefined
  /** The object in the cluster. A Secret has its contents if it is to be written. */
  live: KubeObject | undefined
  /** What the chart changes, and what it takes back from somebody's edit. */
  changes: FieldChange[]
  /** The conflicts that the live object's `managedFields` predict. */
  conflicts: Conflict[]
}

/** An object of the installed revision that the next manifest lacks. */
export interface DroppedObject extends Declared {
  live: KubeObject
  /** The hook of the same name in the next manifest. */
  hook: ManifestObject | undefined
}

export interface Upgrade {
  /** What is installed. For a first install it has no objects. */
  release: Release
  method: Method
  installed: Declared[]
  objects: NextObject[]
  dropped: DroppedObject[]
  /** CRDs that came with the next manifest, and that are not among its templates. */
  otherCrds: ManifestObject[]
}

export const isWritten = ({ current, live, changes, conflicts }: NextObject): boolean =>
  !current || !live || changes.length > 0 || conflicts.length > 0

/**
 * Works out what an upgrade from `base` to `manifest` would create, change and drop. Hooks and the CRDs of `crds/` are
 * not among its `objects`. Throws if a live object cannot be read.
 */
export function upgradeTo(snapshot: Snapshot, base: Base, manifest: ManifestObject[]): Upgrade {
  const { release, method } = base
  const installed = place(snapshot, release, release.objects)
  const current = byRef(installed)
  const liveOf = ({ ref, declared }: Declared) => {
    const known = current.get(refKey(ref))?.object
    return need(
      snapshot.get(
        kindOf(declared.object),
        ref.namespace,
        ref.name,
        known && expectedLabels(known, Boolean(release.record)),
      ),
    )
  }

  // Helm never upgrades what is in crds/. `--include-crds` names such a file only before its first document.
  const hasSources = manifest.some(({ template }) => template)
  const isOtherCrd = ({ ref, declared: { object, template } }: Declared) =>
    isKind(object, CustomResourceDefinition) &&
    (hasSources ? !template?.includes('/templates/') : !current.has(refKey(ref)))
  const placed = place(snapshot, release, manifest)
  const hooks = byRef(placed.filter(({ declared }) => isHook(declared.object)))
  const next = placed.filter((object) => !hooks.has(refKey(object.ref)) && !isOtherCrd(object))
  const staying = byRef(next)

  const toNext = (object: Declared) =>
    withChanges(snapshot, base, { ...object, current: current.get(refKey(object.ref))?.object, live: liveOf(object) })
  function toDropped(object: Declared): DroppedObject[] {
    const live = staying.has(refKey(object.ref)) ? undefined : liveOf(object)
    return live ? [{ ...object, live, hook: hooks.get(refKey(object.ref)) }] : []
  }
  const [objects, dropped] = together(
    () => readAll(next, toNext),
    () => readAll(installed, toDropped).flat(),
  )
  return {
    release,
    method,
    installed,
    objects,
    dropped,
    otherCrds: placed.filter(isOtherCrd).map(({ declared }) => declared),
  }
}

function withChanges(
  snapshot: Snapshot,
  { method, hasFailedSince }: Base,
  object: Omit<NextObject, 'changes' | 'conflicts'>,
): NextObject {
  const { ref, declared, current, live } = object
  const next = declared.object
  const edited = current ? fieldChanges(current, declared.rendered ?? next) : []
  // An object that neither the chart nor anybody else has changed costs no request, not even for a Secret's contents.
  const isUntouched =
    current &&
    !hasFailedSince &&
    !edited.length &&
    live &&
    isKind(live, Secret) &&
    live.metadata.managedFields?.every(isHelm)
  if (!live || isUntouched) return { ...object, changes: edited, conflicts: [] }
  const whole = readWhole(snapshot, live)
  // Helm's own patch for a custom resource has only what the chart has changed.
  const reverts = current && (method === 'server-side' || isBuiltIn(ref))
  const paths = pathsOf(edited)
  const reverted = (reverts ? driftOf(snapshot, next, whole, []) : [])
    .filter(({ asApplied, path }) => (hasFailedSince === true || !asApplied) && !overlaps(paths, path))
    .map(({ segments, path, found, expected }) => ({ segments, path, before: found, after: expected }))
  return {
    ...object,
    live: whole,
    changes: [...edited, ...reverted],
    conflicts: method === 'server-side' ? conflictsOf(next, whole) : [],
  }
}

/**
 * Whether a dropped object survives the upgrade. One that becomes an upgrade hook does not, because Helm deletes a hook
 * before it creates it, whatever its resource policy.
 */
export const isKept = ({ live, hook }: DroppedObject): boolean =>
  survivesUpgrade(live) && !hook?.object.metadata.annotations?.[HOOK_ANNOTATION]?.includes('-upgrade')
