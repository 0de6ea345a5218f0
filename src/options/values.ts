// Parsers for the kinds of value that inputs take. Each throws what it expected; the caller adds the input's name.
import { closest } from 'fastest-levenshtein'
import type { FindingRule } from '../decision/settings.js'
import { FINDINGS, type FindingCode } from '../findings/table.js'
import { SOURCE_KINDS } from '../gitops/source.js'
import { EXPECTATION_KEYS, type Expectation } from '../helm/expectation.js'
import type { ObjectPattern } from '../kube/pattern.js'
import { parseDuration } from '../text/duration.js'
import { UserError, WrongForm } from '../text/errors.js'
import { truncate } from '../text/words.js'

/** `optionType` is its type among the library's options, if that is not a string. */
export type Parser<T> = ((text: string) => T) & { optionType?: string }

const typed = <T>(optionType: string, parse: Parser<T>): Parser<T> => Object.assign(parse, { optionType })

function refuse(text: string, expected: string): never {
  throw new WrongForm(`${expected}, not ${JSON.stringify(truncate(text, 80))}`)
}

export const text: Parser<string> = (value) => value

/** bash would take a carriage return for part of the line's last word. */
export const script: Parser<string> = (value) => value.replaceAll('\r\n', '\n')

function refuseAmbiguous(value: string, ...meanings: string[]): never {
  throw new UserError(`${truncate(value, 80)} is ambiguous: write ${meanings.join(', or ')}`)
}

function readDuration(value: string, expected: string): number {
  const ms = parseDuration(value) ?? refuse(value, expected)
  // Beside hours or seconds, as in 1H30M and 1M30S, an M can only be minutes.
  const [, amount] = /^([\d.]+) *M(?![sS]| *[\d.]+ *[sS])/.exec(value) ?? []
  if (!Number(amount)) return ms
  return refuseAmbiguous(value, `${amount}m for minutes`, `${Number(amount) * 30}d for months`)
}

export const duration: Parser<number> = (value) => readDuration(value, 'a duration such as 90s, 5m, 1h30m or 3d')

export const durationOrAuto: Parser<number | 'auto'> = (value) =>
  value.toLowerCase() === 'auto' ? 'auto' : readDuration(value, 'auto, or a duration such as 30s')

/** Parses an age. A small number without a unit is refused, since other clean-up tools would count it in days. */
export const age: Parser<number> = (value) =>
  Number(value) > 0 && Number(value) <= 365
    ? refuseAmbiguous(value, `${value}s for seconds`, `${value}d for days`)
    : duration(value)

export const oneOf = <const T extends string>(...choices: T[]): Parser<T> =>
  typed(
    choices.map((choice) => `'${choice}'`).join(' | '),
    (value) =>
      choices.find((choice) => choice === value.toLowerCase()) ??
      refuse(value, `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}`),
  )

export const flag = typed('boolean', (value) => oneOf('true', 'false')(value) === 'true')

export const flagOrAll = typed<boolean | 'all'>("boolean | 'all'", (value) =>
  oneOf('true', 'false', 'all')(value) === 'all' ? 'all' : flag(value),
)

export const upTo = (most: number): Parser<number> =>
  typed('number', (value) =>
    /^\d+$/.test(value) && Number(value) <= most ? Number(value) : refuse(value, `a whole number from 0 to ${most}`),
  )

/** A `#` that touches the text on both sides belongs to `Kind/name#field`, and so does one before an obvious path. */
const QUOTED_OR_COMMENT =
  /("[^"\n]*"|'[^'\n]*'|(?<=\w) +# ?(?:spec|metadata|data)\.[^\s,]+(?= *(?:[,#]|$)))|(?<!\S)#.*|(?<=["'\],])#(?!\w+\.).*|#(?!\S).*/gm

