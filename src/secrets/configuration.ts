// What may be shown of configuration: variables, arguments, annotations and the lines of files. No list of the shapes
// of secrets is complete, so a token is shown only if it is plainly harmless and no name near it suggests a credential.
import { credentialAwaitedBy, dependentLines, hintsIn, SETTING } from './hints.js'
import { MASK, maskTokens } from './tokens.js'

/** What gives a value to the name before it, as in `name=`, `"name": `, `<name>` and `('SOME_NAME', `. */
const ASSIGNS = /(?:["']?(?:\s{0,40}=>?|:(?![\w/])|>)|(?<=[A-Z]_[A-Z]{1,30})["'],)\s*/y
const ONLY_A_FLAG = /^\s*(- )?["']?-[\w.-]+["', \\]*$/

/**
 * Hides all that follows the first name that suggests a credential. The name is hidden too unless it is given a value,
 * since `my-secret` may be the credential itself.
 */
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

/**
 * Masks a line that may hold the value of a name on another line. Brackets, closing tags and booleans stay, to keep the
 * file readable. Of any other line, at most the key is shown.
 */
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
