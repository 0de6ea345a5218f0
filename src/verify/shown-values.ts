// What may be shown of a field's values.
import { hideSensitive, isSensitiveFlag, isSensitiveName, looksSensitive } from '../secrets/names.js'
import { formatPath, type PathSegment } from './difference.js'

export const show = (value: unknown): string => JSON.stringify(hideSensitive(value))

/** Of a Secret, and of a kind that is like one, such as a SealedSecret, only the keys are shown. */
export function isHidden(kind: string, segments: PathSegment[]): boolean {
  if (kind === 'Secret') return segments[0] !== 'metadata'
  const holdsData =
    kind.endsWith('Secret') &&
    segments.some((segment) => typeof segment === 'string' && /data$/i.test(segment) && segment !== 'metadata')
  return holdsData || isSensitivePath(segments)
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

/** Which lines of these versions of a file may be shown. Among credentials, one that does not name itself may continue one of them. */
export function showableLinesOf(...texts: string[]): (...lines: string[]) => boolean {
  const isHarmless = (line: string) =>
    /^\s*(["']?[\w.-]+["']?(\s*=[^=]|:\s).*)?$/.test(line) && !/^\s*value:/.test(line) && !looksSensitive(line)
  const hasCredentials = texts.some(
    (text) => looksSensitive(text) || [...text.matchAll(/name: (\S+)/g)].some(([, name = '']) => isSensitiveName(name)),
  )
  const nested = new Set(texts.flatMap(linesUnderSensitiveName))
  return (...lines) => lines.every((line) => !nested.has(line) && (!hasCredentials || isHarmless(line)))
}

/** Those that are indented below a key such as `passwords:`, or in a section such as `[secrets]`. */
function linesUnderSensitiveName(text: string): string[] {
  let [isInSection, depth] = [false, Infinity]
  return text.split('\n').filter((line) => {
    const indent = line.search(/\S/)
    if (indent < 0) return false
    if (indent > depth || (indent === depth && line.startsWith('- ', indent))) return true
    const [, section, key] = /^(?:\[+([^\]]*)\]|(?:- )?["']?([\w.-]+))/.exec(line.slice(indent)) ?? []
    if (section !== undefined) isInSection = isSensitiveName(section)
    depth = key && isSensitiveName(key) ? indent : Infinity
    return isInSection
  })
}
