import type { Assessment } from '../engine/assessment.js'
import { runUntilDecided, type Assess } from '../engine/loop.js'
import type { UserRules } from '../health/judge.js'
import { inventoryOf } from '../helm/inventory.js'
import type { OptionsOf } from '../options/inputs.js'
import { upgradeIssues } from '../plan/upgrade.js'
import { assessReadiness, type Readiness } from '../readiness/assess.js'
import type { Selection } from '../readiness/policy.js'
import { removedApiWarnings } from '../readiness/removed-api.js'
import { withRepairs } from '../recovery/repair.js'
import { SECOND } from '../text/duration.js'
import { withAudit } from '../verify/assess.js'
import { loadRules } from './rules.js'
import type { Session } from './session.js'

type ReadinessOptions = OptionsOf<'install-wait'> | OptionsOf<'verify'>

/** How long before the deadline a repair stops waiting for pods. */
const REPAIR_MARGIN = 5 * SECOND

/** `install-wait` asks whether the releases are up. `verify` asks the same without waiting, and adds its own checks. */
export function readinessCheck(
  options: ReadinessOptions,
  selection: Selection,
  rules: UserRules | undefined,
  canWait: () => boolean,
): Assess<Readiness> {
  const policy = { ...options, ...selection, rules, patient: options.mode === 'install-wait' }
  return (view, previous) => {
    const readiness = assessReadiness(view, policy, previous?.memory)
    // The check of a next manifest fails on the same, so it needs no warning beside it.
    const checksUpgrade = options.mode === 'verify' && options.nextManifest !== undefined
    const warnings = checksUpgrade
      ? []
      : readiness.judged.flatMap(({ objects }) => removedApiWarnings(objects, view.snapshot))
    const warned = { ...readiness, findings: [...readiness.findings, ...warnings] }
    const checked =
      options.mode === 'verify'
        ? withAudit(warned, view.snapshot, options, (release, next) => upgradeIssues(view.snapshot, release, next))
        : warned
    return withRepairs(checked, view, { ...policy, canWait: canWait() })
  }
}

export async function checkReadiness(session: Session, options: ReadinessOptions): Promise<Assessment> {
  const { snapshot, selection, inventories, deadline } = session
  const canWait = () => Date.now() < deadline - REPAIR_MARGIN
  const answer = await runUntilDecided(
    session,
    readinessCheck(options, selection, await loadRules(options.rules), canWait),
  )
  // An inventory that was taken without discovery would file cluster-scoped objects under a namespace.
  for (const { release, objects } of answer.judged) {
    if (release && objects.every(({ ref }) => snapshot.resource(ref).ok)) {
      inventories.save(inventoryOf(snapshot, release))
    }
  }
  return answer
}
