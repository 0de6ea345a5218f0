import type { Assessment } from '../engine/assessment.js'
import { runUntilDecided, type Mode } from '../engine/loop.js'
import type { UserRules } from '../health/judge.js'
import { inventoryOf } from '../helm/inventory.js'
import type { OptionsOf } from '../options/inputs.js'
import { upgradeFindings } from '../plan/upgrade.js'
import { assessReadiness, type Readiness } from '../readiness/assess.js'
import type { BasePolicy } from '../readiness/policy.js'
import { removedApiWarnings } from '../readiness/removed-api.js'
import { withRepairs } from '../recovery/repair.js'
import { SECOND } from '../text/duration.js'
import { withVerifyChecks } from '../verify/assess.js'
import { loadRules } from './rules.js'
import type { Session } from './session.js'

type ReadinessOptions = OptionsOf<'install-wait'> | OptionsOf<'verify'>

/** How long before the deadline a repair stops waiting for pods. */
const REPAIR_MARGIN = 5 * SECOND

/** `install-wait` asks whether the releases are up. `verify` asks the same without waiting, and adds its own checks. */
export function readinessCheck(
  options: ReadinessOptions,
  basePolicy: BasePolicy,
  rules: UserRules | undefined,
  canWait: () => boolean,
): Mode<Readiness> {
  const policy = { ...options, ...basePolicy, rules, waits: options.mode === 'install-wait' }
  return (context, previous) => {
    const readiness = assessReadiness(context, policy, previous?.observations)
    // The check of a next manifest reports the same fault, so it needs no warning beside it.
    const checksUpgrade = options.mode === 'verify' && options.nextManifest !== undefined
    const warnings = checksUpgrade
      ? []
      : readiness.judged.flatMap(({ objects }) => removedApiWarnings(objects, context.snapshot))
    const warned = { ...readiness, findings: [...readiness.findings, ...warnings] }
    const checked =
      options.mode === 'verify'
        ? withVerifyChecks(warned, context.snapshot, options, (release, next) =>
            upgradeFindings(context.snapshot, release, next),
          )
        : warned
    return withRepairs(checked, context, { ...policy, canWait: canWait() })
  }
}

export async function checkReadiness(session: Session, options: ReadinessOptions): Promise<Assessment> {
  const { snapshot, basePolicy, inventories, deadline } = session
  const canWait = () => Date.now() < deadline - REPAIR_MARGIN
  const answer = await runUntilDecided(
    session,
    readinessCheck(options, basePolicy, await loadRules(options.rules), canWait),
  )
  // An inventory that was taken without discovery would file cluster-scoped objects under a namespace.
  for (const { release, objects } of answer.judged) {
    if (release && objects.every(({ ref }) => snapshot.resource(ref).ok)) {
      inventories.save(inventoryOf(snapshot, release))
    }
  }
  return answer
}
