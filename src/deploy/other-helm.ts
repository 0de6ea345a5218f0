// Whether something that holds no Lease is still at work on a release: a plain Helm, or a hook that an earlier run has left.
import { isFault } from '../diagnosis/cause.js'
import { EMPTY_ASSESSMENT, type Assessment, type Evaluation } from '../engine/assessment.js'
import { readRevision, type History } from '../helm/history.js'
import { wasHeldAt } from '../helm/lease.js'
import { isPending, releaseKey, type ReleaseId, type StoredRelease } from '../helm/release.js'
import { selectHistories } from '../helm/selection.js'
import { uniqueBy } from '../kube/collections.js'
import type { Lease } from '../kube/kinds.js'
import { createdAt } from '../kube/object.js'
import { concat, isTransient, problemsOf } from '../kube/result.js'
import { isRunningHook, judgeHooks } from '../readiness/hooks.js'
import type { JudgedObject } from '../readiness/object.js'
import { Observations } from '../readiness/observations.js'
import type { ReadinessPolicy } from '../readiness/policy.js'
import { RANK, type RankedFinding } from '../report/draft.js'
import { problemFindings } from '../report/problems.js'
import { releaseSubject } from '../report/report.js'
import { formatDuration, latest } from '../text/duration.js'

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
  evaluation: Evaluation,
  policy: ReadinessPolicy & { olderThan?: number | undefined },
  intent: Intent,
  expired: ReadonlyMap<string, Lease>,
): Others {
  const { snapshot, now } = evaluation
  const found = concat(
    policy.manifest ? [] : policy.releases.map((pattern) => selectHistories(snapshot, pattern, policy)),
  )
  const histories = uniqueBy(found.ok ? found.value : [], releaseKey).filter((history) => {
    const newest = policy.olderThan === undefined ? undefined : readRevision(snapshot, history.revisions[0])
    return !newest?.ok || now - newest.value.record.deployedAt >= (policy.olderThan ?? 0)
  })
  const looks = histories.map((history) => ({
    history,
    ...lookAt(history, expired.get(releaseKey(history)), intent, evaluation, policy),
  }))
  const busy = looks.flatMap(({ history, busy: reason }) => (reason ? { ...releaseSubject(history), reason } : []))
  // The stage that needs the records says best why they cannot be read.
  const problems = problemsOf([found].filter(isTransient))
  const fix = 'If that work has died, set repair: true, and a stale-after that is shorter than its age.'
  return {
    ...EMPTY_ASSESSMENT,
    outcome: problems.length || busy.length ? 'wait' : 'pass',
    objects: busy.map((row) => ({ ...row, state: 'waiting', blocking: true })),
    findings: [
      ...problemFindings(problems),
      ...busy.map(({ reason, ...subject }): RankedFinding => ({
        ...subject,
        level: 'error',
        code: 'release-busy',
        rank: RANK.release,
        message: reason,
        fix: reason.startsWith('revision') ? fix : undefined,
      })),
    ],
    present: histories.map(({ namespace, name }) => ({ namespace, name })),
    abandoned: looks.flatMap(
      ({ history, isAbandoned }) => (isAbandoned && history.revisions[0].stored.metadata.uid) || [],
    ),
  }
}

function lookAt(
  history: History,
  expired: Lease | undefined,
  intent: Intent,
  evaluation: Evaluation,
  policy: ReadinessPolicy,
): { busy?: string | undefined; isAbandoned?: boolean } {
  const [{ number, status, stored }] = history.revisions
  const age = evaluation.now - createdAt(stored)
  const isOpen = isPending(status) && age < policy.staleAfter
  if (!isOpen && intent !== 'deploy') return {}
  const recent = recentRevisions(history, evaluation)
  const hook = runningHook(recent, evaluation, policy)
  const isAbandoned = isOpen && !hook && expired !== undefined && wasHeldAt(expired, createdAt(stored))
  if (isAbandoned || intent === 'judge' || intent === 'roll-back') return { isAbandoned }
  if (!isOpen) {
    return {
      busy:
        hook &&
        `its hook ${hook.ref.kind} ${hook.ref.name} is still running from an earlier run, and Helm would delete it`,
    }
  }

  // Past its hooks, Helm applies at once and then only waits. It brings nothing back, and may have been dead for long.
  const activeAt = latest([createdAt(stored), ...(recent[0]?.hooks ?? []).map(({ startedAt }) => startedAt)]) ?? 0
  if (intent === 'delete' && !hook && evaluation.now - activeAt >= policy.grace) return {}
  return {
    busy: `revision ${number} is ${status}: another Helm began it ${formatDuration(age)} ago, and has not finished`,
  }
}

/** Back to the last one that Helm completed without a rollback. Helm has seen all the hooks of that one end. */
function recentRevisions({ revisions }: History, { snapshot }: Evaluation): StoredRelease[] {
  const recent: StoredRelease[] = []
  for (const revision of revisions.slice(0, MAX_REVISIONS)) {
    const read = readRevision(snapshot, revision)
    if (!read.ok || (revision.status === 'deployed' && !read.value.record.isRollback)) break
    recent.push(read.value)
  }
  return recent
}

/** One that is stuck is no reason to wait: the next deploy may be its cure. */
function runningHook(
  revisions: StoredRelease[],
  evaluation: Evaluation,
  policy: ReadinessPolicy,
): JudgedObject | undefined {
  const context = { ...evaluation, confirming: false, policy, observations: new Observations() }
  return revisions
    .flatMap((release) => judgeHooks(release, context))
    .find(
      (hook) =>
        !hook.ignored &&
        isRunningHook(hook) &&
        hook.causes.every(
          (cause) => !isFault(cause) || ['hook-unfinished', 'init-container-unfinished'].includes(cause.code),
        ),
    )
}
