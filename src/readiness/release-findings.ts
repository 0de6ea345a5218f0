// What the report says of a release itself, apart from its objects.
import type { Context } from '../decision/context.js'
import { passes } from '../decision/verdict.js'
import { finding, type Finding } from '../findings/finding.js'
import type { FindingCode } from '../findings/table.js'
import { conflictAdvice } from '../helm/conflicts.js'
import { isHelmError } from '../helm/errors.js'
import type { ReleaseState } from '../helm/release-state.js'
import { wasCompleted, type ReleaseId } from '../helm/release.js'
import { refOf } from '../kube/object.js'
import { quoted } from '../text/printable.js'
import { joinMessage, shellLine, shortCommit } from '../text/words.js'
import { startFromStatus } from './findings.js'
import type { JudgedRelease } from './sources/source.js'

const RELEASE_CODES: Record<Exclude<ReleaseState['state'], 'deployed'>, FindingCode> = {
  pending: 'release-pending',
  stuck: 'release-stuck',
  failed: 'release-failed',
  'rolled-back': 'release-rolled-back',
  uninstalled: 'release-uninstalled',
  unexpected: 'revision-unexpected',
  replaced: 'revision-replaced',
}

/**
 * Returns the findings about a release's record, or about the controller that deploys it. There are none if it could
 * not be read, or if the deploy command has yet to make a revision.
 */
export function releaseFindings(judged: JudgedRelease, { deploy }: Context): Finding[] {
  const { id, verdict, releaseState, awaitsDeploy, sync } = judged
  if (sync) return syncFindings(judged)
  if (passes(verdict)) return earlierFailure(id, releaseState)
  if (verdict.state === 'unknown' || awaitsDeploy) return []
  const state = releaseState?.state
  const code = state && state !== 'deployed' ? RELEASE_CODES[state] : (verdict.code ?? 'release-not-found')
  const followsFromObjects =
    state === 'pending' ||
    ((state === 'failed' || state === 'rolled-back') && isHelmError(verdict.reason, 'consequence'))
  const hasGivenUp = deploy && (followsFromObjects || isCleanedUp(judged))
  const history = shellLine('helm', 'history', id.name, '-n', id.namespace)
  const afterRollback = `What runs now is the earlier version (${history}). Set allow-rollback to judge that.`
  return [
    finding(code, { release: id }, verdict.reason, {
      place: hasGivenUp ? 'gave-up' : followsFromObjects ? 'consequence' : 'release',
      repeats: followsFromObjects && (state === 'failed' || deploy) ? 'cause' : undefined,
      details: state === 'rolled-back' ? [afterRollback] : [],
      fix: conflictAdvice(verdict.reason),
    }),
  ]
}

/** Whether the revision has been undone, and its record does not say why. */
function isCleanedUp({ release, history, releaseState }: JudgedRelease): boolean {
  if (release?.record && !history) return true
  return (
    releaseState?.state === 'uninstalled' || (releaseState?.undone !== undefined && wasCompleted(releaseState.undone))
  )
}

/**
 * Reports that an earlier step failed a revision. The fault may have gone since, or may show only in checks that this
 * step does not run.
 */
function earlierFailure(release: ReleaseId, state: ReleaseState | undefined): Finding[] {
  if (!state?.failedEarlier) return []
  const { revision, failedByStep } = state.failedEarlier.record
  const isLive = state.failedEarlier === state.release
  const message = joinMessage(
    `an earlier step failed revision ${revision}${isLive ? '' : ', which was rolled back'}`,
    quoted(failedByStep),
  )
  return [finding('revision-failed-earlier', { release }, message, { level: isLive ? 'warning' : 'notice' })]
}

/** What the report says of the controller that deploys a release. */
function syncFindings({ id: release, verdict, sync }: JudgedRelease): Finding[] {
  if (!sync || verdict.state === 'unknown') return []
  const { source, about, stage, commit, namesCommit, details = [], notes = [] } = sync
  const remarks = notes.map(({ code, message, ...particulars }) =>
    finding(code, { release, ref: refOf(source) }, message, { ...particulars, place: 'note' }),
  )
  if (passes(verdict)) return remarks
  const where =
    commit && !namesCommit
      ? [`It ${stage === 'behind' ? 'has got as far as' : 'is at'} commit ${shortCommit(commit)}.`]
      : []
  const ref = refOf(about)
  const failure = finding(verdict.code ?? 'sync-pending', { release, ref }, verdict.reason, {
    // Once the controller has begun to apply, a pod or a hook knows more than it does.
    place: stage === 'behind' ? 'release' : stage === 'failed' ? 'consequence' : 'gave-up',
    details: [...where, ...details],
    fix: verdict.fix,
    lookAt: stage === 'applying' ? undefined : startFromStatus(ref),
  })
  return [failure, ...remarks]
}
