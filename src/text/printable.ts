const UNPRINTABLE = /[\0-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g
/** ECMA-48's control sequences, commands such as a link, and short escapes. Node's own pattern for them backtracks. */
const ESCAPES =
  /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\x9c\n]*(?:[\x07\x9c]|\x1b\\)|\x1b(?:[()#][\dA-Z]|[78=>cDEM])/g

/** Removes colours, and the characters that move the cursor or reorder text. Unusual line breaks become `\n`. */
export const printable = (text: string): string =>
  text.search(UNPRINTABLE) < 0
    ? text
    : text
        .replace(ESCAPES, '')
        .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
        .replace(UNPRINTABLE, '')

/** Unicode's marks for embedded text. `printable` removes them, so a text cannot end its own quotation. */
const MARKS = { text: '\u2068', output: '\u2066', excerpt: '\u2067' }

const quote =
  (mark: string) =>
  (text: string | undefined): string | undefined =>
    text && `${mark}${printable(text)}\u2069`

/** Marks text from a cluster or a program within one of our own sentences, so that redaction can tell the two apart. */
export const quoted = quote(MARKS.text)
/** Marks a container's own words, in which even a short secret is hidden. */
export const quotedOutput = quote(MARKS.output)
/** Marks output of which only the start is to be shown, such as the body of a response. */
export const quotedExcerpt = quote(MARKS.excerpt)

type Part = [kind: keyof typeof MARKS | 'own', text: string]

/** Our own words and what they quote, in order. */
export const splitQuoted = (sentence: string): Part[] =>
  sentence.split(/([\u2066-\u2068][^\u2069]*)\u2069?/).map((part) => {
    const kind = (['text', 'output', 'excerpt'] as const).find((name) => part.startsWith(MARKS[name]))
    return kind ? [kind, part.slice(1)] : ['own', part]
  })
