import { isFault, type Cause } from '../decision/cause.js'
import { unknown, type Verdict } from '../decision/verdict.js'
import type { DiagnosisContext } from '../diagnosis/context.js'
import { diagnose } from '../diagnosis/diagnose.js'
import { judge, userRuleFor } from '../health/judge.js'
import { areOfOneRelease } from '../helm/release.js'
import { isBuiltIn, type Pod } from '../kube/kinds.js'
import { kindOf, refKey, refOf, type KubeObject } from '../kube/object.js'
import { currentPods, isActive, isWorkload } from '../kube/pods.js'
import { attempt, isPermanent, orElse, type Result } from '../kube/result.js'
import { diagnoseResource } from './operator-causes.js'
import { judgeByWorkloads } from './owned-workloads.js'
import { excuseScaling } from './scaling.js'
import { checkPods, checkStableFor } from './stability.js'

/**
 * Judges an object that exists: by the rule for its kind, and then by its pods, or by the workloads that it owns. A
 * user's own rule is not second-guessed. `pods` are the object's current ones.
 */
export function judgeLive(
  live: KubeObject,
  pods: Result<Pod[]>,
  declared: KubeObject | undefined,
  context: DiagnosisContext,
): Verdict {
  const { snapshot, now, rolloutStartedAt } = context
  const { rules, stableFor, waits } = context.settings
  const hasUserRule = userRuleFor(live, rules, snapshot) !== undefined
  const judgeOwned = (workload: KubeObject) =>
    judgeLive(
      workload,
      attempt(() => currentPods(snapshot, workload)),
      undefined,
      context,
    )
  const byRule = judge(live, { snapshot, now, declared, rolloutStartedAt }, rules)
  const verdict =
    hasUserRule || isBuiltIn(kindOf(live))
      ? byRule
      : orElse(() => judgeByWorkloads(live, byRule, judgeOwned, context), unknown)
  if (live.kind === 'Job' || !['ready', 'waiting'].includes(verdict.state)) return verdict

  const byOurRule = isWorkload(live) && !hasUserRule
  if (!pods.ok) {
    if (!byOurRule && stableFor === 'auto') return verdict
    // The object cannot pass unless its pods are read, so there is no point in waiting after a refusal.
    return verdict.state === 'ready' || isPermanent(pods.problem) ? unknown(pods.problem) : verdict
  }
  const active = pods.value.filter(isActive)
  const doubt = byOurRule ? checkPods(live, active, context) : undefined
  const judged =
    verdict.state === 'waiting'
      ? verdict
      : (doubt ?? checkStableFor(refKey(refOf(live)), active, verdict, context) ?? verdict)
  return waits || hasUserRule ? judged : orElse(() => excuseScaling(live, judged, context) ?? judged, unknown)
}

/**
 * Why an object that does not pass is not ready. A Rollout that is not in the release is diagnosed for its Deployment.
 */
export function diagnoseLive(live: KubeObject, verdict: Verdict, context: DiagnosisContext): Cause[] {
  if (!isBuiltIn(kindOf(live))) return diagnoseResource(live, verdict, context)
  const { driver, reason } = verdict
  const own = diagnose(live, reason, context)
  if (!driver || areOfOneRelease(driver, live) || own.some(isFault)) return own
  const ofDriver = diagnoseResource(driver, verdict, context)
  return ofDriver.length ? ofDriver : own
}
