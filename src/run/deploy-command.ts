import type { Target } from '../cluster/target.js'
import { CommandOutput } from '../deploy/output.js'
import { unique } from '../kube/collections.js'
import type { BasePolicy } from '../readiness/policy.js'
import { codeOf, messageOf, UserError } from '../text/errors.js'
import { isGlob } from '../text/glob.js'
import type { Redactor } from '../text/redact.js'
import type { Host } from './host.js'
import type { Command, System } from './system.js'

/** The user's own command: how it is started, and what it has printed. */
export class DeployCommand {
  /** Absent until it has been started. */
  process: Command | undefined
  readonly #output: CommandOutput

  /** `line` is lines for bash, or a program with its arguments. */
  constructor(
    private readonly line: string | string[],
    private readonly target: Target,
    private readonly host: Host,
    private readonly system: System,
  ) {
    this.#output = new CommandOutput([line].flat().join(' '), host.env)
  }

  async start({ releases }: BasePolicy): Promise<Command> {
    const { line, target, host } = this
    if (process.platform === 'win32') {
      throw new UserError('Input deploy does not work on Windows, where Helm cannot be stopped with a signal')
    }
    // The releases' own namespace, if they share one. A wildcard is no place to install anything.
    const [shared, ...others] = unique(releases.map((release) => release.namespace))
    const namespace =
      !shared || others.length || isGlob(shared) ? (target.defaultNamespace ?? target.namespace) : shared
    try {
      return (this.process = await this.system.start(line, {
        target: { ...target, namespace },
        env: host.env,
        variables: { HELM_NAMESPACE: namespace },
        stdin: 'inherit',
        ifOrphaned: 'stop',
        onOutput: (text, stream) => {
          this.#output.add(text, stream)
          return host.display.relay(text, stream)
        },
      }))
    } catch (error) {
      const program = typeof line === 'string' ? 'bash' : line[0]
      const isMissing = codeOf(error) === 'ENOENT' && messageOf(error).startsWith('spawn')
      const why = isMissing ? `${program} was not found` : messageOf(error)
      throw new UserError(`The deploy command could not be started: ${why}`)
    }
  }

  /** Gives the redactor the credentials that the command has, or has printed so far. */
  teach(redactor: Redactor): void {
    redactor.learn({ values: this.#output.secrets, publicNames: [] })
  }

  get lastLines(): string[] {
    return this.#output.lines
  }
}
