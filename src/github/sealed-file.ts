// Keeps credentials for the post step. The runner may log the state of a step, and later steps can read the file, so
// the file holds the text encrypted and the state holds the key.
import { createCipheriv, createDecipheriv, randomBytes, randomUUID } from 'node:crypto'
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

export interface SealedFile {
  path: string
  key: string
}

const CIPHER = 'aes-256-ctr'
/** Each key is used once, so the counter can always start at zero. */
const COUNTER = Buffer.alloc(16)

export function seal(text: string, folder: string): SealedFile {
  const [path, key] = [join(folder, `helm-gate-${randomUUID()}`), randomBytes(32)]
  writeFileSync(path, createCipheriv(CIPHER, key, COUNTER).update(text), { mode: 0o600 })
  return { path, key: key.toString('hex') }
}

/** Decrypts the file and deletes it. It returns `undefined` if the file is gone. */
export function unseal({ path, key }: SealedFile): string | undefined {
  if (!existsSync(path)) return undefined
  const sealed = readFileSync(path)
  rmSync(path)
  return createDecipheriv(CIPHER, Buffer.from(key, 'hex'), COUNTER).update(sealed).toString()
}
