// Which releases go back once the step has failed.
import { releaseKey, type StoredRelease } from '../helm/release.js'
import { isPresent } from '../kube/collections.js'
import type { AssessedRelease, Readiness } from '../readiness/assess.js'
import { hasNewRevision, type DeployState } from '../readiness/deploy-state.js'
import { RANK, runFinding, type RankedFinding } from '../report/draft.js'
import { releaseSubject } from '../report/report.js'

export interface Circumstances {
  cancelled: boolean
  deploy?: DeployState | undefined
  /** helm-gate stopped the deploy command, so no Helm is still at work on the revision that it made. */
  stoppedDeploy?: boolean | undefined
}

export const ALREADY_ROLLED_BACK = 'Helm has already done so'
export const DEPLOYED_SINCE = 'somebody has deployed another revision since'
export const UNINSTALLED = 'it is not installed'

const NOT_CHECKED = 'it is ready, and its tests or requests never began'

export const notRolledBack = (id: AssessedRelease['id'], why: string): RankedFinding => ({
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
  { outcome, judged, unchecked = [] }: Readiness,
  circumstances: Circumstances,
): { failed: StoredRelease[]; findings: RankedFinding[] } {
  const nothing = (why: string) => ({
    failed: [],
    findings: [runFinding('warning', 'rollback-skipped', `Nothing was rolled back, because ${why}`)],
  })
  if (circumstances.cancelled) return nothing('the step was cancelled')
  if (outcome === 'error') return nothing('an error is no sign that the release is broken')
  if (judged.every((release) => release.outcome === 'pass')) return nothing('no release has failed')
  const neverBegun = new Set(unchecked.map(releaseKey))
  const isUnchecked = (release: AssessedRelease) => neverBegun.has(releaseKey(release.id)) && release.outcome !== 'fail'
  const notPassed = judged.filter((release) => release.outcome !== 'pass' || isUnchecked(release))
  const reasons = new Map(
    notPassed.map((release) => [release, isUnchecked(release) ? NOT_CHECKED : reasonToStay(release, circumstances)]),
  )
  return {
    failed: notPassed
      .map((release) => (reasons.get(release) ? undefined : release.releaseState?.release))
      .filter(isPresent),
    findings: [...reasons].flatMap(([{ id }, why]) => (why ? notRolledBack(id, why) : [])),
  }
}

function reasonToStay(release: AssessedRelease, { deploy, stoppedDeploy }: Circumstances): string | undefined {
  const { history, releaseState, awaitsDeploy, onlyUnreadable } = release
  if (awaitsDeploy || (deploy && history && !hasNewRevision(history, deploy))) {
    return 'the deploy command made no revision of it'
  }
  if (onlyUnreadable) return 'it could not be read, and is not known to be broken'
  switch (releaseState?.state) {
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
      return stoppedDeploy ? undefined : 'Helm may still be at work on it'
    case 'deployed':
    case 'failed':
    case 'stuck':
      // The revision before it is the one that somebody wanted to get away from.
      return releaseState.release.record.isRollback && !deploy ? 'its newest revision is itself a rollback' : undefined
  }
}
