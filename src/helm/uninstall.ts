import type { Problem } from '../kube/result.js'
import { quoted } from '../text/printable.js'
import { runHelm, timeoutFlag, type HelmOptions } from './binary.js'
import type { ReleaseId } from './release.js'

/** Helm has one exit code for everything, so only its message tells which failures are not worth another attempt. */
const FINAL =
  /\bhooks?\b|(pre|post)-delete|(job|pod) \S+ failed|not ready|forbidden|unauthorized|denied|no matches for kind|unknown (flag|command)/i

/** Runs the real `helm uninstall`, so that hooks run. `hookTimeoutMs` is how long Helm may wait for one. */
export async function helmUninstall(
  { namespace, name }: ReleaseId,
  flags: string[],
  hookTimeoutMs: number,
  options: HelmOptions,
): Promise<Problem | undefined> {
  const exit = await runHelm(
    ['uninstall', `--namespace=${namespace}`, timeoutFlag(hookTimeoutMs), ...flags, '--', name],
    options,
  )
  switch (exit.type) {
    case 'succeeded':
      return undefined
    case 'not-installed':
      return { type: 'fatal', message: 'helm is not on PATH, and uninstall needs it' }
    case 'killed':
      return { type: 'transient', message: 'helm uninstall did not finish in time, and was stopped' }
    case 'failed':
      // Somebody else has uninstalled it meanwhile.
      if (/release: not found$/.test(exit.error)) return undefined
      return {
        type: FINAL.test(exit.error) ? 'fatal' : 'transient',
        message: `helm uninstall failed: ${quoted(exit.error)}`,
      }
  }
}
