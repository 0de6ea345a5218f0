// SECURITY.md states the rule that this file implements.
import { toBase64 } from '../text/encoding.js'
import { printable, splitQuoted } from '../text/printable.js'
import { oneLine, truncate } from '../text/words.js'
import { credentialsIn } from './credentials.js'
import { MIN_LENGTH, Needles } from './needles.js'
import { MASK } from './tokens.js'
import { LINE_WRAPPING, removeEscaping, unchanged, unescapedForms, unescapedTexts, type Unescaped } from './unescape.js'

/** A shorter piece of base64 could match by chance. */
const MIN_BASE64 = 8
/** No program wraps base64 into shorter lines, and few words of a log are longer. */
const MIN_BASE64_LINE = 24
const BASE64_LINE = new RegExp(`(?<![\\w+/-])[\\w+/-]{${MIN_BASE64_LINE},}=*`, 'g')
/** The last line of wrapped base64 has at least four characters. */
const BASE64_END = /[\w+/-]{4,}=*|[\w+/-]{2,3}=+/g
/** A long value is known by pieces of this length, so that it is hidden even where only a part of it is shown. */
const PIECE = 64
/** Any line of wrapped base64 holds a whole piece of this length. */
const BASE64_PIECE = 16
const MAX_EXCERPT = 200
const MAX_REMEMBERED = 2 ** 21

/** Far more than a report shows of one text. */
const MAX_RAW = 64 * 1024
const CUT = ' [cut]'
/** What is left of a value at a cut is shorter than a piece, but may be escaped. */
const BEFORE_CUT = 6 * PIECE

/**
 * Shortens a text that has yet to be redacted. The redactor hides what stands before the cut: it may be half a secret.
 */
export const cutRaw = (text: string): string => (text.length > MAX_RAW ? text.slice(0, MAX_RAW) + CUT : text)

/** Hides the values that it has learnt. It also learns whatever a text that it is given shows to be a credential. */
export class Redactor {
  readonly #values = new Set<string>()
  readonly #names = new Set<string>()
  readonly #publicWords = new Set<string>()
  /** A value such as `1` or `on` is hidden only where it stands alone in output: it is part of every message. */
  readonly #short = new Set<string>()
  readonly #plain = new Needles(PIECE)
  readonly #base64 = new Needles(BASE64_PIECE)
  /** How each long value ends in base64. The last line of wrapped base64 may be too short to hold a piece. */
  readonly #endings = new Set<string>()
  /** The values whose plain and encoded forms have yet to be indexed. That is put off, as most runs quote nothing. */
  #unindexed: string[] = []
  #unencoded: string[] = []
  #shownAnyway: Set<string> | undefined
  /** A cache of redacted texts, because thousands of objects share a handful of them. */
  readonly #remembered = new Map<string, string>()
  #rememberedLength = 0
  /** For each source, what it gave when it was last asked. */
  readonly #sources = new Map<() => readonly string[], readonly string[]>()

