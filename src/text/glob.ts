export const isGlob = (pattern: string): boolean => pattern.includes('*')

/** Matches the whole of `text`; `*` is the only wildcard. No regular expression, so no pattern can backtrack. */
export function matchesGlob(pattern: string, text: string): boolean {
  const [first = '', ...middle] = pattern.split('*')
  const last = middle.pop()
  if (last === undefined) return pattern === text
  if (!text.startsWith(first)) return false
  let position = first.length
  for (const part of middle) {
    const found = text.indexOf(part, position)
    if (found < 0) return false
    position = found + part.length
  }
  return text.length - position >= last.length && text.endsWith(last)
}
