import { lineMasker } from '../secrets/configuration.js'
import { quoted } from '../text/printable.js'
import type { Drift } from './drift.js'
import { isHidden, show } from './shown-values.js'

/** One drifted field, with what may be shown of both values. */
export function describeDrift(drift: Drift, kind: string): string {
  const { path, by } = drift
  return `${path} ${describeChange(drift, kind)}${by ? ` (changed by ${by.manager}${by.time ? ` at ${by.time}` : ''})` : ''}`
}

function describeChange({ segments, expected, found }: Drift, kind: string): string {
  const hidden = typeof expected !== 'boolean' && isHidden(kind, segments)
  if (found === undefined) {
    return hidden || typeof expected === 'object'
      ? 'is missing'
      : `is missing, and the chart has ${quoted(show(expected, segments))}`
  }
  if (hidden) return 'differs from the chart'
  if (typeof expected === 'string' && typeof found === 'string' && `${expected}${found}`.includes('\n')) {
    return describeLine(expected, found)
  }
  const [chart, live] = [show(expected, segments), show(found, segments)]
  if (chart === live) return `differs from the chart${typeof found === 'string' ? ` in ${quoted(live)}` : ''}`
  return `is ${quoted(live)}, and the chart has ${quoted(chart)}`
}

/** Describes the first line that differs. */
function describeLine(expected: string, found: string): string {
  const [first, second] = [expected.split('\n'), found.split('\n')]
  const index = [...first, undefined].findIndex((text, at) => text !== second[at])
  const [chart, live] = [first[index] ?? '', second[index] ?? '']
    .map(lineMasker(expected, found))
    .map((line) => quoted(JSON.stringify(line)))
  if (chart === live) return `differs from the chart on line ${index + 1}`
  return `has ${live} on line ${index + 1}, and the chart has ${chart}`
}
