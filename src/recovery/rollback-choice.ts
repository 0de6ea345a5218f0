// Which releases go back once the step has failed.
import type { ReleaseId, StoredRelease } from '../helm/release.js'
import type { Readiness } from '../readiness/assess.js'
import type { DeployState } from '../readiness/deploy-state.js'
import type { TrackedRelease } from '../readiness/tracked.js'
import { RANK, runFinding, type RankedFinding } from '../report/draft.js'
import { releaseSubject } from '../report/report.js'

export const ALREADY_ROLLED_BACK = 'Helm has already done so'
export const DEPLOYED_SINCE = 'somebody has deployed another revision since'
export const UNINSTALLED = 'it is not installed'

export const noRollback = (why: string): RankedFinding =>
  runFinding('warning', 'rollback-skipped', `Nothing was rolled back, because ${why}`)

export const notRolledBack = (id: ReleaseId, why: string): RankedFinding => ({
  ...releaseSubject(id),
  level: 'warning',
  code: 'rollback-skipped',
  rank: RANK.release,
  message: `was not rolled back by helm-gate, because ${why}`,
})

/** Whether a release may yet fail. One failure would end the step, and leave this one broken with nobody watching. */
export const isAnyUndecided = ({ outcome, judged }: Readiness): boolean =>
  outcome === 'fail' &&
  judged.some((release) => release.outcome === 'wait' && release.releaseState?.state === 'deployed')

/** The revisions to undo, and why the others stay. */
export function chooseRollbacks(
  releases: TrackedRelease[],
  deploy: DeployState | undefined,
): { failed: StoredRelease[]; findings: RankedFinding[] } {
  const notPassed = releases.filter(({ outcome }) => outcome !== 'pass')
  if (!notPassed.length) return { failed: [], findings: [noRollback('no release has failed')] }
  const choices = notPassed.map((release) => ({ ...release, why: reasonToStay(release, deploy) }))
  return {
    failed: choices.flatMap(({ why, revision }) => (!why && revision) || []),
    findings: choices.flatMap(({ why, id }) => (why ? notRolledBack(id, why) : [])),
  }
}

function reasonToStay(
  { state, revision, isOurs, outcome }: TrackedRelease,
  deploy: DeployState | undefined,
): string | undefined {
  if (outcome === 'unchecked') return 'it is ready, and its tests or requests never began'
  if (outcome === 'unreadable') return 'it could not be read, and is not known to be broken'
  if (deploy && !isOurs && state !== 'uninstalled') return 'the deploy command made no revision of it'
  switch (state) {
    case undefined:
    case 'uninstalled':
      return UNINSTALLED
    case 'rolled-back':
      return ALREADY_ROLLED_BACK
    case 'replaced':
      return DEPLOYED_SINCE
    case 'unexpected':
      return 'its newest revision is not the one asked about'
    case 'pending':
      return deploy?.state === 'stopped' ? undefined : 'Helm may still be at work on it'
    case 'deployed':
    case 'failed':
    case 'stuck':
      // The revision before it is the one that somebody wanted to get away from.
      return revision?.record.isRollback && !deploy ? 'its newest revision is itself a rollback' : undefined
  }
}