  /** Adds values that must be hidden. A value that is already known costs one lookup. */
  learn(values: readonly string[]): void {
    const known = this.#values.size
    for (const given of values) {
      if (this.#values.has(given)) continue
      // A part of a string keeps the whole in memory, which may be a log or a manifest.
      const value = structuredClone(given)
      this.#values.add(value)
      this.#unindexed.push(value)
      this.#unencoded.push(value)
      if (value.trim().length < MIN_LENGTH) this.#short.add(value.trim())
    }
    if (this.#values.size > known) this.#forget()
  }

  /**
   * Adds a source of values, which is asked before anything is redacted. It must return the same array for as long as
   * it has nothing new.
   */
  learnFrom(source: () => readonly string[]): void {
    this.#sources.set(source, [])
  }

  /**
   * Adds public names, labels, images and ports. A value within one of them is no secret, and masking it would only
   * point at it.
   */
  learnPublic(names: readonly string[]): void {
    const known = this.#names.size
    for (const name of names) {
      if (this.#names.has(name)) continue
      this.#names.add(name)
      for (const word of name.split(/[^a-z\d]+/i)) this.#publicWords.add(word)
    }
    if (this.#names.size > known) this.#forget()
  }

  /**
   * Redacts one of helm-gate's own sentences. What it quotes is masked in full, and its own words only where they hold
   * a known value that cannot be an ordinary phrase.
   */
  sentence(text: string): string {
    return splitQuoted(text)
      .map(([kind, part]) => {
        if (kind === 'own') return this.#ownWords(printable(part))
        return kind === 'excerpt' ? truncate(oneLine(this.output(part)), MAX_EXCERPT) : this[kind](part)
      })
      .join('')
  }

  /** Redacts text that comes wholly from a cluster or a program, and keeps its line breaks. */
  text(given: string): string {
    this.#askSources()
    const remembered = this.#remembered.get(given)
    if (remembered !== undefined) return remembered
    // Control characters go first: taking them out afterwards could join the halves of a secret.
    const text = printable(given)
    this.learn(credentialsIn(text))
    const hidden = new Uint8Array(text.length)
    this.#markLearnt(text, hidden)
    for (let at = text.indexOf(CUT); at >= 0; at = text.indexOf(CUT, at + 1)) {
      hidden.fill(1, Math.max(at - BEFORE_CUT, 0), at)
    }
    const redacted = mask(text, hidden)
    if ((this.#rememberedLength += given.length + PIECE) > MAX_REMEMBERED) this.#forget()
    else this.#remembered.set(given, redacted)
    return redacted
  }

  /** Redacts a container's output, in which even a short value is hidden where it stands alone. */
  output(text: string): string {
    const hide = (word: string) => (this.#short.has(word) && !this.#publicWords.has(word) ? MASK : word)
    const redacted = this.text(text)
    return this.#short.size ? redacted.replace(/[^\s"'=:,;@()[\]{}]+/g, hide) : redacted
  }

  #askSources(): void {
    for (const [source, known] of this.#sources) {
      const values = source()
      if (values !== known) this.learn(values)
      this.#sources.set(source, values)
    }
  }

  #forget(): void {
    this.#shownAnyway = undefined
    this.#remembered.clear()
    this.#rememberedLength = 0
  }

  #index({ encoded }: { encoded: boolean }): void {
    for (const value of this.#unindexed.splice(0)) for (const form of plainForms(value)) this.#plain.add(form)
    if (!encoded || !this.#unencoded.length) return
    this.#shownAnyway = undefined
    for (const value of this.#unencoded.splice(0)) {
      for (const form of hexForms(value)) this.#plain.add(form)
      for (const form of [...new Set([value, value.trim()])].flatMap(base64Forms)) this.#base64.add(form)
      const whole = toBase64(value)
      if (whole.length > 2 * MIN_BASE64_LINE) this.#endings.add(whole.slice(-4)).add(whole.slice(-MIN_BASE64))
    }
  }

  #publicPieces(): Set<string> {
    const pieces = new Set<string>()
    for (const needles of [this.#plain, this.#base64]) {
      for (const name of this.#names) needles.find(name, (piece) => pieces.add(piece))
    }
    return pieces
  }

  #isPublic(piece: string): boolean {
    return (this.#shownAnyway ??= this.#publicPieces()).has(piece)
  }

  /** Should a quotation ever lack its marks, whatever cannot be a phrase of ours is still caught. */
  #ownWords(text: string): string {
    this.#askSources()
    this.#index({ encoded: false })
    const hidden = new Uint8Array(text.length)
    const isHidden = (piece: string) => piece.length >= 8 && /[^a-z .-]/i.test(piece) && !this.#isPublic(piece)
    mark(hidden, this.#plain, unchanged(text), isHidden)
    return mask(text, hidden)
  }

  #markLearnt(text: string, hidden: Uint8Array): void {
    if (!this.#values.size) return
    this.#index({ encoded: true })
    const isHidden = (piece: string) => !this.#isPublic(piece)
    for (const form of unescapedForms(text)) {
      mark(hidden, this.#plain, form, isHidden)
      mark(hidden, this.#base64, removeEscaping(form, LINE_WRAPPING), isHidden)
    }
    // A log's tail can begin in the middle of wrapped base64, and each of its lines can have a prefix.
    for (const { 0: run, index } of text.matchAll(this.#endings.size ? BASE64_END : BASE64_LINE)) {
      let isPart = this.#endings.has(run.slice(-MIN_BASE64))
      if (run.length >= MIN_BASE64_LINE && /[A-Z]/.test(run)) {
        this.#base64.find(run, (piece) => (isPart ||= piece.length === BASE64_PIECE && isHidden(piece)))
      }
      if (isPart) hidden.fill(1, index, index + run.length)
    }
  }
}

/** The value, each of its lines, and the password of a URL in it, as text and as bytes. */
function plainForms(secret: string): string[] {
  const shown = printable(secret).trim()
  const passwords = [...shown.matchAll(/:\/\/[^\s:/@]*:([^\s/]+)@/g)].flatMap(([, password = '']) =>
    unescapedTexts(password),
  )
  const lines = shown.split('\n').flatMap((line) => [line.trim(), oneLine(line)])
  const forms = [...new Set([secret.trim(), shown, ...lines, ...passwords])]
  return /[^\0-~]/.test(secret) ? [...forms, ...forms.map((form) => Buffer.from(form).toString('latin1'))] : forms
}

function hexForms(secret: string): string[] {
  const hex = secret.trim().length < MIN_LENGTH ? '' : Buffer.from(secret).toString('hex')
  return [hex, hex.toUpperCase()]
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
  if (secret.length >= 16 && /^[a-z\d+/]+={0,2}$/i.test(secret)) forms.push(secret)
  const urlSafe = forms.map((form) => form.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', ''))
  return secret.length < MIN_LENGTH ? forms.filter((form) => form.endsWith('=') && secret) : [...forms, ...urlSafe]
}

/** Everything is marked before anything is replaced, so that secrets which overlap leave no piece behind. */
function mark(hidden: Uint8Array, needles: Needles, form: Unescaped, isHidden: (piece: string) => boolean): void {
  needles.find(form.text, (piece, at) => {
    if (isHidden(piece)) hidden.fill(1, ...form.origin(at, at + piece.length))
  })
}

function mask(text: string, hidden: Uint8Array): string {
  let [masked, position] = ['', 0]
  for (let start = hidden.indexOf(1); start >= 0; start = hidden.indexOf(1, position)) {
    const end = hidden.indexOf(0, start)
    masked += text.slice(position, start)
    position = end < 0 ? text.length : end
    masked += text.slice(start, position).replace(/[^\n]+/g, MASK)
  }
  return masked + text.slice(position)
}
