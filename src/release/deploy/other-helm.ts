// Whether something that holds no Lease is still at work on a release: a plain Helm, or a hook that an earlier run has
// left.
import type { Assessment } from '../../decision/assessment.js'
import { isFault, type Cause } from '../../decision/cause.js'
import { atAGlance, type Context } from '../../decision/context.js'
import { merge, part } from '../../decision/part.js'
import { finding } from '../../findings/finding.js'
import { rowOf } from '../../findings/subject.js'
import { readNewest, readRevision, type History } from '../../helm/history.js'
import { wasHeldAt } from '../../helm/lease.js'
import { isPending, releaseKey, type ReleaseId, type StoredRelease } from '../../helm/release.js'
import type { Lease } from '../../kube/kinds.js'
import { createdAt, describeRef, uidOf } from '../../kube/object.js'
import { attempt, gather, giveUp, isPermanent, unlessPermanent } from '../../kube/result.js'
import { isRunningHook, judgeHooks } from '../../readiness/hooks.js'
import type { JudgedObject } from '../../readiness/object.js'
import { formatDuration, latest } from '../../text/duration.js'
import { historiesOfStep } from './records.js'

/**
 * What the step is about to do. `judge` and `roll-back` do not wait for another Helm: the pending revision may be the
 * one to judge, and a rollback is the way out of it.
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

/**
 * Waits while another Helm, or a hook of an earlier run, is at work on one of the step's releases, and passes
 * otherwise. `expired` has, by release, the Lease of a holder that has died, whose pending revision is not waited for.
 * Failed reads are returned as problems.
 */
export function assessOthers(context: Context, intent: Intent, expired: ReadonlyMap<string, Lease>): Others {
  const { snapshot, now, settings } = context
  const { olderThan } = settings
  // A janitor has no interest in a release that is too young to be deleted.
  const isOldEnough = (history: History) =>
    olderThan === undefined ||
    unlessPermanent(() => now - readNewest(snapshot, history).record.deployedAt >= olderThan, true)
  // The stage that needs the records says best why they can never be read.
  const found = attempt(() => unlessPermanent(() => historiesOfStep(context), []))
  const { values, problems: unread } = gather(found.ok ? found.value : [], (history) =>
    isOldEnough(history) ? lookAt(history, expired.get(releaseKey(history)), intent, context) : [],
  )
  const looks = values.flat()
  const busy = looks.flatMap(({ history: release, busy: reason, fix }) => {
    if (!reason) return []
    const findings = [finding('release-busy', { release }, reason, { fix })]
    return part({ outcome: 'wait', findings, rows: [rowOf({ release }, 'waiting', reason, true)] })
  })
  return {
    ...merge([part({ problems: found.ok ? unread : [found.problem] }), ...busy]),
    present: looks.map(({ history: { namespace, name } }) => ({ namespace, name })),
    abandoned: looks.flatMap(({ history, isAbandoned }) => (isAbandoned && uidOf(history.revisions[0].stored)) || []),
  }
}

/** The state of one release. `busy` says what is still at work on it. */
interface Look {
  history: History
  busy?: string
  fix?: string
  isAbandoned?: boolean
}

function lookAt(history: History, expired: Lease | undefined, intent: Intent, context: Context): Look {
  const { settings, now } = context
  const [{ number, status, stored }] = history.revisions
  const age = now - createdAt(stored)
  const isOpen = isPending(status) && age < settings.staleAfter
  if (!isOpen && intent !== 'deploy') return { history }
  const recent = recentRevisions(history, context)
  const hook = runningHook(recent, context)

  const isAbandoned = isOpen && !hook && expired !== undefined && wasHeldAt(expired, createdAt(stored))
  if (isAbandoned || intent === 'judge' || intent === 'roll-back') return { history, isAbandoned }
  if (!isOpen) {
    return {
      history,
      busy: hook && `its hook ${describeRef(hook.ref)} is still running from an earlier run, and Helm would delete it`,
    }
  }
  // After its hooks, Helm applies the manifest at once and then only waits. So it cannot recreate what a teardown
  // deletes, and it may have died long ago.
  const activeAt = latest([createdAt(stored), ...(recent[0]?.hooks ?? []).map(({ startedAt }) => startedAt)]) ?? 0
  if (intent === 'delete' && !hook && now - activeAt >= settings.grace) return { history }
  return {
    history,
    busy: `revision ${number} is ${status}: another Helm began it ${formatDuration(age)} ago, and has not finished`,
    fix: 'If that work has died, set repair: true, and a stale-after that is shorter than its age.',
  }
}

/**
 * The revisions whose hooks may still be running: those after the last deployed one that is not a rollback. Helm has
 * seen all the hooks of that one end.
 */
function recentRevisions({ revisions }: History, { snapshot }: Context): StoredRelease[] {
  const recent: StoredRelease[] = []
  for (const revision of revisions.slice(0, MAX_REVISIONS)) {
    // A record that is damaged must not keep the command from replacing it.
    const release = unlessPermanent(() => readRevision(snapshot, revision))
    if (!release || (revision.status === 'deployed' && !release.record.isRollback)) break
    recent.push(release)
  }
  return recent
}

/** Finds a running hook to wait for. A stuck hook does not count, because the next deploy may be its cure. */
function runningHook(revisions: StoredRelease[], context: Context): JudgedObject | undefined {
  const hooks = revisions
    .flatMap((release) => judgeHooks(release, atAGlance(context)))
    .filter(({ ignored }) => !ignored)
  const unread = hooks.flatMap(({ verdict }) => verdict.problem ?? []).find((problem) => !isPermanent(problem))
  if (unread) giveUp(unread)
  const isStuck = (cause: Cause) =>
    isFault(cause) && !['hook-unfinished', 'init-container-unfinished'].includes(cause.code)
  return hooks.find((hook) => isRunningHook(hook) && !hook.causes.some(isStuck))
}
