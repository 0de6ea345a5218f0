import { readFileSync, statSync } from 'node:fs'
import { parseRules, type RuleSource } from '../health/custom/rule-source.js'
import { MAX_BYTES, parseManifest, type Declared } from '../helm/manifest.js'
import { decodeText } from '../text/encoding.js'
import { codeOf, UserError } from '../text/errors.js'
import { clip } from '../text/words.js'
import type { Parser } from './values.js'

const REASONS = new Map([
  ['ENOENT', 'does not exist'],
  ['ENAMETOOLONG', 'does not exist'],
  ['EISDIR', 'is a folder'],
  ['EACCES', 'may not be read'],
])

export function readTextFile(path: string): string {
  // Several lines are a file's contents in place of its path, and may hold secrets.
  if (path.includes('\n')) throw new UserError("takes a file's path, not its contents")
  try {
    const bytes = statSync(path).size <= MAX_BYTES ? readFileSync(path) : undefined
    if (bytes && bytes.length <= MAX_BYTES) return decodeText(bytes)
  } catch (error) {
    throw new UserError(`${clip(path, 200)} ${REASONS.get(codeOf(error) ?? '') ?? `cannot be read (${codeOf(error)})`}`)
  }
  throw new UserError(`${path} is larger than the limit of ${MAX_BYTES / 2 ** 20} MiB`)
}

export const manifestFile: Parser<Declared[]> = (path) => {
  const objects = parseManifest(readTextFile(path), path)
  // A failed `helm template > file` leaves exactly this, and a gate on nothing would pass.
  if (!objects.length) throw new UserError(`${path} holds no objects`)
  return objects
}

export const rulesOrFile: Parser<RuleSource[]> = (value) =>
  /\n|:\s|^[[{]/.test(value) ? parseRules(value, 'the text') : parseRules(readTextFile(value), value)

export const folder: Parser<string> = (path) => {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return path
  throw new UserError(`${clip(path, 200)} is not a folder`)
}
