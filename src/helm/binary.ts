// The one way to run the user's own helm.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import type { Target } from '../cluster/target.js'
import { SECOND } from '../text/duration.js'
import { codeOf, messageOf } from '../text/errors.js'
import { withHelmEnvironment } from '../subprocess/environment.js'
import type { Driver } from './history.js'

export interface HelmOptions {
  target: Target
  env: NodeJS.ProcessEnv
  /** Where the release's record is. Without one, Helm's own setting stands. */
  driver: Driver | undefined
  /** Kills it. */
  signal: AbortSignal
}

export type HelmExit = { type: 'succeeded' | 'not-installed' | 'killed' } | { type: 'failed'; error: string }

/** Helm's flag for how long it waits for each hook. */
export const timeoutFlag = (ms: number): string => `--timeout=${Math.max(Math.ceil(ms / SECOND), 1)}s`

/** In a plugin, the Helm that started it, which need not be on the PATH. */
export const helmProgram = (env: NodeJS.ProcessEnv): string => (env.HELM_PLUGIN_DIR && env.HELM_BIN) || 'helm'

export function runHelm(
  [command, ...args]: [string, ...string[]],
  { target, env, driver, signal }: HelmOptions,
): Promise<HelmExit> {
  return withHelmEnvironment(target, env, async (environment): Promise<HelmExit> => {
    const helm = spawn(helmProgram(env), [command, `--kubeconfig=${environment.kubeconfig}`, ...args], {
      // Debugging prints manifests.
      env: { ...environment.env, HELM_DEBUG: undefined, ...(driver && { HELM_DRIVER: driver }) },
      stdio: ['ignore', 'ignore', 'pipe'],
      // In a process group of its own, so that Ctrl-C does not reach it. Most of Helm's commands do not clean up.
      detached: true,
      windowsHide: true,
      signal,
      killSignal: 'SIGKILL',
    })
    try {
      const [stderr] = await Promise.all([text(helm.stderr), once(helm, 'exit')])
      if (helm.killed) return { type: 'killed' }
      if (helm.exitCode === 0) return { type: 'succeeded' }
      const said = /^Error: ([^]*)/m.exec(stderr)?.[1] ?? stderr
      return { type: 'failed', error: said.trim() || `it ended with ${helm.signalCode ?? `code ${helm.exitCode}`}` }
    } catch (error) {
      if (signal.aborted) return { type: 'killed' }
      return codeOf(error) === 'ENOENT' ? { type: 'not-installed' } : { type: 'failed', error: messageOf(error) }
    }
  })
}
