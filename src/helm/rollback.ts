import type { Problem } from '../kube/result.js'
import { quoted } from '../text/printable.js'
import { runHelm, timeoutFlag, type HelmOptions } from './binary.js'
import { isConflict } from './conflicts.js'
import type { StoredRelease } from './release.js'

/** Helm checks that it can connect before it writes anything. */
const UNREACHABLE = /^kubernetes cluster unreachable/i
/**
 * What a second try can cure: trouble with the connection or the server, and an object that exists although the present
 * revision lacks it. That one is no longer a surprise once the first try is the present revision.
 */
const CURABLE =
  /connection (refused|reset|lost)|\bEOF\b|i\/o timeout|handshake timeout|Client\.Timeout|http2:|etcdserver:|server is currently unable|server was unable to return|too many requests|shutting down|object has been modified|\bno \w+ with the name|original object \w+ with the name/i

/** Runs the real `helm rollback`, so that hooks run. `hookTimeoutMs` is how long Helm may wait for one. */
export async function helmRollback(
  { namespace, name, record }: StoredRelease,
  flags: string[],
  hookTimeoutMs: number,
  options: HelmOptions,
): Promise<Problem | undefined> {
  // By default Helm would delete all but ten revisions, however many the user's own upgrades keep.
  const own = [`--namespace=${namespace}`, timeoutFlag(hookTimeoutMs), '--history-max=0']
  const run = (more: string[]) => runHelm(['rollback', ...own, ...more, '--', name, String(record.revision)], options)
  const first = await run(flags)
  // Helm 3 can roll back a release of Helm 4's. It takes fields from other managers without being asked.
  const exit = first.type === 'failed' && first.error === 'unknown flag: --force-conflicts' ? await run([]) : first
  switch (exit.type) {
    case 'succeeded':
      return undefined
    case 'not-installed':
      return { type: 'fatal', message: 'helm is not on PATH, and rollback needs it' }
    case 'killed':
      return { type: 'fatal', message: 'helm rollback did not finish in time, and was killed' }
    case 'failed':
      return {
        type: UNREACHABLE.test(exit.error) || CURABLE.test(exit.error) ? 'transient' : 'fatal',
        ...(UNREACHABLE.test(exit.error) && { code: 'cluster-unavailable' }),
        ...(isConflict(exit.error) && { code: 'upgrade-field-conflict' }),
        message: `helm rollback failed: ${quoted(exit.error)}`,
      }
  }
}
