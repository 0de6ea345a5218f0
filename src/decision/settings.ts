import type { UserRules } from '../health/judge.js'
import type { Expectation } from '../helm/expectation.js'
import type { ManifestObject } from '../helm/manifest.js'
import type { ReleaseStatePolicy } from '../helm/release-state.js'
import type { ReleaseId } from '../helm/release.js'
import type { Selection } from '../helm/selection.js'
import type { ObjectPattern } from '../kube/pattern.js'
import type { Evaluation } from './assessment.js'
import type { DeployState } from './deploy-state.js'
import type { Observations } from './observations.js'

/** Which releases are meant, and where to look for them. */
export interface BasePolicy extends Selection {
  releases: ReleaseId[]
  /** For `waitFor` entries that name none. */
  namespace: string
  context: string
  manifest: ManifestObject[] | undefined
  ignore: ObjectPattern[]
  waitFor: ObjectPattern[]
  failFast: boolean
  grace: number
  logLines: number
}

/** How to judge one object. */
export interface ObjectPolicy extends BasePolicy {
  rules: UserRules | undefined
  /** False to look only once: what is not ready then has failed. */
  waits: boolean
  stableFor: number | 'auto'
  expect?: readonly Expectation[]
  timeout?: number
  followLogs?: boolean
  deploy?: DeployState
  maxDowntime?: number
  /** By `refKey`, the workloads that had a ready pod before the step. */
  serving?: ReadonlySet<string>
  /** By the UIDs of their records, the revisions that were up before the step, whatever those records say. */
  wasUp?: ReadonlySet<string | undefined>
  /** The releases whose objects are judged as if Helm had finished its work on them. */
  despiteHelm?: ReadonlySet<string>
  /** An Application is judged only for as long as it stays at the sync that has passed. */
  holdsSync?: boolean
  /** An input that is set, and that a controller's status alone cannot answer. */
  needsObjects?: string
}

export type ReadinessPolicy = ObjectPolicy & ReleaseStatePolicy

/** All that judging needs. */
export interface WaitContext<P extends BasePolicy = ObjectPolicy> extends Evaluation {
  policy: P
  observations: Observations
}
