// An upgrade deletes what the last deployed revision had and the new one lacks. What only a failed revision had, stays.
import { finding, type Finding } from '../../findings/finding.js'
import { readRevision, type History } from '../../helm/history.js'
import { hasKeepPolicy } from '../../helm/inventory.js'
import { pairUp, place } from '../../helm/pairs.js'
import { failedRevisions } from '../../helm/previous.js'
import { isOwnedBy, type StoredRelease } from '../../helm/release.js'
import { uniqueBy } from '../../kube/collections.js'
import { isTerminating, kubectl, refKey } from '../../kube/object.js'
import { bestEffort } from '../../kube/result.js'
import { getMetadata, type Snapshot } from '../../kube/snapshot.js'

/** The most failed revisions that are read. Helm keeps ten revisions by default. */
const MAX_REVISIONS = 10

/** Reports the live objects that only a failed revision had. What cannot be read is not reported. */
export function residue(snapshot: Snapshot, release: StoredRelease, history: History): Finding[] {
  const failed = failedRevisions(history, MAX_REVISIONS).flatMap((revision) =>
    bestEffort(() => readRevision(snapshot, revision), []),
  )
  if (!failed.length) return []
  const { dropped } = pairUp(
    failed.flatMap((revision) =>
      place(snapshot, revision, revision.objects).map((object) => ({ ...object, revision: revision.record.revision })),
    ),
    place(snapshot, release, [...release.objects, ...release.hooks]),
  )

  return uniqueBy(dropped, ({ ref }) => refKey(ref)).flatMap(({ ref, revision }) => {
    const live = bestEffort(() => getMetadata(snapshot, ref))
    if (!live || !isOwnedBy(live, release) || hasKeepPolicy(live) || isTerminating(live)) {
      return []
    }
    return finding(
      'left-by-failed-revision',
      { release, ref },
      `was left behind by revision ${revision}, which failed. The present manifest does not have it, so Helm will neither update nor delete it`,
      { fix: 'If it is not needed, delete it:', snippet: kubectl('delete', ref) },
    )
  })
}
