import { ready, waiting, type HealthRule } from '../decision/verdict.js'
import type { ReplicaSet, ReplicationController } from '../kube/kinds.js'
import { unobservedGeneration } from './generation.js'
import { desiredReplicas, judgeScale } from './scale.js'

export const judgeReplicaSet: HealthRule<ReplicaSet | ReplicationController> = (set, context) => {
  const desired = desiredReplicas(set)
  const available = set.status?.availableReplicas ?? 0
  const progress = `${available} of ${desired} replicas available`
  return (
    unobservedGeneration(set) ?? judgeScale(set, context, available < desired ? waiting(progress) : ready(progress))
  )
}
