// An Argo Rollout with `workloadRef` and a Flagger Canary run a Deployment's pods in its place, and scale it to zero.
import { annotatedRelease, otherOwner } from '../helm/release.js'
import { stringAt } from '../kube/json.js'
import { Rollout, type Deployment } from '../kube/kinds.js'
import { namespaceOf, type Kind, type KubeObject } from '../kube/object.js'
import { isForbidden, mapResult, problemsOf } from '../kube/result.js'
import { joinMessage } from '../text/words.js'
import { judgeRollout } from './operators/argo-rollouts.js'
import { judgeCanary } from './operators/flagger.js'
import { idle, passes, unknown, type HealthContext, type HealthRule, type Verdict } from './verdict.js'

interface Successor {
  kind: Kind
  /** The field of its spec that names the Deployment. */
  reference: string
  judge: HealthRule
}

const ROLLOUT: Successor = { kind: Rollout, reference: 'workloadRef', judge: judgeRollout }
const CANARY: Successor = {
  kind: { group: 'flagger.app', kind: 'Canary', optional: true },
  reference: 'targetRef',
  judge: judgeCanary,
}

function isOfSameRelease(object: KubeObject, other: KubeObject): boolean {
  const release = annotatedRelease(object)
  return release !== undefined && annotatedRelease(other) !== undefined && !otherOwner(other, release)
}

/** `own` is the verdict on the Deployment by itself. */
export function judgeTakenOver(deployment: Deployment, own: Verdict, context: HealthContext): Verdict {
  const isUnexplainedZero = deployment.spec?.replicas === 0 && own.blocked === true
  if (!passes(own) && !isUnexplainedZero) return own
  // It may be at zero by the chart, or scaled up again for an analysis, so passing does not mean that it is promoted.
  const searches = [ROLLOUT, CANARY].map(({ kind, reference, judge }) =>
    mapResult(context.snapshot.list(kind, namespaceOf(deployment)), (objects) =>
      objects
        .filter((object) => stringAt(object, 'spec', reference, 'name') === deployment.metadata.name)
        .filter((object) => (stringAt(object, 'spec', reference, 'kind') ?? 'Deployment') === 'Deployment')
        // A Rollout of the same release is judged as an object of its own, with its pods.
        .filter((object) => isUnexplainedZero || kind !== Rollout || !isOfSameRelease(object, deployment))
        .map((object) => ({ object, judge })),
    ),
  )
  const [found] = searches.flatMap((search) => (search.ok ? search.value : []))
  if (!found) {
    // Most Roles include neither kind, and a Deployment that passes does not need them to.
    const [problem] = problemsOf(searches.filter((search) => isUnexplainedZero || !isForbidden(search)))
    return problem ? unknown(problem) : own
  }
  const { object, judge } = found
  const verdict = judge(object, { ...context, declared: undefined })
  const reason = joinMessage(`is run by ${object.kind} ${object.metadata.name}`, verdict.reason)
  return !passes(verdict) ? { ...verdict, reason } : isUnexplainedZero ? idle(reason) : own
}
