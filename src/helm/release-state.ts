import { ok, type Result } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import { formatDuration } from '../text/duration.js'
import { quoted } from '../text/printable.js'
import { joinMessage } from '../text/words.js'
import { describeMismatch, type Expectation } from './expectation.js'
import { readRevision, type History } from './history.js'
import { isPending, wasCompleted, type StoredRelease } from './release.js'

/** What Helm's own records say of the highest revision, before any object is looked at. */
export interface ReleaseState {
  state: 'deployed' | 'pending' | 'stuck' | 'unexpected' | 'failed' | 'rolled-back' | 'replaced' | 'uninstalled'
  message: string
  release: StoredRelease
  /** The revision that was rolled back. */
  undone?: StoredRelease | undefined
}

/** Whether this is the revision that was asked about, and Helm has applied it or tried to. */
export const describesLiveObjects = ({ state }: ReleaseState): boolean =>
  ['deployed', 'pending', 'stuck', 'failed'].includes(state)

export interface ReleaseStatePolicy {
  expect: readonly Expectation[]
  allowRollback: boolean
  /** Also one from a revision that Helm completed. */
  anyRollbackIsFailure?: boolean
  staleAfter: number
}

/** `judged` is the release as it was when the wait began to judge it. */
export function releaseStateOf(
  snapshot: Snapshot,
  history: History,
  judged: StoredRelease | undefined,
  policy: ReleaseStatePolicy,
  now: number,
): Result<ReleaseState> {
  const newest = readRevision(snapshot, history.revisions[0])
  if (!newest.ok) return newest
  const undone = undoneRevision(snapshot, history, newest.value, policy)
  if (!undone.ok) return undone
  return ok(classify(newest.value, undone.value, judged, policy, now))
}

/** `pruned` if it is a rollback from a revision that Helm no longer has. */
type Undone = StoredRelease | 'pruned' | undefined

function undoneRevision(
  snapshot: Snapshot,
  history: History,
  { record }: StoredRelease,
  policy: ReleaseStatePolicy,
): Result<Undone> {
  if (!record.isRollback) return ok(undefined)
  const before = history.revisions.find(({ number }) => number === record.revision - 1)
  if (!before) return ok('pruned')
  const previous = readRevision(snapshot, before)
  if (!previous.ok) return previous
  return ok(policy.anyRollbackIsFailure || !wasCompleted(previous.value.record) ? previous.value : undefined)
}

function classify(
  release: StoredRelease,
  undone: Undone,
  judged: StoredRelease | undefined,
  policy: ReleaseStatePolicy,
  now: number,
): ReleaseState {
  const { revision, status, description, storedAt, stored } = release.record
  const inState = (state: ReleaseState['state'], message: string): ReleaseState => ({ state, message, release })
  const attempt = undone === 'pruned' ? undefined : undone
  const differs = describeMismatch(release, policy.expect)
  const age = now - storedAt

  const rolledBack = undone && !policy.allowRollback && !(isPending(status) && age >= policy.staleAfter)
  if (rolledBack && (!differs || (attempt && !describeMismatch(attempt, policy.expect)))) {
    return { ...inState('rolled-back', describeRollback(revision, attempt)), undone: attempt }
  }
  if (judged && judged.record.stored.metadata.uid !== stored.metadata.uid) {
    return inState(
      'replaced',
      `revision ${judged.record.revision} was replaced by revision ${revision} (${quoted(description)}) during the wait`,
    )
  }
  if (differs) {
    const overtaken = policy.expect.some(({ key, value }) => key === 'revision' && Number(value) < revision)
    return inState(overtaken ? 'replaced' : 'unexpected', `revision ${revision} is not the one asked about: ${differs}`)
  }
  if (status === 'deployed') return inState('deployed', `revision ${revision} is deployed`)
  if (isPending(status)) {
    return age < policy.staleAfter
      ? inState(
          'pending',
          `revision ${revision} is ${status}: Helm began ${formatDuration(age)} ago and has not finished`,
        )
      : inState(
          'stuck',
          `revision ${revision} has been stuck in ${status} for ${formatDuration(age)}, so Helm refuses every upgrade with "another operation (install/upgrade/rollback) is in progress"`,
        )
  }
  if (status.startsWith('uninstall')) return inState('uninstalled', `revision ${revision} is ${status}`)
  return inState(
    'failed',
    joinMessage(`revision ${revision} ${status === 'failed' ? 'failed' : `is ${status}`}`, quoted(description)),
  )
}

function describeRollback(revision: number, undone: StoredRelease | undefined): string {
  if (!undone) return `revision ${revision} is a rollback, and the record of the revision that it undid is gone`
  return wasCompleted(undone.record)
    ? `revision ${revision - 1} was rolled back`
    : joinMessage(`revision ${revision - 1} failed and was rolled back`, quoted(undone.record.description))
}
