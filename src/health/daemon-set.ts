import { idle, ready, waiting, type HealthRule } from '../decision/verdict.js'
import type { DaemonSet } from '../kube/kinds.js'
import { unobservedGeneration } from './generation.js'
import { judgeOnDelete } from './on-delete.js'

/** See https://github.com/kubernetes/kubectl/blob/v0.36.3/pkg/polymorphichelpers/rollout_status.go#L104-L116 */
export const judgeDaemonSet: HealthRule<DaemonSet> = (set) => {
  const early = unobservedGeneration(set)
  if (early) return early

  const {
    desiredNumberScheduled: desired = 0,
    updatedNumberScheduled: updated = 0,
    numberAvailable = 0,
  } = set.status ?? {}
  if (desired === 0) return idle('no node matches it')
  const progress = `${numberAvailable} of ${desired} pods available`
  if (numberAvailable < desired) return waiting(progress)
  if (set.spec?.updateStrategy?.type === 'OnDelete') return judgeOnDelete(progress, desired - updated)
  return updated < desired ? waiting(`${updated} of ${desired} pods updated`) : ready(progress)
}
