// The decisions that need more than one job. The jobs do not import each other, so they are joined here.
import { assessRequests, markUnchecked, type Requests } from '../checks/checks.js'
import type { Context } from '../decision/context.js'
import type { DeployState } from '../decision/deploy-state.js'
import type { Settings } from '../decision/settings.js'
import { inspectApplied, inspectForVerify } from '../inspect/verify/verify.js'
import { inspectManifest } from '../inspect/wiring/warnings.js'
import { inspectWiring } from '../inspect/wiring/wiring.js'
import { assessUpgrade } from '../plan/plan.js'
import { addChanges } from '../plan/revision-changes.js'
import { isDown } from '../readiness/downtime.js'
import { assessReadiness, type Readiness } from '../readiness/readiness.js'
import { tellRestarts } from '../readiness/recent-crashes.js'
import { removedApiWarnings } from '../readiness/removed-api.js'
import { describeRevisionsMade } from '../release/deploy/revisions-made.js'
import { assessDeploy, reasonToStop } from '../release/deploy/watch.js'
import { confirmingContext, confirmRecovery, type Confirmation } from '../release/recovery/confirm.js'
import { isAnyUndecided } from '../release/recovery/failed-releases.js'
import { reviewPending } from '../release/recovery/repair.js'
import { freeStatefulSets } from '../release/recovery/stuck-pods.js'
import type { ReleaseRun } from '../release/release-run.js'

export interface BesideCommand extends Readiness {
  /** Why the deploy command should be stopped. It is set once the command cannot succeed any more. */
  whyStop: string | undefined
  deploy: DeployState
}

/**
 * Judges the releases while the deploy command runs, and says in `whyStop` if the command should be stopped. A
 * confirming evaluation also looks for faults between objects, and adds what each revision has changed.
 */
export function assessBesideCommand(given: Context, deploy: DeployState): BesideCommand {
  const context = { ...given, deploy }
  const readiness = assessDeploy(context, deploy)
  const whyStop = mayEndWait(readiness, context.settings) ? reasonToStop(readiness, deploy, context) : undefined
  // If the command is stopped, this is the last look at the releases that it has finished.
  const wired = context.confirming
    ? addChanges(inspectApplied(inspectWiring(readiness, context), context), context)
    : readiness
  return { ...markUnchecked(wired, context.settings), whyStop, deploy }
}

/**
 * Decides whether the releases are up, when no deploy command is running. `verify` asks the same without waiting, and
 * adds drift, selectors and the plan. Without a deploy command, it also reviews releases that are stuck as pending.
 */
export function assessReleases(context: Context): Readiness {
  const { snapshot, settings, deploy } = context
  const { nextManifest } = settings
  const judged = deploy ? assessDeploy(context, deploy) : assessReadiness(context)
  const wired = tellRestarts(inspectApplied(inspectWiring(judged, context), context), context)
  // The plan reports the same fault, so it needs no warning beside it.
  const warnings = nextManifest ? [] : wired.judged.flatMap(({ objects }) => removedApiWarnings(objects, snapshot))
  const warned = { ...wired, findings: [...wired.findings, ...warnings] }
  const verified = settings.mode === 'verify' ? inspectForVerify(warned, context) : warned
  const planned = nextManifest ? assessUpgrade(verified, nextManifest, inspectManifest, context) : verified
  // A wait reads the earlier revision while it has time. Without one, what has changed matters only to a failure.
  const tellsChanges = settings.waits || judged.outcome === 'fail' || judged.outcome === 'error'
  const explained = tellsChanges ? addChanges(planned, context) : planned
  // With a deploy command, Prepare has made the repairs.
  return markUnchecked(deploy ? describeRevisionsMade(explained, deploy) : reviewPending(explained, context), settings)
}

export type Confirmed = Confirmation & { requests: Requests }

/**
 * Decides whether the rolled-back releases serve again, by the rules of Wait and the requests of Check. Its actions
 * delete the pods that keep a StatefulSet from following the rollback.
 */
export function confirmRollbacks(given: Context, releases: ReleaseRun[], previous: Confirmed | undefined): Confirmed {
  const context = confirmingContext(given, releases)
  const readiness = assessReadiness(context)
  const requests = assessRequests(readiness, context, previous?.requests, 'earlier version')
  const confirmation = confirmRecovery(readiness, [...requests.values()], releases, context)
  return { ...freeStatefulSets(confirmation, context), requests }
}

/**
 * Whether the wait may end. One failure ends it, unless `rollback` is true and another release is undecided: that one
 * could be left broken with nobody to roll it back. A release that is down ends the wait even then.
 */
export const mayEndWait = (readiness: Readiness, { rollback }: Settings): boolean =>
  readiness.outcome !== 'wait' && !(rollback === true && isAnyUndecided(readiness) && !readiness.judged.some(isDown))
