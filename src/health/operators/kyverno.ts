// See https://github.com/kyverno/kyverno/blob/v1.19.0/api/kyverno/v1/policy_status.go#L49-L69
import { awaitsStatus, configurationKinds, forKinds, ifReportedSoon, type Operator } from './operator.js'

const CEL_POLICIES = ['ValidatingPolicy', 'ImageValidatingPolicy', 'MutatingPolicy', 'GeneratingPolicy']

export const kyverno: Operator = {
  groups: ['kyverno.io', 'policies.kyverno.io'],
  kinds: {
    ...forKinds(
      ['ClusterPolicy', 'Policy', ...CEL_POLICIES.flatMap((kind) => [kind, `Namespaced${kind}`])],
      awaitsStatus,
    ),
    // These have no status until they first run.
    ...forKinds(['CleanupPolicy', 'ClusterCleanupPolicy', 'DeletingPolicy', 'GlobalContextEntry'], ifReportedSoon),
    ...configurationKinds('PolicyException'),
  },
}
