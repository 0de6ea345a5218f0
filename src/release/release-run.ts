// All that a run knows of one release, from before the deploy to what a rollback has left.
import { hasNewRevision, type DeployState } from '../decision/deploy-state.js'
import type { Outcome } from '../decision/outcome.js'
import { passes } from '../decision/verdict.js'
import { awaitsController } from '../health/generation.js'
import type { ReleaseState } from '../helm/release-state.js'
import { releaseKey, sameRelease, type ReleaseId, type StoredRelease } from '../helm/release.js'
import type { HelmRun } from '../helm/runs.js'
import { refKey, refOf, type ObjectRef } from '../kube/object.js'
import type { AssessedRelease, Readiness } from '../readiness/readiness.js'
import type { Baseline, ReleaseBaseline } from './recovery/baseline.js'
import type { RollbackStatus } from './recovery/rollback-status.js'

export interface ReleaseRun {
  id: ReleaseId
  /** What was running before the deploy command. */
  before?: ReleaseBaseline
  /** What Helm's records said when they were last read. Absent if there were none. */
  state?: ReleaseState['state']
  /** The HelmRelease or Application that deploys it, if one is known to. */
  managedBy?: ObjectRef
  /** The revision under judgement. */
  revision?: StoredRelease
  /** Whether a revision has appeared since the deploy command began. */
  isNew: boolean
  /** The numbers of the revisions that the deploy command is known to have made. */
  own: readonly number[]
  /**
   * The outcome of its last judgement, or why it has none that counts:
   * - `unreadable`: all that could be read passed.
   * - `unchecked`: its tests or requests never began.
   * - `undecided`: the step ended for another reason while it was coming up.
   * - `late`: it came up after the timeout.
   */
  outcome: Outcome | 'unreadable' | 'unchecked' | 'undecided' | 'late'
  /** By `refKey`, the objects of its manifest that had not come up when the stage Wait ended. */
  neverReady: ReadonlySet<string>
  /** Why its failure is no fault of the revision, if it is none. */
  excuse?: string
  /** Whether further waiting can tell if the revision is broken. */
  isInDoubt: boolean
  /** The revision by which Helm or Flux has rolled the judged one back, or has tried to. */
  undoneBy?: StoredRelease
  /** A Helm with `--atomic` that helm-gate has killed. The run owes the rollback that it would have made. */
  killedHelm?: HelmRun
  rollback?: RollbackStatus
}

/** Whether the deploy command has made the revision under judgement. */
export const isOurs = ({ revision, own }: ReleaseRun): boolean =>
  revision !== undefined && own.includes(revision.record.revision)

export const hasFailed = ({ outcome }: ReleaseRun): boolean => outcome === 'fail' || outcome === 'wait'

export const rollbacksOf = (releases: ReleaseRun[]): RollbackStatus[] =>
  releases.flatMap(({ rollback }) => rollback ?? [])

export const withRollbacks = (releases: ReleaseRun[], statuses: RollbackStatus[]): ReleaseRun[] =>
  releases.map((release) => ({
    ...release,
    rollback: statuses.find(({ failed }) => sameRelease(failed, release.id)) ?? release.rollback,
  }))

/**
 * A release is in doubt if it could not be read. One that has an excuse is in doubt if its own pods have not been
 * seen at work: they were lost before one was ready, or their controller has yet to make them.
 */
export const isInDoubt = ({ onlyUnreadable, excuse, objects }: AssessedRelease): boolean =>
  onlyUnreadable ||
  (excuse !== undefined && objects.some(({ loss, live }) => loss?.isInDoubt === true || awaitsController(live)))

/**
 * Makes the `ReleaseRun` of each release from a stage's last judgement. A deployed release that is still coming up
 * keeps the outcome `wait`, which counts as a failure, only if `hasTimedOut`. Otherwise it is `undecided`.
 */
export function trackReleases(
  { judged, unchecked = [] }: Readiness,
  { deploy, before, releases = [] }: { deploy?: DeployState; before?: Baseline['releases']; releases?: ReleaseRun[] },
  hasTimedOut: boolean,
): ReleaseRun[] {
  function outcomeOf({ id, outcome, onlyUnreadable, releaseState }: AssessedRelease): ReleaseRun['outcome'] {
    if (unchecked.some((other) => sameRelease(other, id)) && outcome !== 'fail') return 'unchecked'
    if (onlyUnreadable) return 'unreadable'
    return outcome === 'wait' && !hasTimedOut && releaseState?.state === 'deployed' ? 'undecided' : outcome
  }
  return judged.map((each) => {
    const { id, release, history, releaseState, verdict, sync, excuse, objects, own = [] } = each
    const tracked = releases.find((other) => sameRelease(other.id, id))
    const notReady = objects.filter((object) => !object.hook && !object.ignored && !passes(object.verdict))
    return {
      id,
      before: before?.get(releaseKey(id)),
      state:
        releaseState?.state ?? (passes(verdict) ? 'deployed' : release?.record && !history ? 'uninstalled' : undefined),
      managedBy: sync && refOf(sync.source),
      revision: releaseState?.undone ?? releaseState?.release,
      isNew: deploy !== undefined && !each.awaitsDeploy && history !== undefined && hasNewRevision(history, deploy),
      own,
      outcome: outcomeOf(each),
      neverReady: tracked?.neverReady ?? new Set(notReady.map(({ ref }) => refKey(ref))),
      excuse,
      isInDoubt: isInDoubt(each),
      undoneBy: releaseState?.undone && releaseState.release,
    }
  })
}
