// The step's outcome beside a deploy command, and when to stop that command before the timeout.
import { durationOf, type Context } from '../../decision/context.js'
import type { DeployState } from '../../decision/deploy-state.js'
import type { Outcome } from '../../decision/outcome.js'
import { part, unreadable } from '../../decision/part.js'
import { timeoutOf, type HelmInvocation } from '../../helm/invocation.js'
import { isPending } from '../../helm/release.js'
import { isAlive } from '../../helm/runs.js'
import { orElse } from '../../kube/result.js'
import { isDown } from '../../readiness/downtime.js'
import { addParts } from '../../readiness/parts.js'
import { assessReadiness, type AssessedRelease, type Readiness } from '../../readiness/readiness.js'
import { formatDuration, SECOND } from '../../text/duration.js'
import { missedDeploy } from './missed.js'

/** Helm sees a failed Job or rollout as soon as we do. A signal at that moment would start its clean-up twice. */
const TIME_TO_NOTICE = 2 * SECOND

const OUTCOMES: Record<DeployState['state'], Outcome> = {
  running: 'wait',
  succeeded: 'pass',
  failed: 'fail',
  stopped: 'wait',
}

/**
 * Judges the releases while the deploy command runs, and after it. It passes only when the command has succeeded and
 * the releases are ready. It fails if the command has failed, or has exited with code 0 without deploying.
 */
export function assessDeploy(context: Context, deploy: DeployState): Readiness {
  const readiness = assessReadiness(context)
  const ofHelm = readiness.judged.filter(({ sync }) => !sync)
  const missed = orElse(
    () => missedDeploy(ofHelm, deploy, context.snapshot),
    (problem) => [unreadable(problem)],
  )
  return addParts(readiness, [part({ outcome: OUTCOMES[deploy.state] }), ...missed])
}

/**
 * Returns why the deploy command should be stopped before the timeout, or undefined to let it run. A revision of the
 * command's own must have failed. Unless `max-downtime` is exceeded, it also takes `fail-fast`, and that no Helm is at
 * work on anything else.
 */
export function reasonToStop(
  { outcome, judged }: Readiness,
  deploy: DeployState,
  context: Context,
): string | undefined {
  const { failFast, grace, manifest } = context.settings
  // A failure that may be somebody else's, or is no fault of the revision, is no reason.
  const failing = judged.filter(
    (release) => release.outcome === 'fail' && !release.excuse && (manifest !== undefined || isOwn(release)),
  )
  if (outcome !== 'fail' || !failing.length) return undefined
  if (failing.some(isDown)) return 'a workload has had no ready pod for max-downtime'
  if (!failFast) return undefined
  const inProgress = judged.filter((release) => isInProgress(release) && (isOwn(release) || !deploy.helms.length))
  const hopeless = failing.filter(isInstallOrUpgrade)
  // Any other Helm is at work on a healthy release, on one that the step does not watch, or on a clean-up.
  if (Math.max(inProgress.length, deploy.helms.filter(isAlive).length) > hopeless.length) return undefined
  const hasLasted = (fact: string, ms: number) => durationOf(fact, context) >= ms

  // A script that outlives a failure of Helm's is handling it, perhaps by trying again.
  if (!hopeless.length && failing.some(({ verdict }) => verdict.state === 'failed')) {
    const fact = 'it has gone on for longer than grace after its Helm failed'
    return hasLasted(fact, grace) ? fact : undefined
  }
  const helmMayNotice = hopeless.some(({ objects }) => objects.some(({ verdict }) => verdict.state === 'failed'))
  if (helmMayNotice && !hasLasted('Helm may notice the failure', TIME_TO_NOTICE)) return undefined
  return 'a release has certainly failed, and no Helm is at work on anything else'
}

/** Whether the command made the newest revision. A release without records was uninstalled by the command's Helm. */
const isOwn = ({ history, own = [] }: AssessedRelease): boolean => !history || own[0] === history.revisions[0].number

function isInProgress({ history, awaitsDeploy }: AssessedRelease): boolean {
  const status = history?.revisions[0].status ?? ''
  return !awaitsDeploy && (isPending(status) || status === 'uninstalling')
}

const isInstallOrUpgrade = ({ history }: AssessedRelease): boolean =>
  ['pending-install', 'pending-upgrade'].includes(history?.revisions[0].status ?? '')

/** Warns if the input `timeout` is shorter than a Helm's `--timeout`, since helm-gate would stop that Helm first. */
export function describeShorterTimeout(timeout: number, helms: HelmInvocation[]): string | undefined {
  const longest = Math.max(0, ...helms.flatMap((helm) => timeoutOf(helm) ?? []))
  return longest > timeout
    ? `Warning: Helm's --timeout is ${formatDuration(longest)}, but helm-gate will stop it after its own timeout of ${formatDuration(timeout)}. Leave that out to let Helm's apply`
    : undefined
}
