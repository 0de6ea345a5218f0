export const pluralize = (n: number, noun: string, plural = `${noun}s`): string => `${n} ${n === 1 ? noun : plural}`

/** Lists the first items and counts the rest, as in `a, b, c and 2 more`. */
export function listUpTo(items: readonly string[], most = 3): string {
  return items.length > most ? `${items.slice(0, most).join(', ')} and ${items.length - most} more` : items.join(', ')
}

/** Joins the parts that are there with colons, as Go wraps errors. */
export const joinMessage = (...parts: (string | undefined | false)[]): string => parts.filter(Boolean).join(': ')

export function truncate(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`
}

export const oneLine = (text: string): string => text.replace(/[\s\u0085]+/g, ' ').trim()

/** A command that a POSIX shell splits into exactly these words. */
export function shellLine(...words: string[]): string {
  return words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`)).join(' ')
}

/** Removes the pod template or patch that the API server prints as an invalid value, which buries the reason. */
export const withoutDumps = (said: string): string =>
  said.replace(/Invalid value: (?:[\w.[\]*&]*\{.*?(\}: |$)|"(?:map\[|\{).*?([\]}]": |$))/gs, (dump: string) =>
    dump.endsWith(': ') ? 'Invalid value: ' : dump,
  )

export const shortCommit = (commit: string): string => commit.slice(0, 7)
