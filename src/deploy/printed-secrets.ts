// The values of the Secrets that a command prints. The text may be a part of a manifest, a diff, or YAML or JSON
// among other output, so it is read by its indentation and not parsed.
import { credentialsIn, decodedData, isCredential } from '../text/credentials.js'
import { unescapedForms } from '../text/unescape.js'

/** Where the reading of one stream stands. */
export interface Place {
  /** The object has been called a Secret. Often that comes only after its data. */
  isSecret?: boolean
  hasMetadata?: boolean
  /** The key whose value is being read, and the column of that key. */
  block?: { type: 'data' | 'stringData' | 'credential'; column: number; entryColumn?: number } | undefined
}

/** The dashes of a list and the signs of a diff count as indentation. */
const LINE = /^((?:[+-]?\s*)(?:- +)?)(?:["']?([\w.-]+)["']?:(?:\s+|$))?(.*)/
const WORTH_READING = /[dD]ata"?:|kind"?:|: [|>]|\) (has|to be) |^---|apiVersion/m
const BLOCK_SCALAR = /^[|>][-+\d]{0,2}$/

/** Reads whole lines, and moves `place` past them. */
export function printedSecrets(text: string, place: Place): string[] {
  if (!place.block && !WORTH_READING.test(text)) return []
  return text.split('\n').flatMap((line) => {
    const [, { length: column } = '', key, rest = ''] = LINE.exec(line) ?? []
    const value = rest.trim()
    if (key === undefined && (!value || value.startsWith('#')) && !place.block?.entryColumn) return []
    if (line.length === column) return []
    const { block } = place
    if (block && column > block.column) {
      const entryColumn = block.entryColumn ?? column
      place.block = { ...block, entryColumn }
      const isEntry = key !== undefined && column <= entryColumn && block.type !== 'credential'
      const values = isEntry ? readScalar(value) : [line.slice(column).trim(), ...readScalar(value)]
      if (block.type !== 'data')
        return isEntry ? values : [...values.slice(0, key ? 1 : undefined), ...credentialsIn(line)]
      return values.flatMap((text) => {
        const decoded = decodedData(text)
        return decoded.length || !place.isSecret ? decoded : text
      })
    }
    place.block = blockOf(key, value, column)
    noteKind(place, line, key, value)
    return []
  })
}

function blockOf(key: string | undefined, value: string, column: number): Place['block'] {
  if (key === 'data' || key === 'stringData') return /^(\{|#.*)?$/.test(value) ? { type: key, column } : undefined
  return key && BLOCK_SCALAR.test(value) && isCredential(key, 'text') ? { type: 'credential', column } : undefined
}

function noteKind(place: Place, line: string, key: string | undefined, value: string): void {
  // helm-diff names each object in a heading: `shop, db, Secret (v1) has changed:`.
  const kind = key === 'kind' ? value : /^\S*, \S+, (\w+) \(\S*\) /.exec(line)?.[1]
  if (kind) Object.assign(place, { isSecret: /^["']?Secret\b/.test(kind), hasMetadata: false })
  else if (key === 'metadata') place.hasMetadata = true
  else if (line.startsWith('---') || (key === 'apiVersion' && place.hasMetadata)) place.isSecret = false
}

function readScalar(value: string): string[] {
  if (!value || BLOCK_SCALAR.test(value)) return []
  const inQuotes = /^(["'])(.*?)(?:\1,?(?: +#.*)?)?$/.exec(value)?.[2]
  return inQuotes === undefined
    ? [value, value.split(' #')[0] ?? '']
    : [...unescapedForms(inQuotes)].map(({ text }) => text)
}
