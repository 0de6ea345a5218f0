import { existsSync, statSync } from 'node:fs'
import { parseRules, type RuleSource } from '../health/custom/rule-source.js'
import { parseManifest, type ManifestObject } from '../helm/manifest.js'
import { manifestIn } from '../helm/saved-output.js'
import { decodeText } from '../text/encoding.js'
import { UserError, WrongForm } from '../text/errors.js'
import { readFile, STANDARD_INPUT } from '../text/file.js'
import { truncate } from '../text/words.js'
import type { Parser } from './values.js'

export function readTextFile(path: string): string {
  // Several lines are a file's contents in place of its path, and may hold secrets.
  if (path.includes('\n')) throw new WrongForm("a file's path, not its contents")
  return decodeText(readFile(path))
}

export const manifestFile: Parser<ManifestObject[]> = (path) => {
  const source = path === '-' ? 'standard input' : path
  const text = path === '-' ? decodeText(readFile(STANDARD_INPUT, source)) : readTextFile(path)
  const objects = parseManifest(manifestIn(text, source), source)
  // A failed `helm template > file` leaves exactly this, and a gate on nothing would pass.
  if (!objects.length) throw new UserError(`${source} holds no objects`)
  return objects
}

export const rulesOrFile: Parser<RuleSource[]> = (value) =>
  /\n|:\s|^[[{]/.test(value) ? parseRules(value, 'the text') : parseRules(readTextFile(value), value)

export const existingFolder: Parser<string> = (path) => {
  if (existsSync(path) && statSync(path).isDirectory()) return path
  throw new UserError(`${truncate(path, 200)} is not a folder`)
}
