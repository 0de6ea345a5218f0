// Which releases a step that has failed is concerned with.
import type { DeployState } from '../../decision/deploy-state.js'
import { finding, type Finding } from '../../findings/finding.js'
import { THE_RUN } from '../../findings/subject.js'
import { isPending, type ReleaseId } from '../../helm/release.js'
import type { Readiness } from '../../readiness/readiness.js'
import { quoted } from '../../text/printable.js'
import { hasFailed, isOurs, type ReleaseRun } from '../release-run.js'
import type { RollbackStatus } from './rollback-status.js'

export const DEPLOYED_SINCE = 'somebody has deployed another revision since'
export const ALREADY_ROLLED_BACK = 'Helm has already done so'
export const STILL_AT_WORK = 'Helm may still be at work on it'
export const UNINSTALLED = 'it is not installed'

export const noRollback = (why: string): Finding =>
  finding('rollback-skipped', THE_RUN, `Nothing was rolled back, because ${why}`, { place: 'note' })

export const notRolledBack = (release: ReleaseId, why: string, details?: string[]): Finding =>
  finding('rollback-skipped', { release }, `was not rolled back by helm-gate, because ${why}`, { details })

/**
 * Whether one release has failed while another is still coming up. If the step ended now, the other could break with
 * nobody to roll it back.
 */
export const isAnyUndecided = ({ outcome, judged }: Readiness): boolean =>
  outcome === 'fail' &&
  judged.some((release) => release.outcome === 'wait' && release.releaseState?.state === 'deployed')

/** Whether a step that deploys or rolls back has failed this revision for a fault of its own. */
export const isFailedByStep = (release: ReleaseRun, deploy: DeployState | undefined): boolean =>
  hasFailed(release) &&
  !release.excuse &&
  !release.managedBy &&
  (deploy ? isOurs(release) : !whyNotOurs(release, deploy))

/** Why the step may not act on the revision that it has judged, if it may not. */
export function whyNotOurs(release: ReleaseRun, deploy: DeployState | undefined): string | undefined {
  const { state, revision, isNew } = release
  if (state === 'uninstalled') return UNINSTALLED
  if (state === 'replaced') return DEPLOYED_SINCE
  if (deploy && !isNew) return 'the deploy command made no revision of it'
  if (!revision) return UNINSTALLED
  if (state === 'unexpected') return 'its newest revision is not the one asked about'
  if (deploy) {
    return isOurs(release)
      ? undefined
      : `no Helm of the deploy command was seen to make revision ${revision.record.revision}, which may be somebody else's`
  }
  if (state === 'rolled-back') return ALREADY_ROLLED_BACK
  if (state === 'pending') return STILL_AT_WORK
  // The revision before it is the one that somebody wanted to get away from.
  return revision.record.isRollback ? 'its newest revision is itself a rollback' : undefined
}

/** The rollbacks that Helm has made or tried by itself. */
export const helmsRollbacks = (releases: ReleaseRun[]): RollbackStatus[] =>
  releases.flatMap(({ revision: failed, undoneBy, own, managedBy }): RollbackStatus | [] => {
    if (!failed || !undoneBy) return []
    const { status, description, rollbackTo, revision } = undoneBy.record
    const isLeft = isPending(status) && own.includes(revision)
    const error = status === 'failed' ? quoted(description) : isLeft ? `it was left ${status}` : undefined
    return { failed, by: managedBy ? 'Flux' : 'Helm', target: rollbackTo, error, recovery: 'unknown' }
  })
