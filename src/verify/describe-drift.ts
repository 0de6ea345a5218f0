import { quoted } from '../text/printable.js'
import { hideSensitive, isSensitiveFlag, isSensitiveName, looksSensitive } from '../text/sensitive.js'
import { formatPath, type PathSegment } from './difference.js'
import type { Drift } from './drift.js'

/** One drifted field, with both values unless they may be a credential. */
export function describeDrift(drift: Drift, kind: string): string {
  const { path, by } = drift
  return `${path} ${describeChange(drift, kind)}${by ? ` (changed by ${by.manager}${by.time ? ` at ${by.time}` : ''})` : ''}`
}

const show = (value: unknown): string => JSON.stringify(hideSensitive(value))

function describeChange({ segments, expected, found }: Drift, kind: string): string {
  const hidden =
    typeof expected !== 'boolean' && (kind === 'Secret' ? segments[0] !== 'metadata' : isSensitivePath(segments))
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

function isSensitivePath(segments: PathSegment[]): boolean {
  // `secretKeyRef.name` and `volumes[token].mountPath` say where a credential is.
  if (/^(name|secretName|mountPath|image)$/.test(formatPath(segments.slice(-1))) && segments[0] !== 'data') return false
  const names = segments.map((segment, index) =>
    typeof segment === 'string' ? segment : segments[index - 1] === 'containers' ? '' : segment.label,
  )
  const last = segments.at(-1)
  return names.some(isSensitiveName) || (typeof last === 'object' && (last.follows ?? []).some(isSensitiveFlag))
}

/** The first line that differs. In a file with credentials, one that does not name itself may continue one of them. */
function describeLine(expected: string, found: string): string {
  const [chartLines, liveLines] = [expected.split('\n'), found.split('\n')]
  const index = [...chartLines, undefined].findIndex((text, at) => text !== liveLines[at])
  const [chart = '', live = ''] = [chartLines[index], liveLines[index]]
  const isHarmless = (line: string) =>
    /^\s*(["']?[\w.-]+["']?(\s*=[^=]|:\s).*)?$/.test(line) && !/^\s*value:/.test(line) && !looksSensitive(line)
  const hasCredentials = [expected, found].some(
    (text) => looksSensitive(text) || [...text.matchAll(/name: (\S+)/g)].some(([, name = '']) => isSensitiveName(name)),
  )
  if (hasCredentials && ![chart, live].every(isHarmless)) return `differs from the chart on line ${index + 1}`
  return `has ${quoted(JSON.stringify(live))} on line ${index + 1}, and the chart has ${quoted(JSON.stringify(chart))}`
}
