// Finds any number of strings in a text, at a cost for each character that does not grow with their number.

/** A shorter needle is never found. */
export const MIN_LENGTH = 4
const SLOT_BITS = 18

const slotOf = (text: string, at: number): number =>
  Math.imul(
    (text.charCodeAt(at) << 24) ^
      (text.charCodeAt(at + 1) << 16) ^
      (text.charCodeAt(at + 2) << 8) ^
      text.charCodeAt(at + 3),
    0x9e3779b1,
  ) >>>
  (32 - SLOT_BITS)

export class Needles {
  readonly #pieces = new Set<string>()
  /** For the hash of a piece's first characters, a bit for each length (modulo 32) that such a piece has. */
  #lengths: Int32Array | undefined

  /** A needle longer than `width` is kept as pieces of that length, each of which is found by itself. */
  constructor(private readonly width: number) {}

  add(needle: string): void {
    const length = Math.min(needle.length, this.width)
    if (length < MIN_LENGTH) return
    const lengths = (this.#lengths ??= new Int32Array(2 ** SLOT_BITS))
    for (let next = 0; next < needle.length; next += length) {
      const at = Math.min(next, needle.length - length)
      const slot = slotOf(needle, at)
      this.#pieces.add(needle.slice(at, at + length))
      lengths[slot] = (lengths[slot] ?? 0) | (1 << (length - 1))
    }
  }

  /** Reports every occurrence, also those that overlap. */
  find(text: string, onFound: (piece: string, at: number) => void): void {
    const lengths = this.#lengths
    for (let at = 0; lengths && at + MIN_LENGTH <= text.length; at++) {
      for (let bits = lengths[slotOf(text, at)] ?? 0; bits; bits &= bits - 1) {
        const longest = Math.min(this.width, text.length - at)
        for (let length = 32 - Math.clz32(bits & -bits); length <= longest; length += 32) {
          const piece = text.slice(at, at + length)
          if (this.#pieces.has(piece)) onFound(piece, at)
        }
      }
    }
  }
}
