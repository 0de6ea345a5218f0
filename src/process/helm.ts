// The one way to run the user's own helm.
import type { Target } from '../cluster/target.js'
import type { Driver } from '../helm/history.js'
import type { HelmProgram } from '../helm/invocation.js'
import { SECOND } from '../text/duration.js'
import { codeOf, messageOf } from '../text/errors.js'
import { Subprocess } from './subprocess.js'

export interface HelmOptions {
  target: Target
  env: NodeJS.ProcessEnv
  /** Where the release's record is. Without one, Helm's own setting stands. */
  driver: Driver | undefined
  /** The program to run in place of the `helm` on the PATH. */
  helm?: HelmProgram
  /** Kills Helm when it aborts. */
  signal: AbortSignal
}

export type HelmExit = { type: 'succeeded' | 'not-installed' | 'killed' } | { type: 'failed'; error: string }

/** How much of Helm's standard error is kept. A refusal can quote a whole object, which is at most 1.5 MiB. */
const MAX_ERROR = 4 * 1024 * 1024

/** Helm's flag for how long it waits for each hook. */
export const timeoutFlag = (ms: number): string => `--timeout=${Math.max(Math.ceil(ms / SECOND), 1)}s`

/** Returns the Helm to run. In a plugin, that is the one that started it, which need not be on the PATH. */
export const helmProgram = (env: NodeJS.ProcessEnv): string => (env.HELM_PLUGIN_DIR && env.HELM_BIN) || 'helm'

/**
 * Runs one Helm command with a kubeconfig that holds only the target, and resolves with how it has ended. It never
 * rejects: a failure carries Helm's error text, and a missing program is `not-installed`.
 */
export async function runHelm(
  [command, ...args]: [string, ...string[]],
  { target, env, driver, signal, helm: { program, executable } = { program: helmProgram(env) } }: HelmOptions,
): Promise<HelmExit> {
  if (signal.aborted) return { type: 'killed' }
  let stderr = ''
  try {
    const helm = await Subprocess.start((kubeconfig) => [program, command, `--kubeconfig=${kubeconfig}`, ...args], {
      target,
      env,
      // Helm's debug log prints manifests, which may hold secrets.
      variables: { HELM_DEBUG: undefined, ...(driver && { HELM_DRIVER: driver }) },
      executable,
      role: 'helm',
      onOutput(text, stream) {
        if (stream === 'stderr' && stderr.length < MAX_ERROR) stderr += text
        return undefined
      },
    })
    const kill = () => helm.kill()
    signal.addEventListener('abort', kill)
    const exit = await helm.ended.finally(() => signal.removeEventListener('abort', kill))
    if (exit === 0) return { type: 'succeeded' }
    if (signal.reason) return { type: 'killed' }
    const said = /^Error: ([^]*)/m.exec(stderr)?.[1] ?? stderr
    return { type: 'failed', error: said.trim() || `it ended with ${typeof exit === 'number' ? 'code ' : ''}${exit}` }
  } catch (error) {
    return codeOf(error) === 'ENOENT' ? { type: 'not-installed' } : { type: 'failed', error: messageOf(error) }
  }
}
