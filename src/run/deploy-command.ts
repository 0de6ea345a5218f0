import type { DeployState } from '../decision/deploy-state.js'
import { HelmMessages } from '../helm/messages.js'
import type { Process } from '../helm/processes.js'
import { isAlive, type HelmRun } from '../helm/runs.js'
import { helmsWrittenIn, onlyRollbacksIn } from '../helm/script.js'
import type { OutputStream } from '../process/subprocess.js'
import { UserCommand } from './user-command.js'

/** The deploy command. It tracks the Helm processes that the command starts, and the messages that they print. */
export class DeployCommand extends UserCommand {
  /** The Helm invocations that are written out in the command's text. */
  readonly helms = helmsWrittenIn(this.line)
  /** The `helm rollback` invocations in the command's text, if it does nothing but roll back. */
  readonly rollbacks = onlyRollbacksIn(this.line)
  readonly #endedBy = new Map<number, 'stop' | 'kill'>()
  readonly #messages = new HelmMessages()

  /** Returns the command's current state, with the Helm processes and messages that have been seen so far. */
  observe({ before }: DeployState): DeployState {
    const { exit } = this
    return {
      state: this.wasStopped ? 'stopped' : exit === undefined ? 'running' : exit === 0 ? 'succeeded' : 'failed',
      before,
      helms: this.#runs().map((helm) => ({ ...helm, endedBy: this.#endedBy.get(helm.pid) })),
      messages: this.#messages.all,
      output: exit === 0 ? this.lastLines : [],
    }
  }

  pause(): void {
    this.process?.pause()
  }

  kill(helms: HelmRun[]): void {
    for (const { pid } of helms) this.#endedBy.set(pid, 'kill')
    this.process?.killSome(helms)
  }

  override async stop(limit: AbortSignal): Promise<Process[]> {
    for (const { pid } of this.#runs().filter(isAlive)) this.#endedBy.set(pid, this.#endedBy.get(pid) ?? 'stop')
    const killed = await super.stop(limit)
    for (const { pid } of killed) this.#endedBy.set(pid, 'kill')
    return killed
  }

  protected override hear(text: string, stream: OutputStream): void {
    super.hear(text, stream)
    this.#messages.add(text, stream, this.surroundings.system.clock.now())
  }

  #runs(): readonly HelmRun[] {
    return this.process?.helmRuns() ?? []
  }
}
