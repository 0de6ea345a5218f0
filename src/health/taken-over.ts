// An Argo Rollout with `workloadRef` and a Flagger Canary run a Deployment's pods in its place, and scale it to zero.
import { idle, passes, unknown, type HealthContext, type Verdict } from '../decision/verdict.js'
import { areOfOneRelease } from '../helm/release.js'
import { DRIVERS, drives, primaryOf } from '../kube/drivers.js'
import { Deployment, ReplicaSet, Rollout } from '../kube/kinds.js'
import { describeObject, isKind, nameOf, namespaceOf } from '../kube/object.js'
import { controllerOf, selectorLabels } from '../kube/pods.js'
import { anyOf, gather, need, unlessForbidden, type Read } from '../kube/result.js'
import { fromLabels, selects } from '../kube/selector.js'
import { joinMessage } from '../text/words.js'
import { judgeRollout } from './operators/argo-rollouts.js'
import { judgeCanary } from './operators/flagger.js'

/**
 * Whether a Rollout or a Canary seems to run the Deployment. Both scale it to zero. A Rollout also has ReplicaSets with
 * its labels, and a Canary makes a copy whose name ends in `-primary`.
 */
function looksTakenOver(deployment: Deployment, { snapshot }: HealthContext): boolean {
  const [namespace, labels] = [namespaceOf(deployment), selectorLabels(deployment)]
  if (deployment.spec?.replicas === 0) return true
  const isOfRollout = (set: ReplicaSet) =>
    controllerOf(set)?.kind === Rollout.kind && selects(fromLabels(labels), set.metadata.labels)
  const signs: Read<unknown>[] = [
    () => need(snapshot.list(ReplicaSet, namespace, labels)).some(isOfRollout),
    snapshot.get(Deployment, namespace, primaryOf(nameOf(deployment))),
  ]
  return anyOf(signs, (sign) => unlessForbidden(sign))
}

/**
 * Judges a Deployment by the Rollout or Canary that drives it. `own` is the verdict on the Deployment alone, and stands
 * if there is none. If those kinds may not be listed, a Deployment that looks taken over passes with a warning, unless
 * it is at zero without explanation.
 */
export function judgeTakenOver(deployment: Deployment, own: Verdict, context: HealthContext): Verdict {
  const isUnexplainedZero = deployment.spec?.replicas === 0 && own.blocked === true
  const hasOwnFault = !passes(own) && !isUnexplainedZero
  const { values, problems } = gather(DRIVERS, (kind) => need(context.snapshot.list(kind, namespaceOf(deployment))))
  const driver = values.flat().find((object) => drives(object, deployment))
  if (hasOwnFault) return { ...own, driver }
  if (!driver) {
    // Most Roles include neither kind, and a Deployment that passes does not need them to.
    const [problem] = problems.filter(({ type }) => isUnexplainedZero || type !== 'forbidden')
    if (problem) return unknown(problem)
    const [refusal] = problems
    if (!refusal || !looksTakenOver(deployment, context)) return own
    const message = joinMessage(
      'may be run by an Argo Rollout or a Flagger Canary, which was not judged',
      refusal.message,
    )
    return { ...own, code: 'check-incomplete', warning: { message, fix: 'Grant the right to list that kind.' } }
  }
  // A Rollout of the same release is judged as an object of its own, with its pods.
  const isRollout = isKind(driver, Rollout)
  if (isRollout && !isUnexplainedZero && areOfOneRelease(driver, deployment)) return { ...own, driver }

  // The Deployment may be at zero by the chart, or scaled up for an analysis, so passing does not mean it is promoted.
  const verdict = (isRollout ? judgeRollout : judgeCanary)(driver, { ...context, declared: undefined })
  const reason = joinMessage(`is run by ${describeObject(driver)}`, verdict.reason)
  if (!passes(verdict)) return { ...verdict, reason, driver }
  return { ...(isUnexplainedZero ? idle(reason) : own), pause: verdict.pause, driver }
}
