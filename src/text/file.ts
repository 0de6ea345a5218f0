import { closeSync, existsSync, mkdirSync, openSync, readSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { codeOf, UserError } from './errors.js'
import { MAX_BYTES, SIZE_LIMIT } from './limit.js'
import { truncate } from './words.js'

const REASONS = new Map([
  ['ENOENT', 'does not exist'],
  ['ENAMETOOLONG', 'does not exist'],
  ['EISDIR', 'is a folder'],
  ['EACCES', 'may not be read'],
])

export const STANDARD_INPUT = 0

/** Reads a file that the user named. Throws a `UserError` with `name` if it is unreadable or over `MAX_BYTES`. */
export function readFile(path: string | typeof STANDARD_INPUT, name = truncate(String(path), 200)): Buffer {
  // A pipe has no size to check beforehand, so reading stops one byte past the limit. Untouched pages cost no memory.
  const buffer = Buffer.allocUnsafe(MAX_BYTES + 1)
  let length = 0
  let file: number | undefined
  try {
    file = path === STANDARD_INPUT ? path : openSync(path, 'r')
    for (let read = -1; read !== 0; length += read) read = readSync(file, buffer, { offset: length })
  } catch (error) {
    throw new UserError(`${name} ${REASONS.get(codeOf(error) ?? '') ?? `cannot be read (${codeOf(error)})`}`)
  } finally {
    if (file) closeSync(file)
  }
  if (length > MAX_BYTES) throw tooLarge(name)
  return Buffer.from(buffer.subarray(0, length))
}

export async function readStream(stream: AsyncIterable<Buffer>, name: string): Promise<Buffer> {
  const chunks: Buffer[] = []
  let length = 0
  for await (const chunk of stream) {
    length += chunk.length
    if (length > MAX_BYTES) throw tooLarge(name)
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

/** Writes a file that the user named, and makes its folder if need be. */
export function writeFile(path: string, text: string): void {
  makeFolder(dirname(path))
  writeFileSync(path, text)
}

/** Node's own recursive mkdir never returns where an existing folder answers ENOENT, as /proc and a deleted one do. */
export function makeFolder(path: string): void {
  if (existsSync(path)) return
  if (dirname(path) !== path) makeFolder(dirname(path))
  try {
    mkdirSync(path)
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error
  }
}

const tooLarge = (name: string): UserError => new UserError(`${name} is larger than ${SIZE_LIMIT}`)
