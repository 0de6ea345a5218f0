import type { PathSegment } from '../kube/field-managers.js'

/** Formats a field's path, as in `spec.containers[app].image`. */
export const formatPath = (segments: PathSegment[]): string =>
  segments
    .map((segment, i) => (typeof segment !== 'string' ? `[${segment.label}]` : i ? `.${segment}` : segment))
    .join('')

/** Whether one of `paths` is this field, lies within it or contains it. */
export const overlaps = (paths: string[], path: string): boolean =>
  paths.some((other) => isWithin(other, path) || isWithin(path, other))

export const isWithin = (path: string, field: string): boolean =>
  path === field || path.startsWith(`${field}.`) || path.startsWith(`${field}[`)

/** A field of an object. */
export interface Field {
  segments: PathSegment[]
  /** The segments as text, as in `spec.containers[app].image`. */
  path: string
}

export const fieldAt = (segments: PathSegment[]): Field => ({ segments, path: formatPath(segments) })

export const pathsOf = (fields: Field[]): string[] => fields.map(({ path }) => path)

/** The last part of a field's path, such as `image`. */
export const lastNameOf = ({ segments }: Field): string => formatPath(segments.slice(-1))
