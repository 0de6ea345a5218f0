// A row says what one operator's kinds must show to be ready. `judgeByRow` reads it, column by column.

import { idle, ready, waiting, type HealthContext, type Verdict } from '../../decision/verdict.js'
import { numberAt, objectAt, stringAt, valueAt, type JsonObject } from '../../kube/json.js'
import type { KubeObject } from '../../kube/object.js'
import { quoted } from '../../text/printable.js'
import { joinMessage } from '../../text/words.js'
import { findCondition, findTrueCondition, quoteCondition } from '../custom/conditions.js'
import { echoesOldSpec } from '../custom/echo.js'
import { explanationIn } from '../custom/fields.js'
import { isNew, judgeByStatus, outdatedStatus, terminalFailure } from '../custom/general.js'
import { optedOut } from '../custom/opt-out.js'

/** A rule for what no column can say. It returns nothing where it has no objection. */
export type Requirement = (object: KubeObject, context: HealthContext) => Verdict | undefined

/** The values of a field such as `status.phase`. Every value that is not listed is waited for. */
interface States {
  ready: string[]
  /** The values that the operator does not leave by itself. */
  failed?: string[]
  /** Whether an object without the field may be ready. */
  optional?: boolean
}

/** The columns are listed in the order in which they are read. A row without any leaves all to the general rule. */
export interface Row {
  /** The kinds that the row is for, with `*` as a wildcard. The default is every kind of the operator. */
  kinds?: string[]
  /** Narrows the row to some objects of those kinds. */
  when?: (object: KubeObject) => unknown

  /** Fields of the status, and types of conditions, that would mislead the rule and are hidden from it. */
  ignores?: string[]
  /** The only fields of the status that the rule may see. */
  readsOnly?: string[]
  /** Conditions that are true while the operator has been told to leave the object alone. */
  pausedBy?: string[]
  /** Judges the object in place of the general rule, unless it returns nothing. */
  rule?: Requirement

  /** The fields that hold the object's state. They are read in place of the general rule. */
  states?: Record<string, States>
  /**
   * Whether the general rule needs a status. A `required` one, which is the default, is waited for however long it
   * takes, and one that comes `soon` if at all is waited for briefly. A kind that is only configuration has `none`.
   */
  status?: 'required' | 'soon' | 'optional' | 'none'

  /** Conditions that must be there and true. */
  conditions?: string[]
  /** Conditions, each with the status that keeps the object from being ready. */
  waitsWhile?: Record<string, 'True' | 'False'>
  /** Fields, each with the field that it must equal where both are there. */
  repeats?: Record<string, string>
  /** Counts, each with the number that it must have reached where it is there. */
  counts?: Record<string, (spec: JsonObject) => number | undefined>
  /** Further demands on an object that is otherwise ready. */
  also?: Requirement[]
}

export interface Operator {
  /** Its API groups, with `*` as a wildcard. */
  groups: string[]
  /** The first row that matches an object judges it. A kind without a row is left to the general rule. */
  rows: Row[]
}

/** Judges an object by a row. The first column that does not find it ready gives the verdict. */
export function judgeByRow(row: Row, whole: KubeObject, context: HealthContext): Verdict {
  const object = withoutMisleadingStatus(whole, row)
  const paused = row.pausedBy?.map((type) => findTrueCondition(object, type)).find(Boolean)
  if (paused) return idle(quoteCondition(paused))

  const states = Object.entries(row.states ?? {}).flatMap(([field, values]) => judgeState(object, field, values) ?? [])
  const verdict = row.rule?.(object, context) ?? states[0] ?? judgeStatus(object, row, context.now)
  if (verdict.state !== 'ready') return verdict
  const further = [
    ...states,
    ...unmetDemands(object, row),
    ...(row.also ?? []).map((demand) => demand(object, context)),
  ]
  return further.find((other) => other && other.state !== 'ready') ?? verdict
}

function withoutMisleadingStatus(object: KubeObject, { ignores = [], readsOnly }: Row): KubeObject {
  if (!ignores.length && !readsOnly) return object
  const status = Object.fromEntries(
    Object.entries(objectAt(object, 'status')).filter(
      ([key]) => !ignores.includes(key) && readsOnly?.includes(key) !== false,
    ),
  )
  if (Array.isArray(status.conditions)) {
    status.conditions = status.conditions.filter((condition) => !ignores.includes(stringAt(condition, 'type') ?? ''))
  }
  const narrowed = { ...object, status }
  return narrowed
}

function judgeStatus(object: KubeObject, { status = 'required' }: Row, now: number): Verdict {
  const isAwaited = status === 'required' || (status === 'soon' && isNew(object, now))
  const verdict = status === 'none' ? undefined : judgeByStatus(object)
  return verdict ?? (isAwaited ? waiting('has no status yet') : ready('exists'))
}

function judgeState(object: KubeObject, field: string, states: States): Verdict | undefined {
  const path = field.split('.')
  const state = stringAt(object, ...path)
  if (!state && states.optional) return undefined
  const early = optedOut(object) ?? outdatedStatus(object)
  if (early) return early
  const why = explanationIn(valueAt(object, ...path.slice(0, -1))) ?? explanationIn(valueAt(object, 'status'))
  if (!state) return waiting(joinMessage(`has no ${field} yet`, why))
  const said = `${field} is ${quoted(state)}`
  if (states.ready.includes(state)) return echoesOldSpec(object) ?? ready(said)
  return states.failed?.includes(state)
    ? terminalFailure(joinMessage(said, why), object)
    : waiting(joinMessage(said, why))
}

function* unmetDemands(
  object: KubeObject,
  { conditions = [], waitsWhile = {}, repeats = {}, counts = {} }: Row,
): Generator<Verdict | undefined> {
  for (const type of conditions) {
    const condition = findCondition(object, type)
    if (condition?.status !== 'True') {
      yield waiting(condition ? quoteCondition(condition) : `has no ${type} condition yet`)
    }
  }
  for (const [type, status] of Object.entries(waitsWhile)) {
    const condition = findCondition(object, type)
    if (condition?.status === status) yield waiting(quoteCondition(condition))
  }
  for (const [field, source] of Object.entries(repeats)) yield mismatch(object, field, source)
  for (const [field, wantedBy] of Object.entries(counts)) {
    const [reached, wanted = 0] = [numberAt(object, ...field.split('.')), wantedBy(objectAt(object, 'spec'))]
    if (reached !== undefined && reached < wanted) yield waiting(`${field} is ${reached} of ${wanted}`)
  }
}

/** The verdict on an object that has both fields, if the first does not repeat the second. */
export function mismatch(object: KubeObject, field: string, source: string): Verdict | undefined {
  const [actual, wanted] = [field, source].map((path) => {
    const keys = path.split('.')
    return stringAt(object, ...keys) ?? numberAt(object, ...keys)?.toString()
  })
  return actual && wanted && actual !== wanted
    ? waiting(`${field} is ${quoted(actual)}, but ${source} is ${quoted(wanted)}`)
    : undefined
}
