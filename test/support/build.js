// What the tests and the scripts run is built from the source as it is, so that a stale dist/ cannot pass.
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
} from 'node:fs'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

/** What a build depends on besides src/. npm lists the installed packages in the last one. */
const INPUTS = [
  'scripts/build.js',
  'scripts/compile.js',
  'scripts/library-types.js',
  'tsconfig.json',
  'package.json',
  'node_modules/.package-lock.json',
]

const KEEP_UNUSED_MS = 24 * 60 * 60 * 1000

/** The folder of the build. It is found once, and child processes inherit it. `HELM_GATE_DIST` can name another one. */
export function currentBuild() {
  process.env.HELM_GATE_DIST ||= provideBuild(ROOT)
  return resolve(ROOT, process.env.HELM_GATE_DIST)
}

/** The folder of a build of the project at `root`. It is named by the hash of its inputs, and made only if it is missing. */
export function provideBuild(root) {
  const cache = join(root, 'node_modules/.cache/helm-gate')
  const hash = hashInputs(root)
  const folder = join(cache, hash)
  if (existsSync(folder)) {
    utimesSync(folder, new Date(), new Date())
    return folder
  }

  mkdirSync(cache, { recursive: true })
  removeUnused(cache)
  const draft = mkdtempSync(join(cache, 'draft-'))
  try {
    execFileSync(process.execPath, [join(root, 'scripts/build.js'), draft], { stdio: 'inherit' })
    // A file that was saved during the build may or may not be in it.
    if (hashInputs(root) !== hash) return provideBuild(root)
    renameSync(draft, folder)
  } catch (error) {
    // Another process may have finished the same build first.
    if (!existsSync(folder)) throw error
  } finally {
    rmSync(draft, { recursive: true, force: true })
  }
  return folder
}

function hashInputs(root) {
  const sources = readdirSync(join(root, 'src'), { recursive: true })
    .map((name) => join('src', name))
    .filter((file) => statSync(join(root, file), { throwIfNoEntry: false })?.isFile())
  const contents = [...INPUTS, ...sources.sort()].map((file) => [file, readFileSync(join(root, file), 'utf8')])
  return createHash('sha256').update(JSON.stringify(contents)).digest('hex').slice(0, 16)
}

/** A recent build stays, since a test run may still be using it. */
function removeUnused(cache) {
  for (const folder of readdirSync(cache).map((name) => join(cache, name))) {
    const usedAt = statSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? Date.now()
    if (Date.now() - usedAt > KEEP_UNUSED_MS) rmSync(folder, { recursive: true, force: true })
  }
}
