// Turns judged objects into the rows and findings of the report.
import { isFault, type Cause } from '../decision/cause.js'
import { passes } from '../decision/verdict.js'
import { describeCause } from '../diagnosis/logs.js'
import { finding, type Finding, type Particulars } from '../findings/finding.js'
import type { ObjectStatus } from '../findings/report.js'
import { rowOf } from '../findings/subject.js'
import type { FindingCode } from '../findings/table.js'
import { drivenBy } from '../kube/drivers.js'
import { kubectl, nameOf, namespaceOf, refOf, type ObjectRef } from '../kube/object.js'
import { isWorkload } from '../kube/pods.js'
import { formatDuration, MINUTE, SECOND } from '../text/duration.js'
import { joinMessage, listUpTo, shellLine } from '../text/words.js'
import type { JudgedObject } from './object.js'
import { placeOf } from './place.js'

/** Beyond this, the time since the rollout began says nothing about the rollout. */
const LONGEST_ROLLOUT = 60 * MINUTE

const qualified = ({ hook, ignored }: JudgedObject, text: string): string =>
  joinMessage(ignored && 'ignored', hook && `${hook.join(', ')} hook`, text)

/** Returns the object's row in the report. Pass `now` if the row should say how long the workload has taken. */
export function objectStatusOf(judged: JudgedObject, now: number | undefined): ObjectStatus {
  const { verdict, ignored } = judged
  const [cause] = verdict.state === 'unknown' ? [] : presentCauses(judged)
  const reason = qualified(judged, cause ? describeCause(cause) : verdict.reason)
  return {
    ...rowOf(judged, verdict.state, reason, !ignored && !passes(verdict)),
    seconds: now && secondsTaken(judged, now),
  }
}

function secondsTaken({ live, verdict, readyAt, rollout }: JudgedObject, now: number): number | undefined {
  const end = passes(verdict) ? readyAt : now
  if (!live || !isWorkload(live) || verdict.state === 'idle' || end === undefined) return undefined
  const taken = end - rollout.startedAt
  return taken >= 0 && taken < LONGEST_ROLLOUT ? Math.round(taken / SECOND) : undefined
}

/**
 * Returns the findings about one object: one for each cause, or else one for its verdict. An object that passes has at
 * most a warning. `failsEarly` says that this object is why the wait ended.
 */
export function objectFindings(judged: JudgedObject, failsEarly: boolean): Finding[] {
  const { downtime, remarks = [] } = judged
  const [first, ...others] = explain(judged, failsEarly)
  if (!first) return []
  const down = downtime !== undefined && {
    code: 'downtime-exceeded' as const,
    message: joinMessage(`has had no ready pod for ${formatDuration(downtime)} (max-downtime)`, first.message),
  }
  return [{ ...first, details: [...(first.details ?? []), ...remarks], ...down }, ...others]
}

function explain(judged: JudgedObject, failsEarly: boolean): Finding[] {
  const { verdict, ignored, declared } = judged
  if (passes(verdict)) {
    if (!verdict.warning || ignored) return []
    const { message, ...advice } = verdict.warning
    return [finding(verdict.code ?? 'object-warning', judged, message, { level: 'warning', place: 'note', ...advice })]
  }
  const failure = (cause: Cause | undefined, particulars: Particulars) =>
    finding(codeOf(judged, cause), judged, qualified(judged, cause ? describeCause(cause) : verdict.reason), {
      level: ignored ? 'notice' : 'error',
      place: placeOf(judged, cause, failsEarly),
      leads: failsEarly,
      repeats:
        isHalfOfWorkload(judged) && verdict.state === 'waiting' && !(cause && isFault(cause)) ? 'cause' : undefined,
      lookAt: whereToLook(judged, cause),
      ...particulars,
    })
  const causes = causesToShow(judged)
  // A verdict with a remedy of its own is the cause, whatever else is wrong with the old pods.
  if (causes.length && !verdict.fix) {
    return causes.map((cause) => {
      const { log, fix, anchors, container } = cause
      return failure(cause, { details: detailsOf(cause, judged), log, fix, anchors, container })
    })
  }
  // What could not be read is reported once, and not for each object.
  if (verdict.state === 'unknown') return []
  const isAwaitedInVain = failsEarly && !declared && verdict.blocked
  return [failure(undefined, { fix: isAwaitedInVain ? 'If it takes longer to appear, raise grace.' : verdict.fix })]
}

/** A Rollout or a Canary and the Deployment that it drives are one workload, whose fault shows in only one of them. */
const isHalfOfWorkload = ({ live, verdict }: JudgedObject): boolean =>
  verdict.driver !== undefined || (live !== undefined && drivenBy(live) !== undefined)

function codeOf({ verdict, hook }: JudgedObject, cause: Cause | undefined): FindingCode {
  // A test that exits with an error has failed, and has not crashed.
  if (cause?.code === 'container-crashed' && hook?.includes('test')) return 'test-failed'
  // A cause with the code `object-not-ready` only adds detail, so the verdict gives the code.
  if (cause && cause.code !== 'object-not-ready') return cause.code
  if (hook && verdict.state === 'failed' && verdict.code !== 'hook-deleted' && verdict.code !== 'hook-left-behind') {
    return hook.includes('test') ? 'test-failed' : 'hook-failed'
  }
  if (verdict.code) return verdict.code

  return verdict.state === 'failed' ? 'object-failed' : 'object-not-ready'
}

export const startFromStatus = (ref: ObjectRef): string =>
  `Start from its status and events: ${kubectl('describe', ref)}`

/** Suggests the kubectl command that shows the most, for a finding without a known remedy. */
function whereToLook({ live, ref, ignored }: JudgedObject, cause?: Cause): string | undefined {
  if (!live || ignored) return undefined
  const [pod] = cause?.pods ?? []
  if (!pod || !cause?.container || !cause.run?.ended) {
    return startFromStatus(pod ? refOf(pod) : ref)
  }
  const flags = ['-n', namespaceOf(pod), '-c', cause.container, ...(cause.run.previous ? ['--previous'] : [])]
  return `Start from the whole log: ${shellLine('kubectl', 'logs', pod.metadata.name, ...flags)}`
}

/**
 * If an object has been deleted, that matters more than what its pods did before, so their causes are dropped. A hook
 * keeps them, because Helm is meant to delete it.
 */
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
  const isNamed = names.length === 1 && names.every((name) => progress.includes(name))
  return [[progress, !isNamed && where].filter(Boolean).join('; '), unreadableNote ?? ''].filter(Boolean)
}
