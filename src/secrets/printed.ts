// The values of the Secrets that a command prints. The text may be a part of a manifest, a diff, or YAML or JSON
// among other output, so it is read by its indentation and not parsed.
import { decodedData } from './credentials.js'
import { MIN_LENGTH } from './needles.js'
import { unescapedTexts } from './unescape.js'

/** How far the YAML in one stream of output has been read. */
export interface YamlPosition {
  /** The object has been called a Secret. Often that comes only after its data. */
  isSecret?: boolean
  hasMetadata?: boolean
  /** The map that is being read, with the columns of its own key and of its entries. */
  block?: { key: 'data' | 'stringData'; column: number; entryColumn?: number }
}

/** The dashes of a list and the signs of a diff count as indentation. */
const LINE = /^([+-]?\s*(?:- +)?)(?:["']?([\w.-]+)["']?:(?:\s+|$))?(.*)/
const WORTH_READING = /[dD]ata"?:|kind"?:|\) (has|to be) |^---|apiVersion/m

/**
 * Returns the values of Secrets in `text`, which must be whole lines. It updates `position` for the stream's next
 * lines.
 */
export function printedSecrets(text: string, position: YamlPosition): string[] {
  if (!position.block && !WORTH_READING.test(text)) return []
  return text.split('\n').flatMap((line) => {
    const [, { length: column } = '', key, rest = ''] = LINE.exec(line) ?? []
    const value = rest.trim()
    const { block } = position
    const isEntry = column <= (block?.entryColumn ?? column)
    if (key === undefined && (!value || (isEntry && value.startsWith('#')))) return []
    if (!block || column <= block.column) {
      const opens = (key === 'data' || key === 'stringData') && /^(\{|#.*)?$/.test(value)
      position.block = opens ? { key, column } : undefined
      noteKind(position, line, key, value)
      return []
    }
    position.block = { entryColumn: column, ...block }
    // A line further in belongs to a value of several lines, whatever it looks like.
    const values = readScalar(isEntry && key !== undefined ? value : line.slice(column).trim())
    if (block.key === 'stringData') return values.filter(({ length }) => isEntry || length >= MIN_LENGTH)
    return values.flatMap((scalar) => {
      const decoded = decodedData(scalar)
      return decoded.length || !position.isSecret ? decoded : scalar
    })
  })
}

function noteKind(position: YamlPosition, line: string, key: string | undefined, value: string): void {
  // helm-diff names each object in a heading: `shop, db, Secret (v1) has changed:`.
  const kind = key === 'kind' ? value : /^\S*, \S+, (\w+) \(\S*\) /.exec(line)?.[1]
  if (kind) Object.assign(position, { isSecret: /^["']?Secret\b/.test(kind), hasMetadata: false })
  else if (key === 'metadata') position.hasMetadata = true
  else if (line.startsWith('---') || (key === 'apiVersion' && position.hasMetadata)) position.isSecret = false
}

/**
 * Returns every value that a YAML scalar may stand for, since its quotes, escapes and comment can be read in several
 * ways.
 */
function readScalar(value: string): string[] {
  if (/^([|>][-+\d]{0,2})?$/.test(value)) return []
  const [, , inQuotes] = /^(["'])(.*)\1,?(?: +#.*)?$/.exec(value) ?? []
  return inQuotes === undefined ? [value, value.replace(/^["']|["']$| #.*/g, '')] : unescapedTexts(inQuotes)
}
