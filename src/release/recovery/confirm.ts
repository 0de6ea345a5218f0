// What a rollback, ours or Helm's, has really left.
import { contextFor, withSettings, type Context } from '../../decision/context.js'
import type { ReportDraft } from '../../decision/draft.js'
import { Observations } from '../../decision/observations.js'
import { worstOf, worstOnceFinished, type Outcome } from '../../decision/outcome.js'
import { findingsOf, merge, part, type Part } from '../../decision/part.js'
import { passes, type Pause } from '../../decision/verdict.js'
import { finding, isError, type Finding } from '../../findings/finding.js'
import type { ObjectStatus, Recovery, Subject } from '../../findings/report.js'
import { belongsTo, isRelease } from '../../findings/subject.js'
import { recordUid, releaseKey, sameRelease, type StoredRelease } from '../../helm/release.js'
import { promotedPodsOf } from '../../kube/drivers.js'
import { PersistentVolumeClaim, type Pod } from '../../kube/kinds.js'
import { createdAt, describeRef, sameKind } from '../../kube/object.js'
import { attempt, problemOf } from '../../kube/result.js'
import { readyPodsOf } from '../../readiness/downtime.js'
import { objectFindings } from '../../readiness/findings.js'
import { hasRun, isRunningHook, judgeHooks } from '../../readiness/hooks.js'
import { addParts } from '../../readiness/parts.js'
import type { AssessedRelease, Readiness } from '../../readiness/readiness.js'
import { joinMessage, listUpTo, pluralize } from '../../text/words.js'
import { rollbacksOf, type ReleaseRun } from '../release-run.js'
import { DEPLOYED_SINCE, UNINSTALLED } from './failed-releases.js'
import { describeMismatches, mismatchesOf } from './in-place.js'
import { leftUnfinished } from './left-behind.js'
import { notUndone } from './not-undone.js'
import { hasKeptServing } from './outage.js'
import type { RollbackStatus } from './rollback-status.js'

/**
 * Describes the fields that are still as the failed revision has them. Objects that only it has are left out, since
 * they do not keep the earlier version from serving. So are PVCs, which cannot shrink and have their own finding.
 */
function differencesFrom(failed: StoredRelease, newest: StoredRelease, { snapshot, settings }: Context): string[] {
  const mismatches = mismatchesOf(snapshot, newest, failed, settings.ignore)
  return describeMismatches(
    mismatches.filter(({ type, ref }) => type === 'other-revision' && !sameKind(ref, PersistentVolumeClaim)),
  )
}

export interface Confirmation extends Readiness {
  statuses: RollbackStatus[]
}

/** The result of checking one release after its rollback. */
interface Look extends Part {
  status: RollbackStatus
}

const isOfAny = (statuses: RollbackStatus[], subject: Subject): boolean =>
  statuses.some(({ failed }) => belongsTo(subject, failed))

const wentBack = (statuses: RollbackStatus[]): RollbackStatus[] =>
  statuses.filter(({ recovery }) => recovery !== 'not-needed')

/** The context for judging a rollback. It has all of the step's releases, since a request may go to any of them. */
export const confirmingContext = (context: Context, releases: ReleaseRun[]): Context => ({
  ...withSettings(contextFor('confirm', context), { releases: releases.map(({ id }) => id) }),
  ignoreRecordStatus: new Set(releases.filter(({ rollback }) => rollback?.error).map(({ id }) => releaseKey(id))),
})

/**
 * Gives each rollback its `recovery`, from the readiness of what runs now and the answers to the `requests`. It passes
 * when every release that went back is restored. The recovery is `unknown` if the release cannot be read, somebody has
 * deployed since, or the step ends first.
 */
export function confirmRecovery(
  ready: Readiness,
  requests: Part[],
  releases: ReleaseRun[],
  context: Context,
): Confirmation {
  const statuses = rollbacksOf(releases)
  const readiness = addParts(ready, requests)
  const ofNoRelease = merge(requests.filter(({ release }) => !release)).outcome
  const looks = releases.flatMap(({ id: release, rollback, neverReady }) => {
    if (!rollback) return []
    const judged = readiness.judged.find(({ id }) => sameRelease(id, release))
    const look = lookAt(rollback, judged && { ...judged, outcome: worstOf([judged.outcome, ofNoRelease]) }, context)
    const isRestored = judged !== undefined && look.status.recovery === 'restored'
    const keptServing = isRestored && hasKeptServing(judged, rollback.failed, neverReady, context.snapshot)
    return { ...look, status: { ...look.status, keptServing } }
  })
  const confirmed = looks.map(({ status }) => status)
  const notRestored = confirmed.filter(({ recovery }) => recovery === 'failed' || recovery === 'unknown')
  const isWorthTelling = (each: Finding) =>
    isError(each)
      ? !isRelease(each) && (each.release ? isOfAny(notRestored, each) : notRestored.length)
      : each.kind === 'Request' && wentBack(statuses).length
  const { outcome, findings } = merge(looks, worstOnceFinished)
  const afterwards = findingsOf(readiness).filter(isWorthTelling).map(afterTheRollback)
  return { ...readiness, outcome, findings: [...findings, ...afterwards], statuses: confirmed }
}

