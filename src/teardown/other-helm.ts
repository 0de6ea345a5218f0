// A release that somebody else is uninstalling, or should be.
import { UNINSTALL_LOCK } from '../decision/action.js'
import { durationOf } from '../decision/context.js'
import type { FindingCode } from '../findings/table.js'
import type { History } from '../helm/history.js'
import { releaseKey } from '../helm/release.js'
import { isPresent } from '../kube/collections.js'
import { giveUp } from '../kube/result.js'
import { isRunningHook } from '../readiness/hooks.js'
import { SECOND } from '../text/duration.js'
import { shellLine } from '../text/words.js'
import type { TeardownContext } from './context.js'
import { failedHookOnRecord, hopelessHook } from './hooks.js'
import { blockedStep, type UninstallFacts, type UninstallStep } from './step.js'

/** How long another Helm may show no sign of life before it is taken to have been killed. */
const ABANDONED_AFTER = 10 * SECOND

/**
 * Waits for another Helm that is uninstalling the release, because a second `helm uninstall` would delete its hooks and
 * start them again. Fails if a hook that this run has seen running fails or cannot succeed. Returns undefined once the
 * other Helm seems to have ended, and throws if a hook cannot be read.
 */
export function yieldToOtherHelm(facts: UninstallFacts, context: TeardownContext): UninstallStep | undefined {
  const { scan, record, hooks, busy } = facts

  const { inventory, sawHooksRun } = scan.target
  const problem = hooks.map(({ verdict }) => verdict.problem).find(isPresent)
  if (problem) giveUp(problem)
  const message = 'is being uninstalled by another run of Helm'
  if (hooks.some(isRunningHook)) {
    return (
      stuckOnHook(facts, context) ?? {
        outcome: 'wait',
        code: 'uninstall-unfinished',
        message,
        learnt: { sawHooksRun: true },
      }
    )
  }

  const failed = hooks.find(({ verdict }) => verdict.state === 'failed')
  const locked = record.history?.revisions[0].stored.metadata.annotations?.[UNINSTALL_LOCK] !== undefined
  if (failed && !locked) {
    return sawHooksRun
      ? {
          outcome: 'fail',
          code: 'uninstall-hook-failed',
          message: `is stuck in uninstalling: its hook ${failed.ref.name} failed`,
        }
      : undefined
  }
  const unchanged = `${releaseKey(inventory)} ${record.precondition.versions} ${scan.owned.length}`
  return busy || durationOf(`quiet ${unchanged}`, context) < ABANDONED_AFTER
    ? { outcome: 'wait', code: 'uninstall-unfinished', message }
    : undefined
}

function stuckOnHook({ scan, hooks }: UninstallFacts, context: TeardownContext): UninstallStep | undefined {
  const { name, namespace } = scan.target.inventory
  const hook = hopelessHook(hooks, context)
  return (
    hook && {
      outcome: 'fail',
      code: 'uninstall-hook-failed',
      message: `is stuck in uninstalling: its hook ${hook.ref.name} cannot succeed`,
      fix: `Mend the hook, or skip it: ${shellLine('helm', 'uninstall', name, '-n', namespace)} --no-hooks`,
    }
  )
}

/**
 * Waits for somebody else to uninstall a release that this run does not uninstall. It fails after `grace` if nobody is
 * doing so, or if a delete hook has failed.
 */
export function waitForOthers(history: History, facts: UninstallFacts, context: TeardownContext): UninstallStep {
  const { scan, record, hooks, busy } = facts
  const [newest] = history.revisions
  const command = shellLine('helm', 'uninstall', history.name, '-n', history.namespace)
  const blocked = (code: FindingCode, message: string, fix: string) => blockedStep(scan, context, code, message, fix)
  if (record.state !== 'uninstalling') {
    return blocked(
      'release-still-installed',
      `revision ${newest.number} is ${newest.status}, and nobody is uninstalling it`,
      `Set uninstall: true, or run ${command} first.`,
    )
  }
  const failed =
    hooks.find(({ verdict }) => verdict.state === 'failed')?.ref.name ?? failedHookOnRecord(context.snapshot, newest)
  if (failed) {
    return blocked(
      'uninstall-hook-failed',
      `is stuck in uninstalling: its hook ${failed} failed`,
      `Mend the hook and uninstall again, or skip it: ${command} --no-hooks`,
    )
  }
  if (busy || hooks.some(isRunningHook)) {
    return stuckOnHook(facts, context) ?? { outcome: 'wait', code: 'uninstall-unfinished', message: 'is uninstalling' }
  }
  return blocked(
    'uninstall-stuck',
    'is stuck in uninstalling, and nothing of it is being deleted',
    `Set uninstall: true, or run ${command} again.`,
  )
}
