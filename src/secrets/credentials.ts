// Finds the credentials in a log, a message or other running text, by their names and shapes. What is found here is
// hidden wherever else it appears, so it must not be an ordinary word. Every pattern reads a text once, whatever the
// text is.
import { fromBase64 } from '../text/encoding.js'
import { printable } from '../text/printable.js'
import { HINT, isCredential, looksRandom, NO_VALUE, ORDINARY, suggestsCredential } from './names.js'
import { unescapedTexts } from './unescape.js'

/** The prefixes of the tokens of GitHub, GitLab, Slack, Stripe and AWS. */
const TOKEN_PREFIXES = 'gh[pousr]_|github_pat_|glpat-|xox[a-z]-|[sr]k_live_|AKIA'
/** A text that has neither this nor a `HINT` holds no credential. That goes for most messages and logs. */
const SHAPE_HINT = new RegExp(`://|@tcp|Basic |eyJ|slack|[dD]ata|${TOKEN_PREFIXES}`)

/** Returns the credentials in a text: the values of names that suggest one, and values that have the shape of one. */
export function credentialsIn(given: string): string[] {
  const text = printable(given)
  const hasNames = HINT.test(text)
  if (!hasNames && !SHAPE_HINT.test(text)) return []
  const assigned = hasNames ? assignedCredentials(text) : []
  return [...new Set([...assigned, ...shapedCredentials(text), ...inlineSecretData(text)])]
}

