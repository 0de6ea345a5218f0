// What a rollback would destroy or overwrite. It is an upgrade to an older manifest, so the plan's checks apply to it.
import { isByPerson, type Conflict } from '../../diff/conflicts.js'
import { differences } from '../../diff/difference.js'
import { askServer } from '../../diff/dry-run.js'
import { holdingData } from '../../diff/holdings.js'
import { overlaps, pathsOf } from '../../diff/paths.js'
import { upgradeTo, type DroppedObject, type NextObject, type Upgrade } from '../../diff/upgrade.js'
import type { StoredRelease } from '../../helm/release.js'
import { isHelm } from '../../kube/field-managers.js'
import { sameRef, type ObjectRef } from '../../kube/object.js'
import type { Snapshot } from '../../kube/snapshot.js'
import type { ReleaseBaseline } from './baseline.js'
import { mismatchesOf } from './in-place.js'

export type ObjectConflict = Conflict & { ref: ObjectRef }

export interface RollbackHarm {
  /** The objects that Helm would delete with the data that they hold. */
  spared: DroppedObject[]
  /** The fields of others that have to be overwritten in order to remove what the failed revision has applied. */
  overwritten: ObjectConflict[]
}

export const NO_HARM: RollbackHarm = { spared: [], overwritten: [] }

export const rollbackAsUpgrade = (snapshot: Snapshot, failed: StoredRelease, target: StoredRelease): Upgrade =>
  upgradeTo(
    snapshot,
    { release: failed, method: target.record.appliesOnServer ? 'server-side' : 'client-side' },
    target.objects,
  )

/**
 * Works out what a rollback from `failed` to `target` would cost: the objects with data that Helm would delete, and the
 * fields of others that it would have to overwrite. Throws if something that it needs cannot be read.
 */
export function harmOf(
  snapshot: Snapshot,
  failed: StoredRelease,
  target: StoredRelease,
  baseline: ReleaseBaseline | undefined,
): RollbackHarm {
  const upgrade = rollbackAsUpgrade(snapshot, failed, target)
  return {
    overwritten: conflictsToForce(snapshot, upgrade, failed, target, baseline),
    spared: holdingData(snapshot, upgrade.dropped),
  }
}

/** The objects that still have something of the failed revision. */
export function carryingFailure(
  snapshot: Snapshot,
  objects: NextObject[],
  failed: StoredRelease,
  target: StoredRelease,
): NextObject[] {
  const carrying = mismatchesOf(snapshot, target, failed, []).filter(({ type }) => type === 'other-revision')
  return objects.filter((object) => carrying.some(({ ref }) => sameRef(ref, object.ref)))
}

/**
 * The conflicts that the rollback may force. Helm forces all or none, so there are none unless one keeps the failed
 * revision in place, and each is with a change that a person made during the step. Without a baseline, every change
 * counts as older than the step.
 */
function conflictsToForce(
  snapshot: Snapshot,
  upgrade: Upgrade,
  failed: StoredRelease,
  target: StoredRelease,
  baseline: ReleaseBaseline | undefined,
): ObjectConflict[] {
  const contested = upgrade.objects.filter(({ conflicts }) => conflicts.some(isByPerson))
  if (!baseline || !contested.length || !carryingFailure(snapshot, contested, failed, target).length) return []
  const wasThereBefore = ({ ref, path }: ObjectConflict) => {
    const declared = upgrade.objects.find((object) => object.ref === ref)?.declared.object
    const edits = baseline.handEdits.filter(
      ({ object }) => object.kind === ref.kind && object.metadata.name === ref.name,
    )
    return edits.some(({ object }) => declared && overlaps(pathsOf(differences(object, declared)), path))
  }
  const conflicts = upgrade.objects.flatMap((object) => conflictsIn(snapshot, object, upgrade))
  return conflicts.every((conflict) => isByPerson(conflict) && !wasThereBefore(conflict)) ? conflicts : []
}

/** Asks the API server for conflicts, since only it knows which maps are atomic, as a Service's selector is. */
function conflictsIn(snapshot: Snapshot, object: NextObject, upgrade: Upgrade): ObjectConflict[] {
  const hasOthers = object.live?.metadata.managedFields?.some(
    (entry) => !isHelm(entry) && entry.subresource !== 'status',
  )
  const conflicts = hasOthers ? (askServer(snapshot, object, upgrade).conflicts ?? object.conflicts) : []
  // A rollback first takes over what Helm has written in other ways.
  return conflicts.filter((conflict) => !isHelm(conflict)).map((conflict) => ({ ...conflict, ref: object.ref }))
}
