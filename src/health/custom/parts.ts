import { isJsonObject, objectAt, type JsonObject } from '../../kube/json.js'
import type { KubeObject } from '../../kube/object.js'

/** A status, or an object within it, such as the report on one component. */
export interface StatusPart {
  fields: JsonObject
  path: string
}

/** Fields that do not describe the current state. */
export const ELSEWHERE = /conditions$|history|previous|desired|spec$|template$|events$/i

export const statusOf = (object: KubeObject): StatusPart => ({ fields: objectAt(object, 'status'), path: 'status' })

export const isInList = ({ path }: StatusPart): boolean => path.includes('[')

/** The objects directly under a part, also those in lists. */
export function partsOf({ fields: parent, path }: StatusPart): StatusPart[] {
  return Object.entries(parent)
    .filter(([key]) => !ELSEWHERE.test(key))
    .flatMap(([key, value]) =>
      Array.isArray(value)
        ? value.map((fields: unknown, index) => ({ fields, path: `${path}.${key}[${index}]` }))
        : { fields: value, path: `${path}.${key}` },
    )
    .flatMap(({ fields, path: at }) => (isJsonObject(fields) ? { fields, path: at } : []))
}

/** Paths that report on finished work, or on side tasks whose failure does not make the object unhealthy. */
const ASIDE = /\.(last|latest|recent|old|past)[^.]*|backup|snapshot|savepoint|checkpoint|violation|executor|attempt/i

/** The components of an object, down to two levels below its status. */
export function componentsOf(object: KubeObject): StatusPart[] {
  const first = partsOf(statusOf(object))
  return [...first, ...first.flatMap(partsOf)].filter(({ path }) => !ASIDE.test(path))
}
