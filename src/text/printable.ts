import { stripVTControlCharacters } from 'node:util'

/**
 * Without colours and characters that move the cursor, reorder text or break lines in ways that a reader cannot see.
 */
export const printable = (text: string): string =>
  stripVTControlCharacters(text)
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, '')

/**
 * Marks text from a cluster or a program within one of our own sentences, so that redaction can tell the two apart.
 * The marks are Unicode's for embedded text. `printable` removes them, so the text cannot end its own quotation.
 */
export const quoted = (text: string | undefined): string | undefined => text && `\u2068${printable(text)}\u2069`

/** Our own words at the even positions, and what they quote at the odd ones. */
export const splitQuoted = (sentence: string): string[] => sentence.split(/\u2068([^\u2069]*)\u2069?/)
