import type { ExecFileException } from 'node:child_process'
import type { Problem } from '../kube/result.js'
import { SECOND } from '../text/duration.js'
import { codeOf } from '../text/errors.js'
import { quoted } from '../text/printable.js'
import { runHelm, type HelmOptions } from './binary.js'
import type { ReleaseId } from './release.js'

/** Helm has one exit code for everything, so only its message tells which failures are not worth another attempt. */
const FINAL =
  /\bhooks?\b|(pre|post)-delete|(job|pod) \S+ failed|not ready|forbidden|unauthorized|denied|no matches for kind|unknown (flag|command)/i

/** Runs the real `helm uninstall`, so that hooks run. `hookTimeoutMs` is how long Helm may wait for one. */
export async function helmUninstall(
  { namespace, name }: ReleaseId,
  hookTimeoutMs: number,
  options: HelmOptions,
): Promise<Problem | undefined> {
  const timeout = `--timeout=${Math.max(Math.ceil(hookTimeoutMs / SECOND), 1)}s`
  const { error, stderr } = await runHelm(['uninstall', `--namespace=${namespace}`, timeout, '--', name], options)
  return error ? problemOf(error, stderr) : undefined
}

function problemOf(error: ExecFileException, stderr: string): Problem | undefined {
  if (codeOf(error) === 'ENOENT') return { type: 'fatal', message: 'helm is not on PATH, and uninstall needs it' }
  if (error.killed ?? codeOf(error) === 'ABORT_ERR') {
    return { type: 'transient', message: 'helm uninstall did not finish in time, and was stopped' }
  }
  const said = /^Error: ([^]*)/m.exec(stderr)?.[1]?.trim() ?? (stderr.trim() || error.message)
  // Somebody else has uninstalled it meanwhile.
  if (/release: not found$/.test(said)) return undefined
  return { type: FINAL.test(said) ? 'fatal' : 'transient', message: `helm uninstall failed: ${quoted(said)}` }
}