/** `name=`, `name:`, `"name":` and `"name"=>`, also with escaped quotes, or `--name` before the next argument. */
const NAME =
  /(?<![\w.-])(?:([\w.-]{1,253})(?:\\{0,7}["'])?( ?(?:=>|[:=])[ \t\u00a0]*)|(--[\w.-]{1,253})(?:\\{0,7}["'])?(?:,(?:\n[+-])?\s*|\n[ +-]*- | +)(?![\s-]))/g
const QUOTED = /(\\{0,7}["'])(.*?)(?:(?<!\\)\1|$)/my
/** An unquoted value, up to the next pair of a query, a connection string, `--set` or a Go struct. */
const BARE = /.*?(?=\s|\\{0,7}["']|[&;,][\w.[\]-]{1,100}[=:]|$)/my
const WORD = /[^\s"']*/y
const REST_OF_LINE = /[^\n"':={]{1,200}$/my
const BLOCK_SCALAR = /[|>][-+\d]{0,2}\n([+-]? +)(.*(?:\n\1.*){0,200})/y
/** In a diff, the new value of a flag follows the old one. */
const ADDED = /,?\n\+\s*(?:- )?/y
/** How Go's diffs show a long text. */
const JOINED = /strings\.Join\(\{((?:\n.*",){1,50})/y

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at
  return pattern.exec(text)
}

const withoutPunctuation = (value: string): string => value.replace(/[,;)\]}]{1,8}$/, '')

/** A name and what follows it, from `at` on. */
interface Pair {
  key: string
  separator: string
  /** The last few characters before the name. */
  before: string
  at: number
}

/** The value after a name. Where its end is in doubt, `values` has each possible reading. */
interface Reading {
  values: string[]
  /** Where to look for the next name. */
  end: number
}

function assignedCredentials(text: string): string[] {
  const found = new Set<string>()
  // A variable of a pod is a `name` and a `value`, in either order. A diff has two values.
  let variable: string | undefined
  let unnamed: string[] = []
  for (let at = 0, match; (match = matchAt(NAME, text, at));) {
    const { 0: whole, 1: key = match[3] ?? '', 2: separator = '', index } = match
    at = index + whole.length
    const isName = /^name$/i.test(key)
    const isValue = /^value$/i.test(key)
    if (!isName && !isValue) [variable, unnamed] = [undefined, []]
    if (!isName && !isValue && !suggestsCredential(key)) continue

    const pair = { key, separator, before: text.slice(Math.max(index - 40, 0), index), at }
    const { values, end } = readValue(text, pair)
    const added = !separator && matchAt(ADDED, text, end)
    if (added) values.push(...readValue(text, { ...pair, at: end + added[0].length }).values)
    if (isName) variable = values[0]
    const name = isName || isValue ? variable : key
    const credentials = (isName ? unnamed : values).filter(
      (value) => found.has(value) || isCredential(name ?? '', value),
    )
    unnamed = isValue && variable === undefined ? values : []
    for (const value of credentials) found.add(value)
    // Any other value may hold pairs of its own, as a connection string does.
    if (credentials.length || (end - at > 200 && !/\s|["']/.test(text.slice(at, end)))) at = end
  }
  // What follows a flag in a sentence is often a small word.
  return [...found].flatMap(unescapedTexts).filter((value) => !/^[a-z]{0,3}$/.test(value))
}

function readValue(text: string, pair: Pair): Reading {
  const { key, separator, before, at } = pair
  const inQuotes = matchAt(QUOTED, text, at)
  if (inQuotes) return { values: [inQuotes[2] ?? ''], end: at + inQuotes[0].length }
  const lines = matchAt(BLOCK_SCALAR, text, at) ?? matchAt(JOINED, text, at)
  if (lines) {
    const values = (lines[2] ?? lines[1] ?? '').split('\n').map((line) => line.replace(/^[+-]?\s*"?|",$/g, ''))
    return { values, end: at + lines[0].length }
  }
  const bare = matchAt(BARE, text, at)?.[0] ?? ''
  const [value, end] = [withoutPunctuation(bare), at + bare.length]
  // `repo/token:v1` and `arn:secret:name` are no pairs, and `token: x509: …` goes on to a reason.
  if ((separator === ':' && /[/:@]$/.test(before)) || value.endsWith(':')) return { values: [], end }
  if (/\s/.test(separator) && !/^name$/i.test(key)) return { values: readWords(text, pair, value), end }
  // A password may itself hold what looks like the next pair.
  const word = separator === '=' && /^$|[\s"']$/.test(before) ? matchAt(WORD, text, at)?.[0] : undefined
  return { values: word ? [value, withoutPunctuation(word)] : [value], end }
}

/** What follows `name: ` is a value in YAML, and a reason or a name in a sentence such as "no token: access denied". */
function readWords(text: string, { key, before, at }: Pair, first: string): string[] {
  const startsLine = /^[\s+-]*$/.test(before.slice(before.lastIndexOf('\n') + 1))
  const namesSecret = !startsLine && /^secrets?$/i.test(key) && /^[a-z][a-z\d./-]*$/.test(first) && /[/-]/.test(first)
  if (namesSecret) return []
  const isKey = startsLine || /_|[a-z][A-Z]|[pP]assword$|^[A-Z]+$/.test(key)
  const rest = (isKey && matchAt(REST_OF_LINE, text, at)?.[0].split(' #')[0]?.trim()) || ''
  const isReason =
    rest.split(/[ ,]/).some((word) => ORDINARY.test(withoutPunctuation(word))) || (!startsLine && rest.includes(' '))
  const isPlain = !looksRandom(first) && !/^\d+$/.test(first) && !/^value$/i.test(key)
  return [...(isPlain ? [] : [first]), ...(isReason ? [] : [rest])]
}

/** A password in a URL or a DSN, an HTTP credential, a JWT, a known token, a Slack webhook, and SQL's passwords. */
const SHAPES = [
  /:\/\/[^\s:/@]*:([^\s/]+)@/g,
  /:\/\/[\w.-]{0,64}:(?!\d{1,5}\/)([^\s"'/@]{0,64}\/[^\s"'@]{0,64})@/g,
  /:\/\/([\da-f]{32})@/g,
  /@tcp\((?<=[\s"'=]\w{1,64}:([^\s@]{1,128})@tcp\()/g,
  /\b(?:Bearer|Basic) (?![A-Za-z][a-z]*\b)([\w.~+/=-]{8}[\w.~+/=-]*)/g,
  new RegExp(String.raw`(?<![\w-])(eyJ[\w-]{8}[\w-]*\.[\w.-]+|(?:${TOKEN_PREFIXES})\w{8}[\w-]*)`, 'g'),
  /hooks\.slack\.com\/services\/([\w/]+)/g,
  /(?:PASSWORD|IDENTIFIED BY) '([^'\n]+)'/g,
]

function shapedCredentials(text: string): string[] {
  const shaped = SHAPES.flatMap((pattern) => [...text.matchAll(pattern)].flatMap(([, value]) => value ?? []))
  // The tail of a log may have only the end of a private key.
  const parts = text.includes('PRIVATE KEY-----') ? text.split(/-----(BEGIN|END) [A-Z ]{0,20}PRIVATE KEY-----/) : []
  const keys = parts.flatMap((part, index) => {
    if (index % 2 || (parts[index - 1] !== 'BEGIN' && parts[index + 1] !== 'END')) return []
    // A line of a log may have a prefix, and a line of a key in a variable may have lost its break.
    return part.split(/\\[nr]|\n/).flatMap((line) => {
      const words = line.trim().split(/[\s"\\]+/)
      const isBody = (word: string) =>
        word.length >= 40 || word.endsWith('=') || (words.length === 1 && /[A-Z]/.test(word))
      return words.filter((word) => /^[a-z\d+/]+=*$/i.test(word) && isBody(word))
    })
  })
  return [...shaped.filter((value) => !NO_VALUE.test(value) && !ORDINARY.test(value)), ...keys]
}

/** Decodes a value under `data`, if it is base64 as a Secret's are. Bytes that are not text stay in base64. */
export function decodedData(value: string): string[] {
  if (value.length % 4 || !/^[a-z\d+/]+={0,2}$/i.test(value)) return []
  const text = fromBase64(value)
  if (!text.includes('\ufffd') && printable(text) === text.replaceAll('\r\n', '\n')) return [text]
  return value.endsWith('=') || (value.length >= 16 && looksRandom(value)) ? [value] : []
}

const INLINE_DATA = /\b(stringData|data)(?:\\{0,7}")?: ?(?:\{|map\[)(?=[^\n])/g
const NEXT_KEY = /[ ,]*\\{0,7}["']?[\w.-]+\\{0,7}["']?: ?/y
const FLOW_VALUE = /[^\s,}\]]*/y

/** The values of a Secret that is printed on one line: as JSON, as YAML in braces, or as a map of Go. */
function inlineSecretData(text: string): string[] {
  const found: string[][] = []
  for (let at = 0, start; (start = matchAt(INLINE_DATA, text, at));) {
    at = start.index + start[0].length
    for (let key; (key = matchAt(NEXT_KEY, text, at));) {
      at += key[0].length
      const { 0: whole = '', 2: value = whole } = matchAt(QUOTED, text, at) ?? matchAt(FLOW_VALUE, text, at) ?? []
      at += whole.length
      found.push(start[1] === 'data' ? decodedData(value) : unescapedTexts(value))
    }
  }
  return found.flat()
}
