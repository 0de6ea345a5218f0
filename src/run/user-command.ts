import type { Target } from '../cluster/target.js'
import type { Settings } from '../decision/settings.js'
import type { Process } from '../helm/processes.js'
import { unique } from '../kube/collections.js'
import type { OutputStream } from '../process/subprocess.js'
import { CommandOutput } from '../release/deploy/output.js'
import type { Redactor } from '../secrets/redactor.js'
import { codeOf, messageOf, UserError, type Exit } from '../text/errors.js'
import { isGlob } from '../text/glob.js'
import type { Host } from './host.js'
import type { Command, System } from './system.js'

export interface Surroundings extends Pick<Host, 'env' | 'display'> {
  target: Target
  system: System
  cwd: string | undefined
  redactor: Redactor
}

/** The command of the input `deploy` or `check`: how it is started and stopped, and what it has printed. */
export class UserCommand {
  protected process: Command | undefined
  protected wasStopped = false
  readonly #output: CommandOutput

  /** `line` is a script for bash, or a program with its arguments. It throws a `UserError` on Windows. */
  constructor(
    private readonly input: 'deploy' | 'check',
    protected readonly line: string | string[],
    protected readonly surroundings: Surroundings,
  ) {
    if (process.platform === 'win32') {
      throw new UserError(`Input ${input} does not work on Windows, where a command cannot be stopped with a signal`)
    }
    this.#output = new CommandOutput([line].flat().join(' '), surroundings.env)
    surroundings.redactor.learnFrom(() => this.#output.secrets)
  }

  get exit(): Exit | undefined {
    return this.process?.exit
  }

  get ended(): Promise<unknown> {
    return Promise.resolve(this.process?.ended)
  }

  get isRunning(): boolean {
    return this.process !== undefined && this.exit === undefined && !this.wasStopped
  }

  get lastLines(): string[] {
    return this.#output.lines
  }

  /** Starts the command against the step's cluster. It throws a `UserError` if the command cannot be started. */
  async start({ releases }: Settings, variables: NodeJS.ProcessEnv = {}): Promise<void> {
    const { input, line } = this
    const { target, env, display, system, cwd } = this.surroundings
    // The releases' own namespace, if they share one. A wildcard is no place to install anything.
    const [shared, ...others] = unique(releases.map((release) => release.namespace))
    const namespace =
      !shared || others.length || isGlob(shared) ? (target.defaultNamespace ?? target.namespace) : shared
    try {
      this.process = await system.start(line, {
        role: input,
        target: { ...target, namespace },
        env,
        cwd,
        variables: { ...variables, HELM_NAMESPACE: namespace },
        onOutput: (text, stream) => {
          this.hear(text, stream)
          return display.relay(text, stream)
        },
      })
    } catch (error) {
      const program = typeof line === 'string' ? 'bash' : line[0]
      const isMissing = codeOf(error) === 'ENOENT' && messageOf(error).startsWith('spawn')
      throw new UserError(
        `The ${input} command could not be started: ${isMissing ? `${program} was not found` : messageOf(error)}`,
      )
    }
  }

  /**
   * Stops the command so that Helm can clean up, until `limit` aborts. It resolves with the processes that it killed.
   */
  async stop(limit: AbortSignal): Promise<Process[]> {
    this.wasStopped = true
    return (await this.process?.stop(limit)) ?? []
  }

  protected hear(text: string, stream: OutputStream): void {
    this.#output.add(text, stream)
  }
}
