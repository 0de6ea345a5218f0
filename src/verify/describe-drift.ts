import { quoted } from '../text/printable.js'
import type { Drift } from './drift.js'
import { isHidden, show, showableLinesOf } from './shown-values.js'

/** One drifted field, with both values unless they may be a credential. */
export function describeDrift(drift: Drift, kind: string): string {
  const { path, by } = drift
  return `${path} ${describeChange(drift, kind)}${by ? ` (changed by ${by.manager}${by.time ? ` at ${by.time}` : ''})` : ''}`
}

function describeChange({ segments, expected, found }: Drift, kind: string): string {
  const hidden = typeof expected !== 'boolean' && isHidden(kind, segments)
  if (found === undefined) {
    return hidden || typeof expected === 'object'
      ? 'is missing'
      : `is missing, and the chart has ${quoted(show(expected))}`
  }
  if (hidden) return 'differs from the chart'
  if (typeof expected === 'string' && typeof found === 'string' && `${expected}${found}`.includes('\n')) {
    return describeLine(expected, found)
  }
  if (show(expected) === show(found)) {
    return `differs from the chart${typeof found === 'string' ? ` in ${quoted(show(found))}` : ''}`
  }
  return `is ${quoted(show(found))}, and the chart has ${quoted(show(expected))}`
}

/** The first that differs. */
function describeLine(expected: string, found: string): string {
  const [first, second] = [expected.split('\n'), found.split('\n')]
  const index = [...first, undefined].findIndex((text, at) => text !== second[at])
  const lines = [first[index] ?? '', second[index] ?? '']
  if (!showableLinesOf(expected, found)(...lines)) return `differs from the chart on line ${index + 1}`
  const [chart, live] = lines.map((line) => quoted(JSON.stringify(line)))
  return `has ${live} on line ${index + 1}, and the chart has ${chart}`
}
