// What a rollback, ours or Helm's, has really left.
import { assessRequests, type Requests } from '../../checks/assess.js'
import { contextFor, withSettings, type Context } from '../../decision/context.js'
import { Observations } from '../../decision/observations.js'
import { worstOf, worstOnceFinished, type Outcome } from '../../decision/outcome.js'
import { findingsOf } from '../../decision/part.js'
import { finding, type Finding } from '../../findings/finding.js'
import type { Subject } from '../../findings/report.js'
import { belongsTo, isRelease } from '../../findings/subject.js'
import { recordUid, releaseKey, sameRelease, type ReleaseId, type StoredRelease } from '../../helm/release.js'
import { PersistentVolumeClaim } from '../../kube/kinds.js'
import { describeRef, sameKind } from '../../kube/object.js'
import { attempt } from '../../kube/result.js'
import { assessReadiness, type AssessedRelease, type Readiness } from '../../readiness/assess.js'
import { readyPodsOf } from '../../readiness/downtime.js'
import { objectFindings } from '../../readiness/findings.js'
import { judgeHooks } from '../../readiness/hooks.js'
import { addParts } from '../../readiness/parts.js'
import type { ReportDraft } from '../../report/draft.js'
import { joinMessage, listUpTo, pluralize } from '../../text/words.js'
import { DEPLOYED_SINCE } from './failed-releases.js'
import { describeMismatches, mismatchesOf } from './in-place.js'
import { leftUnfinished } from './left-behind.js'
import { notUndone } from './not-undone.js'
import type { Undoing } from './undoing.js'

export interface Confirmation extends Readiness {
  undoings: Undoing[]
  requests: Requests
}

interface Look {
  outcome: Outcome
  undoing: Undoing
  findings: Finding[]
}

const isOf = (undoings: Undoing[], subject: Subject): boolean =>
  undoings.some(({ failed }) => belongsTo(subject, failed))

/** `releases` are all those of the step, since a request may go to any of them. */
export function confirmRecovery(
  given: Context,
  releases: ReleaseId[],
  undoings: Undoing[],
  previous: Confirmation | undefined,
): Confirmation {
  const ignoreRecordStatus = new Set(undoings.filter(({ error }) => error).map(({ failed }) => releaseKey(failed)))
  const context = { ...withSettings(contextFor('confirm', given), { releases }), ignoreRecordStatus }
  const ready = assessReadiness(context)
  const requests = assessRequests(ready, context, previous?.requests, 'earlier version')
  const readiness = addParts(ready, [...requests.values()])
  const ofNoRelease = worstOf([...requests.values()].flatMap(({ release, outcome }) => (release ? [] : outcome)))

  const looks = undoings.map((undoing) => {
    const judged = readiness.judged.find(({ id }) => sameRelease(id, undoing.failed))
    return lookAt(undoing, judged && { ...judged, outcome: worstOf([judged.outcome, ofNoRelease]) }, context)
  })
  const wentBack = undoings.filter(({ recovery }) => recovery !== 'not-needed')
  const notRestored = looks
    .map(({ undoing }) => undoing)
    .filter(({ recovery }) => recovery === 'failed' || recovery === 'unknown')
  const afterwards = findingsOf(readiness).filter((finding) =>
    finding.level === 'error'
      ? !isRelease(finding) && (finding.release ? isOf(notRestored, finding) : notRestored.length)
      : finding.kind === 'Request' && wentBack.length,
  )
  return {
    ...readiness,
    outcome: worstOnceFinished(looks.map(({ outcome }) => outcome)),
    findings: [...looks.flatMap(({ findings }) => findings), ...afterwards.map(afterTheRollback)],
    undoings: looks.map(({ undoing }) => undoing),
    requests,
  }
}

