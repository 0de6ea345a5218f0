import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'

/** Decodes UTF-8, or whatever a byte order mark says, because PowerShell's `>` writes UTF-16. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes)

export const toBase64 = (text: string): string => Buffer.from(text).toString('base64')
export const fromBase64 = (encoded: string): string => Buffer.from(encoded, 'base64').toString()
