// Helm's side of a teardown: whether to run `helm uninstall`, wait for it, or leave the release alone.
import { deleteKey, refusalOf, UNINSTALL_LOCK, type Action, type Attempt } from '../engine/action.js'
import { outcomeOfProblems, type Outcome } from '../engine/outcome.js'
import type { History } from '../helm/history.js'
import { isDeleteHook, releaseKey } from '../helm/release.js'
import { isPresent } from '../kube/collections.js'
import { isPermanent, ok, type Problem } from '../kube/result.js'
import { isPastGrace } from '../readiness/fail-early.js'
import type { JudgedObject } from '../readiness/object.js'
import { RANK, type RankedFinding } from '../report/draft.js'
import { releaseSubject } from '../report/report.js'
import { SECOND } from '../text/duration.js'
import { shellLine, listUpTo } from '../text/words.js'
import type { TeardownContext } from './context.js'
import { uninstallHazards } from './hazards.js'
import { failedHookOnRecord, isRunningHook } from './hooks.js'
import { deletesBeforeUninstall } from './order.js'
import type { RecordState } from './record-state.js'
import type { Scan } from './scan.js'
import type { TeardownTarget } from './targets.js'

/** How long another Helm may show no sign of life before it is taken to have been killed. */
const ABANDONED_AFTER = 10 * SECOND

export interface UninstallStep {
  /** `pass` once Helm has finished with the release. */
  outcome: Outcome
  message?: string
  fix?: string | undefined
  problem?: Problem
  actions?: Action[]
  /** What this step has learnt, for later ones. */
  learnt?: Partial<Pick<TeardownTarget, 'warnings' | 'sawHooksRun'>>
}

export interface UninstallFacts {
  scan: Scan
  record: RecordState
  /** This run's own `helm uninstall`. */
  attempt: Attempt | undefined
  hooks: JudgedObject[]
  /** Objects of the release are being deleted. */
  busy: boolean
}

export function nextUninstallStep(facts: UninstallFacts, context: TeardownContext): UninstallStep {
  const { scan, record, attempt } = facts
  const { policy } = context
  if (attempt?.state === 'running') return { outcome: 'wait', message: 'helm uninstall is running' }
  if (record.state === 'redeployed') {
    const revision = record.history ? ` (revision ${record.history.revisions[0].number})` : ''
    return { outcome: 'fail', message: `was deployed again${revision} during the teardown, and is left alone` }
  }
  if (record.state === 'tiller') {
    const message = 'is still installed by Helm 2 (Tiller)'
    return blockedStep(
      scan,
      context,
      message,
      `Run ${shellLine('helm', 'delete', '--purge', scan.target.inventory.name)} with Helm 2 first.`,
    )
  }

  const refusal = refusalOf(attempt)
  // With a manifest file and no record, only Helm can tell whether it has the release.
  const mayBeInstalled = record.state !== 'gone' || (policy.manifest !== undefined && !scan.target.release?.record)
  if (policy.uninstall && mayBeInstalled && !refusal && attempt?.state !== 'done') {
    return prepareUninstall(facts, context)
  }
  if (refusal && (record.state !== 'gone' || isPermanent(refusal))) return { outcome: 'fail', message: refusal.message }
  return record.state !== 'gone' && record.history ? waitForOthers(record.history, facts, context) : { outcome: 'pass' }
}

const unreadableStep = (problem: Problem): UninstallStep => ({ outcome: outcomeOfProblems([problem]), problem })

