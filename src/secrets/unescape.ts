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

/** The backslash escapes of JSON, and of the string literals of Go, Python, Rust and the shell. */
const BACKSLASHES: Escaping = [
  /\\(u[\da-fA-F]{4}|U[\da-fA-F]{8}|u\{[\da-fA-F]{1,6}\}|x[\da-fA-F]{2}|[0-7]{3}|[^])/g,
  fromBackslash,
]

/** An escaped byte becomes the character of that number, so UTF-8 comes out as it would read in Latin-1. */
const ESCAPINGS: Escaping[] = [
  // URLs, and forms, in which + is a space.
  [/%[\da-f]{2}/gi, fromPercent],
  [/%[\da-f]{2}|\+/gi, fromPercent],
  BACKSLASHES,
  // HTML and XML.
  [/&(amp|lt|gt|quot|apos|#\d{1,7}|#x[\da-f]{1,6});/gi, fromEntity],
  // A quote within quotes, in the shell, SQL, YAML and CSV.
  [/'\\''|'"'"'|''|""/g, (escape) => escape.charAt(0)],
]

/** base64 is wrapped over lines, which may be indented or have been joined again. */
export const LINE_WRAPPING: Escaping = [/\s+/g, () => '']

export function removeEscaping(source: Unescaped, escaping: Escaping): Unescaped {
  const text = source.text.replace(...escaping)
  if (text === source.text) return source
  // Only a match needs the original positions, which are costly to work out.
  let places: ReturnType<typeof placesOf> | undefined
  return {
    text,
    origin(start, end) {
      places ??= placesOf(source.text, escaping)
      return source.origin(places.starts[start] ?? 0, places.ends[end - 1] ?? 0)
    },
  }
}

/** For each character of the decoded text, where it starts and ends in `text`. Decoding never lengthens a text. */
function placesOf(text: string, [pattern, decode]: Escaping): { starts: Uint32Array; ends: Uint32Array } {
  const [starts, ends] = [new Uint32Array(text.length), new Uint32Array(text.length)]
  let [length, position] = [0, 0]
  const place = (start: number, end: number) => {
    starts[length] = start
    ends[length++] = end
  }
  for (const { 0: escape, index } of text.matchAll(pattern)) {
    for (; position < index; position++) place(position, position + 1)
    position += escape.length
    for (let left = decode(escape).length; left > 0; left--) place(index, position)
  }
  for (; position < text.length; position++) place(position, position + 1)
  return { starts, ends }
}

export const unchanged = (text: string): Unescaped => ({ text, origin: (start, end) => [start, end] })

/** The text as it is, and with up to two layers of escaping undone, as for a URL within JSON. One is held at a time. */
export const unescapedForms = (text: string): Iterable<Unescaped> => layersOff(unchanged(text), 2)

/** What a quoted value may stand for. A long one is a file in a string literal, and its other forms would be costly. */
export const unescapedTexts = (text: string): string[] =>
  text.length > 4096 ? [text, text.replace(...BACKSLASHES)] : Array.from(unescapedForms(text), (form) => form.text)

function* layersOff(source: Unescaped, layers: number): Generator<Unescaped> {
  yield source
  if (!/[%+\\&]|''|"["']/.test(source.text)) return
  let last = source.text
  for (const escaping of layers ? ESCAPINGS : []) {
    const form = removeEscaping(source, escaping)
    if (form === source || form.text === last) continue
    last = form.text
    yield* layersOff(form, layers - 1)
  }
}
