// What a run remembers of each release from one stage to the next.
import type { Outcome } from '../engine/outcome.js'
import type { ReleaseState } from '../helm/release-state.js'
import { releaseKey, type ReleaseId, type StoredRelease } from '../helm/release.js'
import type { Readiness } from './assess.js'
import { hasNewRevision, type DeployState } from './deploy-state.js'

export interface TrackedRelease {
  id: ReleaseId
  /** What Helm's records said when they were last read. Absent if there were none. */
  state: ReleaseState['state'] | undefined
  /** The revision under judgement. */
  revision: StoredRelease | undefined
  /** Whether the deploy command has made that revision. */
  isOurs: boolean
  /**
   * As last seen. It is `unreadable` if all that could be read passed, and `unchecked` if the release was ready and its
   * tests or requests never began.
   */
  outcome: Outcome | 'unreadable' | 'unchecked'
}

export function trackReleases(
  { judged, unchecked = [] }: Readiness,
  deploy: DeployState | undefined,
): TrackedRelease[] {
  const neverBegun = new Set(unchecked.map(releaseKey))
  return judged.map(({ id, release, history, releaseState, outcome, onlyUnreadable }) => ({
    id,
    state: releaseState?.state ?? (release?.record && !history ? 'uninstalled' : undefined),
    revision: releaseState?.release,
    isOurs: deploy !== undefined && history !== undefined && hasNewRevision(history, deploy),
    outcome:
      neverBegun.has(releaseKey(id)) && outcome !== 'fail' ? 'unchecked' : onlyUnreadable ? 'unreadable' : outcome,
  }))
}
