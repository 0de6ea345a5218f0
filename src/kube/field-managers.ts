import type { V1ManagedFieldsEntry } from '@kubernetes/client-node'
import { objectAt, parseJson, valueAt } from './json.js'
import { createdAt, writtenAt, type KubeObject, type Serialized } from './object.js'

/** A field's name, or an item of a list. In a list without keys, `follows` is the item before it on either side. */
export type PathSegment = string | { label: string; item: unknown; follows?: unknown[] }

export type FieldManager = Serialized<V1ManagedFieldsEntry>

/** Returns the entries of `managedFields` that own the field at `segments`. */
export function fieldManagersOf(object: KubeObject, segments: PathSegment[]): FieldManager[] {
  // Server-side apply records a Secret's key under the field that was sent.
  const spellings =
    object.kind === 'Secret' && segments[0] === 'data' ? [segments, ['stringData', ...segments.slice(1)]] : [segments]
  return (object.metadata.managedFields ?? []).filter(({ fieldsV1 }) =>
    spellings.some((path) => covers(fieldsV1, path)),
  )
}

/** When a manager of the field at `segments` last wrote to the object. The write may have been to another field. */
export function fieldWrittenAt(object: KubeObject, ...segments: string[]): number | undefined {
  const managers = fieldManagersOf(object, segments)
  return writtenAt(object, (entry) => managers.includes(entry))
}

function covers(set: unknown, [segment, ...rest]: PathSegment[]): boolean {
  if (segment === undefined) return true
  const child =
    typeof segment === 'string'
      ? valueAt(set, `f:${segment}`)
      : Object.entries(objectAt(set)).find(([key]) => identifies(key, segment.item))?.[1]
  if (child === undefined) return false
  // A set without members is a value that is owned as a whole.
  return Object.keys(objectAt(child)).length === 0 ? typeof segment === 'string' || !rest.length : covers(child, rest)
}

/** Whether a key of `fieldsV1` is that of this list item. */
export const identifies = (key: string, item: unknown): boolean =>
  key.startsWith('k:') &&
  Object.entries(objectAt(parseJson(key.slice(2)))).every(([field, value]) => (valueAt(item, field) ?? value) === value)

export const isKubectl = ({ manager = '' }: FieldManager): boolean => manager.startsWith('kubectl')

/** The tools that people edit with. A browser and Lens go by their user agents. */
export const isPerson = (entry: FieldManager): boolean =>
  isKubectl(entry) || /^(oc|k9s|dashboard|headlamp|Mozilla|node-fetch)$/.test(entry.manager ?? '')

/** Helm goes by the name of the program that embeds it, so it is also known by the annotation that it sets. */
export const isHelm = (entry: FieldManager): boolean =>
  /helm/i.test(entry.manager ?? '') ||
  (!isKubectl(entry) &&
    valueAt(entry.fieldsV1, 'f:metadata', 'f:annotations', 'f:meta.helm.sh/release-name') !== undefined)

/** When the object's spec was last written, or its labels by the same manager. */
export const specWrittenAt = (object: KubeObject): number => fieldWrittenAt(object, 'spec') ?? createdAt(object)
