import { waiting, type Verdict } from '../decision/verdict.js'
import { numberAt } from '../kube/json.js'
import { isKind, type KubeObject } from '../kube/object.js'
import { LASTING_KINDS } from '../kube/owners.js'

/**
 * Returns `waiting` until the controller has observed the current generation. It is for built-in controllers, which
 * always report `status.observedGeneration`.
 */
export function unobservedGeneration(object: KubeObject): Verdict | undefined {
  const { generation = 0 } = object.metadata
  const observed = numberAt(object, 'status', 'observedGeneration') ?? 0
  return observed < generation ? waiting(`its controller has not seen generation ${generation} yet`) : undefined
}

/** Whether a workload's controller has yet to act on its spec. Until then, its pods are those of the spec before. */
export const awaitsController = (object: KubeObject | undefined): boolean =>
  object !== undefined &&
  LASTING_KINDS.some((kind) => isKind(object, kind)) &&
  unobservedGeneration(object) !== undefined
