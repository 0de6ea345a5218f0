import type { Target } from '../cluster/target.js'
import { CommandOutput } from '../deploy/output.js'
import { HelmMessages } from '../helm/messages.js'
import { unique } from '../kube/collections.js'
import type { DeployState } from '../readiness/deploy-state.js'
import type { BasePolicy } from '../readiness/policy.js'
import { isAlive, type HelmRun } from '../subprocess/helm-runs.js'
import type { Exit, Process } from '../subprocess/signals.js'
import { codeOf, messageOf, UserError } from '../text/errors.js'
import { isGlob } from '../text/glob.js'
import type { Redactor } from '../text/redact.js'
import type { Host } from './host.js'
import type { Command, System } from './system.js'

/** The user's own command: how it is started and stopped, and what it has been seen to do. */
export class DeployCommand {
  #process: Command | undefined
  #wasStopped = false
  readonly #endedBy = new Map<number, 'stop' | 'kill'>()
  readonly #output: CommandOutput
  readonly #messages = new HelmMessages()

  /** `line` is lines for bash, or a program with its arguments. */
  constructor(
    private readonly line: string | string[],
    private readonly target: Target,
    private readonly host: Pick<Host, 'env' | 'display'>,
    private readonly system: System,
  ) {
    this.#output = new CommandOutput([line].flat().join(' '), host.env)
  }

  get exit(): Exit | undefined {
    return this.#process?.exit
  }

  get isRunning(): boolean {
    return this.#process !== undefined && this.exit === undefined && !this.#wasStopped
  }

  get lastLines(): string[] {
    return this.#output.lines
  }

  async start({ releases }: BasePolicy, onEnd: () => void): Promise<void> {
    const { line, target, host, system } = this
    if (process.platform === 'win32') {
      throw new UserError('Input deploy does not work on Windows, where Helm cannot be stopped with a signal')
    }
    // The releases' own namespace, if they share one. A wildcard is no place to install anything.
    const [shared, ...others] = unique(releases.map((release) => release.namespace))
    const namespace =
      !shared || others.length || isGlob(shared) ? (target.defaultNamespace ?? target.namespace) : shared
    try {
      this.#process = await system.start(line, {
        role: 'deploy',
        target: { ...target, namespace },
        env: host.env,
        variables: { HELM_NAMESPACE: namespace },
        onOutput: (text, stream) => {
          this.#output.add(text, stream)
          this.#messages.add(text, stream, system.clock.now())
          return host.display.relay(text, stream)
        },
      })
    } catch (error) {
      const program = typeof line === 'string' ? 'bash' : line[0]
      const isMissing = codeOf(error) === 'ENOENT' && messageOf(error).startsWith('spawn')
      throw new UserError(
        `The deploy command could not be started: ${isMissing ? `${program} was not found` : messageOf(error)}`,
      )
    }
    void this.#process.ended.then(onEnd)
  }

  /** What it has done up to now. */
  observe({ before }: DeployState): DeployState {
    const { exit } = this
    return {
      state: this.#wasStopped ? 'stopped' : exit === undefined ? 'running' : exit === 0 ? 'succeeded' : 'failed',
      before,
      helms: this.#helms().map((helm) => ({ ...helm, endedBy: this.#endedBy.get(helm.pid) })),
      messages: this.#messages.all,
    }
  }

  pause(): void {
    this.#process?.pause()
  }

  kill(helms: HelmRun[]): void {
    for (const { pid } of helms) this.#endedBy.set(pid, 'kill')
    this.#process?.killSome(helms)
  }

  /** Resolves with the processes that had to be killed when `limit` aborted. */
  async stop(limit: AbortSignal): Promise<Process[]> {
    this.#wasStopped = true
    for (const { pid } of this.#helms().filter(isAlive)) this.#endedBy.set(pid, this.#endedBy.get(pid) ?? 'stop')
    const killed = (await this.#process?.stop(limit)) ?? []
    for (const { pid } of killed) this.#endedBy.set(pid, 'kill')
    return killed
  }

  /** Gives the redactor the credentials that the command has, or has printed so far. */
  teach(redactor: Redactor): void {
    redactor.learn({ values: this.#output.secrets, publicNames: [] })
  }

  #helms(): readonly HelmRun[] {
    return this.#process?.helmRuns() ?? []
  }
}
