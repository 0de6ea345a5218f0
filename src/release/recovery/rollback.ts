// Carries out what `decideRollback` has decided: it runs `helm rollback`, again where that can help, and the writes around it.
import {
  actionKey,
  isOpen,
  preconditionOf,
  refusalOf,
  rollbackKey,
  type Action,
  type Attempt,
  type Attempts,
  type Precondition,
  type RollbackAction,
} from '../../decision/action.js'
import type { Assessment } from '../../decision/assessment.js'
import type { Context } from '../../decision/context.js'
import { outcomeOfProblems, worstOnceFinished, type Outcome } from '../../decision/outcome.js'
import { part } from '../../decision/part.js'
import { finding, type Finding } from '../../findings/finding.js'
import { rowOf } from '../../findings/subject.js'
import { describeRepair } from '../../helm/description.js'
import { findHistories, readNewest, type History } from '../../helm/history.js'
import { isPending, releaseKey, sameRelease, type StoredRelease } from '../../helm/release.js'
import { attempt, isPermanent, orElse } from '../../kube/result.js'
import { joinMessage } from '../../text/words.js'
import { commandFor } from './advice.js'
import { decideRollback, revisionsAfter, type Candidate, type RollbackPlan } from './decide-rollback.js'
import { notRolledBack } from './failed-releases.js'
import { aroundConflictActions, keepActions, putBackActions, unkeepActions } from './rollback-writes.js'
import type { Undoing } from './undoing.js'

export interface Rollbacks extends Assessment {
  undoings: Undoing[]
  /** By release. A plan stands once Helm has begun on it. */
  plans: ReadonlyMap<string, RollbackPlan>
}

/** Where one release's rollback stands. An `undoing` that still waits says what to report if the time runs out. */
interface Step {
  outcome: Outcome
  plan?: RollbackPlan
  actions?: Action[]
  undoing?: Undoing
  finding?: Finding
}

/** Those that a Helm with `--atomic` passes on to its own rollback. Conflicts are decided for each rollback. */
const INHERITED_FLAGS = ['--no-hooks', '--force', '--force-replace', '--server-side']

export function assessRollbacks(context: Context, candidates: Candidate[], previous: Rollbacks | undefined): Rollbacks {
  const steps = candidates.map((candidate): Step => {
    const plan = context.attempts.get(rollbackKey(candidate.id))?.started
      ? previous?.plans.get(releaseKey(candidate.id))
      : undefined
    const step = attempt(() => stepOf(candidate, plan, context))
    if (step.ok) return step.value
    const { revision: failed } = candidate
    const undoing = failed && undoingOf(failed, plan, context.attempts, step.problem.message)
    return { outcome: outcomeOfProblems([step.problem]), plan, undoing }
  })
  const undoings = steps.flatMap(({ undoing }) => undoing ?? [])
  const plans = steps.flatMap(({ plan }) => plan ?? [])
  return {
    ...part(),
    outcome: worstOnceFinished(steps.map(({ outcome }) => outcome)),
    actions: steps.flatMap(({ actions = [] }) => actions),
    findings: steps.flatMap(({ finding }) => finding ?? []),
    rows: undoings.flatMap(({ failed, error }) =>
      error ? rowOf({ release: failed }, 'waiting', 'is being rolled back', true) : [],
    ),
    undoings,
    plans: new Map(plans.map((plan) => [releaseKey(plan.failed), plan])),
  }
}

/** Brings `soFar` up to date with the Helms that have ended since. */
export function settleRollbacks(soFar: Rollbacks, attempts: Attempts): Rollbacks {
  const undoings = soFar.undoings.map((undoing) => {
    const attempt = attempts.get(rollbackKey(undoing.failed))
    return undoing.error && attempt ? { ...undoing, error: errorOf(attempt, undoing.error) } : undoing
  })
  return { ...soFar, undoings }
}

const errorOf = (attempt: Attempt | undefined, otherwise: string): string | undefined =>
  attempt?.state === 'done' ? undefined : (attempt?.failures.at(-1)?.message ?? otherwise)

function undoingOf(
  failed: StoredRelease,
  plan: RollbackPlan | undefined,
  attempts: Attempts,
  otherwise = 'the step had to end first',
): Undoing {
  const notes = [...attempts.values()].flatMap((attempt) => {
    const { action, state } = attempt
    if (action.type !== 'apply' || !sameRelease(action.precondition.release, failed)) return []
    const refusal = refusalOf(attempt)
    const { kind, metadata } = action.object
    if (refusal) return joinMessage(`${kind} ${metadata.name} could not be changed ${action.purpose}`, refusal.message)
    return (state === 'done' && action.note) || []
  })
  return {
    failed,
    by: 'helm-gate',
    recovery: 'unknown',
    target: plan?.target.record.revision,
    error: errorOf(attempts.get(rollbackKey(failed)), otherwise),
    details: [...(plan?.passedOver ?? []), ...notes],
    harm: attempts.get(rollbackKey(failed))?.started ? plan : undefined,
  }
}

