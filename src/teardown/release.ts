import { uninstallKey, type Attempt } from '../decision/action.js'
import { outcomeOfProblems, worstOf, type Outcome } from '../decision/outcome.js'
import { part, unreadable } from '../decision/part.js'
import { otherOwner, releaseKey, sameRelease } from '../helm/release.js'
import { isTerminating, type KubeObject } from '../kube/object.js'
import { attempt, orElse } from '../kube/result.js'
import type { ObjectGrounds } from '../ownership/may-delete.js'
import { isPastGrace } from '../readiness/fail-early.js'
import { joinMessage } from '../text/words.js'
import { waitsForBatch } from './batches.js'
import type { TeardownContext } from './context.js'
import { danglingFindings } from './dangling.js'
import { dispositionsOf, type Disposition } from './disposition.js'
import { previewTeardown, wouldGo } from './dry-run.js'
import { describeProgress } from './findings.js'
import { judgeDeleteHooks } from './hooks.js'
import { issuedSecretFindings } from './issued-secrets.js'
import { nextDeletions } from './order.js'
import { stepForRecordElsewhere } from './record-elsewhere.js'
import { recordStateOf, type RecordState } from './record-state.js'
import { remainingWith, scanRelease, type Scan } from './scan.js'
import type { TeardownStatus } from './status.js'
import { unreadableStep, type UninstallFacts, type UninstallStep } from './step.js'
import type { TeardownTarget } from './targets.js'
import { nextUninstallStep } from './uninstall.js'

/**
 * Decides where the teardown of one release stands, and what to write next. It passes when Helm has finished and no
 * object remains that has to go. Failed reads are returned as problems, and nothing is written on an incomplete scan.
 */
export function judgeTeardown(chosen: TeardownTarget, context: TeardownContext): TeardownStatus {
  if (chosen.problem) return { ...unreadable(chosen.problem), target: chosen, remaining: [] }
  const scan = scanRelease(chosen, context)
  const record = attempt(() => recordStateOf(scan.target, context))
  if (!record.ok) {
    return { ...part({ problems: [record.problem, ...scan.problems] }), target: scan.target, remaining: [] }
  }

  const { inventory, release } = scan.target
  const uninstall = context.attempts.get(uninstallKey(inventory))
  if (isTooYoungNow(scan.target, record.value, context)) {
    return { ...part(), target: scan.target, remaining: [], redeployed: true }
  }
  const hooksMayRun = uninstall?.started === true || record.value.state === 'uninstalling'
  const facts: UninstallFacts = {
    scan,
    record: record.value,
    attempt: uninstall,
    hooks: release && hooksMayRun ? judgeDeleteHooks(release, context) : [],
    busy: terminatingIn(scan).length > 0,
  }
  const next = orElse(() => stepForRecordElsewhere(scan, context) ?? nextUninstallStep(facts, context), unreadableStep)
  const step = holdBackUninstall(next, facts)
  const installed = record.value.state !== 'gone' || step.outcome === 'wait' || step.problem !== undefined
  const releaseFacts = {
    inventory,
    installed,
    precondition: record.value.precondition,
    release: releaseStatus(scan, step, context),
  }
  const remaining = dispositionsOf(scan.owned, releaseFacts, context)

  const status = describeProgress(facts, step, remaining, installed, context)
  const planned = decideWrites(status, scan, step, context)
  const previewed = context.settings.dryRun && planned.actions.length > 0
  const result = previewed ? previewTeardown(planned, scan) : planned
  if (!context.confirming || (step.outcome !== 'pass' && !previewed)) return result
  const dangling = danglingFindings(inventory, wouldGo(remaining), context.snapshot)
  return { ...result, findings: [...result.findings, ...dangling, ...issuedSecretFindings(scan, context.snapshot)] }
}

/**
 * Corrects the message of a planned uninstall when the scan is incomplete, since `decideWrites` then drops the write.
 */
function holdBackUninstall(step: UninstallStep, { scan, attempt }: UninstallFacts): UninstallStep {
  const [problem] = scan.problems
  if (!problem || attempt || step.outcome !== 'wait' || !step.actions?.length) return step
  return {
    ...step,
    code: 'uninstall-unfinished',
    message: joinMessage('is not uninstalled until its objects can be read', problem.message),
  }
}

const terminatingIn = ({ owned }: Scan): KubeObject[] =>
  owned
    .filter(({ object, ignored, likelyForeign }) => isTerminating(object) && !ignored && !likelyForeign)
    .map(({ object }) => object)

/** Whether the release was deployed again before this run touched it. Under `older-than` it is then left alone. */
function isTooYoungNow(
  { inventory }: TeardownTarget,
  { state }: RecordState,
  { settings, attempts }: TeardownContext,
): boolean {
  const isTouched = ({ action, started, state: progress }: Attempt) =>
    (started || progress === 'running') && sameRelease(action.precondition.release, inventory)
  return state === 'redeployed' && settings.olderThan !== undefined && ![...attempts.values()].some(isTouched)
}

/** Tells `mayDelete` whether the release has gone. A dry run goes on as if the uninstall had happened. */
function releaseStatus(scan: Scan, step: UninstallStep, { settings }: TeardownContext): ObjectGrounds['release'] {
  if (settings.dryRun && step.actions?.length) return 'gone'
  const { inventory, release } = scan.target
  // With a manifest file, the record may be in a SQL database, or the file may be that of another release.
  const unrecorded = settings.manifest !== undefined && !release?.record
  const inUse =
    remainingWith('manifest', scan).length > 0 || scan.inManifest.some((object) => otherOwner(object, inventory))
  return step.outcome === 'pass' && !(unrecorded && inUse) ? 'gone' : 'maybe-installed'
}

/** The outcome, and the writes that come next. Nothing is written on a scan that is not complete. */
function decideWrites(
  status: TeardownStatus,
  scan: Scan,
  step: UninstallStep,
  context: TeardownContext,
): TeardownStatus {
  const { remaining } = status
  const having = (effect: Disposition['effect']) => remaining.some((disposition) => disposition.effect === effect)
  const deletes = remaining.flatMap(({ effect, action }) => (effect === 'delete' && action) || [])
  const end = (...outcomes: Outcome[]) => ({ ...status, outcome: worstOf(outcomes) })
  const outlasts = (what: string) => isPastGrace(`${what} ${releaseKey(scan.target.inventory)}`, context)

  if (scan.problems.length) return end(outcomeOfProblems(scan.problems), step.outcome)
  if (step.outcome !== 'pass') return { ...end(step.outcome), actions: step.actions ?? [] }
  if (deletes.length) {
    const actions = waitsForBatch(context)
      ? []
      : nextDeletions(deletes, context.settings.dryRun ? [] : terminatingIn(scan))
    return { ...end('wait'), target: { ...status.target, existed: true }, actions }
  }
  if (having('wait') || scan.unknown.some(({ object }) => isTerminating(object))) return end('wait')
  // An object that is ours will soon go anyway. The right to read its owner matters only if it stays.
  if (scan.unknown.length) {
    const problems = [...status.problems, ...scan.unknown.map(({ problem }) => problem)]
    return outlasts('unknown') ? { ...end('error'), problems } : end('wait')
  }
  // A namespace that is being deleted takes the record first, and the other objects a moment later.
  if (having('overdue') && !outlasts('overdue')) return end('wait')
  return end(having('overdue') || having('fail') ? 'fail' : 'pass', outcomeOfProblems(status.problems))
}
