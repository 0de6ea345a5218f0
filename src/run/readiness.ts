import { withWiring } from '../checks/wiring.js'
import { runUntilDecided, type Mode } from '../engine/loop.js'
import type { UserRules } from '../health/judge.js'
import { inventoryOf } from '../helm/inventory.js'
import { kindOf } from '../kube/object.js'
import type { Snapshot } from '../kube/snapshot.js'
import type { OptionsOf } from '../options/inputs.js'
import { withPlan } from '../plan/assess.js'
import { assessReadiness, type Readiness } from '../readiness/assess.js'
import type { BasePolicy } from '../readiness/policy.js'
import { removedApiWarnings } from '../readiness/removed-api.js'
import { withRepairs } from '../recovery/repair.js'
import { isAnyUndecided } from '../recovery/rollback-choice.js'
import { SECOND } from '../text/duration.js'
import { withVerifyChecks } from '../verify/assess.js'
import type { Session } from './session.js'

type ReadinessOptions = OptionsOf<'install-wait'> | OptionsOf<'verify'>

/** How long before the deadline a repair stops waiting for pods. */
const REPAIR_MARGIN = 5 * SECOND

export const policyOf = <O extends ReadinessOptions>(
  options: O,
  basePolicy: BasePolicy,
  rules: UserRules | undefined,
) => ({
  ...options,
  ...basePolicy,
  rules,
  waits: options.mode === 'install-wait',
  deploy: undefined,
})

export function withRemovedApiWarnings(readiness: Readiness, snapshot: Snapshot): Readiness {
  const warnings = readiness.judged.flatMap(({ objects }) => removedApiWarnings(objects, snapshot))
  return { ...readiness, findings: [...readiness.findings, ...warnings] }
}

/** `install-wait` asks whether the releases are up. `verify` asks the same without waiting, and adds its own checks. */
export function readinessCheck(
  options: ReadinessOptions,
  basePolicy: BasePolicy,
  rules: UserRules | undefined,
  canWait: () => boolean,
): Mode<Readiness> {
  const policy = policyOf(options, basePolicy, rules)
  return (context, previous) => {
    const { snapshot } = context
    const readiness = withWiring(assessReadiness(context, policy, previous?.observations), context, policy)
    const next = options.mode === 'verify' ? options.nextManifest : undefined
    // The plan reports the same fault, so it needs no warning beside it.
    const warned = next ? readiness : withRemovedApiWarnings(readiness, snapshot)
    const verified = options.mode === 'verify' ? withVerifyChecks(warned, snapshot, options) : warned
    const checked = next && options.mode === 'verify' ? withPlan(verified, snapshot, next, options) : verified
    const repaired = withRepairs(checked, context, { ...policy, canWait: canWait() })
    return { ...repaired, keepWaiting: options.mode === 'install-wait' && options.rollback && isAnyUndecided(repaired) }
  }
}

export async function checkReadiness(
  session: Session,
  options: ReadinessOptions,
  rules: UserRules | undefined,
): Promise<Readiness> {
  const canWait = () => Date.now() < session.deadline - REPAIR_MARGIN
  const readiness = await runUntilDecided(session, readinessCheck(options, session.basePolicy, rules, canWait))
  saveInventories(session, readiness)
  return readiness
}

/** For a teardown later in the job. */
export function saveInventories({ snapshot, inventories }: Session, { judged }: Readiness): void {
  // An inventory that was taken without discovery would file cluster-scoped objects under a namespace.
  for (const { release } of judged) {
    if (release?.objects.every(({ object }) => snapshot.resource(kindOf(object)).ok)) {
      inventories.save(inventoryOf(snapshot, release))
    }
  }
}
