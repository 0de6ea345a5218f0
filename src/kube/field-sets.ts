// Cuts an object along the fields that `managedFields` gives to some of its managers.
// See https://kubernetes.io/docs/reference/kubernetes-api/common-definitions/object-meta/#System
import { isJsonObject, objectAt, parseJson, valueAt } from './json.js'
import { identifies, type FieldManager } from './field-managers.js'

/** Returns the fields that these managers own, with the keys of the list items that contain them. */
export const onlyFieldsOf = (object: unknown, managers: FieldManager[]): unknown => cut(object, setsOf(managers), true)

/** The object without what these managers own. A list item keeps its keys. */
export const withoutFieldsOf = (object: unknown, managers: FieldManager[]): unknown =>
  cut(object, setsOf(managers), false)

const setsOf = (managers: FieldManager[]): unknown[] => managers.map(({ fieldsV1 }): unknown => fieldsV1)

/** A set without members is a value that is owned as a whole. */
const isWhole = (set: unknown): boolean => Object.keys(objectAt(set)).length === 0

function cut(value: unknown, sets: unknown[], keepsOwned: boolean, keys: string[] = []): unknown {
  if (Array.isArray(value)) {
    return value.flatMap((item: unknown) => {
      const owned = sets.flatMap((set) => Object.entries(objectAt(set))).filter(([key]) => identifies(key, item))
      const [[key] = []] = owned
      if (!key) return keepsOwned ? [] : [item]
      const itemSets = owned.map(([, set]) => set)
      return [cut(item, itemSets, keepsOwned, Object.keys(objectAt(parseJson(key.slice(2)))))]
    })
  }
  if (!isJsonObject(value)) return value
  const fields = Object.entries(value).flatMap(([name, child]): [string, unknown][] => {
    const owned = sets.map((set) => valueAt(set, `f:${name}`)).filter((set) => set !== undefined)
    if (keys.includes(name)) return [[name, child]]
    if (!owned.length) return keepsOwned ? [] : [[name, child]]
    if (owned.some(isWhole)) return keepsOwned ? [[name, child]] : []
    return [[name, cut(child, owned, keepsOwned)]]
  })
  return Object.fromEntries(fields)
}
