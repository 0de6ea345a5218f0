// Runs ncc on a module of the source.
import ncc from '@vercel/ncc'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'

export const ROOT = fileURLToPath(new URL('..', import.meta.url))

/** Ends the process if the source does not compile. Types are not checked here, since `npm run lint` does that. */
export async function compile(entry, options) {
  // ncc numbers modules and chunks by their paths from the working directory.
  process.chdir(ROOT)
  try {
    return await ncc(join(ROOT, entry), {
      transpileOnly: true,
      cache: false,
      quiet: true,
      // Paths in the source are the user's. ncc would copy in any file of the checkout that one seems to name.
      customEmit: () => false,
      ...options,
    })
  } catch (error) {
    // Node would print the error with a whole line of ncc's minified source.
    console.error(error.message)
    process.exit(1)
  }
}

/** Node 20 cannot import TypeScript. */
export async function importSource(entry) {
  const { code } = await compile(entry)
  const folder = mkdtempSync(join(tmpdir(), 'helm-gate-generate-'))
  try {
    writeFileSync(join(folder, 'index.mjs'), code)
    return await import(pathToFileURL(join(folder, 'index.mjs')))
  } finally {
    rmSync(folder, { recursive: true })
  }
}
