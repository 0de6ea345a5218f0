import { ok, type Result } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import { formatDuration } from '../text/duration.js'
import { quoted } from '../text/printable.js'
import { chain } from '../text/words.js'
import { mismatch, type Expectation } from './expectation.js'
import { readRevision, type History } from './history.js'
import { isPending, type StoredRelease } from './release.js'

/** What Helm's own records say of the highest revision, before any object is looked at. */
export interface Standing {
  state: 'deployed' | 'pending' | 'stuck' | 'unexpected' | 'failed' | 'rolled-back' | 'replaced' | 'uninstalled'
  message: string
  release: StoredRelease
  /** The revision that was rolled back. */
  abandoned?: StoredRelease | undefined
}

export interface StandingPolicy {
  expect: readonly Expectation[]
  allowRollback: boolean
  staleAfter: number
}

/** `judged` is the release as it was when the wait began to judge it. */
export function standingOf(
  snapshot: Snapshot,
  history: History,
  judged: StoredRelease | undefined,
  policy: StandingPolicy,
  now: number,
): Result<Standing> {
  const newest = readRevision(snapshot, history.revisions[0])
  if (!newest.ok) return newest
  const abandoned = abandonedRevision(snapshot, history, newest.value)
  if (!abandoned.ok) return abandoned
  return ok(classify(newest.value, abandoned.value, judged, policy, now))
}

/** `pruned` if it is a rollback from a revision that Helm no longer has. */
type Abandoned = StoredRelease | 'pruned' | undefined

function abandonedRevision(snapshot: Snapshot, history: History, { record }: StoredRelease): Result<Abandoned> {
  if (!record.isRollback) return ok(undefined)
  const before = history.revisions.find(({ number }) => number === record.revision - 1)
  if (!before) return ok('pruned')
  const previous = readRevision(snapshot, before)
  if (!previous.ok) return previous
  // A rollback can mark the failed revision `superseded`, which leaves only its description to tell.
  const { status, description } = previous.value.record
  const failed = status === 'failed' || isPending(status) || /^\w+ ".*" failed|^failed /.test(description)
  return ok(failed ? previous.value : undefined)
}

function classify(
  release: StoredRelease,
  abandoned: Abandoned,
  judged: StoredRelease | undefined,
  policy: StandingPolicy,
  now: number,
): Standing {
  const { revision, status, description, storedAt, stored } = release.record
  const standing = (state: Standing['state'], message: string): Standing => ({ state, message, release })
  const attempt = abandoned === 'pruned' ? undefined : abandoned
  const differs = mismatch(release, policy.expect)
  const age = now - storedAt

  const rolledBack = abandoned && !policy.allowRollback && !(isPending(status) && age >= policy.staleAfter)
  if (rolledBack && (!differs || (attempt && !mismatch(attempt, policy.expect)))) {
    const message = attempt
      ? chain(`revision ${revision - 1} failed and was rolled back`, quoted(attempt.record.description))
      : `revision ${revision} is a rollback, and the record of the revision that it undid is gone`
    return { ...standing('rolled-back', message), abandoned: attempt }
  }
  if (judged && judged.record.stored.metadata.uid !== stored.metadata.uid) {
    return standing(
      'replaced',
      `revision ${judged.record.revision} was replaced by revision ${revision} (${quoted(description)}) during the wait`,
    )
  }
  if (differs) {
    const overtaken = policy.expect.some(({ key, value }) => key === 'revision' && Number(value) < revision)
    return standing(
      overtaken ? 'replaced' : 'unexpected',
      `revision ${revision} is not the one asked about: ${differs}`,
    )
  }
  if (status === 'deployed') return standing('deployed', `revision ${revision} is deployed`)
  if (isPending(status)) {
    return age < policy.staleAfter
      ? standing(
          'pending',
          `revision ${revision} is ${status}: Helm began ${formatDuration(age)} ago and has not finished`,
        )
      : standing(
          'stuck',
          `revision ${revision} has been stuck in ${status} for ${formatDuration(age)}, so Helm refuses every upgrade`,
        )
  }
  if (status.startsWith('uninstall')) return standing('uninstalled', `revision ${revision} is ${status}`)
  return standing(
    'failed',
    chain(`revision ${revision} ${status === 'failed' ? 'failed' : `is ${status}`}`, quoted(description)),
  )
}
