import { isJsonObject, listAt, objectAt, stringAt, valueAt } from '../../kube/json.js'
import type { Condition } from '../../kube/object.js'
import { quoted } from '../../text/printable.js'
import { joinMessage } from '../../text/words.js'
import type { Signal } from './signal.js'
import { meaningOfName, meaningOfState } from './vocabulary.js'

/** With the status spelled `True`, `False` or as it came. */
export type CustomCondition = Condition & { generation: number | undefined }

/** A number, or a string of digits. A hash is no generation. */
export const generationIn = (value: unknown): number | undefined =>
  typeof value === 'number' ? value : typeof value === 'string' && /^\d{1,7}$/.test(value) ? Number(value) : undefined

/** The conditions directly under `holder`. Where an operator appends instead of replacing, the last of each type. */
export function conditionsOf(holder: unknown): CustomCondition[] {
  const conditions = listAt(holder, 'conditions').flatMap((item) => {
    const status = valueAt(item, 'status')
    if (typeof status !== 'string' && typeof status !== 'boolean') return []
    return {
      type: stringAt(item, 'type') ?? '',
      status: String(status).replace(
        /^(true|false|unknown)$/i,
        (word) => word.charAt(0).toUpperCase() + word.slice(1).toLowerCase(),
      ),
      reason: stringAt(item, 'reason'),
      message: stringAt(item, 'message'),
      generation: generationIn(valueAt(item, 'observedGeneration')),
    }
  })
  return [...new Map(conditions.map((condition) => [condition.type, condition])).values()].filter(({ type }) => type)
}

/** Conditions one level down: under a route's parents, a gateway's listeners, a policy's ancestors. */
export function nestedConditions(status: unknown): CustomCondition[][] {
  const holders = Object.entries(objectAt(status)).flatMap(([key, value]) =>
    /conditions|history|^last|previous/i.test(key) ? [] : [value].flat(),
  )
  return holders
    .filter(isJsonObject)
    .map(conditionsOf)
    .filter(({ length }) => length)
}

/** By the summary if there is one. Other conditions are often left alone while they do not change. */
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
const BESIDE_SUMMARY = /^(Synced|Healthy|Available|Reconciled|Accepted|Programmed|ResolvedRefs)$/
/** States that a healthy object may or may not be in. */
const INFORMATIVE = /^(Active|Warning|Warnings|NoWarnings|Paused|Suspended|PartiallyReady)$|Enabled$|Paus(ed|ing)/
const NOT_ASKED_FOR = /Disabled|Not(Required|Applicable|Enabled|Needed|Requested)|Skipped/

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
    return meaning ? { meaning, quote: quoteCondition(condition), final } : []
  })
}

function meaningOf(condition: CustomCondition, summary: CustomCondition | undefined): Signal['meaning'] | undefined {
  const { type, status, reason = '' } = condition
  const holds = status === 'True'
  const hasSummary = summary?.status === 'True' && summary !== condition
  const ofType = INFORMATIVE.test(type) ? undefined : meaningOfName(type)
  if (ofType === 'bad') return holds ? 'bad' : undefined
  if (ofType === 'good') {
    if (holds) return /(?<!No|Not)(Failed|Error)$/.test(reason) ? 'bad' : 'good'
    if (condition !== summary && (NOT_ASKED_FOR.test(reason) || (hasSummary && !BESIDE_SUMMARY.test(type)))) {
      return undefined
    }
    return status === 'False' ? 'bad' : 'busy'
  }
  if (ofType !== 'busy') return undefined
  if (type !== 'Progressing') return holds && meaningOfName(reason) !== 'good' ? 'busy' : undefined
  // Operators that imitate a Deployment keep this true when they are done, and make it false when they give up.
  const why = meaningOfName(reason)
  if (status === 'False') return why === 'bad' ? 'bad' : undefined
  return why === 'good' || (hasSummary && !why) ? undefined : 'busy'
}
