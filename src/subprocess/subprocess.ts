// Runs the user's deploy command, and stops it.
import { spawn, type ChildProcessByStdio } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import type { Readable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import type { HelmEnvironment } from './environment.js'
import { SECOND } from '../text/duration.js'
import { codeOf, messageOf, UserError } from '../text/errors.js'
import type { Exit } from '../deploy/findings.js'
import { CommandOutput } from '../deploy/output.js'
import { processesOf } from './process-table.js'
import { helmsAmong, nextSignals, pauseSignals, type Process } from './signals.js'

/** Lines for bash, or a program with its arguments. */
export type CommandLine = string | string[]

const POLL = SECOND / 10
/** How long programs other than Helm get to end after their SIGTERM. */
const TERMINATION_PERIOD = 15 * SECOND

export class DeployCommand {
  /** Set once the command has ended, and with it every Helm that it left running in the background. */
  exit: Exit | undefined
  readonly ended: Promise<void>

  private constructor(
    private readonly child: ChildProcessByStdio<null, Readable, Readable>,
    readonly output: CommandOutput,
    onLine: (line: string) => void,
  ) {
    for (const stream of ['stdout', 'stderr'] as const) {
      const input = child[stream]
      createInterface({ input, crlfDelay: Infinity }).on('line', (line) => {
        output.add(`${line}\n`, stream)
        onLine(line)
      })
    }
    this.ended = this.#waitForEnd()
  }

  static async start(
    line: CommandLine,
    { folder, env }: HelmEnvironment,
    onLine: (line: string) => void,
  ): Promise<DeployCommand> {
    if (process.platform === 'win32') {
      throw new UserError('Input deploy does not work on Windows, where Helm cannot be stopped with a signal')
    }
    const [program = '', ...args] = typeof line === 'string' ? bashRunning(line, folder) : line
    // Detached, it leads a session of its own: we can find all its processes, and Ctrl-C reaches none of them.
    const child = spawn(program, args, { env, detached: true, stdio: ['inherit', 'pipe', 'pipe'] })
    await once(child, 'spawn').catch((error: unknown) => {
      const why = codeOf(error) === 'ENOENT' ? `${program} was not found` : messageOf(error)
      throw new UserError(`The deploy command could not be started: ${why}`)
    })
    return new DeployCommand(child, new CommandOutput([line].flat().join(' '), env), onLine)
  }

  processes(): Process[] {
    return this.child.pid ? processesOf(this.child.pid) : []
  }

  /** Until it is stopped. */
  pause(): void {
    for (const { pid, signal } of pauseSignals(this.processes())) send(pid, signal)
  }

  /** Resolves when no process is left, with those that had to be killed. Helm is killed only once `limit` aborts. */
  async stop(limit: AbortSignal): Promise<Process[]> {
    const terminated = new Set<number>()
    let helmSeenAt = Date.now()
    for (let left = this.processes(); left.length; left = this.processes()) {
      if (helmsAmong(left).length) helmSeenAt = Date.now()
      if (limit.aborted || Date.now() - helmSeenAt > TERMINATION_PERIOD) {
        for (const { group } of left) send(-group, 'SIGKILL')
        await sleep(POLL)
        return left
      }
      for (const { pid, signal } of nextSignals(left, terminated)) {
        send(pid, signal)
        if (signal === 'SIGTERM') terminated.add(pid)
      }
      await sleep(POLL)
    }
    await this.ended
    return []
  }

  async #waitForEnd(): Promise<void> {
    const closed = once(this.child, 'close')
    const [code, signal] = (await once(this.child, 'exit')) as [number | null, NodeJS.Signals]
    while (helmsAmong(this.processes()).length) await sleep(POLL)
    // Its last output is still in the pipes, but a program in the background may keep those open for ever.
    await Promise.race([closed, sleep(2 * POLL)])
    this.exit = code ?? signal
  }
}

/** As a `run:` step with `shell: bash`. A file keeps the lines, which may hold secrets, out of the process list. */
function bashRunning(lines: string, folder: string): string[] {
  const script = join(folder, 'deploy.sh')
  writeFileSync(script, lines, { mode: 0o600 })
  return ['bash', '--noprofile', '--norc', '-eo', 'pipefail', script]
}

function send(pid: number, signal: NodeJS.Signals): void {
  // To kill(2), 0 is our own group and -1 is everything.
  if (Math.abs(pid) <= 1) return
  try {
    process.kill(pid, signal)
  } catch {
    // It has ended meanwhile, or runs as another user.
  }
}
