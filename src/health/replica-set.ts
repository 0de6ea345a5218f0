import type { ReplicaSet, ReplicationController } from '../kube/kinds.js'
import { unobserved } from './generation.js'
import { desiredReplicas, judgeScale } from './scale.js'
import { ready, waiting, type Rule } from './verdict.js'

export const judgeReplicaSet: Rule<ReplicaSet | ReplicationController> = (set, context) => {
  const desired = desiredReplicas(set)
  const available = set.status?.availableReplicas ?? 0
  const progress = `${available} of ${desired} replicas available`
  return unobserved(set) ?? judgeScale(set, context, available < desired ? waiting(progress) : ready(progress))
}
