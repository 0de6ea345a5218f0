// Which releases go back once the step has failed.
import { controllerNameOf } from '../gitops/source.js'
import { isPending, releaseKey, type ReleaseId, type StoredRelease } from '../helm/release.js'
import type { Readiness } from '../readiness/assess.js'
import type { DeployState } from '../readiness/deploy-state.js'
import type { TrackedRelease } from '../readiness/tracked.js'
import { RANK, runFinding, type RankedFinding } from '../report/draft.js'
import { releaseSubject } from '../report/report.js'
import { quoted } from '../text/printable.js'
import type { Baseline } from './baseline.js'
import type { Witnessed } from './rollback-target.js'
import type { Undoing } from './undoing.js'

export interface Circumstances {
  rollback: boolean | 'all'
  releases: TrackedRelease[]
  deploy?: DeployState | undefined
  baseline?: Baseline | undefined
  /** By release, the program of a Helm that helm-gate has killed, and that would have rolled back by itself. */
  owed: ReadonlyMap<string, string | undefined>
}

export interface Chosen extends Witnessed {
  failed: StoredRelease
  own: readonly number[]
  /** No Helm is at work on it, even if it is pending. */
  isOrphan: boolean
  helm: string | undefined
}

export const ALREADY_ROLLED_BACK = 'Helm has already done so'
export const DEPLOYED_SINCE = 'somebody has deployed another revision since'
export const STILL_AT_WORK = 'Helm may still be at work on it'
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

const hasFailed = ({ outcome }: TrackedRelease): boolean => outcome === 'fail' || outcome === 'wait'

/** The revisions to undo, and why the others stay. */
export function chooseRollbacks({ rollback, releases, deploy, baseline, owed }: Circumstances): {
  chosen: Chosen[]
  findings: RankedFinding[]
} {
  const takesAll = rollback === 'all' && releases.some(hasFailed)
  const concerned = releases.filter(({ id, outcome, isOurs }) =>
    rollback ? outcome !== 'pass' || (takesAll && isOurs) : owed.has(releaseKey(id)),
  )
  if (!concerned.length) return { chosen: [], findings: [noRollback('no release has failed')] }
  const choices = concerned.map((release) => {
    const goesAlong = release.isOurs && (takesAll || owed.has(releaseKey(release.id)))
    return {
      ...release,
      why:
        (goesAlong ? undefined : reasonOfOutcome(release)) ??
        reasonOfManager(release) ??
        reasonOfRevision(release, deploy),
    }
  })
  return {
    chosen: choices.flatMap(({ id, why, revision: failed, own, state }) => {
      const key = releaseKey(id)
      const isOrphan = state === 'stuck' || owed.has(key)
      return !why && failed ? { failed, own, isOrphan, failing: baseline?.failing.get(key), helm: owed.get(key) } : []
    }),
    findings: choices.flatMap(({ why, id }) => (why ? notRolledBack(id, why) : [])),
  }
}

/** Whether a step that deploys or rolls back has failed this revision. */
export const isFailedByStep = (
  release: TrackedRelease,
  deploy: DeployState | undefined,
  { rollback }: Pick<Circumstances, 'rollback'>,
): boolean =>
  hasFailed(release) &&
  !release.managedBy &&
  (deploy ? release.isOurs : rollback !== false && !reasonOfRevision(release, deploy))

function reasonOfOutcome({ outcome }: TrackedRelease): string | undefined {
  if (outcome === 'unchecked') return 'it is ready, and its checks never began, or had found no fault so far'
  if (outcome === 'undecided') return 'it had not failed when the step had to end'
  return outcome === 'unreadable' ? 'it could not be read, and is not known to be broken' : undefined
}

const reasonOfManager = ({ managedBy }: TrackedRelease): string | undefined =>
  managedBy &&
  `${controllerNameOf(managedBy)} would undo that for ${managedBy.kind} ${managedBy.name}. Revert the commit in Git`

function reasonOfRevision(
  { state, revision, isOurs, isNew }: TrackedRelease,
  deploy: DeployState | undefined,
): string | undefined {
  if (state === 'uninstalled') return UNINSTALLED
  if (state === 'replaced') return DEPLOYED_SINCE
  if (deploy && !isNew) return 'the deploy command made no revision of it'
  if (!revision) return UNINSTALLED
  if (state === 'unexpected') return 'its newest revision is not the one asked about'
  if (deploy) {
    return isOurs
      ? undefined
      : `no Helm of the deploy command was seen to make revision ${revision.record.revision}, which may be somebody else's`
  }
  if (state === 'rolled-back') return ALREADY_ROLLED_BACK
  if (state === 'pending') return STILL_AT_WORK
  // The revision before it is the one that somebody wanted to get away from.
  return revision.record.isRollback ? 'its newest revision is itself a rollback' : undefined
}

/** The rollbacks that Helm has made or tried by itself. */
export const helmsRollbacks = (releases: TrackedRelease[]): Undoing[] =>
  releases.flatMap(({ revision: failed, rollback, own, managedBy }): Undoing | [] => {
    if (!failed || !rollback) return []
    const { status, description, rollbackTo, revision } = rollback.record
    const isLeft = isPending(status) && own.includes(revision)
    const error = status === 'failed' ? quoted(description) : isLeft ? `it was left ${status}` : undefined
    return { failed, by: managedBy ? 'Flux' : 'Helm', target: rollbackTo, error, recovery: 'unknown' }
  })