/** `begun` is the plan that Helm has begun on, if it has. */
function stepOf(candidate: Candidate, begun: RollbackPlan | undefined, context: Context): Step {
  const { id, killedHelm } = candidate
  const { driver, dryRun } = context.settings
  const [history] = findHistories(context.snapshot, id, driver)
  const decision = begun && history ? begun : decideRollback(candidate, history, context)
  if (decision.type === 'leave')
    return { outcome: 'pass', finding: { ...notRolledBack(id, decision.why), details: decision.passedOver } }
  if (decision.type === 'not-needed' || !history) {
    return { outcome: 'pass', undoing: { failed: decision.failed, by: 'helm-gate', recovery: 'not-needed' } }
  }
  if (dryRun) return { outcome: 'pass', finding: describeDryRun(decision) }
  const precondition = { ...preconditionOf(id, driver, [history]), needsNoLease: Boolean(killedHelm) }
  return { ...goBack(candidate, decision, history, precondition, context), plan: decision }
}

const describeDryRun = ({ failed, target, passedOver }: RollbackPlan): Finding =>
  finding('dry-run', { release: failed }, `would be rolled back to revision ${target.record.revision} (dry run)`, {
    level: 'warning',
    details: passedOver,
    place: 'release',
  })

function goBack(
  candidate: Candidate,
  plan: RollbackPlan,
  history: History,
  precondition: Precondition,
  context: Context,
): Step {
  const { snapshot, attempts } = context
  const { failed, target } = plan
  const { own, killedHelm } = candidate
  const since = revisionsAfter(snapshot, history, failed)
  const newest = readNewest(snapshot, history)
  const attempt = attempts.get(rollbackKey(failed))
  const undoing = { ...undoingOf(failed, plan, attempts), retry: commandFor(target, newest) }
  const waitFor = (...actions: Action[]): Step => ({ outcome: 'wait', undoing, actions })
  const leave = (why: string): Step => ({ outcome: 'pass', finding: notRolledBack(failed, why) })

  const keeping = attempt?.started ? [] : keepActions(plan, precondition)
  for (const action of keeping) {
    const refusal = refusalOf(attempts.get(actionKey(action)))
    const { kind, metadata } = action.object
    const why = `that would delete ${kind} ${metadata.name} with what it holds, and it could not be marked to stay`
    if (refusal && !killedHelm) return leave(joinMessage(why, refusal.message))
  }
  const unmarked = keeping.filter((action) => isOpen(attempts.get(actionKey(action))))
  if (unmarked.length) return waitFor(...unmarked)
  if (attempt?.state === 'refused' && !attempt.started) return leave(errorOf(attempt, '') ?? '')

  const rollback = rollbackAction(candidate, plan, history, precondition)
  if (attempt?.state === 'running' || attempt?.state === 'queued') return waitFor(rollback)
  const { status, rollbackTo, isRollback } = newest.record
  // Helm may have lost its connection only after its last write.
  const hasLanded = since.length > 0 && status === 'deployed' && rollbackTo === target.record.revision
  const isOvertaken =
    since.length > own.length + (attempt?.failures.length ?? 0) + Number(hasLanded) ||
    since.some(({ record }) => !record.isRollback || (record.status === 'deployed' && !hasLanded))
  const hasSucceeded = attempt?.state === 'done' || hasLanded
  const ended: Step = hasSucceeded
    ? { outcome: 'pass', undoing: { ...undoing, error: undefined } }
    : { outcome: 'fail', undoing }
  if (isOvertaken) return ended

  // A record that stays pending would make Helm refuse every upgrade.
  const edit = { status: 'failed', description: describeRepair(newest, 'failed') } as const
  const tidy: Action = { type: 'edit', precondition, record: newest.record.stored, edit }
  if (isPending(status) && !refusalOf(attempts.get(actionKey(tidy)))) return waitFor(tidy)
  if (!hasSucceeded && !refusalOf(attempt)) return waitFor(rollback)
  if (!isRollback) return ended

  const hasConflict = refusalOf(attempt)?.code === 'upgrade-field-conflict'
  function tidyUp(): Step {
    const actions = [
      ...(hasSucceeded ? unkeepActions(plan, precondition) : []),
      ...(hasConflict ? aroundConflictActions(snapshot, plan, precondition) : []),
      ...putBackActions(snapshot, candidate.baseline?.handEdits ?? [], precondition),
    ].filter((action) => isOpen(attempts.get(actionKey(action))))
    return actions.length ? { ...ended, outcome: 'wait', actions } : ended
  }
  return orElse(tidyUp, (problem): Step => (isPermanent(problem) ? ended : { ...ended, outcome: 'wait' }))
}

function rollbackAction(
  { killedHelm }: Candidate,
  { target, overwritten }: RollbackPlan,
  { driver }: History,
  precondition: Precondition,
): RollbackAction {
  const inherited = (killedHelm?.flags ?? []).filter(({ name }) => INHERITED_FLAGS.includes(name))
  const flags = [
    ...inherited.map(({ name, value }) => `${name}=${value}`),
    ...(overwritten.length ? ['--force-conflicts'] : []),
  ]
  return { type: 'rollback', precondition, driver, target, flags, helm: killedHelm }
}
