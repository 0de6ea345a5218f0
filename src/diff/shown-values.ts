// What may be shown of a field's values.
import type { PathSegment } from '../kube/field-managers.js'
import { maskField, namesOfField } from '../secrets/fields.js'
import { credentialAwaitedBy } from '../secrets/hints.js'
import { suggestsCredential } from '../secrets/names.js'
import { isUnclearFlag } from '../secrets/tokens.js'
import { formatPath } from './paths.js'

/** The value of the field at `segments` as JSON, with all that is not plainly harmless hidden. */
export function show(value: unknown, segments: PathSegment[]): string {
  const keys = segments.flatMap((segment, at) =>
    typeof segment === 'string' ? [segment, ...namesAt(segments, at)] : [],
  )
  return JSON.stringify(maskField(value, keys, argumentsBefore(segments.at(-1)).find(isUnclearFlag)))
}

/** For a field such as `value`, the names that its item of a list gives to it. */
function namesAt(segments: PathSegment[], at: number): string[] {
  const [item, key] = [segments[at - 1], segments[at]]
  return typeof item === 'object' && typeof key === 'string' ? namesOfField(item.item, key) : []
}

/** For an item of a list, the one before it in each version of the list. */
const argumentsBefore = (segment: PathSegment | undefined): string[] =>
  (typeof segment === 'object' ? (segment.follows ?? []) : []).filter((item) => typeof item === 'string')

/**
 * Whether a field's value must not be shown: the data of a Secret or of a similar kind, such as a SealedSecret, or a
 * field whose name suggests a credential.
 */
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
  const given = segments.flatMap((_, at) => namesAt(segments, at))
  return [...names, ...given].some(suggestsCredential) || argumentsBefore(segments.at(-1)).some(credentialAwaitedBy)
}
