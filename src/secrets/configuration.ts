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
const NAME = /(?<![\w./-])[\w.-]+|(?<=\/)[\w.-]+(?==|: |["']:)/g
/** A value that is a switch or a path, as in `server_tokens off` and `--key=/etc/tls/server.pem`. */
const NO_CREDENTIAL = /^["']?[ \t=:]{1,40}["']?(on|off|yes|no|true|false|\/[a-z.]+\/[a-z\d_./-]+)["';,]{0,2}\r?$/
/** How far a value is looked for after its name. */
const REACH = 500
/** The start of `name = value`, `name: value`, `name value` or `<name>value`. */
const SETTING = /^\s*(?:- |export )?["'<]?([\w.-]+)["']?(?:\s{0,40}=(?!=)|: |:$|>| )\s*/
/** Names that say nothing about their values, so that another line must. */
const MEANINGLESS = /^(-|values?|val|default|data|content|text|string|item|entry|arg)$/i

function hintsIn(line: string): Hint[] {
  if (!HINT.test(line)) return []
  return Array.from(line.matchAll(NAME), ({ 0: name, index }) => ({ name, end: index + name.length })).filter(
    ({ name, end }) => suggestsCredential(name) && !NO_CREDENTIAL.test(line.slice(end, end + REACH)),
  )
}

/** The name that ends this line or argument, if it suggests that the next one is a credential. */
export function credentialAwaitedBy(line: string): string | undefined {
  const hint = hintsIn(line).at(-1)
  return hint && !/[a-z\d]/i.test(line.slice(hint.end).replace(/<\/\w+>/g, '')) ? hint.name : undefined
}

/**
 * The lines that may hold the value of a name on another line, each with that name. They follow it, are indented below it, or
 * are in its section. In a file with a credential, so may any line that does not say what it sets.
 */
function dependentLines(text: string): Map<string, string> {
  const dependent = new Map<string, string>()
  const lines = text.includes('\n') && HINT.test(text) ? text.split('\n').filter((line) => line.trim()) : []
  const hints = lines.map((line) => hintsIn(line)[0]?.name)
  let nearest = hints.find(Boolean)
  let awaited: string | undefined
  let section: string | undefined
  let block: { name: string; indent: number } | undefined
  for (const [at, line] of lines.entries()) {
    const [hint, setting, indent] = [hints[at], SETTING.exec(line)?.[1], line.search(/\S/)]
    const isItem = line.startsWith('- ', indent)
    if (block && indent < block.indent + (isItem ? 0 : 1)) block = undefined
    if (/^\s*\[+[^[\],]*\]+\s*$/.test(line)) section = hint
    const isUnnamed = !hint && (!setting || MEANINGLESS.test(setting))
    const name = awaited ?? block?.name ?? section ?? (isUnnamed ? nearest : undefined)
    if (name) dependent.set(line, name)
    // The key of a list's item stands after the dash.
    if (hint && hint === setting) block ??= { name: hint, indent: indent + (isItem ? 2 : 0) }
    nearest = hint ?? nearest
    awaited = hint && credentialAwaitedBy(line)
  }
  return dependent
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
  return maskTokens(kept, before) + (kept === line ? '' : MASK)
}

/** Gives the function that hides what must not be shown of a line of these versions of a file. */
export function lineMasker(...versions: string[]): (line: string) => string {
  const dependent = new Set(versions.flatMap((text) => [...dependentLines(text).keys()]))
  // A line that is only brackets or a closing tag keeps the file readable.
  const isHidden = (line: string) => dependent.has(line) && !/^\s*([[\]{}(),;-]+|<\/\w+>)\s*$/.test(line)
  return (line) => (isHidden(line) ? line.slice(0, line.search(/\S/)) + MASK : maskLine(line))
}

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
