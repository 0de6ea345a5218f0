// Keeps a step's verdict in the revision's record, for `helm history` and for later steps.
import { actionKey, preconditionOf, type EditAction } from '../../decision/action.js'
import type { Assessment } from '../../decision/assessment.js'
import type { Context } from '../../decision/context.js'
import { part } from '../../decision/part.js'
import { describeRepair, describeStepFailure } from '../../helm/description.js'
import { entryOf, findHistories, readRevision, type Driver } from '../../helm/history.js'
import { isPending, type StoredRelease } from '../../helm/release.js'
import { bestEffort } from '../../kube/result.js'
import type { Snapshot } from '../../kube/snapshot.js'

export interface FailedRevision {
  release: StoredRelease
  /** Why the step failed the revision. It must already be redacted. */
  cause: string
  /** helm-gate has killed its Helm, which therefore could not mark it `failed`. */
  isOrphan: boolean
}

/**
 * Plans the edits that write each cause into the description of its revision. It skips a record that cannot be read, or
 * that a Helm may still write. It always passes, because a step can do without the right to write a record.
 */
export function assessFailureRecords(
  { snapshot, attempts, settings: { driver } }: Context,
  failed: FailedRevision[],
): Assessment {
  const actions = failed.flatMap((revision) => bestEffort(() => editFor(revision, driver, snapshot)) ?? [])
  return part({ actions: actions.filter((action) => attempts.get(actionKey(action))?.state !== 'done') })
}

function editFor(
  { release, cause, isOrphan }: FailedRevision,
  driver: Driver,
  snapshot: Snapshot,
): EditAction | undefined {
  const histories = findHistories(snapshot, release, driver)
  const revision = entryOf(release, histories[0])
  // A Helm that is still at work would write over it, and an uninstall has a description of its own.
  if (!revision || revision.status.startsWith('uninstall') || (isPending(revision.status) && !isOrphan)) {
    return undefined
  }
  const now = readRevision(snapshot, revision)
  // The cause is that of the revision which a rollback was to undo, and not that of the rollback.
  const description =
    now.record.status === 'pending-rollback' ? describeRepair(now, 'failed') : describeStepFailure(now, cause)
  if (description === now.record.description) return undefined
  return {
    type: 'edit',
    precondition: { ...preconditionOf(release, driver, histories), needsNoLease: isOrphan },
    record: now.record.stored,
    edit: { ...(isPending(revision.status) && { status: 'failed' }), description },
  }
}
