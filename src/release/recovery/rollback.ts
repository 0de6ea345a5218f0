// Carries out what `decideRollback` has decided: it runs `helm rollback`, again where that can help, and the writes
// around it.
import {
  actionKey,
  isOpen,
  preconditionOf,
  refusalOf,
  rollbackKey,
  type Action,
  type Attempt,
  type Attempts,
} from '../../decision/action.js'
import type { Context } from '../../decision/context.js'
import { outcomeOfProblems, worstOnceFinished } from '../../decision/outcome.js'
import { merge, part, type Part } from '../../decision/part.js'
import { finding } from '../../findings/finding.js'
import { rowOf } from '../../findings/subject.js'
import { describeRepair } from '../../helm/description.js'
import { findHistories, readNewest, type History } from '../../helm/history.js'
import { isPending, sameRelease, type StoredRelease } from '../../helm/release.js'
import type { HelmRun } from '../../helm/runs.js'
import { describeObject } from '../../kube/object.js'
import { isPermanent, orElse } from '../../kube/result.js'
import { joinMessage } from '../../text/words.js'
import type { ReleaseRun } from '../release-run.js'
import { commandFor } from './advice.js'
import { decideRollback, revisionsAfter, type RollbackPlan } from './decide-rollback.js'
import { notRolledBack } from './failed-releases.js'
import type { RollbackStatus } from './rollback-status.js'
import { aroundConflictActions, keepActions, putBackActions, unkeepActions } from './rollback-writes.js'

export interface Rollbacks extends Part {
  statuses: RollbackStatus[]
}

/** Where one release's rollback stands. A `status` that still waits says what to report if the time runs out. */
interface Progress extends Part {
  status?: RollbackStatus
}

/** The flags that a Helm with `--atomic` passes on to its own rollback. Conflicts are decided for each rollback. */
const INHERITED_FLAGS = ['--no-hooks', '--force', '--force-replace', '--server-side']

/**
 * Plans the next writes of each release's rollback. It decides anew until Helm has started, and keeps to that plan from
 * then on. It waits while a write is to come, and fails if Helm has given up. A failed read becomes the `error` of that
 * release's status.
 */
export function assessRollbacks(context: Context, releases: ReleaseRun[], previous: Rollbacks | undefined): Rollbacks {
  const { attempts } = context
  const parts = releases.map((release) => {
    const { id, revision } = release
    const earlier = previous?.statuses.find(({ failed }) => sameRelease(failed, id))
    const begun = attempts.get(rollbackKey(id))?.started ? earlier?.plan : undefined
    return orElse(
      () => progressOf(release, begun, context),
      (problem): Progress => ({
        ...part({ outcome: outcomeOfProblems([problem]) }),
        status: revision && statusOf(revision, begun, attempts, problem.message),
      }),
    )
  })
  const statuses = parts.flatMap(({ status }) => status ?? [])
  const rows = statuses.flatMap(({ failed, error }) =>
    error ? rowOf({ release: failed }, 'waiting', 'is being rolled back', true) : [],
  )
  return { ...merge(parts, worstOnceFinished), rows, statuses }
}

/** Brings a status up to date with a Helm that has ended since. */
export function settleRollback(status: RollbackStatus, attempts: Attempts): RollbackStatus {
  const helm = attempts.get(rollbackKey(status.failed))
  return status.error && helm ? { ...status, error: errorOf(helm, status.error) } : status
}

const errorOf = (helm: Attempt | undefined, otherwise: string): string | undefined =>
  helm?.state === 'done' ? undefined : (helm?.failures.at(-1)?.message ?? otherwise)

function statusOf(
  failed: StoredRelease,
  plan: RollbackPlan | undefined,
  attempts: Attempts,
  otherwise = 'the step had to end first',
): RollbackStatus {
  const helm = attempts.get(rollbackKey(failed))
  const notes = [...attempts.values()].flatMap((write) => {
    const { action, state } = write
    if (action.type !== 'apply' || !sameRelease(action.precondition.release, failed)) return []
    const refusal = refusalOf(write)
    if (refusal) {
      return joinMessage(`${describeObject(action.object)} could not be changed ${action.purpose}`, refusal.message)
    }
    return (state === 'done' && action.note) || []
  })
  return {
    failed,
    by: 'helm-gate',
    recovery: 'unknown',
    target: plan?.target.record.revision,
    error: errorOf(helm, otherwise),
    details: [...(plan?.passedOver ?? []), ...notes],
    plan,
    hasBegun: helm?.started,
  }
}

