// Configuration is variables, arguments, annotations and the lines of files. No list of the shapes of secrets is complete, so a
// token of it is shown only if it is plainly harmless and no name near it suggests a credential. A token that fails both tests is
// taken for a credential, and is hidden wherever else it appears too.
import { credentialsIn } from './credentials.js'
import { HINT, isCredential, looksRandom, suggestsCredential } from './names.js'
import { isPlain } from './plain.js'
import { gluedValueOf, isUnclearFlag, MASK, maskTokens, tokensOf } from './tokens.js'

/** A name that suggests a credential, and the place in its line at which it ends. */
interface Hint {
  name: string
  end: number
}

/** A part of a path or of an address is no name, unless it is given a value. */
const NAME_IN_LINE = /(?<![\w./-])[\w.-]+|(?<=\/)[\w.-]+(?==|: |["']:)/g
/** A value that is a switch or a path, as in `server_tokens off` and `--key=/etc/tls/server.pem`. */
const NO_CREDENTIAL = /^["']?[ \t=:]{1,40}["']?(on|off|yes|no|true|false|\/[a-z.]+\/[a-z\d_./-]+)["';,]{0,2}\r?$/
/** In a line of a certificate, `key` or `pw` may turn up by chance. */
const BASE64_LINE = /^\s*[a-z\d+/]{60,}={0,2}\r?$/i
/** How far a value is looked for after its name. */
const REACH = 500
/** The start of `name = value`, `name: value`, `name value` or `<name>value`. */
const SETTING = /^\s*(?:- |export )?["'<]?([\w.-]+)["']?(?:\s{0,40}=(?!=)|: |:$|>| )\s*/
/** Names that say nothing about their values, so that another line must. */
const MEANINGLESS = /^(-|values?|val|default|data|content|text|string|item|entry|arg)$/i

function hintsIn(line: string): Hint[] {
  if (!HINT.test(line) || BASE64_LINE.test(line)) return []
  return Array.from(line.matchAll(NAME_IN_LINE), ({ 0: name, index }) => ({ name, end: index + name.length })).filter(
    ({ name, end }) => suggestsCredential(name) && !NO_CREDENTIAL.test(line.slice(end, end + REACH)),
  )
}

/** The name that ends this line or argument, if it suggests that the next one is a credential. */
export function credentialAwaitedBy(line: string): string | undefined {
  const hint = hintsIn(line).at(-1)
  return hint && !/[a-z\d]/i.test(line.slice(hint.end).replace(/<\/\w+>/g, '')) ? hint.name : undefined
}

/** A line that is not blank, with its first hint and the name of what it sets. */
interface Line {
  text: string
  hint: string | undefined
  setting: string | undefined
}

/** Each gives, for every line of a file, the name on another line whose value it may hold. */
const DEPENDENCIES: ((lines: Line[]) => (string | undefined)[])[] = [followingHint, belowHint, inSection, unnamed]

/** After a name without a value, and after a comment that speaks of a credential. */
function followingHint(lines: Line[]) {
  const awaited = lines.map(
    ({ text, hint }) => hint && (/^\s*(#|;|\/\/|<!--)/.test(text) ? hint : credentialAwaitedBy(text)),
  )
  return [undefined, ...awaited]
}

/** Indented below a key such as `passwords:`. The items of a list may stand as far in as their key. */
function belowHint(lines: Line[]) {
  let block: { name: string; indent: number } | undefined
  return lines.map(({ text, hint, setting }) => {
    const indent = text.search(/\S/)
    const isItem = text.startsWith('- ', indent)
    if (block && indent < block.indent + (isItem ? 0 : 1)) block = undefined
    const name = block?.name
    if (hint && hint === setting) block ??= { name: hint, indent: indent + (isItem ? 2 : 0) }
    return name
  })
}

/** In a section such as `[secrets]`. */
function inSection(lines: Line[]) {
  let section: string | undefined
  return lines.map(({ text, hint }) => (section = /^\s*\[+[^[\],]*\]+\s*$/.test(text) ? hint : section))
}

/** In a file with a credential, any line that does not say what it sets. */
function unnamed(lines: Line[]) {
  let nearest = lines.find(({ hint }) => hint)?.hint
  return lines.map(({ hint, setting }) => {
    nearest = hint ?? nearest
    return hint || (setting && !MEANINGLESS.test(setting)) ? undefined : nearest
  })
}

/** The lines that may hold the value of a name on another line, each with that name. */
function dependentLines(file: string): Map<string, string> {
  if (!file.includes('\n') || !HINT.test(file)) return new Map()
  const lines = file
    .split('\n')
    .filter((text) => text.trim())
    .map((text) => ({ text, hint: hintsIn(text)[0]?.name, setting: SETTING.exec(text)?.[1] }))
  const found = DEPENDENCIES.map((dependency) => dependency(lines))
  return new Map(
    lines.flatMap(({ text }, at) => {
      const name = found.find((names) => names[at])?.[at]
      return name ? [[text, name]] : []
    }),
  )
}

/** What gives a value to the name before it, as in `name=`, `"name": `, `<name>` and `('SOME_NAME', `. */
const ASSIGNS = /(?:["']?(?:\s{0,40}=>?|:(?![\w/])|>)|(?<=[A-Z]_[A-Z]{1,30})["'],)\s*/y
const ONLY_A_FLAG = /^\s*(- )?["']?-[\w.-]+["', \\]*$/

/** All that follows the first hint is hidden. So is the hint, unless it is given a value: `my-secret` may be the credential itself. */
function maskLine(line: string, before?: string): string {
  const [hint] = hintsIn(line)
  if (!hint || ONLY_A_FLAG.test(line)) return maskTokens(line, before)
  ASSIGNS.lastIndex = hint.end
  const kept = ASSIGNS.test(line) ? line.slice(0, ASSIGNS.lastIndex) : (SETTING.exec(line)?.[0] ?? '')
  return keepOnly(kept, line, before)
}

function keepOnly(start: string, line: string, before?: string): string {
  const shown = maskTokens(start, before)
  return start === line || shown.endsWith(MASK) ? shown : shown + MASK
}

/** A line that is only brackets, a closing tag or a switch keeps the file readable. Of any other, at most its key is shown. */
function maskDependent(line: string): string {
  if (/^\s*([[\]{}(),;-]+|<\/\w+>|["']?[\w.-]+["']?: (true|false),?)\s*$/.test(line)) return maskTokens(line)
  return keepOnly(/^\s*(?:(?:- )?["']?[\w.-]+["']?(?: ?= |: |:$))?/.exec(line)?.[0] ?? '', line)
}

/** Gives the function that hides what must not be shown of a line of these versions of a file. */
export function lineMasker(...versions: string[]): (line: string) => string {
  const dependent = new Set(versions.flatMap((text) => [...dependentLines(text).keys()]))
  // A command may go on in the next line.
  const continued = new Map(
    versions.flatMap((text) => text.split('\n').map((line, at, all) => [line, flagEnding(all[at - 1] ?? '')] as const)),
  )
  return (line) => (dependent.has(line) ? maskDependent(line) : maskLine(line, continued.get(line)))
}

const flagEnding = (line: string): string | undefined => / (-\w)( \\)?$/.exec(line.slice(-6))?.[1]

/** What may be shown of a value. `before` is the argument before it, if it is an argument. */
export function maskConfiguration(text: string, before = ''): string {
  if (credentialAwaitedBy(before) && !text.startsWith('--')) return MASK
  return text.includes('\n') ? text.split('\n').map(lineMasker(text)).join('\n') : maskLine(text, before)
}

/** The credentials in the value of a variable, a flag or a key. It may be one itself, or a URL, a script or a file that holds some. */
export function credentialsOf(name: string, value: string): string[] {
  const isWhole = isCredential(name, value) || (isUnclearFlag(name) && isGenerated(value))
  // The random part of a webhook's address is its password.
  const parts = /^https?:\S+$/.test(value) && /hook|secret/i.test(name) ? value.split(/[/?&=]/).slice(3) : []
  const found = [
    ...(isWhole ? [value] : []),
    ...parts.filter((part) => part.length >= 16 && looksRandom(part)),
    ...credentialsIn(value),
    ...value.split('\n').flatMap(credentialsOnLine),
    ...[...dependentLines(value)].flatMap(([line, hint]) =>
      tokensOf(line).length <= 3 ? generatedFor(hint, line) : [],
    ),
  ]
  return [...new Set(found)]
}

const isGenerated = (token: string): boolean => looksRandom(token) && token.length >= 8 && !isPlain(token)

/** Of the first tokens of `text`, those that are credentials of this name. An ordinary word there may be anything. */
const generatedFor = (name: string, text: string): string[] =>
  tokensOf(text)
    .filter((token) => /\w/.test(token))
    .slice(0, 3)
    .map((token) => token.replace(/^[=:,([{]{1,3}|[;,)\]}]{1,3}$/g, ''))
    .filter((token) => isGenerated(token) && isCredential(name, token))

/** `requirepass VALUE` and `<password>VALUE`, in which even a word is a credential. */
const DIRECTIVE = /^[ \t]*([\w.-]+)[ \t]+(?!\/|https?:)(?:"([^"\n]*)"|(\S+?));?[ \t\r]*$|<([\w.-]+)>([^<\s][^<]*)/g

function credentialsOnLine(line: string): string[] {
  const hints = hintsIn(line)
  const directives = hints.length ? [...line.matchAll(DIRECTIVE)] : []
  const tokens = /(^|[\s"'])(-[a-z]|>)/i.test(line) ? tokensOf(line) : []
  return [
    ...hints.flatMap(({ name, end }) => generatedFor(name, line.slice(end, end + REACH))),
    ...directives.flatMap(([, name, inQuotes, bare, tag, content]) =>
      [inQuotes ?? bare ?? content ?? ''].filter((value) => isCredential(name ?? tag ?? '', value)),
    ),
    ...tokens
      .flatMap((token, at) => gluedValueOf(token) ?? (isUnclearFlag(tokens[at - 1] ?? '') ? token.split(':') : []))
      .filter(isGenerated),
  ]
}
