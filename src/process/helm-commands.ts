// The commands for which helm-gate runs the real Helm, so that hooks run. `hookTimeoutMs` is how long Helm may wait for
// a hook. Each resolves with what went wrong, if anything did.
import { isHelmError } from '../helm/errors.js'
import type { ReleaseId, StoredRelease } from '../helm/release.js'
import type { Problem } from '../kube/result.js'
import { quoted } from '../text/printable.js'
import { runHelm, timeoutFlag, type HelmExit, type HelmOptions } from './helm.js'

/**
 * Runs `helm rollback` to the given revision. If this Helm does not know one of `flags`, it runs again without them.
 * The problem is transient if another try may help, as when the cluster was unreachable.
 */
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
  // Helm 3 can roll back a release of Helm 4's. It has no --force-conflicts, and takes fields from others without being
  // asked.
  const exit = first.type === 'failed' && isHelmError(first.error, 'unknown-flag') ? await run([]) : first
  return problemOf('rollback', exit, (error) => {
    if (isHelmError(error, 'unreachable')) return { type: 'transient', code: 'cluster-unavailable' }
    const type = isHelmError(error, 'server-trouble', 'unexpected-object') ? 'transient' : 'fatal'
    return isHelmError(error, 'conflict') ? { type, code: 'upgrade-field-conflict' } : { type }
  })
}

/**
 * Runs `helm test` without the `skipped` tests. Only a Helm that never connected gives a transient problem and is run
 * again, since a test that passes at the second try has still failed.
 */
export async function helmTest(
  { namespace, name }: ReleaseId,
  skipped: string[],
  hookTimeoutMs: number,
  options: HelmOptions,
): Promise<Problem | undefined> {
  const filters = skipped.map((test) => `--filter=!name=${test}`)
  const exit = await runHelm(
    ['test', `--namespace=${namespace}`, timeoutFlag(hookTimeoutMs), ...filters, '--', name],
    options,
  )
  return problemOf('test', exit, (error) => {
    if (isHelmError(error, 'unreachable')) return { type: 'transient' }
    return { type: isHelmError(error, 'test-not-created') ? 'forbidden' : 'fatal' }
  })
}

/**
 * Runs `helm uninstall`. A release that is already gone counts as a success. A failure of Helm is transient, unless its
 * error shows that no retry can help.
 */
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
  if (exit.type === 'killed') {
    return { type: 'transient', message: 'helm uninstall did not finish in time, and was stopped' }
  }
  // Somebody else has uninstalled it meanwhile.
  if (exit.type === 'failed' && isHelmError(exit.error, 'no-release')) return undefined
  return problemOf('uninstall', exit, (error) => ({
    type: isHelmError(error, 'uninstall-hopeless') ? 'fatal' : 'transient',
  }))
}

function problemOf(
  command: string,
  exit: HelmExit,
  classify: (error: string) => Omit<Problem, 'message'>,
): Problem | undefined {
  switch (exit.type) {
    case 'succeeded':
      return undefined
    case 'not-installed':
      return { type: 'fatal', message: `helm is not on PATH, and ${command} needs it` }
    case 'killed':
      return { type: 'fatal', message: `helm ${command} did not finish in time, and was killed` }
    case 'failed':
      return { ...classify(exit.error), message: `helm ${command} failed: ${quoted(exit.error)}` }
  }
}
