// Whether something that holds no Lease is still at work on a release: a plain Helm, or a hook that an earlier run has left.
import type { Assessment } from '../../decision/assessment.js'
import { isFault, type Cause } from '../../decision/cause.js'
import { atAGlance, type Context } from '../../decision/context.js'
import { part } from '../../decision/part.js'
import { finding } from '../../findings/finding.js'
import { rowOf } from '../../findings/subject.js'
import { readRevision, type History } from '../../helm/history.js'
import { wasHeldAt } from '../../helm/lease.js'
import { isPending, releaseKey, type ReleaseId, type StoredRelease } from '../../helm/release.js'
import { selectHistories } from '../../helm/selection.js'
import { isPresent, uniqueBy } from '../../kube/collections.js'
import type { Lease } from '../../kube/kinds.js'
import { createdAt, describeRef } from '../../kube/object.js'
import {
  andThen,
  concat,
  failure,
  gather,
  isPermanent,
  isTransient,
  mapResult,
  ok,
  problemsOf,
  unlessPermanent,
  type Result,
} from '../../kube/result.js'
import { isRunningHook, judgeHooks } from '../../readiness/hooks.js'
import type { JudgedObject } from '../../readiness/object.js'
import { formatDuration, latest } from '../../text/duration.js'

/**
 * What the step is about to do. Two do not wait: a pending revision may be what one that judges is to judge, and a rollback is the
 * way out of it.
 */
export type Intent = 'deploy' | 'delete' | 'judge' | 'roll-back'

export interface Others extends Assessment {
  /** The releases that the step is about, as far as they exist. */
  present: ReleaseId[]
  /** The UIDs of pending records whose deployer is known to be dead. */
  abandoned: string[]
}

/** An earlier run's hook is looked for this far back, past a rollback and its tries. */
const MAX_REVISIONS = 4

/** `expired` has, by release, the Lease of a holder that has died. */
export function assessOthers(
  context: Context,

  intent: Intent,
  expired: ReadonlyMap<string, Lease>,
): Others {
  const { snapshot, now, settings } = context
  const found = concat(
    settings.manifest ? [] : settings.releases.map((pattern) => selectHistories(snapshot, pattern, settings)),
  )
  const isOldEnough = (history: History) =>
    settings.olderThan === undefined
      ? ok(true)
      : mapResult(
          readRevision(snapshot, history.revisions[0]),
          ({ record }) => now - record.deployedAt >= (settings.olderThan ?? 0),
        )
  const { values, problems: unread } = gather(
    uniqueBy(found.ok ? found.value : [], releaseKey).map((history) =>
      andThen(unlessPermanent(isOldEnough(history), true), (isChosen) =>
        isChosen ? lookAt(history, expired.get(releaseKey(history)), intent, context) : ok(undefined),
      ),
    ),
  )
  const looks = values.filter(isPresent)
  const busy = looks.flatMap(({ history, busy: reason, fix }) => (reason ? { release: history, reason, fix } : []))
  // The stage that needs the records says best why they cannot be read.
  const problems = [...problemsOf([found].filter(isTransient)), ...unread]
  return {
    ...part(),
    outcome: problems.length || busy.length ? 'wait' : 'pass',
    problems,
    rows: busy.map(({ release, reason }) => rowOf({ release }, 'waiting', reason, true)),
    findings: busy.map(({ release, reason, fix }) => finding('release-busy', { release }, reason, { fix })),
    present: looks.map(({ history: { namespace, name } }) => ({ namespace, name })),
    abandoned: looks.flatMap(
      ({ history, isAbandoned }) => (isAbandoned && history.revisions[0].stored.metadata.uid) || [],
    ),
  }
}

/** `busy` says what is still at work on the release. */
interface Look {
  history: History
  busy?: string
  fix?: string
  isAbandoned?: boolean
}

function lookAt(history: History, expired: Lease | undefined, intent: Intent, context: Context): Result<Look> {
  const { settings } = context
  const [{ number, status, stored }] = history.revisions
  const age = context.now - createdAt(stored)
  const isOpen = isPending(status) && age < settings.staleAfter
  if (!isOpen && intent !== 'deploy') return ok({ history })
  const recent = recentRevisions(history, context)
  if (!recent.ok) return recent
  const running = runningHook(recent.value, context)
  if (!running.ok) return running
  const hook = running.value
  const isAbandoned = isOpen && !hook && expired !== undefined && wasHeldAt(expired, createdAt(stored))
  if (isAbandoned || intent === 'judge' || intent === 'roll-back') return ok({ history, isAbandoned })
  if (!isOpen) {
    const busy =
      hook && `its hook ${describeRef(hook.ref)} is still running from an earlier run, and Helm would delete it`
    return ok({ history, busy })
  }

  // Past its hooks, Helm applies at once and then only waits. It brings nothing back, and may have been dead for long.
  const activeAt = latest([createdAt(stored), ...(recent.value[0]?.hooks ?? []).map(({ startedAt }) => startedAt)]) ?? 0
  if (intent === 'delete' && !hook && context.now - activeAt >= settings.grace) return ok({ history })
  const busy = `revision ${number} is ${status}: another Helm began it ${formatDuration(age)} ago, and has not finished`
  const fix = 'If that work has died, set repair: true, and a stale-after that is shorter than its age.'
  return ok({ history, busy, fix })
}

/** Back to the last one that Helm completed without a rollback. Helm has seen all the hooks of that one end. */
function recentRevisions({ revisions }: History, { snapshot }: Context): Result<StoredRelease[]> {
  const recent: StoredRelease[] = []
  for (const revision of revisions.slice(0, MAX_REVISIONS)) {
    // A record that is damaged must not keep the command from replacing it.
    const read = unlessPermanent<StoredRelease | undefined>(readRevision(snapshot, revision), undefined)
    if (!read.ok) return read
    if (!read.value || (revision.status === 'deployed' && !read.value.record.isRollback)) break
    recent.push(read.value)
  }
  return ok(recent)
}

/** One that is stuck is no reason to wait: the next deploy may be its cure. */
function runningHook(revisions: StoredRelease[], context: Context): Result<JudgedObject | undefined> {
  const hooks = revisions
    .flatMap((release) => judgeHooks(release, atAGlance(context)))
    .filter(({ ignored }) => !ignored)
  const unread = hooks.flatMap(({ verdict }) => verdict.problem ?? []).find((problem) => !isPermanent(problem))
  if (unread) return failure(unread)
  const isStuck = (cause: Cause) =>
    isFault(cause) && !['hook-unfinished', 'init-container-unfinished'].includes(cause.code)
  return ok(hooks.find((hook) => isRunningHook(hook) && !hook.causes.some(isStuck)))
}
