import yaml from 'js-yaml'
import { UserError } from './errors.js'
import { loadLikeGo } from './go-yaml.js'

/** Aliases are shared references, so a small text can stand for a huge value. Real documents are far below this. */
const MAX_NODES = 5_000_000
const MAX_DEPTH = 200

const scalar = (tag: string, pattern: RegExp, construct: (text: string) => unknown): yaml.Type =>
  new yaml.Type(`tag:yaml.org,2002:${tag}`, {
    kind: 'scalar',
    resolve: (text: string | null) => pattern.test(text ?? ''),
    construct,
  })

function integer(text: string): number {
  const digits = text.replace(/^[-+]|_/g, '')
  return (text.startsWith('-') ? -1 : 1) * (/^0[0-7]+$/.test(digits) ? parseInt(digits, 8) : Number(digits))
}

/** YAML 1.1 as Kubernetes reads it: `yes` is a boolean, `0755` is octal, dates and `1:30` are strings. */
const schema = yaml.FAILSAFE_SCHEMA.extend({
  implicit: [
    scalar('null', /^(~|null|Null|NULL|)$/, () => null),
    scalar('merge', /^<<$/, (text) => text),
    scalar('bool', /^([yYnN]|yes|Yes|YES|no|No|NO|true|True|TRUE|false|False|FALSE|on|On|ON|off|Off|OFF)$/, (text) =>
      /^(y|t|on)/i.test(text),
    ),
    scalar('int', /^[-+]?(0b[01][01_]*|0o[0-7][0-7_]*|0x[\da-fA-F][\da-fA-F_]*|\d[\d_]*)$/, integer),
    scalar('float', /^[-+]?(\.\d+|\d[\d_]*(\.[\d_]*)?)([eE][-+]?\d+)?$/, (text) => Number(text.replaceAll('_', ''))),
  ],
  explicit: [
    scalar('binary', /^[\w\s+/=]*$/, (text) => Buffer.from(text, 'base64').toString()),
    // Go's parser passes over a tag that it does not know.
    ...(['scalar', 'sequence', 'mapping'] as const).map((kind) => new yaml.Type('', { kind, multi: true })),
  ],
})

export interface YamlDocument {
  value: unknown
  text: string
  /** Why the document could not be read. Only a `tolerant` parse gives such documents. */
  error?: string
}

/**
 * Parses a YAML or JSON stream as Kubernetes does, without its empty documents. Throws a `UserError` that names
 * `source` if it expands too far, or if a document is invalid and `tolerant` is not set.
 */
export function parseYaml(text: string, source: string, { tolerant = false } = {}): YamlDocument[] {
  const documents: YamlDocument[] = []
  const budget = { nodes: MAX_NODES }
  let line = 0
  for (const part of splitDocuments(normalize(text))) {
    const loaded = load(part, source, line)
    if (!Array.isArray(loaded)) {
      if (!tolerant) throw new UserError(loaded)
      documents.push({ value: undefined, text: part, error: loaded })
    }
    for (const value of Array.isArray(loaded) ? loaded : []) {
      if (!fits(value, budget, 0)) {
        throw new UserError(`${source} expands to more than ${MAX_NODES} values or ${MAX_DEPTH} levels`)
      }
      if (value !== null && value !== undefined) documents.push({ value, text: part })
    }
    line += part.split('\n').length - 1
  }
  return documents
}

/** Files that were joined with `cat` carry a byte order mark each. */
const normalize = (text: string): string => text.replace(/\r\n?/g, '\n').replace(/^\ufeff+/gm, '')

function splitDocuments(text: string): string[] {
  // JSON objects may follow one another with nothing in between, as jq prints them.
  const jsonStream = /^\s*\{\s*"/.test(text) && !/^---/m.test(text)
  return text.split(jsonStream ? /(?=\{)(?<=\}\n+)/ : /^(?=---(?:\s|$))/m)
}

/** Causes that the parser's own reason would not bring to mind. */
const HIDDEN_CAUSES: [RegExp, string][] = [
  [/\0.\0/s, 'it is binary, or UTF-16 without a byte order mark: save it as UTF-8'],
  [/^```/m, 'it has a Markdown fence'],
  [/^ *\u00a0|:\u00a0/m, 'it has a no-break space'],
]

/** Returns the parsed documents, or an error message that does not quote the text. */
function load(given: string, source: string, firstLine: number): unknown[] | string {
  // Kubernetes reads one document between two `---`, and so nothing after `...`.
  const [text = ''] = given.split(/^\.\.\.(?=\s|$)/m)
  try {
    return loadLikeGo(text, (mended) => yaml.loadAll(mended, null, { schema, json: true }))
  } catch (error) {
    if (!(error instanceof yaml.YAMLException)) return `${source} is nested too deeply to read`
    // The parser's message quotes its input, which may hold a secret. So may a reason that names a tag or an alias.
    const why =
      HIDDEN_CAUSES.find(([mark]) => mark.test(text))?.[1] ?? (/^[a-z ,;]+$/i.test(error.reason) && error.reason)
    const reason = why ? ` (${why})` : ''
    const mark = error.mark as yaml.Mark | undefined
    const position = mark ? ` at line ${firstLine + mark.line + 1}, column ${mark.column + 1}` : ''
    return `${source} is not valid YAML${position}${reason}`
  }
}

function fits(value: unknown, budget: { nodes: number }, depth: number): boolean {
  if (--budget.nodes < 0 || depth > MAX_DEPTH) return false
  return typeof value !== 'object' || value === null || Object.values(value).every((v) => fits(v, budget, depth + 1))
}
