// What a status says in numbers: how many of what is wanted are ready, and how many are up to date.
import { isJsonObject, numberAt, objectAt, valueAt } from '../../kube/json.js'
import type { KubeObject } from '../../kube/object.js'
import { componentsOf, statusOf, type StatusPart } from './parts.js'
import type { Signal } from './signal.js'

const TOTALS = ['desiredReplicas', 'expectedNodes', 'desiredNumberScheduled', 'replicas', 'size', 'desired', 'total']
const READY = ['availableReplicas', 'readyReplicas', 'readyInstances', 'availableNodes', 'numberReady', 'ready']
const UPDATED = [
  'updatedReplicas',
  'updatedReadyReplicas',
  'upToDateReplicas',
  'upToDateNodes',
  'updatedNumberScheduled',
]
const UNAVAILABLE = /^((unavailable|unready|notReady)(Replicas|Pods|Nodes|Instances|Members)|numberUnavailable)$/
/** `readyWorkers` and `workersReady` count towards `desiredWorkers`, `totalWorkers` or `workers`. */
const READY_OF = /^(?:ready|available|healthy)([A-Z]\w+)$|^(\w+)(?:Ready|Available|Healthy)$/
const HOLDS_FRACTION = /ready|available|healthy|replicas|instances|members|nodes|pods/i

const count = (field: string, reached: number, wanted: number): Signal => ({
  meaning: reached < wanted ? 'busy' : 'good',
  quote: `${field} is ${reached} of ${wanted}`,
})

const firstNumber = (holder: unknown, keys: string[]) =>
  keys.map((key) => numberAt(holder, key)).find((number) => number !== undefined)

/** The larger of the spec's number and the status's: the first may be for each shard, and the second out of date. */
function wantedReplicas(object: KubeObject): number | undefined {
  const spec = objectAt(object, 'spec')
  const inSpec = firstNumber(spec, ['replicas', 'instances'])
  const inStatus = firstNumber(valueAt(object, 'status'), TOTALS)
  if (inSpec === undefined || inStatus === undefined) return inSpec ?? inStatus
  return hasAutoscalerInSpec(object) ? inStatus : Math.max(inSpec, inStatus)
}

/** Whether the spec enables an autoscaler, whose number of replicas then replaces that of the spec. */
export const hasAutoscalerInSpec = (object: KubeObject): boolean =>
  Object.entries(objectAt(object, 'spec')).some(
    ([key, value]) => /^(autoscal|hpa$)/i.test(key) && isJsonObject(value) && value.enabled !== false,
  )

/** A partition or `OnDelete` keeps old pods on purpose. */
const keepsOldPods = (strategy: unknown): boolean =>
  strategy === 'OnDelete' ||
  Object.entries(objectAt(strategy)).some(([key, value]) =>
    key === 'partition' ? Boolean(value) && value !== '0%' : keepsOldPods(value),
  )

function countsIn({ fields, path }: StatusPart, keys: string[], wanted: number | undefined): Signal[] {
  return keys.flatMap((key) => {
    const reached = numberAt(fields, key)
    return reached === undefined || wanted === undefined ? [] : count(`${path}.${key}`, reached, wanted)
  })
}

/** Counts that bring their own total: `"1/3"`, or `readyWorkers` beside `desiredWorkers`. */
function pairedCounts({ fields, path }: StatusPart): Signal[] {
  return Object.entries(fields).flatMap(([key, value]) => {
    const [, reached, total] = (typeof value === 'string' && /^(\d+) ?\/ ?(\d+)$/.exec(value)) || []
    if (Number(total) && HOLDS_FRACTION.test(key)) return count(`${path}.${key}`, Number(reached), Number(total))
    const [, after, before] = READY_OF.exec(key) ?? []
    const noun = after ?? before
    // "Available" addresses or bytes are those that are left.
    if (!noun || !/(replica|worker|shard|member|node|pod|instance|broker|server)s$/i.test(noun)) return []
    const totals = new RegExp(`^(desired|expected|total)?${noun}$`, 'i')
    const names = Object.keys(fields).filter((name) => totals.test(name))
    return READY.includes(key) ? [] : countsIn({ fields, path }, [key], firstNumber(fields, names))
  })
}

/** How many replicas are ready. An operator's `Ready` often means only that enough of them are. */
export function readyCounts(object: KubeObject): Signal[] {
  const status = statusOf(object)
  const scale = { fields: objectAt(object, 'status', 'scale'), path: 'status.scale' }
  return [...countsIn(status, READY, wantedReplicas(object)), ...pairedCounts(status), ...pairedCounts(scale)]
}

/** How many replicas are up to date or unavailable, and the components that are short of ready ones. */
export function otherCounts(object: KubeObject): Signal[] {
  const status = statusOf(object)
  const wanted = wantedReplicas(object)
  const updated = countsIn(status, UPDATED, wanted)
  const partial = Object.entries(objectAt(object, 'spec')).some(
    ([key, value]) => /strategy$/i.test(key) && keepsOldPods(value),
  )
  // Go leaves a count of zero out.
  const noneReady = updated.length > 0 && firstNumber(status.fields, READY) === undefined
  const unavailable = Object.entries(status.fields).flatMap(([key, value]): Signal | [] =>
    UNAVAILABLE.test(key) && typeof value === 'number' && value > 0
      ? { meaning: 'busy', quote: `status.${key} is ${value}` }
      : [],
  )
  const components = componentsOf(object).flatMap((part) => [
    ...countsIn(part, READY, firstNumber(part.fields, TOTALS)),
    ...(keepsOldPods(objectAt(object, 'spec')) ? [] : countsIn(part, UPDATED, firstNumber(part.fields, TOTALS))),
    ...pairedCounts(part),
  ])
  return [
    ...(partial ? [] : updated),
    ...(noneReady ? [count('status.readyReplicas', 0, wanted ?? 0)] : []),
    ...unavailable,
    ...components.filter(({ meaning }) => meaning !== 'good'),
  ]
}
