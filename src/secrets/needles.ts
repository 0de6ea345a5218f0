// Finds any number of strings in a text, at a cost for each character that does not grow with their number.

/** A shorter needle is never found. */
export const MIN_LENGTH = 4
const SLOT_BITS = 18

/** Hashes the four characters from `at` on. */
const hashOf = (text: string, at: number): number =>
  Math.imul(
    (text.charCodeAt(at) << 24) ^
      (text.charCodeAt(at + 1) << 16) ^
      (text.charCodeAt(at + 2) << 8) ^
      text.charCodeAt(at + 3),
    0x9e3779b1,
  )

/** Hashes a piece's length, and its first and last four characters. */
const outlineOf = (text: string, at: number, length: number): number =>
  Math.imul((hashOf(text, at) >>> 3) ^ hashOf(text, at + length - MIN_LENGTH) ^ length, 0x85ebca6b)

/** 32 bits for each hash, which rule out most places in a text without a lookup. */
class Filter {
  readonly #slots = new Int32Array(2 ** SLOT_BITS)

  bitsOf(hash: number): number {
    return this.#slots[hash >>> (32 - SLOT_BITS)] ?? 0
  }

  set(hash: number, bit: number): void {
    this.#slots[hash >>> (32 - SLOT_BITS)] = this.bitsOf(hash) | (1 << bit)
  }
}

export class Needles {
  readonly #pieces = new Set<string>()
  /** `lengths` has, for a piece's first characters, a bit for each length (modulo 32) that such a piece has. */
  #filters: { lengths: Filter; outlines: Filter } | undefined

  /** A needle longer than `width` is kept as pieces of that length, each of which is found by itself. */
  constructor(private readonly width: number) {}

  add(needle: string): void {
    const length = Math.min(needle.length, this.width)
    if (length < MIN_LENGTH) return
    const { lengths, outlines } = (this.#filters ??= { lengths: new Filter(), outlines: new Filter() })
    for (let next = 0; next < needle.length; next += length) {
      const at = Math.min(next, needle.length - length)
      const outline = outlineOf(needle, at, length)
      this.#pieces.add(needle.slice(at, at + length))
      lengths.set(hashOf(needle, at), length - 1)
      outlines.set(outline, outline >>> 9)
    }
  }

  /** Reports every occurrence, also those that overlap. */
  find(text: string, onFound: (piece: string, at: number) => void): void {
    if (!this.#filters) return
    const { lengths, outlines } = this.#filters
    for (let at = 0; at + MIN_LENGTH <= text.length; at++) {
      for (let bits = lengths.bitsOf(hashOf(text, at)); bits; bits &= bits - 1) {
        const longest = Math.min(this.width, text.length - at)
        for (let length = 32 - Math.clz32(bits & -bits); length <= longest; length += 32) {
          const outline = outlineOf(text, at, length)
          if (length < MIN_LENGTH || !(outlines.bitsOf(outline) & (1 << (outline >>> 9)))) continue
          const piece = text.slice(at, at + length)
          if (this.#pieces.has(piece)) onFound(piece, at)
        }
      }
    }
  }
}
