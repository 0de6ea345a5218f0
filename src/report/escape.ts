// Escapes text from a cluster, so that Markdown, XML and a CI runner never take it for markup or a command.
import { printable } from '../text/printable.js'
import { oneLine } from '../text/words.js'

/** Markup, HTML and maths, and what GitHub turns into a mention, a reference, a link or an emoji. */
const ACTIVE = /[\\`*~<>[\]&@#$]|(?<![a-z\d])_|_(?![a-z\d])|:\/\/|www\.|(?<![\w:]):[\w+-]+:|\bgh-\d/i

const fenceFor = (text: string, least: number): string =>
  '`'.repeat((text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length + 1), least))

function codeSpan(text: string): string {
  const fence = fenceFor(text, 1)
  const padding = fence.length > 1 ? ' ' : ''
  return fence + padding + text + padding + fence
}

/** One line of prose. A word that Markdown could act on becomes code, where nothing is acted on. */
export const markdownText = (text: string): string =>
  oneLine(printable(text)).replace(/\S+/g, (word, at: number) =>
    // At the start of a line, these would begin a list, a rule or a table.
    ACTIVE.test(word) || (at === 0 && /^([-+=|]|\d+[.)]$)/.test(word)) ? codeSpan(word) : word,
  )

/** Parsers disagree on whether a backslash before an escaped pipe undoes it, so the two are kept apart. */
const inCell = (markdown: string): string =>
  markdown.replace(/(\\?)\|/g, (_, backslash) => (backslash ? '\\ \\|' : '\\|'))

export const markdownCell = (text: string): string => inCell(markdownText(text))

export const codeCell = (text: string): string => inCell(codeSpan(oneLine(printable(text))))

export function codeBlock(text: string, language = 'text'): string {
  const body = printable(text)
  const fence = fenceFor(body, 3)
  return `${fence}${language}\n${body}\n${fence}`
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }

/** Escapes text for an element or an attribute. XML has no way to write half a surrogate pair, U+FFFE or U+FFFF. */
export const xmlText = (text: string): string =>
  printable(text).replace(/[&<>"\p{Surrogate}\ufffe\uffff]/gu, (character) => ENTITIES[character] ?? '\ufffd')

/** A runner takes a line that starts with `::`, or holds `##[` anywhere, as a command. Azure Pipelines has `##vso[`. */
export const safeLogLine = (line: string): string =>
  printable(line)
    .replaceAll('\n', ' ')
    .replace(/^(\s*):(?=:)/, '$1: ')
    .replace(/##(?=\w*\[)/g, '## ')
