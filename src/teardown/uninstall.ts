// Helm's side of a teardown: whether to run `helm uninstall`, wait for it, or leave the release alone.
import { deleteKey, refusalOf, type Action, type Attempt } from '../decision/action.js'
import { finding, type Finding } from '../findings/finding.js'
import { isDeleteHook } from '../helm/release.js'
import { createdAt, describeRef, kubectl } from '../kube/object.js'
import { giveUp, isPermanent, need } from '../kube/result.js'
import { isRunningHook } from '../readiness/hooks.js'
import { SECOND } from '../text/duration.js'
import { listUpTo, shellLine } from '../text/words.js'
import type { TeardownContext } from './context.js'
import { uninstallHazards } from './hazards.js'
import { hopelessHook, isHeldByHook } from './hooks.js'
import { deletesBeforeUninstall } from './order.js'
import { waitForOthers, yieldToOtherHelm } from './other-helm.js'
import { blockedStep, type UninstallFacts, type UninstallStep } from './step.js'

/** The server's clock is known to a second, and so are its timestamps. */
const CLOCK_ERROR = 2 * SECOND

/**
 * Decides Helm's next step for one release: run `helm uninstall`, wait for it, or wait for somebody else's. It passes
 * once the release is uninstalled, and fails if the release was deployed again, the uninstall is unsafe, or Helm has
 * given up. Throws if a read fails, or if a delete that must come first is refused.
 */
export function nextUninstallStep(facts: UninstallFacts, context: TeardownContext): UninstallStep {
  const { scan, record, attempt } = facts
  const { settings } = context
  if (attempt?.state === 'running') return whileHelmRuns(attempt, facts, context)
  if (record.state === 'redeployed') {
    const revision = record.history ? ` (revision ${record.history.revisions[0].number})` : ''
    return {
      outcome: 'fail',
      code: 'release-redeployed',
      message: `was deployed again${revision} during the teardown, and is left alone`,
    }
  }
  if (record.state === 'tiller') {
    const message = 'is still installed by Helm 2 (Tiller)'
    return blockedStep(
      scan,
      context,
      'release-managed-elsewhere',
      message,
      `Run ${shellLine('helm', 'delete', '--purge', scan.target.inventory.name)} with Helm 2 first.`,
    )
  }

  const refusal = refusalOf(attempt)
  // With a manifest file and no record, only Helm can tell whether it has the release.
  const mayBeInstalled = record.state !== 'gone' || (settings.manifest !== undefined && !scan.target.release?.record)
  const hasHistory = settings.purgesHistory && record.history !== undefined
  if (settings.uninstall && (mayBeInstalled || hasHistory) && !refusal && attempt?.state !== 'done') {
    return prepareUninstall(facts, context)
  }
  if (refusal && (record.state !== 'gone' || isPermanent(refusal))) {
    return { outcome: 'fail', code: 'uninstall-failed', message: refusal.message }
  }
  return record.state !== 'gone' && record.history ? waitForOthers(record.history, facts, context) : { outcome: 'pass' }
}

function whileHelmRuns({ action }: Attempt, { hooks, scan }: UninstallFacts, context: TeardownContext): UninstallStep {
  const { plannedAt = 0 } = scan.target
  // Helm is never stopped for a hook that an earlier run has left.
  const own = hooks.filter(({ live }) => live && createdAt(live) >= plannedAt - CLOCK_ERROR)
  const hook = hopelessHook(own, context) ? 'hopeless' : isHeldByHook(hooks, context.now) && 'waits'
  const actions: Action[] = hook && action.type === 'uninstall' ? [{ ...action, hook }] : []
  const step = { outcome: 'wait', code: 'uninstall-unfinished', actions } as const
  const awaited = own.find(isRunningHook)
  if (!awaited) return { ...step, message: 'helm uninstall is running' }
  const { ref, hook: events = [] } = awaited
  return {
    ...step,
    message: `helm uninstall waits for its ${events.join(', ')} hook, ${describeRef(ref)}`,
    fix: `Start from the hook's status and events: ${kubectl('describe', ref)}`,
  }
}

function prepareUninstall(facts: UninstallFacts, context: TeardownContext): UninstallStep {
  const { scan, record, attempt } = facts
  const { inventory, release } = scan.target
  const hasHooks = release?.hooks.some(isDeleteHook) ?? false
  const other = hasHooks && record.state === 'uninstalling' && !attempt?.started && !context.settings.dryRun
  const yielded = other ? yieldToOtherHelm(facts, context) : undefined
  if (yielded) return yielded

  const hazards = uninstallHazards(scan, context)

  const [refusal, wait] = (['refuse', 'wait'] as const).map((effect) =>
    hazards.find((hazard) => hazard.effect === effect),
  )
  if (refusal) {
    return {
      outcome: 'fail',
      code: 'uninstall-unsafe',
      message: `is not uninstalled, because ${refusal.message}`,
      fix: refusal.fix,
    }
  }
  if (wait) {
    return { outcome: 'wait', code: 'uninstall-unfinished', message: `is uninstalled last, because ${wait.message}` }
  }
  const warnings = hazards.map(({ message }): Finding =>
    finding(
      'uninstall-deletes-custom-resources',
      { release: inventory },
      `${context.settings.dryRun ? 'would be' : 'is'} uninstalled although ${message}`,
    ),
  )

  const early = deletesBeforeUninstall(scan, record.precondition, context)
  const [refused] = early.actions.flatMap(({ object }) => refusalOf(context.attempts.get(deleteKey(object))) ?? [])
  if (refused) giveUp(refused)
  if (early.waitingFor.length && !context.settings.dryRun) {
    const names = listUpTo(early.waitingFor.map(({ ref }) => describeRef(ref)))
    const message = `is uninstalled once the finalizers of ${names} have run, which may need an operator of the release`
    const fix = 'If a finalizer waits for something that Helm deletes, list its object under ignore.'
    return { outcome: 'wait', code: 'finalizer-pending', message, fix, actions: early.actions, learnt: { warnings } }
  }

  const { history, precondition } = record
  const lock = hasHooks && history ? need(context.snapshot.contents(history.revisions[0].stored)) : undefined
  // At the timeout the queue is emptied, and what was in it has never started.
  const isQueued = attempt?.state === 'queued' || (attempt?.state === 'outdated' && !attempt.started)
  return {
    outcome: 'wait',
    code: isQueued ? 'uninstall-queued' : 'uninstall-unfinished',
    message: isQueued ? 'is queued for helm uninstall' : 'is about to be uninstalled',
    actions: [{ type: 'uninstall', precondition, driver: history?.driver, lock }],
    // After a failed try, what the CRDs took along is gone already.
    learnt: attempt?.started ? {} : { warnings, plannedAt: scan.target.plannedAt ?? context.now },
  }
}
