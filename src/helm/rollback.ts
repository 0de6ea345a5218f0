import type { Problem } from '../kube/result.js'
import { quoted } from '../text/printable.js'
import { runHelm, timeoutFlag, type HelmOptions } from './binary.js'
import type { ReleaseId } from './release.js'

/** Runs the real `helm rollback`, so that hooks run. `hookTimeoutMs` is how long Helm may wait for one. */
export async function helmRollback(
  { namespace, name }: ReleaseId,
  revision: number,
  hookTimeoutMs: number,
  options: HelmOptions,
): Promise<Problem | undefined> {
  // By default Helm would delete all but ten revisions, however many the user's own upgrades keep.
  const flags = [`--namespace=${namespace}`, timeoutFlag(hookTimeoutMs), '--history-max=0']
  const exit = await runHelm(['rollback', ...flags, '--', name, String(revision)], options)
  switch (exit.type) {
    case 'succeeded':
      return undefined
    case 'not-installed':
      return { type: 'fatal', message: 'helm is not on PATH, and rollback needs it' }
    case 'killed':
      return { type: 'fatal', message: 'helm rollback did not finish in time, and was killed' }
    case 'failed':
      return {
        // Helm checks that it can connect before it writes anything.
        type: /^kubernetes cluster unreachable/i.test(exit.error) ? 'transient' : 'fatal',
        message: `helm rollback failed: ${quoted(exit.error)}`,
      }
  }
}
