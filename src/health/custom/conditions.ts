import { listAt, stringAt, valueAt } from '../../kube/json.js'
import type { Condition, KubeObject } from '../../kube/object.js'
import { quoted } from '../../text/printable.js'
import { joinMessage } from '../../text/words.js'
import { withoutHistory } from './history.js'
import type { Signal } from './signal.js'
import { meaningOfName, meaningOfState, namesFailure, type Meaning } from './vocabulary.js'

/** A condition whose status is normalized to `True`, `False` or `Unknown` if it is one of those in another spelling. */
export type CustomCondition = Condition & { generation: number | undefined }

/** Reads a generation from a number or a short string of digits. Some operators write a hash, which is ignored. */
export const generationIn = (value: unknown): number | undefined =>
  typeof value === 'number' ? value : typeof value === 'string' && /^\d{1,7}$/.test(value) ? Number(value) : undefined

/** The conditions directly under `holder` that describe the present. */
export function conditionsOf(holder: unknown): CustomCondition[] {
  const entries = listAt(holder, 'conditions').flatMap((item) => {
    const type = stringAt(item, 'type')
    // Where conditions have no status, one that is there is true.
    const status = valueAt(item, 'status') ?? true
    if (!type || (typeof status !== 'string' && typeof status !== 'boolean')) return []
    return {
      type,
      status: String(status).replace(
        /^(true|false|unknown)$/i,
        (word) => word.charAt(0).toUpperCase() + word.slice(1).toLowerCase(),
      ),
      reason: stringAt(item, 'reason'),
      message: stringAt(item, 'message'),
      lastTransitionTime: stringAt(item, 'lastTransitionTime') ?? '',
      generation: generationIn(valueAt(item, 'observedGeneration')),
    }
  })
  return withoutHistory(entries, stringAt(holder, 'state') ?? stringAt(holder, 'phase'))
}

/**
 * Whether the conditions describe an earlier generation. `Ready` decides if it has a generation, and otherwise the
 * newest does, because operators often leave unchanged conditions alone.
 */
export function areOutdated(conditions: CustomCondition[], generation: number): boolean {
  const observed =
    conditions.find(({ type }) => type === 'Ready')?.generation ??
    Math.max(...conditions.map((c) => c.generation ?? -Infinity))
  return Number.isFinite(observed) && observed < generation
}

export const quoteCondition = ({ type, status, reason, message }: Condition): string =>
  joinMessage(`condition ${type} is ${status}`, quoted(joinMessage(reason, message)))

/**
 * The conditions that still count when the summary condition is true. The operator has already taken the others into
 * account.
 */
const BESIDE_SUMMARY = /^(Synced|Healthy|Available|Reconciled|Accepted|Programmed|ResolvedRefs|UpToDate|Valid|Applied)$/
/** States that a healthy object may or may not be in. */
const INFORMATIVE = /^(Active|Paused|Suspended|PartiallyReady)$|Enabled$|Paus(ed|ing)/
/** Condition types that give advice, or report what could be done or was done earlier. */
const NOTICE =
  /Advisory|Deprecat|Notice|Recommend|Warnings?$|(Update|Upgrade|Version)s?Available$|^Last(Backup|Run|Job)/
const AT_WORK = /^(?!No).*(Pending|Progressing|InProgress|Initializing|Creating|Provisioning|Updating)$|^Waiting/
const NOT_ASKED_FOR = /Disabled|Not(Required|Applicable|Enabled|Needed|Requested|Used)|Skipped/

/** Turns conditions into signals, with the summary condition first. Those that say nothing of health are left out. */
export function conditionSignals(conditions: CustomCondition[]): Signal[] {
  const summary =
    conditions.find(({ type }) => type === 'Ready') ??
    conditions.find(({ type, status }) => /^(Succeeded|Completed?)$/.test(type) && status === 'True')
  const ordered = summary ? [summary, ...conditions.filter((condition) => condition !== summary)] : conditions
  return ordered.flatMap((condition) => {
    const meaning = meaningOf(condition, summary)
    const { type, status } = condition
    // kstatus's word for giving up, and that of Tekton and Knative for a run that has ended badly.
    const final =
      (type === 'Stalled' && status === 'True') ||
      (type === 'Succeeded' && status === 'False' && meaningOfState(condition.reason ?? '') === 'bad')
    return meaning ? { meaning, quote: quoteCondition(condition), word: type, final } : []
  })
}

/** Whether a reason reports a present failure, as `ErrorReconciling` does and `FailureResolved` does not. */
const blames = (reason: string) => namesFailure(reason) && meaningOfName(reason) !== 'good'

function meaningOf(condition: CustomCondition, summary: CustomCondition | undefined): Meaning | undefined {
  const { type, status, reason = '', message } = condition
  const holds = status === 'True'
  const besideSummary = summary?.status === 'True' && summary !== condition
  if (INFORMATIVE.test(type) || NOTICE.test(type)) return undefined
  if (type === 'Progressing') return meaningOfProgress(condition, besideSummary)
  // An Ansible operator's way to say that its playbook has not finished.
  if (holds && type === 'Running' && message === 'Running reconciliation') return 'busy'

  switch (meaningOfName(type)) {
    case 'bad':
      return holds ? 'bad' : undefined
    case 'good': {
      if (holds) return blames(reason) ? 'bad' : 'good'
      const optional = NOT_ASKED_FOR.test(reason) || (besideSummary && !BESIDE_SUMMARY.test(type))
      if (optional && condition !== summary) return undefined
      // The status may be a state, as in `Available=Degraded`.
      return status === 'False' ? 'bad' : (meaningOfState(status) ?? 'busy')
    }
    case 'busy':
      if (holds) return meaningOfName(reason) === 'good' ? undefined : 'busy'
      return !besideSummary && blames(reason) ? 'bad' : undefined
    case undefined:
      // The type does not say which way is good, but the rest may.
      if (besideSummary) return undefined
      if (blames(reason) || namesFailure(status)) return 'bad'
      return AT_WORK.test(reason) ? 'busy' : undefined
  }
}

/**
 * Operators that imitate a Deployment keep `Progressing` true when they are done, and make it false when they give up.
 */
function meaningOfProgress({ status, reason = '' }: CustomCondition, besideSummary: boolean): Meaning | undefined {
  const why = meaningOfName(reason)
  if (status === 'False') return why === 'bad' ? 'bad' : undefined
  return why === 'good' || (besideSummary && !why) ? undefined : 'busy'
}

export const findCondition = (object: KubeObject, type: string): CustomCondition | undefined =>
  conditionsOf(valueAt(object, 'status')).find((c) => c.type === type)

/** The condition, if it is true. */
export const findTrueCondition = (object: KubeObject, type: string): CustomCondition | undefined =>
  [findCondition(object, type)].find((c) => c?.status === 'True')
