// Compares what a manifest sets with another form of the object. Fields that the manifest does not set are ignored.
import { memoize, uniqueBy } from '../kube/collections.js'
import type { PathSegment } from '../kube/field-managers.js'
import { isJsonObject, objectAt, valueAt, type JsonObject } from '../kube/json.js'
import { isBuiltIn, Secret } from '../kube/kinds.js'
import { isKind, kindOf, type KubeObject } from '../kube/object.js'
import { sameQuantity } from '../kube/quantity.js'
import { parseDuration } from '../text/duration.js'
import { toBase64 } from '../text/encoding.js'
import { keyFor } from './merge-keys.js'
import { fieldAt, type Field } from './paths.js'

export interface Difference extends Field {
  expected: unknown
  found: unknown
  /** The manifest has `""`, `0` or `false` here, which often means "let the server choose". */
  isZeroValue: boolean
}

/** Under these keys, values are the user's own text and not quantities, so `1000m` does not equal `1`. */
const VERBATIM = new Set([
  'data',
  'binaryData',
  'labels',
  'annotations',
  'matchLabels',
  'nodeSelector',
  'value',
  'args',
  'command',
])

/**
 * Returns the comparable part of an object: no status, and of the metadata only labels and annotations. A Secret's
 * `stringData` is merged into `data`.
 */
export function comparable(object: KubeObject): JsonObject {
  const body = Object.entries(object).filter(
    ([key]) => !['apiVersion', 'kind', 'status', 'metadata', 'stringData'].includes(key),
  )
  const { labels, annotations } = object.metadata
  const fields = { ...Object.fromEntries(body), metadata: { labels, annotations } }
  if (!isKind(object, Secret)) return fields
  // A number that a template has not quoted stays one, since the server refuses it.
  const entriesOf = (field: string, encode: (text: string) => string) =>
    Object.entries(objectAt(object, field)).map(
      ([key, value]) => [key, typeof value === 'string' ? encode(value) : value] as const,
    )
  const encoded = entriesOf('data', (value) => Buffer.from(value, 'base64').toString('base64'))
  const plain = entriesOf('stringData', toBase64).filter(([, value]) => value !== null)
  return { ...fields, data: Object.fromEntries([...encoded, ...plain]) }
}

const comparisons = memoize((expected: KubeObject) =>
  memoize((found: KubeObject) => compare(comparable(expected), comparable(found), [], isBuiltIn(kindOf(expected)))),
)

/** Returns the fields that `expected` sets and in which `found` differs. Fields that only `found` has are ignored. */
export const differences = (expected: KubeObject, found: KubeObject): Difference[] => comparisons(expected)(found)

function compare(expected: unknown, found: unknown, segments: PathSegment[], builtIn: boolean): Difference[] {
  if (expected === found || isEmpty(expected)) return []
  const isZeroValue = expected === '' || expected === 0 || expected === false
  const different = () => [{ ...fieldAt(segments), expected, found, isZeroValue }]
  if (isJsonObject(expected)) {
    if (!isJsonObject(found) && found !== undefined && found !== null) return different()
    return Object.entries(expected).flatMap(([key, value]) =>
      compare(value, valueAt(found, key), [...segments, key], builtIn),
    )
  }
  if (Array.isArray(expected)) {
    return Array.isArray(found) ? (compareLists(expected, found, segments, builtIn) ?? different()) : different()
  }
  // Go leaves zero values out.
  if (found === undefined || found === null) return isZeroValue ? [] : different()
  return equivalent(expected, found, segments) ? [] : different()
}

const isEmpty = (value: unknown): boolean =>
  value === null || value === undefined || (Array.isArray(value) && !value.length)

export function equivalent(expected: unknown, found: unknown, segments: PathSegment[]): boolean {
  if (typeof found === 'object') return false
  const [a, b] = [expected, found].map(String) as [string, string]
  if (a === b) return true
  if (segments.some((segment) => typeof segment === 'string' && VERBATIM.has(segment))) return false
  // Go writes `1h` back as `1h0m0s`.
  const sameDuration =
    /\ds$/.test(b) && /[a-z]$/.test(a) && parseDuration(a) !== undefined && parseDuration(a) === parseDuration(b)
  return sameDuration || sameQuantity(expected, found)
}

/**
 * Compares two lists item by item. Returns undefined if the items cannot be paired, so that the lists differ as a
 * whole.
 */
function compareLists(
  expected: unknown[],
  found: unknown[],
  segments: PathSegment[],
  builtIn: boolean,
): Difference[] | undefined {
  const keyOf = keyFor(expected, segments, builtIn)
  if (keyOf) {
    return uniqueBy(expected.toReversed(), keyOf)
      .reverse()
      .flatMap((item) => {
        const match = found.findLast((candidate) => keyOf(candidate) === keyOf(item))
        const here = [...segments, { label: keyOf(item), item: match ?? item }]
        return match === undefined
          ? [{ ...fieldAt(here), expected: item, found: match, isZeroValue: false }]
          : compare(item, match, here, builtIn)
      })
  }
  // Admission adds tolerations to every pod.
  if (segments.at(-1) === 'tolerations') {
    return expected.every((item) => found.some((other) => !compare(item, other, segments, builtIn).length))
      ? []
      : undefined
  }
  if (expected.length !== found.length) return undefined
  return expected.flatMap((item, index) =>
    compare(
      item,
      found[index],
      [...segments, { label: String(index), item: found[index], follows: [expected[index - 1], found[index - 1]] }],
      builtIn,
    ),
  )
}
