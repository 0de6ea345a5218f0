// The one way to run the user's own helm.
import { execFile, type ExecFileException } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { kubeconfigOf, type Target } from '../cluster/target.js'
import type { Driver } from './history.js'

export interface HelmOptions {
  target: Target
  env: NodeJS.ProcessEnv
  /** Where the release's record is. Without one, Helm's own setting stands. */
  driver: Driver | undefined
  /** After how long to stop it. */
  timeoutMs: number | undefined
  signal: AbortSignal
}

/** Runs `helm COMMAND ARGS` against exactly our target, whatever the kubeconfig and the environment say by now. */
export async function runHelm(
  [command, ...args]: [string, ...string[]],
  { target, env, driver, timeoutMs, signal }: HelmOptions,
): Promise<{ error: ExecFileException | null; stderr: string }> {
  const folder = mkdtempSync(join(env.RUNNER_TEMP ?? tmpdir(), 'helm-gate-'))
  try {
    const kubeconfig = join(folder, 'kubeconfig')
    writeFileSync(kubeconfig, kubeconfigOf(target), { mode: 0o600 })
    // The connection variables are in that file already, where they apply. Debugging prints manifests.
    const inherited = Object.entries(env).filter(([name]) => !/^HELM_(KUBE|NAMESPACE|DEBUG)/.test(name))
    const variables = { ...Object.fromEntries(inherited), ...(driver && { HELM_DRIVER: driver }) }
    const options = { env: variables, signal, timeout: timeoutMs, killSignal: 'SIGKILL' as const }
    return await new Promise((done) => {
      execFile('helm', [command, `--kubeconfig=${kubeconfig}`, ...args], options, (error, _, stderr) =>
        done({ error, stderr }),
      )
    })
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}
