/** Text as editors and shells save it: UTF-8 or UTF-16 (PowerShell's `>`), with or without a byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes
  const littleEndian = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0)
  const bigEndian = (first === 0xfe && second === 0xff) || (first === 0 && second !== 0)
  const text = new TextDecoder(littleEndian ? 'utf-16le' : bigEndian ? 'utf-16be' : 'utf-8').decode(bytes)
  // Concatenated files carry a mark each.
  return text.replace(/\r\n?/g, '\n').replace(/^\ufeff+/gm, '')
}

export const toBase64 = (text: string): string => Buffer.from(text).toString('base64')
export const fromBase64 = (encoded: string): string => Buffer.from(encoded, 'base64').toString()
