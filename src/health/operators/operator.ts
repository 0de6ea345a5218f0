import { idle, ready, waiting, type HealthContext, type HealthRule, type Verdict } from '../../decision/verdict.js'
import { listAt, numberAt, objectAt, stringAt, valueAt, type JsonObject } from '../../kube/json.js'
import type { KubeObject } from '../../kube/object.js'
import { quoted } from '../../text/printable.js'
import { joinMessage } from '../../text/words.js'
import { conditionsOf, quoteCondition, type CustomCondition } from '../custom/conditions.js'
import { echoesOldSpec } from '../custom/echo.js'
import { explanationIn } from '../custom/fields.js'
import { isNew, judgeByStatus, outdatedStatus, terminalFailure } from '../custom/general.js'
import { optedOut } from '../custom/opt-out.js'

export interface Operator {
  /** Its API groups, with `*` as a wildcard. */
  groups: string[]
  /** By kind; `*` is every other. A kind without a rule is left to the general one. */
  kinds: Record<string, HealthRule>
}

/** A further demand on an object that is otherwise ready. It may return nothing if the demand is met. */
export type Requirement = (object: KubeObject, context: HealthContext) => Verdict | undefined

export const findCondition = (object: KubeObject, type: string): CustomCondition | undefined =>
  conditionsOf(valueAt(object, 'status')).find((c) => c.type === type)

/** The condition, if it is true. */
export const findTrueCondition = (object: KubeObject, type: string): CustomCondition | undefined =>
  [findCondition(object, type)].find((c) => c?.status === 'True')

/** The same rule for each of these kinds. */
export const forKinds = (kinds: string[], rule: HealthRule): Record<string, HealthRule> =>
  Object.fromEntries(kinds.map((kind) => [kind, rule]))

/** For a kind that is only configuration. */
export const readyIfExists: HealthRule = () => ready('exists')

export const configurationKinds = (...kinds: string[]): Record<string, HealthRule> => forKinds(kinds, readyIfExists)

/** The general rule, for a kind that is known to get a status, however long that takes. */
export const awaitsStatus: HealthRule = (object) => judgeByStatus(object) ?? waiting('has no status yet')

/** The general rule, and these conditions must be there and true. */
export const requires =
  (...types: string[]): HealthRule =>
  (object, context) => {
    const verdict = awaitsStatus(object, context)
    const lacking = types.find((type) => !findTrueCondition(object, type))
    if (verdict.state !== 'ready' || !lacking) return verdict
    const condition = findCondition(object, lacking)
    return waiting(condition ? quoteCondition(condition) : `has no ${lacking} condition yet`)
  }

/** Idle while that condition says that the operator was told to leave it alone. */
export const unlessPaused =
  (type: string, rule: HealthRule): HealthRule =>
  (object, context) => {
    const paused = findTrueCondition(object, type)
    return paused ? idle(quoteCondition(paused)) : rule(object, context)
  }

/** For configuration on which its operator may report, but need not. */
export const ifReported: HealthRule = (object) => judgeByStatus(object) ?? ready('exists')

/** The same, where the report follows within moments if it comes at all. */
export const ifReportedSoon: HealthRule = (object, { now }) =>
  judgeByStatus(object) ?? (isNew(object, now) ? waiting('has no status yet') : ready('exists'))

/** The verdict of the first rule, unless a later one finds that the object is not ready after all. */
export const allOf =
  (first: HealthRule, ...others: Requirement[]): HealthRule =>
  (object, context) => {
    const verdict = first(object, context)
    if (verdict.state !== 'ready') return verdict
    return (
      others.map((requirement) => requirement(object, context)).find((other) => other && other.state !== 'ready') ??
      verdict
    )
  }

interface States {
  ready: string[]
  /** Those that the operator does not leave by itself. */
  failed?: string[]
}

/** For a kind whose state is one field, such as `status.phase`. Every value that is not listed is waited for. */
export const byState =
  (field: string, states: States): HealthRule =>
  (object) => {
    const early = optedOut(object) ?? outdatedStatus(object)
    if (early) return early
    const path = field.split('.')
    const state = stringAt(object, ...path)
    const why = explanationIn(valueAt(object, ...path.slice(0, -1))) ?? explanationIn(valueAt(object, 'status'))
    if (!state) return waiting(joinMessage(`has no ${field} yet`, why))
    const said = `${field} is ${quoted(state)}`
    if (states.ready.includes(state)) return echoesOldSpec(object) ?? ready(said)
    return states.failed?.includes(state)
      ? terminalFailure(joinMessage(said, why), object)
      : waiting(joinMessage(said, why))
  }

/** Applies the requirement only to objects that have this field. */
export const ifPresent =
  (field: string, requirement: Requirement): Requirement =>
  (object, context) =>
    valueAt(object, ...field.split('.')) ? requirement(object, context) : undefined

/** Where both fields are there, the first must repeat the second. */
export const repeats =
  (field: string, source: string): Requirement =>
  (object) => {
    const [actual, wanted] = [field, source].map((path) => {
      const keys = path.split('.')
      return stringAt(object, ...keys) ?? numberAt(object, ...keys)?.toString()
    })
    return actual && wanted && actual !== wanted
      ? waiting(`${field} is ${quoted(actual)}, but ${source} is ${quoted(wanted)}`)
      : undefined
  }

/** Where the status has this count, it must have reached what the spec asks for. */
export const countsUpTo =
  (field: string, wantedBy: (spec: JsonObject) => number | undefined): Requirement =>
  (object) => {
    const [reached, wanted = 0] = [numberAt(object, ...field.split('.')), wantedBy(objectAt(object, 'spec'))]
    return reached !== undefined && reached < wanted ? waiting(`${field} is ${reached} of ${wanted}`) : undefined
  }

/** The object is not ready while this condition has this status. */
export const waitsWhile =
  (type: string, status = 'True'): Requirement =>
  (object) => {
    const condition = findCondition(object, type)
    return condition?.status === status ? waiting(quoteCondition(condition)) : undefined
  }

const filterStatus =
  (keeps: (key: string) => boolean, rule: HealthRule): HealthRule =>
  (object, context) => {
    const status = Object.fromEntries(Object.entries(objectAt(object, 'status')).filter(([key]) => keeps(key)))
    const narrowed = { ...object, status }
    return rule(narrowed, context)
  }

/** Hides a field of the status that would mislead the rule. */
export const ignoring = (field: string, rule: HealthRule): HealthRule => filterStatus((key) => key !== field, rule)

/** Hides a condition that would mislead the rule. */
export const ignoringCondition =
  (type: string, rule: HealthRule): HealthRule =>
  (object, context) => {
    const conditions = listAt(object, 'status', 'conditions').filter((each) => stringAt(each, 'type') !== type)
    const narrowed = { ...object, status: { ...objectAt(object, 'status'), conditions } }
    return rule(narrowed, context)
  }

/** Hides all fields of the status but these. */
export const readingOnly = (fields: string[], rule: HealthRule): HealthRule =>
  filterStatus((key) => fields.includes(key), rule)