/** Strips what YAML, JSON or a word processor puts around an item. A field may end in a bracket of its own. */
function bareEntry(written: string): string {
  const entry = written
    .replace(/["'`‘’“”]/g, '')
    .replace(/^\s*(-(\s|$)|\[)/, '')
    .trim()
  return entry.split(']').length > entry.split('[').length ? entry.replace(/]$/, '').trim() : entry
}

export const listOf =
  <T>(item: Parser<T>): Parser<T[]> =>
  (value) =>
    value
      .replace(QUOTED_OR_COMMENT, '$1')
      .split(/[,\r\n]/)
      .map(bareEntry)
      .filter(Boolean)
      .map(item)

const segments = (value: string): string[] => value.split('/').map((part) => part.trim())

const NAMESPACE = /^[a-z\d*]([a-z\d*-]{0,61}[a-z\d*])?$/
const RELEASE_NAME = /^[a-z\d*]([a-z\d*.-]{0,61}[a-z\d*])?$/

export const namespaceName: Parser<string> = (value) =>
  NAMESPACE.test(value) ? value : refuse(value, "a namespace's name: lower-case letters, digits and dashes")

const SOURCE_NAME = /^[a-z\d*][a-z\d*.-]{0,252}$/

/** Parses `[NAMESPACE/][KIND/]NAME`. If there are two parts and the first is in lower case, it is a namespace. */
export const releaseName: Parser<{ namespace: string | undefined; name: string }> = (value) => {
  const parts = segments(value)
  const spelt = parts.at(-2) ?? ''
  const mayBeKind = parts.length > 2 || spelt !== spelt.toLowerCase()
  const kind = mayBeKind
    ? SOURCE_KINDS.find((source) => source.kind.toLowerCase() === spelt.toLowerCase())?.kind
    : undefined
  const name = parts.at(-1) ?? ''
  const [namespace, ...extra] = parts.slice(0, kind ? -2 : -1)
  const valid =
    (kind ? SOURCE_NAME : RELEASE_NAME).test(name) &&
    (namespace === undefined || NAMESPACE.test(namespace)) &&
    !extra.length
  return valid
    ? { namespace, name: kind ? `${kind}/${name}` : name }
    : refuse(
        value,
        'name or namespace/name, in lower-case letters, digits, dashes, dots and *, with HelmRelease/ or Application/ before the name of one of those',
      )
}

function toPattern(value: string): ObjectPattern | undefined {
  const [, object = '', field] = /^([^#]*)(?:#(.*))?$/s.exec(value) ?? []
  const [name = '', kind = '', namespace, ...extra] = segments(object).reverse()
  const valid = /^\S+$/.test(name) && /^[\w*.-]+$/.test(kind) && (namespace === undefined || NAMESPACE.test(namespace))
  return valid && !extra.length && field?.trim() !== '' ? { namespace, kind, name, field: field?.trim() } : undefined
}

export const objectPattern: Parser<ObjectPattern> = (value) =>
  toPattern(value) ?? refuse(value, 'Kind/name or namespace/Kind/name, with * as a wildcard')

export const objectName: Parser<ObjectPattern> = (value) =>
  (/[*#]/.test(value) ? undefined : toPattern(value)) ??
  refuse(value, 'Kind/name or namespace/Kind/name, without wildcards')

export const findingRule: Parser<FindingRule> = (entry) => {
  const [, name = '', written = ''] = /^([^=]*)=(.*)$/s.exec(entry.toLowerCase())?.map((part) => part.trim()) ?? []
  const effect = (['off', 'fail'] as const).find((each) => each === written) ?? refuse(entry, 'CODE=off or CODE=fail')
  const codes = Object.keys(FINDINGS) as FindingCode[]
  const code = codes.find((each) => each === name)
  if (code) return { code, effect }
  const shown = truncate(name, 80)
  throw new UserError(
    `there is no finding with the code ${JSON.stringify(shown)}. The nearest is ${closest(shown, codes)}`,
  )
}

export const expectation: Parser<Expectation> = (entry) => {
  const [, name = '', value = ''] = /^([^=]*)=(.*)$/s.exec(entry)?.map((part) => part.trim()) ?? []
  const key = EXPECTATION_KEYS.find((candidate) => candidate === name.toLowerCase())
  if (!key || !value) return refuse(entry, 'revision=N, chart-version=V, app-version=V, image=NAME or commit=SHA')
  if (key === 'commit') {
    return /^[\da-f]{7,40}$/i.test(value)
      ? { key, value: value.toLowerCase() }
      : refuse(entry, 'a commit of 7 to 40 hexadecimal digits')
  }
  if (key !== 'revision') return { key, value }
  return /^0*[1-9]\d{0,8}$/.test(value)
    ? { key, value: String(Number(value)) }
    : refuse(entry, 'a revision that is a number from 1 up')
}
