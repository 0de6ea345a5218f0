// What may be shown of the fields of an object. Any text in it is taken for configuration, unless its field is known to be none.
import { maskConfiguration } from './configuration.js'
import { suggestsCredential, wordsOf } from './names.js'
import { MASK } from './tokens.js'

/** Where a user's own keys and values are, whatever those keys are called. */
export const PAYLOADS = ['data', 'stringData', 'binaryData', 'annotations']

/** Names, labels, images and identifiers, which may be generated and are no secret, and messages, which the redactor reads. */
const NO_CONFIGURATION =
  /^(apiVersion|kind|name|namespace|uid|resourceVersion|image|finalizers|message|reason|(container|image)ID)$|[a-z](Name|IPs?|Hash|Revision)$/
const LABELS = /^(labels|matchLabels|selector|nodeSelector)$/

/** The name of a variable, or a key below a payload, is the user's own and exempts nothing. */
function isConfiguration(path: string[]): boolean {
  const isUsers = path.some((key) => key === 'value' || PAYLOADS.includes(key))
  const [key = '', map = ''] = path.toReversed()
  return isUsers || !(NO_CONFIGURATION.test(key) || LABELS.test(map))
}

/** A commit or a tag looks as random as a token does, so only its name tells. */
const isVersion = (name: string, value: string): boolean =>
  /^(commit|sha|revision|version|tag|image)$/.test(wordsOf(name).at(-1) ?? '') && /^[\w.:/+-]+$/.test(value)

/**
 * The value, with all that is not plainly harmless hidden. `path` has the keys that lead to it, and ends with its name if it is
 * a variable's `value`. `before` is the item before it, if it is in a list.
 */
export function maskField(value: unknown, path: string[] = [], before?: unknown): unknown {
  if (typeof value === 'string') {
    if (!isConfiguration(path) || isVersion(path.at(-1) ?? '', value)) return value
    return maskConfiguration(value, typeof before === 'string' ? before : '')
  }
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map((item, at) => maskField(item, path, value[at - 1]))
  const variable = 'name' in value && typeof value.name === 'string' ? value.name : undefined
  return Object.fromEntries(
    Object.entries(value).map(([key, child]: [string, unknown]) => {
      const names = key === 'value' && variable ? [key, variable] : [key]
      const isHidden = names.some(suggestsCredential) && typeof child !== 'boolean'
      return [key, isHidden ? MASK : maskField(child, [...path, ...names])]
    }),
  )
}
