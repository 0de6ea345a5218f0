import type { Snapshot } from '../kube/snapshot.js'
import { formatDuration } from '../text/duration.js'
import { quoted } from '../text/printable.js'
import { joinMessage } from '../text/words.js'
import { describeMismatch, type Expectation } from './expectation.js'
import { readNewest, readNumbered, type History } from './history.js'
import { isPending, wasCompleted, type StoredRelease } from './release.js'

/** What Helm's own records say of the highest revision, before any object is looked at. */
export interface ReleaseState {
  state: 'deployed' | 'pending' | 'stuck' | 'unexpected' | 'failed' | 'rolled-back' | 'replaced' | 'uninstalled'
  message: string
  release: StoredRelease
  /** The revision that was rolled back. */
  undone?: StoredRelease
  /** This revision, or the one that it has rolled back, if an earlier step has failed it. */
  failedEarlier?: StoredRelease
}

/** Whether this is the revision that was asked about, and Helm has applied it or tried to. */
export const describesLiveObjects = ({ state }: ReleaseState): boolean =>
  ['deployed', 'pending', 'stuck', 'failed'].includes(state)

export interface StateRules {
  expect: readonly Expectation[]
  allowRollback: boolean
  /** Count any rollback as a failure, even one from a revision that Helm completed. */
  anyRollbackIsFailure?: boolean
  staleAfter: number
  /** The UIDs of pending records whose deployer is known to be dead. */
  abandoned?: readonly string[]
}

/**
 * Classifies a release's newest revision by `rules`. `judged` is the revision that the wait began to judge, and if
 * another has taken its place, the state is `replaced` or `rolled-back`. Throws if a record cannot be read.
 */
export function releaseStateOf(
  snapshot: Snapshot,
  history: History,
  judged: StoredRelease | undefined,
  rules: StateRules,
  now: number,
): ReleaseState {
  const newest = readNewest(snapshot, history)
  const before = revisionBeforeRollback(snapshot, history, newest)
  const previous = before === 'pruned' ? undefined : before
  // A rollback from a revision that Helm completed was somebody's choice. A failed rollback may have undone nothing.
  const isUndone =
    rules.anyRollbackIsFailure === true || (newest.record.status !== 'failed' && !(previous && wasCompleted(previous)))
  return {
    ...classify(newest, isUndone ? before : undefined, judged, rules, now),
    failedEarlier: [newest, previous].find((release) => release?.record.failedByStep),
  }
}

/** The revision that a rollback has undone, or `pruned` if Helm has deleted its record. */
type Undone = StoredRelease | 'pruned' | undefined

/** Returns the revision that a rollback has undone, looking past earlier tries of the same rollback. */
function revisionBeforeRollback(snapshot: Snapshot, history: History, { record }: StoredRelease): Undone {
  if (!record.isRollback) return undefined
  const previous = readNumbered(snapshot, history, record.revision - 1)
  if (!previous) return 'pruned'
  return previous.record.isRollback && !wasCompleted(previous)
    ? revisionBeforeRollback(snapshot, history, previous)
    : previous
}

function classify(
  release: StoredRelease,
  undone: Undone,
  judged: StoredRelease | undefined,
  rules: StateRules,
  now: number,
): ReleaseState {
  const { revision, status, description, storedAt, stored } = release.record
  const inState = (state: ReleaseState['state'], message: string): ReleaseState => ({ state, message, release })
  const attempt = undone === 'pruned' ? undefined : undone
  const differs = describeMismatch(release, rules.expect)
  const age = now - storedAt
  const isStale = age >= rules.staleAfter || rules.abandoned?.includes(stored.metadata.uid ?? '') === true

  const rolledBack = undone && !rules.allowRollback && !(isPending(status) && isStale)
  if (rolledBack && (!differs || (attempt && !describeMismatch(attempt, rules.expect)))) {
    return { ...inState('rolled-back', describeRollback(release, attempt)), undone: attempt }
  }
  if (judged && judged.record.stored.metadata.uid !== stored.metadata.uid) {
    return inState(
      'replaced',
      `revision ${judged.record.revision} was replaced by revision ${revision} (${quoted(description)}) during the wait`,
    )
  }
  if (differs) {
    const overtaken = rules.expect.some(({ key, value }) => key === 'revision' && Number(value) < revision)
    return inState(overtaken ? 'replaced' : 'unexpected', `revision ${revision} is not the one asked about: ${differs}`)
  }
  if (status === 'deployed') return inState('deployed', `revision ${revision} is deployed`)
  if (isPending(status)) {
    return !isStale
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
    joinMessage(`revision ${revision} ${status === 'failed' ? 'failed' : `is ${status}`}`, causeOf(release)),
  )
}

/** Helm begins a failure's description by saying that it has failed, which our sentence has said already. */
const causeOf = ({ record }: StoredRelease): string | undefined =>
  quoted(record.failedByStep ?? record.description.replace(/^(Upgrade|Release) "[^"]+" failed: /, ''))

function describeRollback({ record: { revision, status } }: StoredRelease, undone: StoredRelease | undefined): string {
  if (!undone) return `revision ${revision} is a rollback, and the record of the revision that it undid is gone`
  if (wasCompleted(undone) && !undone.record.failedByStep) return `revision ${undone.record.revision} was rolled back`
  const what = status === 'failed' ? 'failed, and so did its rollback' : 'failed and was rolled back'
  return joinMessage(`revision ${undone.record.revision} ${what}`, causeOf(undone))
}
