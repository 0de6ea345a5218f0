import { execFile, type ExecFileException } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import type { Target } from '../cluster/kubeconfig.js'
import type { Problem } from '../model/result.js'
import { SECOND } from '../text/duration.js'
import { codeOf } from '../text/errors.js'
import type { Driver } from './history.js'
import type { ReleaseId } from './release.js'

export interface Uninstall {
  release: ReleaseId
  /** Where its record was found. Without one, Helm's own setting stands. */
  driver: Driver | undefined
  target: Target
  env: NodeJS.ProcessEnv
  /** For Helm's own wait on hooks. */
  timeout: number
  /** After how long to stop it. */
  patience: number | undefined
  signal: AbortSignal
}

/** Helm has one exit code for everything, so only its words tell what is not worth another attempt. */
const FINAL =
  /hook|(pre|post)-delete|(job|pod) \S+ failed|not ready|forbidden|unauthorized|denied|no matches for kind|unknown (flag|command)/i

/** Runs the real `helm uninstall`, so that hooks run. Resolves with what went wrong, if anything did. */
export async function uninstall({
  release,
  driver,
  target,
  env,
  timeout,
  patience,
  signal,
}: Uninstall): Promise<Problem | undefined> {
  const { paths, text } = target.source
  const scratch = mkdtempSync(join(env.RUNNER_TEMP ?? tmpdir(), 'helm-gate-'))
  try {
    const inline = join(scratch, 'kubeconfig')
    // With neither files nor text, an empty kubeconfig sends Helm to the pod's service account, as it did us.
    if (!paths.length) writeFileSync(inline, text ?? '', { mode: 0o600 })
    const context = paths.length || text ? [`--kube-context=${target.context}`] : []
    const args = [
      'uninstall',
      `--namespace=${release.namespace}`,
      `--timeout=${Math.max(Math.ceil(timeout / SECOND), 1)}s`,
      ...context,
      '--',
      release.name,
    ]
    // These would point Helm at another cluster than the one whose inventory was taken. Debugging prints manifests.
    const inherited = Object.entries(env).filter(([name]) => !/^HELM_(KUBE|DEBUG)/.test(name))
    const variables = {
      ...Object.fromEntries(inherited),
      KUBECONFIG: paths.join(delimiter) || inline,
      ...(driver && { HELM_DRIVER: driver }),
    }
    return await new Promise((done) => {
      execFile('helm', args, { env: variables, signal, timeout: patience, killSignal: 'SIGKILL' }, (error, _, stderr) =>
        done(error ? problemOf(error, stderr) : undefined),
      )
    })
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}

function problemOf(error: ExecFileException, stderr: string): Problem | undefined {
  if (codeOf(error) === 'ENOENT') return { type: 'fatal', message: 'helm is not on PATH, and uninstall needs it' }
  if (error.killed ?? codeOf(error) === 'ABORT_ERR') {
    return { type: 'transient', message: 'helm uninstall did not finish in time, and was stopped' }
  }
  const said = /^Error: ([^]*)/m.exec(stderr)?.[1]?.trim() ?? (stderr.trim() || error.message)
  // Somebody else was quicker.
  if (/release: not found$/.test(said)) return undefined
  return { type: FINAL.test(said) ? 'fatal' : 'transient', message: `helm uninstall failed: ${said}` }
}
