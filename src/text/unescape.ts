// Undoes the ways in which programs escape text, and remembers where each character came from.

export interface Unescaped {
  text: string
  /** The part of the original that `text.slice(start, end)` was made from. */
  origin(start: number, end: number): [start: number, end: number]
}

export type Escaping = [pattern: RegExp, decode: (escape: string) => string]

const character = (digits: string, radix: number): string =>
  String.fromCodePoint(Math.min(parseInt(digits, radix), 0x10ffff))

const CONTROLS: Record<string, string> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' }
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" }

function fromBackslash(escape: string): string {
  const body = escape.slice(1)
  if (/^[0-7]{3}$/.test(body)) return character(body, 8)
  return body.length > 1 ? character(body.slice(1).replace(/[{}]/g, ''), 16) : (CONTROLS[body] ?? body)
}

function fromEntity(escape: string): string {
  const body = escape.slice(1, -1).toLowerCase()
  return ENTITIES[body] ?? (body[1] === 'x' ? character(body.slice(2), 16) : character(body.slice(1), 10))
}

const fromPercent = (escape: string): string => (escape === '+' ? ' ' : character(escape.slice(1), 16))

/** An escaped byte becomes the character of that number, so UTF-8 comes out as it would read in Latin-1. */
const ESCAPINGS: Escaping[] = [
  // URLs, and forms, in which + is a space.
  [/%[\da-f]{2}/gi, fromPercent],
  [/%[\da-f]{2}|\+/gi, fromPercent],
  // JSON, and the string literals of Go, Python, Rust and the shell.
  [/\\(u[\da-fA-F]{4}|U[\da-fA-F]{8}|u\{[\da-fA-F]{1,6}\}|x[\da-fA-F]{2}|[0-7]{3}|[^])/g, fromBackslash],
  // HTML and XML.
  [/&(amp|lt|gt|quot|apos|#\d{1,7}|#x[\da-f]{1,6});/gi, fromEntity],
  // A quote within quotes, in the shell, SQL, YAML and CSV.
  [/'\\''|'"'"'|''|""/g, (escape) => escape.charAt(0)],
]

/** base64 is wrapped over lines, which may be indented or have been joined again. */
export const LINE_WRAPPING: Escaping = [/\s+/g, () => '']

export function removeEscaping(source: Unescaped, [pattern, decode]: Escaping): Unescaped {
  const matches = [...source.text.matchAll(pattern)]
  if (!matches.length) return source
  // For each character of the result, where it starts and ends in the source. Decoding never lengthens a text.
  const [starts, ends] = [new Uint32Array(source.text.length), new Uint32Array(source.text.length)]
  let [text, position] = ['', 0]
  const copyUpTo = (end: number) => {
    for (let at = position; at < end; at++) {
      starts[text.length + at - position] = at
      ends[text.length + at - position] = at + 1
    }
    text += source.text.slice(position, end)
  }
  for (const { 0: escape, index } of matches) {
    copyUpTo(index)
    const decoded = decode(escape)
    position = index + escape.length
    starts.fill(index, text.length, text.length + decoded.length)
    ends.fill(position, text.length, text.length + decoded.length)
    text += decoded
  }
  copyUpTo(source.text.length)
  return { text, origin: (start, end) => source.origin(starts[start] ?? 0, ends[end - 1] ?? 0) }
}

export const unchanged = (text: string): Unescaped => ({ text, origin: (start, end) => [start, end] })

/** The text as it is, and with up to two layers of escaping undone, as for a URL within JSON. */
export function unescapedForms(text: string): Unescaped[] {
  const layerOff = (sources: Unescaped[]) =>
    sources.flatMap((source) =>
      ESCAPINGS.map((escaping) => removeEscaping(source, escaping)).filter((form) => form !== source),
    )
  const original = unchanged(text)
  const once = layerOff([original])
  return [original, ...once, ...layerOff(once)]
}
