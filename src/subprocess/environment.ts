// What a program that we start needs in order to reach exactly our target, whatever the user's kubeconfig says by now.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { kubeconfigOf, type Target } from '../cluster/target.js'

export interface HelmEnvironment {
  /** A temporary folder that only its owner can read. */
  folder: string
  kubeconfig: string
  env: NodeJS.ProcessEnv
}

/** The folder holds credentials, and is deleted as soon as `use` has ended. */
export async function withHelmEnvironment<T>(
  target: Target,
  env: NodeJS.ProcessEnv,
  use: (environment: HelmEnvironment) => Promise<T>,
): Promise<T> {
  const folder = mkdtempSync(join(env.RUNNER_TEMP ?? tmpdir(), 'helm-gate-'))
  try {
    const kubeconfig = join(folder, 'kubeconfig')
    writeFileSync(kubeconfig, kubeconfigOf(target), { mode: 0o600 })
    // The connection variables are in that file already, where they apply.
    const inherited = Object.entries(env).filter(([name]) => !/^HELM_(KUBE|NAMESPACE)/.test(name))
    return await use({ folder, kubeconfig, env: { ...Object.fromEntries(inherited), KUBECONFIG: kubeconfig } })
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}
