import { stripVTControlCharacters } from 'node:util'

const MASK = '***'

/** A shorter value is hidden only where it stands alone in a log: `1` or `on` would otherwise eat the whole report. */
const MIN_LENGTH = 4

/** Without colours and characters that move the cursor, reorder text or break lines in ways that a reader cannot see. */
export const printable = (text: string): string =>
  stripVTControlCharacters(text)
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, '')

export type Redactor = (text: string) => string

export function createRedactor(secrets: readonly string[]): Redactor {
  const needles = [...new Set([...new Set(secrets)].flatMap(spellings))].filter(({ length }) => length >= MIN_LENGTH)
  // Thousands of objects share a handful of reasons.
  const known = new Map<string, string>()
  return (text) => {
    // Control characters go first: taking them out afterwards could join the halves of a secret.
    const redacted = known.get(text) ?? hide(printable(text), needles)
    known.set(text, redacted)
    return redacted
  }
}

/** For a container's own words, where a short value that stands alone is hidden too. */
export function createOutputRedactor(secrets: readonly string[]): Redactor {
  const redact = createRedactor(secrets)
  const short = new Set(secrets.map((value) => value.trim()).filter(({ length }) => length < MIN_LENGTH))
  return (text) => redact(text).replace(/[^\s"'=:,;@()[\]{}]+/g, (word) => (short.has(word) ? MASK : word))
}

/** The ways in which a program tends to print a value. */
function spellings(secret: string): string[] {
  const plain = printable(secret).trim()
  const bytes = Buffer.from(secret)
  // Inside a longer base64 text, as in a Basic header, a value can start at three different offsets.
  const embedded = [0, 1, 2].map((skip) => {
    const rest = bytes.subarray(skip)
    return rest.subarray(0, rest.length - (rest.length % 3)).toString('base64')
  })
  const encoded = [
    bytes.toString('base64'),
    Buffer.from(`${secret}\n`).toString('base64'),
    ...embedded.filter(({ length }) => length >= 8),
  ]
  return [
    plain,
    ...plain.split('\n').map((line) => line.trim()),
    ...(plain.length < MIN_LENGTH ? [] : [JSON.stringify(secret).slice(1, -1), encodeURIComponent(bytes.toString())]),
    ...encoded,
    ...encoded.map((text) => text.replaceAll('+', '-').replaceAll('/', '_').replace(/=+$/, '')),
  ]
}

/** Marks every match before replacing any, so that secrets which overlap leave no piece behind. */
function hide(text: string, needles: string[]): string {
  let hidden: Uint8Array | undefined
  for (const needle of needles) {
    for (let at = text.indexOf(needle); at >= 0; at = text.indexOf(needle, at + 1)) {
      hidden ??= new Uint8Array(text.length)
      hidden.fill(1, at, at + needle.length)
    }
  }
  const marks = hidden
  return marks ? text.replace(/[^]/g, (char, at: number) => (!marks[at] ? char : marks[at - 1] ? '' : MASK)) : text
}
