import type { Cause } from '../decision/cause.js'
import type { Context } from '../decision/context.js'

/** The context in which one object is judged and diagnosed. */
export interface DiagnosisContext extends Context {
  /** When this rollout began; 0 if that is not known. */
  rolloutStartedAt: number
  /** Where to look for the workloads of a custom resource that has no namespace. */
  releaseNamespace?: string
  /** What the previous evaluation found about the same object. */
  earlier?: Cause[]
}