/** `begun` is the plan that Helm has begun on, if it has. */
function progressOf(release: ReleaseRun, begun: RollbackPlan | undefined, context: Context): Progress {
  const { id } = release
  const { driver, dryRun } = context.settings
  const [history] = findHistories(context.snapshot, id, driver)
  const decision = begun && history ? begun : decideRollback(release, history, context)
  if (decision.type === 'leave') return part({ findings: [notRolledBack(id, decision.why, decision.passedOver)] })
  if (decision.type === 'not-needed' || !history) {
    return { ...part(), status: { failed: decision.failed, by: 'helm-gate', recovery: 'not-needed' } }
  }
  if (!dryRun) return goBack(release, decision, history, context)
  const message = `would be rolled back to revision ${decision.target.record.revision} (dry run)`
  return part({
    findings: [
      finding('dry-run', { release: id }, message, {
        level: 'warning',
        place: 'release',
        details: decision.passedOver,
      }),
    ],
  })
}

/** Returns the next write of a plan: first the annotations that spare data, then Helm, and then the tidying up. */
function goBack(
  { own, killedHelm, before }: ReleaseRun,
  plan: RollbackPlan,
  history: History,
  context: Context,
): Progress {
  const { snapshot, attempts, settings } = context
  const { failed, target } = plan
  const precondition = { ...preconditionOf(history, settings.driver, [history]), needsNoLease: Boolean(killedHelm) }
  const since = revisionsAfter(snapshot, history, failed)
  const newest = readNewest(snapshot, history)
  const helm = attempts.get(rollbackKey(failed))
  const status = { ...statusOf(failed, plan, attempts), retry: commandFor(target, newest) }
  const waitFor = (...actions: Action[]): Progress => ({ ...part({ outcome: 'wait', actions }), status })
  const leave = (why: string) => part({ findings: [notRolledBack(failed, why)] })
  const isDue = (action: Action) => isOpen(attempts.get(actionKey(action)))
  const refusalTo = (action: Action) => refusalOf(attempts.get(actionKey(action)))

  const marks = helm?.started ? [] : keepActions(plan, precondition)
  const refused = killedHelm ? undefined : marks.find(refusalTo)
  if (refused) {
    const why = `that would delete ${describeObject(refused.object)} with what it holds, and it could not be marked to stay`
    return leave(joinMessage(why, refusalTo(refused)?.message))
  }
  if (marks.some(isDue)) return waitFor(...marks.filter(isDue))

  const refusal = refusalOf(helm)
  if (refusal && !helm?.started) return leave(refusal.message)
  const flags = flagsFor(plan, killedHelm)
  const rollback: Action = { type: 'rollback', precondition, driver: history.driver, target, flags, helm: killedHelm }
  if (helm?.state === 'running' || helm?.state === 'queued') return waitFor(rollback)

  const { record } = newest
  // Helm may have lost its connection only after its last write.
  const hasLanded = since.length > 0 && record.status === 'deployed' && record.rollbackTo === target.record.revision
  const isOvertaken =
    since.length > own.length + (helm?.failures.length ?? 0) + Number(hasLanded) ||
    since.some((later) => !later.record.isRollback || (later.record.status === 'deployed' && !hasLanded))
  const hasSucceeded = helm?.state === 'done' || hasLanded
  const ended: Progress = hasSucceeded
    ? { ...part(), status: { ...status, error: undefined } }
    : { ...part({ outcome: 'fail' }), status }
  if (isOvertaken) return ended

  // A record that stays pending would make Helm refuse every upgrade.
  const edit = { status: 'failed', description: describeRepair(newest, 'failed') } as const
  const unlock: Action = { type: 'edit', precondition, record: record.stored, edit }
  if (isPending(record.status) && !refusalTo(unlock)) return waitFor(unlock)
  if (!hasSucceeded && !refusal) return waitFor(rollback)
  if (!record.isRollback) return ended

  function tidyUp(): Progress {
    const actions = [
      ...(hasSucceeded ? unkeepActions(plan, precondition) : []),
      ...(refusal?.code === 'upgrade-field-conflict' ? aroundConflictActions(snapshot, plan, precondition) : []),
      ...putBackActions(snapshot, before?.handEdits ?? [], precondition),
    ].filter(isDue)
    return actions.length ? { ...ended, outcome: 'wait', actions } : ended
  }
  return orElse(tidyUp, (problem): Progress => (isPermanent(problem) ? ended : { ...ended, outcome: 'wait' }))
}

function flagsFor({ overwritten }: RollbackPlan, killedHelm: HelmRun | undefined): string[] {
  const inherited = (killedHelm?.flags ?? []).filter(({ name }) => INHERITED_FLAGS.includes(name))
  return [
    ...inherited.map(({ name, value }) => `${name}=${value}`),
    ...(overwritten.length ? ['--force-conflicts'] : []),
  ]
}
