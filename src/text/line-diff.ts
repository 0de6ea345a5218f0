/** A line that only one of two texts has, or one that has taken the place of another. */
export interface LineChange {
  /** The line's number in the new text, or in the old one if it is removed. */
  number: number
  before?: string
  after?: string
}

/** The limit on the product of the two line counts, without the lines that both texts begin and end with. */
const MAX_PAIRS = 1_000_000

/** The fewest changes that turn one text into the other, or nothing if they are too long to compare. */
export function lineChanges(oldText: string, newText: string): LineChange[] | undefined {
  const [olds, news] = [oldText.split('\n'), newText.split('\n')]
  let [o, n, oldEnd, newEnd] = [0, 0, olds.length, news.length]
  while (o < oldEnd && n < newEnd && olds[o] === news[n]) [o, n] = [o + 1, n + 1]
  while (o < oldEnd && n < newEnd && olds[oldEnd - 1] === news[newEnd - 1]) [oldEnd, newEnd] = [oldEnd - 1, newEnd - 1]
  if ((oldEnd - o) * (newEnd - n) > MAX_PAIRS) return undefined

  const costFrom = editDistances(olds.slice(o, oldEnd), news.slice(n, newEnd), o)
  const changes: LineChange[] = []
  while (o < oldEnd || n < newEnd) {
    const rest = costFrom(o, n) - 1
    if (o < oldEnd && n < newEnd && olds[o] === news[n]) [o, n] = [o + 1, n + 1]
    else if (costFrom(o + 1, n + 1) === rest) changes.push({ number: n + 1, before: olds[o++], after: news[n++] })
    else if (costFrom(o + 1, n) === rest) changes.push({ number: o + 1, before: olds[o++] })
    else changes.push({ number: n + 1, after: news[n++] })
  }
  return changes
}

/**
 * Levenshtein's table: how many changes are needed from a line of each text on. The lines begin at the index `first`.
 */
function editDistances(olds: string[], news: string[], first: number): (o: number, n: number) => number {
  const width = news.length + 1
  const table = new Uint32Array((olds.length + 1) * width)
  const at = (o: number, n: number) => (n < width ? table[o * width + n] : undefined) ?? Infinity
  for (let o = olds.length; o >= 0; o--) {
    for (let n = news.length; n >= 0; n--) {
      const cheapest = Math.min(at(o + 1, n + 1) + Number(olds[o] !== news[n]), at(o + 1, n) + 1, at(o, n + 1) + 1)
      table[o * width + n] = cheapest === Infinity ? 0 : cheapest
    }
  }
  return (o, n) => at(o - first, n - first)
}