function lookAt(undoing: Undoing, judged: AssessedRelease | undefined, context: Context): Look {
  const { snapshot, timeLeft, confirming } = context
  const { failed, error } = undoing
  const newest = judged?.releaseState?.release
  const found = (outcome: Outcome, recovery: Undoing['recovery'], seen: string, findings: Finding[] = []): Look => ({
    outcome,
    undoing: { ...undoing, recovery, seen },
    findings,
  })
  const stays = confirming && judged?.history ? notUndone(undoing, judged.history, snapshot) : []
  if (undoing.recovery === 'not-needed') return { outcome: 'pass', undoing, findings: stays }
  if (!judged?.history || !newest) {
    const isUnreadable = judged?.verdict.state === 'unknown'
    return isUnreadable
      ? found(judged.outcome, 'unknown', 'the cluster could not be read')
      : found('fail', 'failed', 'it is not installed')
  }
  const { revision, isRollback } = newest.record
  const isUntouched = recordUid(newest) === recordUid(failed)
  if (judged.releaseState?.state === 'replaced' || (!isRollback && !isUntouched)) {
    return found('fail', 'unknown', DEPLOYED_SINCE)
  }
  if (isUntouched) return found('fail', 'failed', stillServing(judged) ?? `revision ${revision} is still in place`)

  const unremembered = { ...context, observations: new Observations() }
  const hooks = error ? judgeHooks(newest, unremembered).flatMap((hook) => objectFindings(hook, true)) : []
  const findings = [
    ...stays,
    ...hooks.map(afterTheRollback),
    ...(error ? leftUnfinished(snapshot, judged.history) : []),
  ]
  // Helm compares a second try with the first, and so no longer sees what the failed revision has added.
  const wasSmooth = !error && revision === failed.record.revision + 1
  const differing = attempt(() => (wasSmooth ? [] : differencesFrom(failed, newest, context)))
  if (judged.onlyUnreadable || !differing.ok) {
    const why = joinMessage('the cluster could not be read', differing.ok ? undefined : differing.problem.message)
    return found(worstOf(['wait', judged.outcome]), 'unknown', why, findings)
  }
  if (error && differing.value.length) {
    return found('fail', 'failed', stillServing(judged) ?? listUpTo(differing.value, 1), findings)
  }
  if (differing.value.length) findings.push(leftOver(undoing, differing.value))

  if (judged.outcome === 'pass') {
    return found(
      'pass',
      'restored',
      error ? 'its objects are back, and ready' : `revision ${revision} is ready`,
      findings,
    )
  }
  if (judged.outcome === 'error') return found('error', 'unknown', 'it could not be judged', findings)
  // The loop ends with time left only if the step is cancelled.
  if (judged.outcome === 'wait' && timeLeft > 0) return found('wait', 'unknown', 'the step had to end first', findings)
  const isReady = judged.objects.every(({ ignored, verdict }) => ignored || ['ready', 'idle'].includes(verdict.state))
  return found(
    judged.outcome,
    'failed',
    isReady && judged.verdict.state === 'ready' ? 'its requests fail' : `revision ${revision} is not ready`,
    findings,
  )
}

/**
 * The fields that are still as the failed revision has them. An object that only it has keeps no earlier version from serving,
 * and a claim that has grown cannot go back, and is reported by itself.
 */
function differencesFrom(failed: StoredRelease, newest: StoredRelease, { snapshot, settings }: Context): string[] {
  const mismatches = mismatchesOf(snapshot, newest, failed, settings.ignore)
  return describeMismatches(
    mismatches.filter(({ type, ref }) => type === 'other-revision' && !sameKind(ref, PersistentVolumeClaim)),
  )
}

/** A rolling update keeps the old pods while the new ones fail. */
function stillServing({ objects }: AssessedRelease): string | undefined {
  const stalled = objects.filter(({ verdict, live }) => verdict.state !== 'ready' && readyPodsOf(live))
  const pods = stalled.map(
    ({ ref, live }) => `${describeRef(ref)} still has ${pluralize(readyPodsOf(live), 'ready pod')}`,
  )
  return pods.length ? listUpTo(pods) : undefined
}

const leftOver = ({ failed }: Undoing, differing: string[]): Finding =>
  finding(
    'rollback-incomplete',
    { release: failed },
    `took several tries to roll back, and Helm has left something of revision ${failed.record.revision}`,
    { details: differing.slice(0, 10) },
  )

const afterTheRollback = (finding: Finding): Finding => ({
  ...finding,
  isAfterRollback: true,
  message: joinMessage('after the rollback', finding.message),
  // The workspace holds the templates of the version that failed.
  source: undefined,
})

/** The table shows the objects as they are now. What kept the step from passing stays as it was. */
export function showAsNow(seen: ReportDraft, { rows, undoings }: Confirmation): ReportDraft {
  const isReplaced = (row: Subject & { check?: string }) =>
    row.check !== 'test' &&
    isOf(
      undoings.filter(({ recovery }) => recovery !== 'not-needed'),
      row,
    )
  return {
    ...seen,
    // Confirm says so again if it still holds.
    findings: seen.findings.filter((finding) => !(finding.place === 'afterwards' && isOf(undoings, finding))),
    rowsAtFailure: seen.rows,
    rows: [
      ...seen.rows.filter((row) => !isReplaced(row)),
      ...rows
        .filter(isReplaced)
        .map((row) => (row.check ? { ...row, reason: joinMessage('after the rollback', row.reason) } : row)),
    ],
  }
}
