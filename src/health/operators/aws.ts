import { waiting, type HealthRule } from '../../decision/verdict.js'
import { valueAt } from '../../kube/json.js'
import { quoteCondition } from '../custom/conditions.js'
import { terminalFailure } from '../custom/general.js'
import { configurationKinds, findTrueCondition, ifReported, readingOnly, requires, type Operator } from './operator.js'

/** The rest of the status is a copy of AWS's answer, in which a feature that is off may be `stopped` or `inactive`. */
const whenSynced = readingOnly(['conditions', 'status', 'state'], requires('ACK.ResourceSynced'))

/** See https://github.com/aws-controllers-k8s/runtime/blob/main/apis/core/v1alpha1/conditions.go */
const judgeResource: HealthRule = (resource, context) => {
  const terminal = findTrueCondition(resource, 'ACK.Terminal')
  if (terminal) return terminalFailure(quoteCondition(terminal), resource)
  const recoverable = findTrueCondition(resource, 'ACK.Recoverable')
  return recoverable ? waiting(quoteCondition(recoverable)) : whenSynced(resource, context)
}

export const awsControllers: Operator = { groups: ['*.services.k8s.aws'], kinds: { '*': judgeResource } }

export const awsLoadBalancer: Operator = {
  groups: ['elbv2.k8s.aws'],
  kinds: {
    // The observed generation is written only after a reconcile has succeeded.
    // See https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/main/controllers/elbv2/targetgroupbinding_controller.go
    TargetGroupBinding: (binding, context) =>
      valueAt(binding, 'status', 'observedGeneration') === undefined
        ? waiting('has no status.observedGeneration yet')
        : ifReported(binding, context),
    ...configurationKinds('IngressClassParams'),
  },
}
