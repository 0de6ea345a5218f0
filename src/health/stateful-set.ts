import { ready, waiting, type HealthRule, type Verdict } from '../decision/verdict.js'
import type { StatefulSet } from '../kube/kinds.js'
import { unobservedGeneration } from './generation.js'
import { judgeOnDelete } from './on-delete.js'
import { desiredReplicas, judgeScale } from './scale.js'

export const judgeStatefulSet: HealthRule<StatefulSet> = (set, context) =>
  unobservedGeneration(set) ?? judgeScale(set, context, judgeReplicas(set))

/** See https://github.com/kubernetes/kubectl/blob/v0.36.3/pkg/polymorphichelpers/rollout_status.go#L127-L150 */
function judgeReplicas(set: StatefulSet): Verdict {
  const desired = desiredReplicas(set)
  const { replicas = 0, readyReplicas = 0, updatedReplicas = 0, availableReplicas = 0 } = set.status ?? {}
  const { type, rollingUpdate } = set.spec?.updateStrategy ?? {}
  // Old servers do not report availability, and have no minReadySeconds to make it differ.
  const up = set.spec?.minReadySeconds ? availableReplicas : readyReplicas
  const progress = `${up} of ${desired} replicas ready`
  if (up < desired) return waiting(progress)
  if (replicas > desired) return waiting(`is scaling down from ${replicas} to ${desired} replicas`)
  if (type === 'OnDelete') return judgeOnDelete(progress, desired - updatedReplicas)

  const due = Math.max(desired - (rollingUpdate?.partition ?? 0), 0)
  if (updatedReplicas < due) return waiting(`${updatedReplicas} of ${due} replicas updated`)
  return ready(due < desired ? `${progress}, ${due} updated as the partition asks` : progress)
}
