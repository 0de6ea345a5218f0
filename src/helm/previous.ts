import { memoize } from '../kube/collections.js'
import { refKey, refOf, type KubeObject, type ObjectRef } from '../kube/object.js'
import type { Snapshot } from '../kube/snapshot.js'
import { readRevision, type History, type Revision } from './history.js'
import {
  isPending,
  isSuccess,
  recordUid,
  wasCompleted,
  targetNamespaceOf,
  type Release,
  type StoredRelease,
} from './release.js'

/**
 * The revision whose manifest Helm compared this one with, if it is still stored: for an upgrade the last that was
 * deployed, and otherwise the last.
 * See prepareUpgrade in https://github.com/helm/helm/blob/v4.2.0/pkg/action/upgrade.go
 */
export function previousRevision(
  snapshot: Snapshot,
  { revisions }: History,
  { record }: StoredRelease,
): StoredRelease | undefined {
  const earlier = revisions.filter(({ number }) => number < record.revision)
  const previous = (!record.isRollback && earlier.find(({ status }) => isSuccess(status))) || earlier[0]
  return previous && readRevision(snapshot, previous)
}

/** The search is limited, because each revision costs a request. */
const MAX_SEARCHED = 5

/**
 * Returns the newest earlier revision that `isWanted`, among the last few. They are read one at a time, and it throws
 * if one cannot be read.
 */
export function findEarlier(
  snapshot: Snapshot,
  { revisions }: History,
  { record }: StoredRelease,
  isWanted: (earlier: StoredRelease) => boolean,
): StoredRelease | undefined {
  const earlier = revisions.filter(({ number }) => number < record.revision).slice(0, MAX_SEARCHED)
  const found = earlier.find((revision) => isWanted(readRevision(snapshot, revision)))
  return found && readRevision(snapshot, found)
}

/**
 * Whether nothing is known against a revision. `wasUp` holds the UIDs of the records whose revisions were seen up,
 * which outranks what those records say.
 */
export const hasWorked = (release: StoredRelease, wasUp: ReadonlySet<string | undefined> | undefined): boolean =>
  wasUp?.has(recordUid(release)) === true || (wasCompleted(release) && !release.record.failedByStep)

/** The revision that Helm will compare the next upgrade with. */
export const baseOfNextUpgrade = (snapshot: Snapshot, { revisions }: History): StoredRelease =>
  readRevision(snapshot, revisions.find(({ status }) => status === 'deployed') ?? revisions[0])

const byRef = memoize((release: Release) => {
  const keyOf = (object: KubeObject) =>
    refKey({ ...refOf(object), namespace: object.metadata.namespace || targetNamespaceOf(release) })
  return new Map(release.objects.map(({ object }) => [keyOf(object), object]))
})

/** A namespaced object as that revision's manifest has it. */
export const declaredIn = (release: Release, ref: ObjectRef): KubeObject | undefined => byRef(release).get(refKey(ref))

/** The newest few earlier revisions that did not get to their end. */
export const failedRevisions = ({ revisions }: History, most: number): Revision[] =>
  revisions
    .slice(1)
    .filter(({ status }) => status === 'failed' || isPending(status))
    .slice(0, most)