function lookAt(status: RollbackStatus, judged: AssessedRelease | undefined, context: Context): Look {
  const { snapshot, timeLeft, confirming } = context
  const { failed, error } = status
  const findings: Finding[] = []
  const found = (outcome: Outcome, recovery: Recovery, seen?: string, pause?: Pause): Look => ({
    ...part({ outcome, findings }),
    status: { ...status, recovery, seen, pause },
  })
  const stays = confirming && judged?.history ? notUndone(status, judged.history, snapshot) : []
  const hooksOf = (revision: StoredRelease) => judgeHooks(revision, { ...context, observations: new Observations() })
  if (status.recovery === 'not-needed') {
    const hookAtWork = hooksOf(failed).find((hook) => isRunningHook(hook) && hasRun(hook))?.ref
    return { ...part({ findings: stays }), status: { ...status, hookAtWork } }
  }

  const newest = judged?.releaseState?.release
  if (judged?.verdict.state === 'unknown' && !newest) return found(judged.outcome, 'unknown', UNREADABLE)
  if (!judged?.history || !newest) return found('fail', 'failed', UNINSTALLED)
  const { revision, isRollback } = newest.record
  const isUntouched = recordUid(newest) === recordUid(failed)
  if (judged.releaseState?.state === 'replaced' || (!isRollback && !isUntouched)) {
    return found('fail', 'unknown', DEPLOYED_SINCE)
  }
  if (isUntouched) return found('fail', 'failed', stillServing(judged) ?? `revision ${revision} is still in place`)

  findings.push(...stays)
  if (error) {
    findings.push(
      ...hooksOf(newest)
        .flatMap((hook) => objectFindings(hook, true))
        .map(afterTheRollback),
      ...leftUnfinished(snapshot, judged.history),
    )
  }
  // Helm compares a second try with the first, and so no longer sees what the failed revision has added.
  const tookOneTry = !error && revision === failed.record.revision + 1
  const differing = attempt(() => (tookOneTry ? [] : differencesFrom(failed, newest, context)))
  if (judged.onlyUnreadable || !differing.ok) {
    return found(worstOf(['wait', judged.outcome]), 'unknown', joinMessage(UNREADABLE, problemOf(differing)?.message))
  }
  if (differing.value.length) {
    if (error) return found('fail', 'failed', stillServing(judged) ?? listUpTo(differing.value, 1))
    const message = `took several tries to roll back, and Helm has left something of revision ${failed.record.revision}`
    findings.push(
      finding('rollback-incomplete', { release: failed }, message, { details: differing.value.slice(0, 10) }),
    )
  }

  const { outcome, objects, verdict } = judged
  if (outcome === 'pass') {
    const pause = attempt(() => pauseOnFailedVersion(judged, failed, context))
    if (!pause.ok) return found('wait', 'unknown', joinMessage(UNREADABLE, pause.problem.message))
    if (pause.value) return found('fail', 'failed', 'the failed version still gets traffic', pause.value)
    return found(outcome, 'restored', error ? 'its objects are back, and ready' : `revision ${revision} is ready`)
  }
  if (outcome === 'error') return found(outcome, 'unknown', 'it could not be judged')
  // The loop ends with time left only if the step is cancelled.
  if (outcome === 'wait' && timeLeft > 0) return found(outcome, 'unknown', 'the step had to end first')
  const isReady = verdict.state === 'ready' && objects.every((object) => object.ignored || passes(object.verdict))
  return found(outcome, 'failed', isReady ? 'its requests fail' : `revision ${revision} is not ready`)
}

/**
 * Finds a rollout that waits for a person while the failed version serves. If the promoted pods are older than the
 * failed revision, that was never promoted, and the release is as it was before the step.
 */
function pauseOnFailedVersion(
  { objects }: AssessedRelease,
  failed: StoredRelease,
  { snapshot }: Context,
): Pause | undefined {
  const isOlder = (pod: Pod) => createdAt(pod) < failed.record.storedAt
  return objects
    .flatMap(({ ignored, verdict }) => (!ignored && verdict.pause) || [])
    .find(({ driver, servesOtherVersion }) => servesOtherVersion && !promotedPodsOf(snapshot, driver).some(isOlder))
}

const UNREADABLE = 'the cluster could not be read'

/** Names the workloads that are not ready and still have ready pods, as a rolling update keeps the old ones. */
function stillServing({ objects }: AssessedRelease): string | undefined {
  const stalled = objects.filter(({ verdict, live }) => verdict.state !== 'ready' && readyPodsOf(live))
  const pods = stalled.map(
    ({ ref, live }) => `${describeRef(ref)} still has ${pluralize(readyPodsOf(live), 'ready pod')}`,
  )
  return pods.length ? listUpTo(pods) : undefined
}

const afterTheRollback = (finding: Finding): Finding => ({
  ...finding,
  isAfterRollback: true,
  message: joinMessage('after the rollback', finding.message),
  // The workspace holds the templates of the version that failed.
  source: undefined,
})

/** Replaces the rows of rolled-back releases with their state `now`. The findings that failed the step stay. */
export function showAsNow(draft: ReportDraft, now: ObjectStatus[], statuses: RollbackStatus[]): ReportDraft {
  const isReplaced = (row: ObjectStatus) => row.check !== 'test' && isOfAny(wentBack(statuses), row)
  const replacements = now
    .filter(isReplaced)
    .map((row) => (row.check ? { ...row, reason: joinMessage('after the rollback', row.reason) } : row))
  return {
    ...draft,
    // If the release is still left pending, Confirm has said so again.
    findings: draft.findings.filter((each) => !(each.place === 'afterwards' && isOfAny(statuses, each))),
    rowsAtFailure: draft.rows,
    rows: [...draft.rows.filter((row) => !isReplaced(row)), ...replacements],
  }
}
