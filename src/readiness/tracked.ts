// What a run remembers of each release from one stage to the next.
import { hasNewRevision, type DeployState } from '../decision/deploy-state.js'
import type { Outcome } from '../decision/outcome.js'
import { passes } from '../decision/verdict.js'
import type { ReleaseState } from '../helm/release-state.js'
import { releaseKey, type ReleaseId, type StoredRelease } from '../helm/release.js'
import { refOf, type ObjectRef } from '../kube/object.js'
import type { AssessedRelease, Readiness } from './assess.js'

export interface TrackedRelease {
  id: ReleaseId
  /** What Helm's records said when they were last read. Absent if there were none. */
  state: ReleaseState['state'] | undefined
  /** The HelmRelease or Application that deploys it, if one is known to. */
  managedBy?: ObjectRef
  /** The revision under judgement. */
  revision: StoredRelease | undefined
  /** The revision by which Helm has rolled that one back, or has tried to. */
  rollback: StoredRelease | undefined
  /** Whether a revision has appeared since the deploy command began. */
  isNew: boolean
  /** The numbers of those that the command is known to have made. */
  own: readonly number[]
  /** Whether the revision under judgement is among them. */
  isOurs: boolean
  /** Given if its failure is no fault of that revision. */
  excuse: string | undefined
  isInDoubt: boolean
  /**
   * Its outcome when it was last judged. It is `unreadable` if all that could be read passed, `unchecked` if its tests or requests
   * never began, `undecided` if the step ended for another reason while it was coming up, and `late` if it came up after that.
   */
  outcome: Outcome | 'unreadable' | 'unchecked' | 'undecided' | 'late'
}

/** Whether waiting on can tell if its revision is broken: it could not be read, or its pods were lost before one was ready. */
export const isInDoubt = ({ onlyUnreadable, excuse, objects }: AssessedRelease): boolean =>
  onlyUnreadable || (excuse !== undefined && objects.some(({ loss }) => loss?.isInDoubt))

export function trackReleases(
  { judged, unchecked = [] }: Readiness,
  deploy: DeployState | undefined,
  hasTimedOut: boolean,
): TrackedRelease[] {
  const neverBegun = new Set(unchecked.map(releaseKey))
  function outcomeOf({ id, outcome, onlyUnreadable, releaseState }: AssessedRelease): TrackedRelease['outcome'] {
    if (neverBegun.has(releaseKey(id)) && outcome !== 'fail') return 'unchecked'
    if (onlyUnreadable) return 'unreadable'
    return outcome === 'wait' && !hasTimedOut && releaseState?.state === 'deployed' ? 'undecided' : outcome
  }
  return judged.map((each) => {
    const { id, release, history, releaseState, verdict, sync, excuse, own = [] } = each
    const revision = releaseState?.undone ?? releaseState?.release
    return {
      id,
      state:
        releaseState?.state ?? (passes(verdict) ? 'deployed' : release?.record && !history ? 'uninstalled' : undefined),
      managedBy: sync && refOf(sync.source),
      revision,
      rollback: releaseState?.undone && releaseState.release,
      isNew: deploy !== undefined && !each.awaitsDeploy && history !== undefined && hasNewRevision(history, deploy),
      own,
      isOurs: revision !== undefined && own.includes(revision.record.revision),
      excuse,
      isInDoubt: isInDoubt(each),
      outcome: outcomeOf(each),
    }
  })
}
