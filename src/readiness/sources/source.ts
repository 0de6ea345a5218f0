import { unknown, waiting, type Verdict } from '../../decision/verdict.js'
import type { SyncState } from '../../gitops/sync-state.js'
import type { History } from '../../helm/history.js'
import type { ReleaseState } from '../../helm/release-state.js'
import type { Release, ReleaseId } from '../../helm/release.js'
import type { KubeObject } from '../../kube/object.js'
import type { Problem } from '../../kube/result.js'
import type { JudgedObject } from '../object.js'

export interface JudgedRelease {
  id: ReleaseId
  /** The verdict on Helm's record or on the controller, apart from the objects. */
  verdict: Verdict
  release?: Release
  history?: History
  releaseState?: ReleaseState
  objects: JudgedObject[]
  /** The numbers of the revisions that the deploy command is known to have made, the newest first. */
  own?: number[]
  /** The deploy command has made no revision of it, so there is nothing to judge. */
  awaitsDeploy?: true
  /** Its objects are in another cluster, and were not looked at. */
  isRemote?: true
  /** The controller's progress, for a release that is named by its HelmRelease or Application (the `source`). */
  sync?: Omit<SyncState, 'verdict'> & { source: KubeObject }
}

export const notDeployed = (id: ReleaseId): JudgedRelease => ({
  id,
  verdict: waiting('the deploy command has not made a revision'),
  objects: [],
  awaitsDeploy: true,
})

export const notRead = (id: ReleaseId, problem: Problem): JudgedRelease => ({
  id,
  verdict: unknown(problem),
  objects: [],
})
