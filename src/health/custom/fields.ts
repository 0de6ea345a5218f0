// What a status says outside its conditions: words, flags and counts.
import { isJsonObject, numberAt, objectAt, stringAt, valueAt, type JsonObject } from '../../kube/json.js'
import type { KubeObject } from '../../kube/object.js'
import { quoted } from '../../text/printable.js'
import { joinMessage } from '../../text/words.js'
import type { Signal } from './signal.js'
import { meaningOfState } from './vocabulary.js'

const MAIN_STATE = /^(phase|state|status|health)$/i
const OTHER_STATE = /(Phase|State|Status|Health)$/
const FLAG = /^(is)?(ready|healthy|available|synced|applied|succeeded|valid)$/i
const COMPLAINT = /^(error|errors|errorMessage|failureMessage|failureReason)$/
/** Fields that do not describe the current state. */
const ELSEWHERE = /conditions|history|previous|desired|spec$/i

function wordSignals(fields: JsonObject, path: string, keys: RegExp): Signal[] {
  const said = ['message', 'reason', 'errorMessage', 'description'].map((key) => stringAt(fields, key)).find(Boolean)
  return Object.entries(fields).flatMap(([key, value]) => {
    const meaning =
      typeof value === 'string' && keys.test(key) && !ELSEWHERE.test(key) ? meaningOfState(value) : undefined
    const final = path === 'status' && MAIN_STATE.test(key) && /^failed$/i.test(String(value))
    return meaning
      ? {
          meaning,
          final,
          quote: joinMessage(`${path}.${key} is ${quoted(String(value))}`, meaning !== 'good' && quoted(said)),
        }
      : []
  })
}

/** The fields that describe the whole object. */
export function mainSignals(object: KubeObject): Signal[] {
  const status = objectAt(object, 'status')
  const flags = Object.entries(status).flatMap(([key, value]): Signal[] =>
    FLAG.test(key) && typeof value === 'boolean'
      ? [
          {
            meaning: value ? 'good' : 'busy',
            quote: joinMessage(`status.${key} is ${value}`, !value && quoted(stringAt(status, 'message'))),
          },
        ]
      : [],
  )
  const health = children(status, 'status').flatMap(({ fields, path }) =>
    path.endsWith(']') ? [] : wordSignals(fields, path, /^health$/),
  )
  return [...wordSignals(status, 'status', MAIN_STATE), ...flags, ...health]
}

/** The fields that describe a part or a step. They count only where there is no `Ready` condition. */
export function minorSignals(object: KubeObject): Signal[] {
  const status = objectAt(object, 'status')
  const complaints = Object.entries(status).flatMap(([key, value]): Signal[] => {
    const [first] = [value].flat()
    const said = typeof first === 'string' ? first : stringAt(first, 'message')
    return COMPLAINT.test(key) && said ? [{ meaning: 'bad', quote: `status.${key} is ${quoted(said)}` }] : []
  })
  return [...wordSignals(status, 'status', OTHER_STATE), ...complaints, ...countSignals(object)]
}

/** State words further down, from the shallowest level that has any. For a status that says nothing at its top. */
export function deepSignals(object: KubeObject): Signal[] {
  let level = children(objectAt(object, 'status'), 'status')
  for (let depth = 0; depth < 2; depth++) {
    const signals = level.flatMap(({ fields, path }) => wordSignals(fields, path, MAIN_STATE))
    if (signals.length) return signals
    level = level.flatMap(({ fields, path }) => children(fields, path))
  }
  return []
}

function children(parent: JsonObject, path: string): { fields: JsonObject; path: string }[] {
  return Object.entries(parent)
    .filter(([key]) => !ELSEWHERE.test(key))
    .flatMap(([key, value]) =>
      Array.isArray(value)
        ? value.map((fields: unknown, index) => ({ fields, path: `${path}.${key}[${index}]` }))
        : { fields: value, path: `${path}.${key}` },
    )
    .flatMap(({ fields, path: at }) => (isJsonObject(fields) ? { fields, path: at } : []))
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
    typeof valueAt(object, 'status', key) === 'number' ? { key, reached: numberAt(object, 'status', key) ?? 0 } : [],
  )
  // Go leaves a count of zero out.
  const noneReady = counts.length > 0 && counts.every(({ key }) => key === 'updatedReplicas')
  return [...counts, ...(noneReady ? [{ key: 'readyReplicas', reached: 0 }] : [])].map(({ key, reached }) => ({
    meaning: reached < wanted ? 'busy' : 'good',
    quote: `status.${key} is ${reached} of ${wanted}`,
  }))
}
