// From what was judged to the report's rows and findings.
import { isFault, type Cause } from '../decision/cause.js'
import { passes } from '../decision/verdict.js'
import { describeCause } from '../diagnosis/logs.js'
import { RANK, type RankedFinding, type Tag } from '../findings/finding.js'
import { releaseSubject, subjectOf, type ObjectStatus } from '../findings/report.js'
import type { FindingCode } from '../findings/table.js'
import { conflictAdvice } from '../helm/conflicts.js'
import { isHelmError } from '../helm/errors.js'
import type { ReleaseState } from '../helm/release-state.js'
import type { ReleaseId } from '../helm/release.js'
import { kubectl, nameOf, namespaceOf, refOf } from '../kube/object.js'
import { isWorkload } from '../kube/pods.js'
import { formatDuration, MINUTE, SECOND } from '../text/duration.js'
import { quoted } from '../text/printable.js'
import { joinMessage, listUpTo, shellLine } from '../text/words.js'
import type { JudgedObject } from './object.js'
import { rankAt, rankOf } from './rank.js'
import type { JudgedRelease } from './release.js'
import { syncFindings } from './sync-findings.js'

/** Beyond this, the time since the rollout began says nothing about the rollout. */
const LONGEST_ROLLOUT = 60 * MINUTE

const qualified = ({ hook, ignored }: JudgedObject, text: string): string =>
  joinMessage(ignored && 'ignored', hook && `${hook.join(', ')} hook`, text)

/** `now` is given if the row is to say how long the workload has taken. */
export function objectStatusOf(judged: JudgedObject, now: number | undefined): ObjectStatus {
  const { ref, rollout, verdict, ignored } = judged
  const [cause] = verdict.state === 'unknown' ? [] : presentCauses(judged)
  return {
    ...subjectOf(rollout.release, ref),
    state: verdict.state,
    reason: qualified(judged, cause ? describeCause(cause) : verdict.reason),
    blocking: !ignored && !passes(verdict),
    seconds: now && secondsTaken(judged, now),
  }
}

function secondsTaken({ live, verdict, readyAt, rollout }: JudgedObject, now: number): number | undefined {
  const end = passes(verdict) ? readyAt : now
  if (!live || !isWorkload(live) || verdict.state === 'idle' || end === undefined) return undefined
  const taken = end - rollout.startedAt
  return taken >= 0 && taken < LONGEST_ROLLOUT ? Math.round(taken / SECOND) : undefined
}

/** `failsEarly` says that this object is why the wait ended. */
export function objectFindings(judged: JudgedObject, failsEarly: boolean): RankedFinding[] {
  const { downtime, remarks = [] } = judged
  const [first, ...others] = explain(judged, failsEarly)
  if (!first) return []
  const down = downtime !== undefined && {
    code: 'downtime-exceeded' as const,
    message: joinMessage(`has had no ready pod for ${formatDuration(downtime)} (max-downtime)`, first.message),
  }
  return [{ ...first, details: [...(first.details ?? []), ...remarks], ...down }, ...others]
}

function explain(judged: JudgedObject, failsEarly: boolean): RankedFinding[] {
  const { ref, rollout, verdict, ignored, declared } = judged
  const template = declared?.template
  const finding = (cause?: Cause): RankedFinding => ({
    ...subjectOf(rollout.release, ref),
    level: ignored ? 'notice' : 'error',
    code: codeOf(judged, cause),
    ...rankOf(judged, cause, failsEarly),
    message: qualified(judged, cause ? describeCause(cause) : verdict.reason),
    source: template ? { template, anchors: cause?.anchors ?? [], container: cause?.container } : undefined,
    ...(cause && {
      details: detailsOf(cause, judged),
      log: cause.log,
      fix: cause.fix,
      lookAt: whereToLook(judged, cause),
    }),
  })
  if (passes(verdict)) {
    return verdict.warning && !ignored
      ? [{ ...finding(), level: 'warning', rank: RANK.note, tags: [], ...verdict.warning }]
      : []
  }
  const causes = causesToShow(judged)
  // A verdict with a remedy of its own is the cause, whatever else is wrong with the old pods.
  if (causes.length && !verdict.fix) return causes.map(finding)
  // What could not be read is reported once, and not for each object.
  if (verdict.state === 'unknown') return []
  return [
    {
      ...finding(),
      fix: failsEarly && !declared && verdict.blocked ? 'If it takes longer to appear, raise grace.' : verdict.fix,
      lookAt: whereToLook(judged),
    },
  ]
}

