// Tells which of two revisions the live objects match. Healthy pods prove nothing, since they may be of either.
import { differences } from '../../diff/difference.js'
import { driftOf } from '../../diff/drift.js'
import { overlaps, pathsOf } from '../../diff/paths.js'
import { removedFields, type ObjectVersions } from '../../diff/removed-fields.js'
import { expectedLabels } from '../../helm/manifest.js'
import { pairUp, place } from '../../helm/pairs.js'
import { isOwnedBy, survivesUpgrade, type StoredRelease } from '../../helm/release.js'
import { uniqueBy } from '../../kube/collections.js'
import { describeRef, isTerminating, kindOf, refKey, type ObjectRef } from '../../kube/object.js'
import { matchesAny, type ObjectPattern } from '../../kube/pattern.js'
import { need, readAll, together } from '../../kube/result.js'
import { getMetadata, readWhole, type Snapshot } from '../../kube/snapshot.js'

/** One way in which the cluster is not as a revision has it. */
export interface Mismatch {
  ref: ObjectRef
  text: string
  /**
   * - `other-revision`: a field is still as the other revision has it.
   * - `missing` and `extra`: the object is not there, or only the other revision has it.
   * - `overruled`: the revisions differ in a field, and a person or a controller has given it a third value.
   * - `drift`: somebody has changed what the two revisions agree on.
   */
  type: 'other-revision' | 'missing' | 'extra' | 'overruled' | 'drift'
}

/**
 * Lists where the cluster differs from `release`: what it sets must be there, and what only `other` has must be gone.
 * An empty list means that the revision is in place. Throws if an object cannot be read.
 */
export function mismatchesOf(
  snapshot: Snapshot,
  release: StoredRelease,
  other: StoredRelease | undefined,
  ignore: readonly ObjectPattern[],
): Mismatch[] {
  const { pairs, dropped } = pairUp(
    place(snapshot, release, other?.objects ?? []),
    place(snapshot, release, release.objects),
  )
  const ofObjects = () =>
    readAll(
      pairs.filter(({ ref }) => !matchesAny(ignore, ref, snapshot)),
      ({ ref, declared: { object }, before }) => {
        const live = need(snapshot.get(kindOf(object), ref.namespace, ref.name, expectedLabels(object, true)))
        if (!live) return mismatch(ref, 'missing', 'it does not exist')
        return fieldMismatches(snapshot, ref, { next: object, current: before?.object, live }, ignore)
      },
    )
  const ofDropped = () =>
    readAll(dropped, ({ ref }) => {
      const live = getMetadata(snapshot, ref)
      const isDue = live && isOwnedBy(live, release) && !survivesUpgrade(live) && !isTerminating(live)
      return isDue ? mismatch(ref, 'extra', 'this revision drops it, and it is still there') : []
    })
  return together(ofObjects, ofDropped).flat(2)
}

/** Describes the first mismatch of each object. */
export const describeMismatches = (mismatches: Mismatch[]): string[] =>
  uniqueBy(mismatches, ({ ref }) => refKey(ref)).map(({ ref, text }) => `${describeRef(ref)}: ${text}`)

/** Whether a mismatch is the work of the other revision, and not that of a person or a controller. */
export const isOtherRevisions = ({ type }: Mismatch): boolean => type !== 'overruled' && type !== 'drift'

const mismatch = (ref: ObjectRef, type: Mismatch['type'], text: string): Mismatch => ({ ref, type, text })

function fieldMismatches(
  snapshot: Snapshot,
  ref: ObjectRef,
  { next, current, live }: ObjectVersions,
  ignore: readonly ObjectPattern[],
): Mismatch[] {
  const whole = readWhole(snapshot, live)
  const changed = current ? pathsOf(differences(next, current)) : []
  const at = (path: string, type: Mismatch['type']) => mismatch(ref, type, `${path} is not as this revision has it`)
  const drifts = driftOf(snapshot, next, live, ignore)
  const differing = drifts.flatMap(({ path, by, asApplied, found }) => {
    if (overlaps(changed, path)) return at(path, by ? 'overruled' : 'other-revision')
    // A field that Helm wrote differently is put down to admission only if the other revision asks for the same value.
    if (asApplied) return current || found === undefined ? [] : at(path, 'other-revision')
    return at(path, 'drift')
  })
  const zeroed = differences(next, whole).filter(({ isZeroValue, path }) => isZeroValue && changed.includes(path))
  const staying = pathsOf([...zeroed, ...removedFields({ current, live: whole, next })])
  const known = pathsOf(drifts)
  return [...differing, ...staying.filter((path) => !known.includes(path)).map((path) => at(path, 'other-revision'))]
}
