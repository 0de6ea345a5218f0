// What a status says in words and flags, outside its conditions.
import { stringAt } from '../../kube/json.js'
import type { KubeObject } from '../../kube/object.js'
import { quoted } from '../../text/printable.js'
import { joinMessage, pluralize } from '../../text/words.js'
import { componentsOf, ELSEWHERE, isInList, partsOf, statusOf, type StatusPart } from './parts.js'
import type { Signal } from './signal.js'
import { meaningOfState, namesFailure } from './vocabulary.js'

const MAIN_STATE = /^(phase|state|status|health)$/i
const HEALTH = /^health(Status|State)?$/
const OTHER_STATE = /(Phase|State|Status|Health)$|^result$/
const MAIN_FLAG = /^(is)?(ready|readyToUse|healthy|available|synced|applied|succeeded|valid)$/i
const OTHER_FLAG = /^(is)?(deployed|installed|provisioned|reconciled|success|successful)$/i
const BAD_FLAG = /^(is|has)?(failed|errors?|degraded|invalid)$|^noMatching/i
const COMPLAINT = /^(?!last)\w*(errors?|err(or)?(Message|Msg|Reason)|failure(Message|Reason))$/i
/** Lists of what is not well, such as `members.unready`. */
const BAD_LIST = /^(failed|unhealthy|unready|notReady)(Pods|Nodes|Members|Instances|Replicas|Components|Resources)?$/
/** The state fields that count even beside a `Ready` condition, if they name a failure. */
const PRESENT_STATE = /^(?!last|.*[bB]ackup).*(Phase|State|Status)$/
const EXPLANATION = /^(last|status)?(message|msg|reason)$/i
/** An error with a time in front is a line of a log, and stays when the trouble is over. */
const DATED = /^\W?\d{4}-\d\d-\d\d/

/** What a part gives as the reason for its state. */
export const explanationIn = (fields: unknown): string | undefined =>
  quoted(
    ['message', 'reason', 'phaseReason', 'errorMessage', 'failureReason', 'error', 'lastMessage', 'description']
      .map((key) => stringAt(fields, key))
      .find(Boolean),
  )

const entriesOf = ({ fields }: StatusPart, keys: RegExp) =>
  Object.entries(fields).filter(([key]) => keys.test(key) && !ELSEWHERE.test(key))

function wordSignals(part: StatusPart, keys: RegExp, read = meaningOfState): Signal[] {
  return entriesOf(part, keys).flatMap(([key, value]) => {
    if (typeof value !== 'string') return []
    const meaning = read(value)
    const final = part.path === 'status' && MAIN_STATE.test(key) && /^failed$/i.test(value)
    const quote = joinMessage(
      `${part.path}.${key} is ${quoted(value)}`,
      meaning !== 'good' && explanationIn(part.fields),
    )
    return meaning ? { meaning, final, quote, word: value } : []
  })
}

const onlyFailure: typeof meaningOfState = (text) => (namesFailure(text) ? 'bad' : undefined)

/** Some operators write a boolean as a string. */
function flagIn(value: unknown): boolean | undefined {
  if (typeof value === 'boolean') return value
  return typeof value === 'string' && /^(true|false)$/i.test(value) ? /^true$/i.test(value) : undefined
}

function flagSignals(part: StatusPart, keys: RegExp): Signal[] {
  return entriesOf(part, keys).flatMap(([key, value]): Signal | [] => {
    const flag = flagIn(value)
    if (flag === undefined) return []
    const quote = joinMessage(`${part.path}.${key} is ${flag}`, !flag && explanationIn(part.fields))
    return { meaning: flag ? 'good' : 'busy', quote }
  })
}

function errorSignals(part: StatusPart, keys: RegExp): Signal[] {
  return entriesOf(part, keys).flatMap(([key, value]): Signal | [] => {
    const [first] = [value].flat()
    const said = typeof first === 'string' ? first : stringAt(first, 'message')
    const empty = !said || /^(none|false|0|<nil>|no errors?)$/i.test(said)
    return empty || DATED.test(said) ? [] : { meaning: 'bad', quote: `${part.path}.${key} is ${quoted(said)}` }
  })
}

function complaintSignals(part: StatusPart): Signal[] {
  const flags = entriesOf(part, BAD_FLAG).flatMap(([key, value]) => (value === true ? `${key} is true` : []))
  const lists = entriesOf(part, BAD_LIST).flatMap(([key, value]) =>
    Array.isArray(value) && value.length ? `${key} has ${pluralize(value.length, 'entry', 'entries')}` : [],
  )
  return [
    ...errorSignals(part, COMPLAINT),
    ...[...flags, ...lists].map((said): Signal => ({ meaning: 'bad', quote: `${part.path}.${said}` })),
  ]
}

/** The fields that describe the whole object, and outright failures beside them. */
export function mainSignals(object: KubeObject): Signal[] {
  const status = statusOf(object)
  const health = partsOf(status).flatMap((part) => (isInList(part) ? [] : wordSignals(part, /^health$/)))
  return [
    ...wordSignals(status, MAIN_STATE),
    ...wordSignals(status, HEALTH),
    ...flagSignals(status, MAIN_FLAG),
    ...health,
    ...wordSignals(status, PRESENT_STATE, onlyFailure),
    ...errorSignals(status, /^failure(Message|Reason)$/),
  ]
}

/** Reads the fields that describe only one step or aspect of the object. */
export function minorSignals(object: KubeObject): Signal[] {
  const status = statusOf(object)
  return [...wordSignals(status, OTHER_STATE), ...flagSignals(status, OTHER_FLAG), ...complaintSignals(status)]
}

/** The components that have failed outright. One that is merely not running may be optional. */
export const failedComponents = (object: KubeObject): Signal[] =>
  componentsOf(object).flatMap((part) => [
    ...wordSignals(part, MAIN_STATE, onlyFailure),
    ...wordSignals(part, OTHER_STATE, onlyFailure),
    ...complaintSignals(part),
  ])

/**
 * For a status that says nothing at its top: the states and flags of the shallowest level that has any, and else a
 * message that names a failure.
 */
export function deepSignals(object: KubeObject): Signal[] {
  const status = statusOf(object)
  let level = partsOf(status)
  for (let depth = 0; depth < 3; depth++) {
    // A list with flags is usually of other objects.
    const signals = level.flatMap((part) => [
      ...wordSignals(part, MAIN_STATE),
      ...(isInList(part) ? [] : flagSignals(part, MAIN_FLAG)),
    ])
    if (signals.length) return signals
    level = level.flatMap(partsOf)
  }
  const messages = entriesOf(status, EXPLANATION).flatMap(([key, value]): Signal | [] =>
    typeof value === 'string' && namesFailure(value)
      ? { meaning: 'bad', quote: `status.${key} is ${quoted(value)}` }
      : [],
  )
  return [...messages, ...errorSignals(status, /^last\w*Error$/)]
}
