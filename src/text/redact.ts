// SECURITY.md states the rule that this file implements.
import { toBase64 } from './encoding.js'
import { printable, splitQuoted } from './printable.js'
import { LINE_WRAPPING, removeEscaping, unchanged, unescapedForms, type Unescaped } from './unescape.js'

export const MASK = '***'

/**
 * A shorter value is hidden only where it stands alone in a log: `1` or `on` would otherwise mask part of every
 * message.
 */
const MIN_LENGTH = 4
/** A shorter piece of base64 could match by chance. */
const MIN_BASE64 = 8
/** No program wraps base64 into shorter lines, and few words of a log are longer. */
const MIN_BASE64_LINE = 24

export interface Secrets {
  values: readonly string[]
  /**
   * Names, labels, images and ports. A value within one of them is no secret, and masking it would only point at it.
   */
  publicNames: readonly string[]
}

export interface Redactor {
  /** One of our own sentences. Only what it quotes is masked. */
  sentence(text: string): string
  /** Text that is all somebody else's. It keeps its lines. */
  text(text: string): string
  /** A container's own words, in which a short value that stands alone is hidden too. */
  output(text: string): string
}

export function createRedactor({ values, publicNames }: Secrets): Redactor {
  const isPublic = (value: string) => publicNames.some((name) => name.includes(value))
  const distinct = [...new Set(values)]
  const plain = [...new Set(distinct.flatMap(plainForms))].filter(({ length }) => length >= MIN_LENGTH)
  // Should a quotation ever lack its marks, whatever cannot be a phrase of ours is still caught.
  const unlikeWords = plain.filter((value) => value.length >= 8 && /[^a-z .-]/i.test(value))
  let encoded: string[] | undefined

  const found = (needles: string[], text: string) =>
    needles.filter((needle) => text.includes(needle) && !isPublic(needle))
  function redactText(given: string): string {
    // Control characters go first: taking them out afterwards could join the halves of a secret.
    const text = printable(given)
    if (!distinct.length) return text
    const base64 = (encoded ??= [...new Set(distinct.flatMap((value) => [value, value.trim()]).flatMap(base64Forms))])
    const spans = unescapedForms(text).flatMap((form) => {
      // Only a match needs the way back to the original, which is costly to work out.
      const inBase64 = found(base64, form.text.replace(LINE_WRAPPING[0], ''))
      const wrapped = inBase64.length ? spansOf(inBase64, removeEscaping(form, LINE_WRAPPING)) : []
      return [...spansOf(found(plain, form.text), form), ...wrapped]
    })
    return mask(text, [...spans, ...piecesOf(base64, text, isPublic)])
  }

  function redactOwnWords(given: string): string {
    const original = unchanged(printable(given))
    return mask(original.text, spansOf(found(unlikeWords, original.text), original))
  }

  // Thousands of objects share a handful of reasons.
  const sentences = new Map<string, string>()
  return {
    text: redactText,
    sentence(text) {
      const redacted =
        sentences.get(text) ??
        splitQuoted(text)
          .map((part, index) => (index % 2 ? redactText : redactOwnWords)(part))
          .join('')
      sentences.set(text, redacted)
      return redacted
    },
    output(text) {
      const publicWords = new Set(publicNames.flatMap((name) => name.split(/[^a-z\d]+/i)))
      const short = new Set(
        distinct.map((value) => value.trim()).filter((value) => value.length < MIN_LENGTH && !publicWords.has(value)),
      )
      return redactText(text).replace(/[^\s"'=:,;@()[\]{}]+/g, (word) => (short.has(word) ? MASK : word))
    },
  }
}

/** The value, each of its lines, and the password of a URL in it, as text and as bytes. */
function plainForms(secret: string): string[] {
  const shown = printable(secret).trim()
  const passwords = [...shown.matchAll(/:\/\/[^\s:/@]*:([^\s/]+)@/g)].flatMap(([, password = '']) =>
    unescapedForms(password).map(({ text }) => text),
  )
  const forms = [secret.trim(), shown, ...shown.split('\n').map((line) => line.trim()), ...passwords]
  const hex = shown.length < MIN_LENGTH ? '' : Buffer.from(secret).toString('hex')
  return [...forms, ...forms.map((form) => Buffer.from(form).toString('latin1')), hex, hex.toUpperCase()]
}

function base64Forms(secret: string): string[] {
  const bytes = Buffer.from(secret)
  // Inside a longer base64 text, as in a Basic header, a value can start at three different offsets.
  const embedded = [0, 1, 2].map((skip) => {
    const rest = bytes.subarray(skip)
    return rest.subarray(0, rest.length - (rest.length % 3)).toString('base64')
  })
  const forms = [
    bytes.toString('base64'),
    toBase64(`${secret}\n`),
    ...embedded.filter(({ length }) => length >= MIN_BASE64),
  ]
  // A Secret's bytes that are not text come here in base64 already.
  if (/^[a-z\d+/]{16,}={0,2}$/i.test(secret)) forms.push(secret)
  const urlSafe = forms.map((form) => form.replaceAll('+', '-').replaceAll('/', '_').replace(/=+$/, ''))
  return secret.length < MIN_LENGTH ? forms.filter((form) => form.endsWith('=') && secret) : [...forms, ...urlSafe]
}

type Span = [start: number, end: number]

function spansOf(needles: string[], form: Unescaped): Span[] {
  const spans: Span[] = []
  for (const needle of needles) {
    for (let at = form.text.indexOf(needle); at >= 0; at = form.text.indexOf(needle, at + 1)) {
      spans.push(form.origin(at, at + needle.length))
    }
  }
  return spans
}

/** A log's tail can begin in the middle of wrapped base64, and each of its lines can have a prefix. */
function piecesOf(encoded: string[], text: string, isPublic: (run: string) => boolean): Span[] {
  const spans: Span[] = []
  let rest = ''
  for (const { 0: run, index } of text.matchAll(/[\w+/-]+=*/g)) {
    const source =
      run.length >= MIN_BASE64_LINE && /[A-Z]/.test(run) ? encoded.find((whole) => whole.includes(run)) : undefined
    // The last line may be too short to be known by itself.
    if (source ? !isPublic(run) : run === rest) spans.push([index, index + run.length])
    if (source) rest = source.slice(source.lastIndexOf(run) + run.length)
  }
  return spans
}

/** Marks every span before replacing any, so that secrets which overlap leave no piece behind. */
function mask(text: string, spans: Span[]): string {
  if (!spans.length) return text
  const hidden = new Uint8Array(text.length)
  for (const [start, end] of spans) hidden.fill(1, start, end)
  const continues = (at: number) => hidden[at - 1] && text[at - 1] !== '\n'
  return text.replace(/[^\n]/g, (character, at: number) => (!hidden[at] ? character : continues(at) ? '' : MASK))
}
