// The credentials in configuration, which are hidden wherever else they appear. That takes more than it does to hide a
// token in its own place: a name that leaves no doubt, or a name that suggests a credential beside a token that is
// generated.
import { credentialsIn } from './credentials.js'
import { dependentLines, hintsIn, REACH } from './hints.js'
import { isCredential, looksRandom } from './names.js'
import { isPlain } from './plain.js'
import { gluedValueOf, isUnclearFlag, tokensOf } from './tokens.js'

/**
 * The credentials in the value of a variable, a flag or a key. It may be one itself, or a URL, a script or a file that
 * holds some.
 */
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
