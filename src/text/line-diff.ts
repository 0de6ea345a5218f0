/** A line that only one of two texts has, or one that has taken the place of another. */
export interface LineChange {
  /** In the new text, unless the line is removed. */
  number: number
  before?: string
  after?: string
}

/** In one pass. It is not the shortest difference where lines have moved. */
export function lineChanges(oldText: string, newText: string): LineChange[] {
  const [olds, news] = [oldText.split('\n'), newText.split('\n')]
  // By line, how many more of it the rest of the new text has than the rest of the old.
  const surplus = new Map<string, number>()
  const count = (line: string, by: number) => surplus.set(line, (surplus.get(line) ?? 0) + by)
  for (const line of olds) count(line, -1)
  for (const line of news) count(line, 1)

  const changes: LineChange[] = []
  for (let [o, n] = [0, 0]; o < olds.length || n < news.length;) {
    const [before, after] = [olds[o], news[n]]
    const isRemoved = before !== undefined && (surplus.get(before) ?? 0) < 0
    const isAdded = after !== undefined && (surplus.get(after) ?? 0) > 0
    const isPair = before === after || isRemoved === isAdded
    const change: LineChange = { number: (isPair || isAdded ? n : o) + 1 }
    if (before !== undefined && (isPair || isRemoved)) {
      change.before = before
      count(before, 1)
      o++
    }
    if (after !== undefined && (isPair || isAdded)) {
      change.after = after
      count(after, -1)
      n++
    }
    if (before !== after) changes.push(change)
  }
  return changes
}