function codeOf({ verdict, hook }: JudgedObject, cause: Cause | undefined): FindingCode {
  // A test that exits with an error has not crashed: that is its answer.
  if (cause?.code === 'container-crashed' && hook?.includes('test')) return 'test-failed'
  // Such a cause only adds an event to the verdict.
  if (cause && cause.code !== 'object-not-ready') return cause.code
  if (hook && verdict.state === 'failed' && verdict.code !== 'hook-deleted' && verdict.code !== 'hook-left-behind') {
    return hook.includes('test') ? 'test-failed' : 'hook-failed'
  }
  if (verdict.code) return verdict.code
  if (passes(verdict)) return 'object-warning'
  return verdict.state === 'failed' ? 'object-failed' : 'object-not-ready'
}

/** Where no remedy is known: the command that shows the most. */
function whereToLook({ live, ref, ignored }: JudgedObject, cause?: Cause): string | undefined {
  if (!live || ignored) return undefined
  const [pod] = cause?.pods ?? []
  if (!pod || !cause?.container || !cause.run?.ended) {
    return `Start from its status and events: ${kubectl('describe', pod ? refOf(pod) : ref)}`
  }
  const flags = ['-n', namespaceOf(pod), '-c', cause.container, ...(cause.run.previous ? ['--previous'] : [])]
  return `Start from the whole log: ${shellLine('kubectl', 'logs', pod.metadata.name, ...flags)}`
}

/** A hook is meant to go. Of anything else, that it has gone matters more than what its pods did before. */
const presentCauses = ({ causes, verdict, hook }: JudgedObject): Cause[] =>
  verdict.code === 'object-not-found' && !hook ? causes.filter(({ pods = [] }) => !pods.length) : causes

/** That a pod is starting is worth saying only when nothing else is known. */
function causesToShow(judged: JudgedObject): Cause[] {
  const [{ verdict }, causes] = [judged, presentCauses(judged)]
  const specific = causes.filter(isFault)
  return specific.length || verdict.state !== 'waiting' || verdict.blocked ? specific : causes.slice(0, 1)
}

function detailsOf({ pods = [], unreadableNote, message }: Cause, { verdict, ref }: JudgedObject): string[] {
  const names = ref.kind === 'Pod' ? [] : pods.map(nameOf)
  const where = names.length > 1 ? `${names.length} pods: ${listUpTo(names)}` : names[0] && `pod ${names[0]}`
  const progress = message.includes(verdict.reason) ? '' : verdict.reason
  return [[progress, where].filter(Boolean).join('; '), unreadableNote ?? ''].filter(Boolean)
}

const RELEASE_CODES: Record<Exclude<ReleaseState['state'], 'deployed'>, FindingCode> = {
  pending: 'release-pending',
  stuck: 'release-stuck',
  failed: 'release-failed',
  'rolled-back': 'release-rolled-back',
  uninstalled: 'release-uninstalled',
  unexpected: 'revision-unexpected',
  replaced: 'revision-replaced',
}

export function releaseFindings(judged: JudgedRelease): RankedFinding[] {
  const { id, verdict, releaseState, awaitsDeploy, sync } = judged
  if (sync) return syncFindings(judged)
  if (passes(verdict)) return earlierVerdict(id, releaseState)
  if (verdict.state === 'unknown' || awaitsDeploy) return []
  const state = releaseState?.state
  const followsFromObjects =
    state === 'pending' ||
    ((state === 'failed' || state === 'rolled-back') && isHelmError(verdict.reason, 'consequence'))
  const rank = followsFromObjects ? rankAt('consequence') : RANK.release
  const tags: Tag[] = followsFromObjects ? ['record', 'consequence'] : ['record']
  const history = shellLine('helm', 'history', id.name, '-n', id.namespace)
  const afterRollback = `What runs now is the earlier version (${history}). Set allow-rollback to judge that.`
  const details = state === 'rolled-back' ? [afterRollback] : []
  const fix = conflictAdvice(verdict.reason)
  const code = state && state !== 'deployed' ? RELEASE_CODES[state] : (verdict.code ?? 'release-not-found')
  return [{ ...releaseSubject(id), level: 'error', code, rank, tags, message: verdict.reason, details, fix }]
}

/** What an earlier step has seen may be gone by now, or may need checks that this step does not have. */
function earlierVerdict(id: ReleaseId, state: ReleaseState | undefined): RankedFinding[] {
  if (!state?.failedEarlier) return []
  const { revision, verdict } = state.failedEarlier.record
  const isLive = state.failedEarlier === state.release
  const message = joinMessage(
    `an earlier step failed revision ${revision}${isLive ? '' : ', which was rolled back'}`,
    quoted(verdict),
  )
  return [
    {
      ...releaseSubject(id),
      level: isLive ? 'warning' : 'notice',
      code: 'revision-failed-earlier',
      rank: RANK.note,
      message,
    },
  ]
}
