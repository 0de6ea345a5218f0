import { idle, ready, warn, type HealthRule } from '../decision/verdict.js'
import type { PodDisruptionBudget } from '../kube/kinds.js'

/** A PodDisruptionBudget never fails the step and only warns, because its status lags behind the pods. */
export const judgeDisruptionBudget: HealthRule<PodDisruptionBudget> = ({ status }) => {
  const { expectedPods = 0, desiredHealthy = 0 } = status ?? {}
  if (expectedPods === 0 || desiredHealthy <= expectedPods) return ready('exists')
  return {
    ...warn(idle(`wants ${desiredHealthy} healthy pods and has only ${expectedPods}, so it blocks every eviction`)),
    code: 'pdb-blocks-eviction',
  }
}