function prepareUninstall(facts: UninstallFacts, context: TeardownContext): UninstallStep {
  const { scan, record, attempt } = facts
  const { inventory, release } = scan.target
  const hasHooks = release?.hooks.some(isDeleteHook) ?? false
  const other = hasHooks && record.state === 'uninstalling' && !attempt?.started && !context.policy.dryRun
  const yielded = other ? yieldToOtherHelm(facts, context) : undefined
  if (yielded) return yielded

  const hazards = uninstallHazards(scan, context)
  if (!hazards.ok) return unreadableStep(hazards.problem)
  const [refusal, wait] = (['refuse', 'wait'] as const).map((effect) =>
    hazards.value.find((hazard) => hazard.effect === effect),
  )
  if (refusal) return { outcome: 'fail', message: `is not uninstalled, because ${refusal.message}`, fix: refusal.fix }
  if (wait) return { outcome: 'wait', message: `is uninstalled last, because ${wait.message}` }
  const warnings = hazards.value.map(({ message }): RankedFinding => ({
    ...releaseSubject(inventory),
    level: 'warning',
    rank: RANK.release,
    message,
  }))

  const early = deletesBeforeUninstall(scan, record.precondition, context)
  const [refused] = early.actions.flatMap(({ object }) => refusalOf(context.attempts.get(deleteKey(object))) ?? [])
  if (refused) return unreadableStep(refused)
  if (early.waitingFor.length && !context.policy.dryRun) {
    const names = listUpTo(early.waitingFor.map(({ ref }) => `${ref.kind} ${ref.name}`))
    const message = `is uninstalled once the finalizers of ${names} have run, which may need an operator of the release`
    return { outcome: 'wait', message, actions: early.actions, learnt: { warnings } }
  }

  const { history, precondition } = record
  const lock = hasHooks && history ? context.snapshot.contents(history.revisions[0].stored) : ok(undefined)
  if (!lock.ok) return unreadableStep(lock.problem)
  // Helm's requests have no timeout. Without hooks to wait for, a run that takes longer than this is hung.
  const timeoutMs = hasHooks ? undefined : (15 + inventory.entries.length / 2) * SECOND
  return {
    outcome: 'wait',
    message: attempt?.state === 'queued' ? 'is queued for helm uninstall' : 'is about to be uninstalled',
    actions: [{ type: 'uninstall', precondition, driver: history?.driver, timeoutMs, lock: lock.value }],
    // After a failed try, what the CRDs took along is gone already.
    learnt: attempt?.started ? {} : { warnings },
  }
}

/** A second `helm uninstall` would delete the hooks of the first and start them again. Nothing, if the first has ended. */
function yieldToOtherHelm(
  { scan, record, hooks, busy }: UninstallFacts,
  { observations, now }: TeardownContext,
): UninstallStep | undefined {
  const { inventory, sawHooksRun } = scan.target
  const problem = hooks.map(({ verdict }) => verdict.problem).find(isPresent)
  if (problem) return unreadableStep(problem)
  const message = 'is being uninstalled by another run of Helm'
  if (hooks.some(isRunningHook)) return { outcome: 'wait', message, learnt: { sawHooksRun: true } }

  const failed = hooks.find(({ verdict }) => verdict.state === 'failed')
  const locked = record.history?.revisions[0].stored.metadata.annotations?.[UNINSTALL_LOCK] !== undefined
  if (failed && !locked) {
    return sawHooksRun
      ? { outcome: 'fail', message: `is stuck in uninstalling: its hook ${failed.ref.name} failed` }
      : undefined
  }
  const unchanged = `${releaseKey(inventory)} ${record.precondition.versions} ${scan.owned.length}`
  return busy || now - observations.since(`quiet ${unchanged}`, now) < ABANDONED_AFTER
    ? { outcome: 'wait', message }
    : undefined
}

/** The release is installed, and this run is not the one to uninstall it. */
function waitForOthers(
  history: History,
  { scan, record, hooks, busy }: UninstallFacts,
  context: TeardownContext,
): UninstallStep {
  const [newest] = history.revisions
  const command = shellLine('helm', 'uninstall', history.name, '-n', history.namespace)
  const blocked = (message: string, fix: string) => blockedStep(scan, context, message, fix)
  if (record.state !== 'uninstalling') {
    return blocked(
      `revision ${newest.number} is ${newest.status}, and nobody is uninstalling it`,
      `Set uninstall: true, or run ${command} first.`,
    )
  }
  const failed =
    hooks.find(({ verdict }) => verdict.state === 'failed')?.ref.name ?? failedHookOnRecord(context.snapshot, newest)
  if (failed) {
    return blocked(
      `is stuck in uninstalling: its hook ${failed} failed`,
      `Mend the hook and uninstall again, or skip it: ${command} --no-hooks`,
    )
  }
  if (busy || hooks.some(isRunningHook)) return { outcome: 'wait', message: 'is uninstalling' }
  return blocked(
    'is stuck in uninstalling, and nothing of it is being deleted',
    `Set uninstall: true, or run ${command} again.`,
  )
}

function blockedStep({ target }: Scan, context: TeardownContext, message: string, fix: string): UninstallStep {
  return { outcome: isPastGrace(releaseKey(target.inventory), context) ? 'fail' : 'wait', message, fix }
}
