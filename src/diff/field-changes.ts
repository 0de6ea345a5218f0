// Every field in which two forms of an object differ. Unlike `differences`, it misses none that either side sets.
import { groupBy, memoize, unique } from '../kube/collections.js'
import type { PathSegment } from '../kube/field-managers.js'
import { isJsonObject, objectAt, valueAt } from '../kube/json.js'
import { isBuiltIn } from '../kube/kinds.js'
import { kindOf, type KubeObject } from '../kube/object.js'
import { comparable, equivalent } from './difference.js'
import { keyFor } from './merge-keys.js'
import { fieldAt, formatPath, lastNameOf, type Field } from './paths.js'

export interface FieldChange extends Field {
  /** The old value, which is undefined if the field is added. */
  before: unknown
  /** The new value, which is undefined if the field is removed. */
  after: unknown
}

const versioned = (object: KubeObject) => ({ apiVersion: object.apiVersion, ...comparable(object) })

const cached = memoize((before: KubeObject) =>
  memoize((after: KubeObject) => compare(versioned(before), versioned(after), [], isBuiltIn(kindOf(after)))),
)

export const fieldChanges = (before: KubeObject, after: KubeObject): FieldChange[] => cached(before)(after)

function compare(was: unknown, is: unknown, segments: PathSegment[], builtIn: boolean): FieldChange[] {
  const [before, after] = [was ?? undefined, is ?? undefined]
  if (before === after) return []
  const whole = () => [{ ...fieldAt(segments), before, after }]
  const are = (test: (value: unknown) => boolean) => [before, after].every((side) => side === undefined || test(side))
  if (are(Array.isArray)) {
    return compareLists((before ?? []) as unknown[], (after ?? []) as unknown[], segments, builtIn) ?? whole()
  }
  // An item of a list comes and goes as a whole.
  if (are(isJsonObject) && (typeof segments.at(-1) !== 'object' || (before && after))) {
    const keys = unique([before, after].flatMap((side) => Object.keys(objectAt(side))))
    if (!keys.length && !(before && after) && meansSomethingEmpty(segments, builtIn)) return whole()
    return keys.flatMap((key) => compare(valueAt(before, key), valueAt(after, key), [...segments, key], builtIn))
  }
  const isSame =
    before !== undefined && after !== undefined && typeof before !== 'object' && equivalent(before, after, segments)
  // To the server, "1" and 1 are not the same.
  return isSame && (typeof before === typeof after || segments.includes('resources')) ? [] : whole()
}

/**
 * `namespaceSelector: {}` selects everything, and an operator's `monitoring: {}` switches that on. `resources: {}` does
 * nothing.
 */
const meansSomethingEmpty = (segments: PathSegment[], builtIn: boolean): boolean =>
  builtIn ? /^(pod|namespace|label)?selector$/i.test(formatPath(segments.slice(-1))) : segments[0] !== 'metadata'

/**
 * Compares two lists item by item. Returns undefined if the items cannot be paired, so that the lists are shown whole.
 */
function compareLists(
  before: unknown[],
  after: unknown[],
  segments: PathSegment[],
  builtIn: boolean,
): FieldChange[] | undefined {
  if (!before.length && !after.length) return []
  const keyOf = keyFor(before.length ? before : after, segments, builtIn)
  const [was, is] = [before, after].map((list) => (keyOf ? groupBy(list, keyOf) : undefined))
  if (was?.size === before.length && is?.size === after.length) {
    const changes = unique([...was.keys(), ...is.keys()]).flatMap((label) => {
      const [old, now] = [was.get(label)?.[0], is.get(label)?.[0]]
      return compare(old, now, [...segments, { label, item: now ?? old }], builtIn)
    })
    const [oldOrder, newOrder] = [
      [...was.keys()].filter((key) => is.has(key)),
      [...is.keys()].filter((key) => was.has(key)),
    ]
    return oldOrder.join() === newOrder.join()
      ? changes
      : [...changes, { ...fieldAt(segments), before: oldOrder, after: newOrder }]
  }
  if (before.length !== after.length) return undefined
  return after.flatMap((item, index) => {
    const here = { label: String(index), item, follows: [before[index - 1], after[index - 1]] }
    return compare(before[index], item, [...segments, here], builtIn)
  })
}

/** Whether one of the `keys` of a ConfigMap or Secret is among the changes. An empty list means all keys. */
export const changesData = (changes: FieldChange[], keys: string[]): boolean =>
  changes.some(
    ({ segments: [field, key] }) =>
      (field === 'data' || field === 'binaryData') && (!keys.length || keys.some((read) => read === key)),
  )

/** Labels that change with every version of a chart, wherever they are. */
export const followsVersion = (field: Field): boolean =>
  field.segments.at(-2) === 'labels' && /^((helm\.sh\/)?chart|app\.kubernetes\.io\/version)$/.test(lastNameOf(field))
