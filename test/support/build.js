// What the tests and the scripts run is built from the source as it is, so that a stale dist/ cannot pass.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

/** The folder of the build. It is made once, and child processes inherit it. `HELM_GATE_DIST` can name another one. */
export function currentBuild() {
  if (!process.env.HELM_GATE_DIST) {
    const folder = mkdtempSync(join(tmpdir(), 'helm-gate-build-'))
    process.on('exit', () => rmSync(folder, { recursive: true, force: true }))
    execFileSync(process.execPath, [join(ROOT, 'scripts/build.js'), folder], { stdio: 'inherit' })
    process.env.HELM_GATE_DIST = folder
  }
  return resolve(ROOT, process.env.HELM_GATE_DIST)
}
