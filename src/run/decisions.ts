// What Wait asks of each evaluation. It joins the decisions of the folders above.
import { markUnchecked } from '../checks/assess.js'
import type { Evaluation } from '../decision/assessment.js'
import type { DeployState } from '../decision/deploy-state.js'
import { inspectApplied, inspectForVerify } from '../inspect/verify/assess.js'
import { inspectWiring } from '../inspect/wiring/assess.js'
import { assessUpgrade } from '../plan/assess.js'
import { addChanges } from '../plan/revision-changes.js'
import { assessReadiness, type Readiness } from '../readiness/assess.js'
import { isDown } from '../readiness/downtime.js'
import { tellRestarts } from '../readiness/recent-crashes.js'
import { removedApiWarnings } from '../readiness/removed-api.js'
import { assessDeploy, reasonToStop } from '../release/deploy/watch.js'
import { isAnyUndecided } from '../release/recovery/failed-releases.js'
import { reviewPending } from '../release/recovery/repair.js'
import type { RunPolicy } from './policy.js'

export interface BesideCommand extends Readiness {
  /** Given once the command can no longer succeed. */
  whyStop: string | undefined
  deploy: DeployState
}

export function assessBesideCommand(
  context: Evaluation,
  policy: RunPolicy & { deploy: DeployState },
  previous: Readiness | undefined,
): BesideCommand {
  const readiness = assessDeploy(context, policy, previous)
  const whyStop = isSettled(readiness, policy) ? reasonToStop(readiness, context.now, policy) : undefined
  // If the command is stopped, this is the last look at the releases that it has finished.
  const wired = context.confirming
    ? addChanges(inspectWiring(readiness, context, policy), context.snapshot, policy)
    : readiness
  return { ...markUnchecked(wired, policy), whyStop, deploy: policy.deploy }
}

/** Whether the releases are up. `verify` asks the same without waiting, and adds drift, selectors and the plan. */
export function assessReleases(context: Evaluation, policy: RunPolicy, previous: Readiness | undefined): Readiness {
  const { snapshot } = context
  const { deploy, nextManifest } = policy
  const judged = deploy
    ? assessDeploy(context, { ...policy, deploy }, previous)
    : assessReadiness(context, policy, previous?.observations)
  const wired = tellRestarts(inspectApplied(inspectWiring(judged, context, policy), context, policy), {
    ...context,
    policy,
  })
  // The plan reports the same fault, so it needs no warning beside it.
  const warnings = nextManifest ? [] : wired.judged.flatMap(({ objects }) => removedApiWarnings(objects, snapshot))
  const warned = { ...wired, findings: [...wired.findings, ...warnings] }
  const verified = policy.mode === 'verify' ? inspectForVerify(warned, snapshot, policy) : warned
  const planned = nextManifest ? assessUpgrade(verified, snapshot, nextManifest, policy) : verified
  // Where nothing is deployed, what has changed matters only to a failure.
  const tellsChanges = context.confirming && (policy.waits || judged.outcome !== 'pass')
  const explained = tellsChanges ? addChanges(planned, snapshot, policy) : planned
  // With a deploy command, Prepare has made the repairs.
  return markUnchecked(deploy ? explained : reviewPending(explained, context, policy), policy)
}

/** One failure ends the step, unless that would leave another release broken, with nobody to roll it back. Downtime waits for nothing. */
export const isSettled = (readiness: Readiness, { rollback }: RunPolicy): boolean =>
  readiness.outcome !== 'wait' && !(rollback === true && isAnyUndecided(readiness) && !readiness.judged.some(isDown))
