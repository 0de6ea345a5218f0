// What may be shown of the fields of an object. Any text in it is taken for configuration, unless its field is known to
// be none.
import { objectAt } from '../kube/json.js'
import { maskConfiguration } from './configuration.js'
import { suggestsCredential, wordsOf } from './names.js'
import { MASK } from './tokens.js'

/** Where a user's own keys and values are, whatever those keys are called. */
export const PAYLOADS = ['data', 'stringData', 'binaryData', 'annotations']

/** The fields that hold names, images and identifiers. Their values may look random, and are no secret. */
const IDENTIFIER =
  /^(apiVersion|kind|name|namespace|uid|resourceVersion|image|finalizers|(container|image)ID)$|[a-z](Name|IPs?|Hash|Revision)$/
/** Labels, and references to a key of another object. */
const MAP_OF_IDENTIFIERS = /^(labels|matchLabels|selector|nodeSelector)$|KeyRef$/

/**
 * Whether the text at `path` is configuration. A variable's name or a key below one of `PAYLOADS` is the user's own
 * choice, so it exempts nothing.
 */
function isConfiguration(path: string[]): boolean {
  if (path.some((key) => isValueField(key) || PAYLOADS.includes(key))) return true
  const [key = '', map = ''] = path.toReversed()
  // The redactor reads the messages of a status, as it does events.
  const isMessage = path[0] === 'status' && (key === 'message' || key === 'reason')
  return !isMessage && !IDENTIFIER.test(key) && !MAP_OF_IDENTIFIERS.test(map)
}

/** A field such as `value`, which another field of its object names. */
const isValueField = (key: string): boolean => /^(values?|default)$|[a-z]Value$/.test(key)

/** The names that an object, such as a variable or a header, gives to its field `key`. */
export const namesOfField = (object: unknown, key: string): string[] =>
  Object.entries(isValueField(key) ? objectAt(object) : {}).flatMap(([field, name]) =>
    /^(name|key)$|[a-z](Name|Key)$/.test(field) && typeof name === 'string' ? name : [],
  )

/** A commit or a tag looks as random as a token does, so only its name tells. */
const isVersion = (name: string, value: string): boolean =>
  /^(commit|sha|revision|version|tag|image)$/.test(wordsOf(name).at(-1) ?? '') && /^[\w.:/+-]+$/.test(value)

/**
 * The value, with all that is not plainly harmless hidden. `path` has the keys that lead to it, and ends with its name
 * if it is a variable's `value`. `before` is the item before it, if it is in a list.
 */
export function maskField(value: unknown, path: string[] = [], before?: unknown): unknown {
  if (typeof value === 'string') {
    if (!isConfiguration(path) || isVersion(path.at(-1) ?? '', value)) return value
    return maskConfiguration(value, typeof before === 'string' ? before : '')
  }
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map((item, at) => maskField(item, path, value[at - 1]))
  return Object.fromEntries(
    Object.entries(value).map(([key, child]: [string, unknown]) => {
      const names = [key, ...namesOfField(value, key)]
      const isHidden = names.some(suggestsCredential) && typeof child !== 'boolean'
      return [key, isHidden ? MASK : maskField(child, [...path, ...names])]
    }),
  )
}
