// The names in configuration that suggest a credential, and the lines whose values they may speak of.
import { HINT, suggestsCredential } from './names.js'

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
export const REACH = 500
/** The start of `name = value`, `name: value`, `name value` or `<name>value`. */
export const SETTING = /^\s*(?:- |export )?["'<]?([\w.-]+)["']?(?:\s{0,40}=(?!=)|: |:$|>| )\s*/
/** Names that say nothing about their values, so that another line must. */
const MEANINGLESS = /^(-|values?|val|default|data|content|text|string|item|entry|arg)$/i

export function hintsIn(line: string): Hint[] {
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

/** Each of these functions gives, for every line of a file, the name on another line whose value it may hold. */
const DEPENDENCIES: ((lines: Line[]) => (string | undefined)[])[] = [followingHint, belowHint, inSection, unnamed]

/** Finds the lines that follow a name without a value, or a comment that speaks of a credential. */
function followingHint(lines: Line[]) {
  const awaited = lines.map(
    ({ text, hint }) => hint && (/^\s*(#|;|\/\/|<!--)/.test(text) ? hint : credentialAwaitedBy(text)),
  )
  return [undefined, ...awaited]
}

/** Finds the lines indented below a key such as `passwords:`. The items of a list may be level with their key. */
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

/** Finds the lines in a section such as `[secrets]`. */
function inSection(lines: Line[]) {
  let section: string | undefined
  return lines.map(({ text, hint }) => (section = /^\s*\[+[^[\],]*\]+\s*$/.test(text) ? hint : section))
}

/** Finds the lines that do not say what they set, in a file that names a credential somewhere. */
function unnamed(lines: Line[]) {
  let nearest = lines.find(({ hint }) => hint)?.hint
  return lines.map(({ hint, setting }) => {
    nearest = hint ?? nearest
    return hint || (setting && !MEANINGLESS.test(setting)) ? undefined : nearest
  })
}

/** The lines that may hold the value of a name on another line, each with that name. */
export function dependentLines(file: string): Map<string, string> {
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
