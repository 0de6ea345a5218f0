// What a status says outside its conditions: words, flags and counts.
import { dig, fieldsAt, isFields, numberAt, textAt, type Fields } from '../../kube/json.js'
import type { KubeObject } from '../../kube/object.js'
import { quoted } from '../../text/printable.js'
import { chain } from '../../text/words.js'
import type { Signal } from './signal.js'
import { senseOfState } from './vocabulary.js'

const MAIN_STATE = /^(phase|state|status|health)$/i
const OTHER_STATE = /(Phase|State|Status|Health)$/
const FLAG = /^(is)?(ready|healthy|available|synced|applied|succeeded|valid)$/i
const COMPLAINT = /^(error|errors|errorMessage|failureMessage|failureReason)$/
/** Not about how things are now. */
const ELSEWHERE = /conditions|history|previous|desired|spec$/i

function wordSignals(fields: Fields, path: string, keys: RegExp): Signal[] {
  const said = ['message', 'reason', 'errorMessage', 'description'].map((key) => textAt(fields, key)).find(Boolean)
  return Object.entries(fields).flatMap(([key, value]) => {
    const sense = typeof value === 'string' && keys.test(key) && !ELSEWHERE.test(key) ? senseOfState(value) : undefined
    const final = path === 'status' && MAIN_STATE.test(key) && /^failed$/i.test(String(value))
    return sense
      ? { sense, final, quote: chain(`${path}.${key} is ${quoted(String(value))}`, sense !== 'good' && quoted(said)) }
      : []
  })
}

/** The fields that speak for the whole object. */
export function mainSignals(object: KubeObject): Signal[] {
  const status = fieldsAt(object, 'status')
  const flags = Object.entries(status).flatMap(([key, value]): Signal[] =>
    FLAG.test(key) && typeof value === 'boolean'
      ? [
          {
            sense: value ? 'good' : 'busy',
            quote: chain(`status.${key} is ${value}`, !value && quoted(textAt(status, 'message'))),
          },
        ]
      : [],
  )
  const health = children(status, 'status').flatMap(({ fields, path }) =>
    path.endsWith(']') ? [] : wordSignals(fields, path, /^health$/),
  )
  return [...wordSignals(status, 'status', MAIN_STATE), ...flags, ...health]
}

/** The fields that speak for a part or a step. They count only where there is no `Ready` condition. */
export function minorSignals(object: KubeObject): Signal[] {
  const status = fieldsAt(object, 'status')
  const complaints = Object.entries(status).flatMap(([key, value]): Signal[] => {
    const [first] = [value].flat()
    const said = typeof first === 'string' ? first : textAt(first, 'message')
    return COMPLAINT.test(key) && said ? [{ sense: 'bad', quote: `status.${key} is ${quoted(said)}` }] : []
  })
  return [...wordSignals(status, 'status', OTHER_STATE), ...complaints, ...countSignals(object)]
}

/** State words further down, from the shallowest level that has any. For a status that says nothing at its top. */
export function deepSignals(object: KubeObject): Signal[] {
  let level = children(fieldsAt(object, 'status'), 'status')
  for (let depth = 0; depth < 2; depth++) {
    const signals = level.flatMap(({ fields, path }) => wordSignals(fields, path, MAIN_STATE))
    if (signals.length) return signals
    level = level.flatMap(({ fields, path }) => children(fields, path))
  }
  return []
}

function children(parent: Fields, path: string): { fields: Fields; path: string }[] {
  return Object.entries(parent)
    .filter(([key]) => !ELSEWHERE.test(key))
    .flatMap(([key, value]) =>
      Array.isArray(value)
        ? value.map((fields: unknown, index) => ({ fields, path: `${path}.${key}[${index}]` }))
        : { fields: value, path: `${path}.${key}` },
    )
    .flatMap(({ fields, path: at }) => (isFields(fields) ? { fields, path: at } : []))
}

const WANTED = [
  'spec.replicas',
  'spec.instances',
  'status.desiredReplicas',
  'status.expectedNodes',
  'status.desiredNumberScheduled',
  'status.replicas',
  'status.size',
]
const REACHED = [
  'availableReplicas',
  'readyReplicas',
  'updatedReplicas',
  'readyInstances',
  'availableNodes',
  'numberReady',
  'ready',
]

function countSignals(object: KubeObject): Signal[] {
  const wanted = WANTED.map((path) => numberAt(object, ...path.split('.'))).find((number) => number !== undefined)
  if (wanted === undefined) return []
  const counts = REACHED.flatMap((key) =>
    typeof dig(object, 'status', key) === 'number' ? { key, reached: numberAt(object, 'status', key) ?? 0 } : [],
  )
  // Go leaves a count of zero out.
  const noneReady = counts.length > 0 && counts.every(({ key }) => key === 'updatedReplicas')
  return [...counts, ...(noneReady ? [{ key: 'readyReplicas', reached: 0 }] : [])].map(({ key, reached }) => ({
    sense: reached < wanted ? 'busy' : 'good',
    quote: `status.${key} is ${reached} of ${wanted}`,
  }))
}
