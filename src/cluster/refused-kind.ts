import type { KubeObject } from '../kube/object.js'
import { failure, isForbidden, type Problem, type Result } from '../kube/result.js'
import { NOT_FETCHED } from './api.js'
import { refusalIn } from './problems.js'

type Listing = Result<readonly KubeObject[]>

/**
 * A kind that may not be listed across the cluster. Trying hundreds of such kinds in hundreds of namespaces would take
 * longer than the teardown, so each namespace is asked once for its RBAC rules instead.
 */
export class RefusedKind {
  /** The rules leave out what a cloud's authorizer grants, so the first namespace is tried all the same. */
  #sample: string | undefined
  #isRefusedInSample: boolean | undefined

  constructor(
    private readonly refusal: Problem,
    private readonly isGrantedIn: (namespace: string) => Result<boolean>,
  ) {}

  /** Calls `listIn`, unless it is known that the answer would be a refusal. */
  list(namespace: string, listIn: (namespace: string) => Listing): Listing {
    if (this.#isRefusedInSample === undefined) {
      const sampled = listIn((this.#sample ??= namespace))
      if (sampled === NOT_FETCHED) return sampled
      this.#isRefusedInSample = isForbidden(sampled)
    }
    if (!this.#isRefusedInSample) return listIn(namespace)
    const granted = this.isGrantedIn(namespace)
    if (granted === NOT_FETCHED) return granted
    return granted.ok && !granted.value ? failure(refusalIn(namespace, this.refusal)) : listIn(namespace)
  }
}
