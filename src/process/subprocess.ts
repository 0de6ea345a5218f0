// The one way to run the user's commands and helm. Credential plugins stay apart, since their output is a secret.
import { spawn, type ChildProcessByStdio } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import type { Readable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import { kubeconfigOf, type Target } from '../cluster/target.js'
import { helmsAmong, type Process } from '../helm/processes.js'
import { isAlive, trackHelms, type HelmRun } from '../helm/runs.js'
import { SECOND } from '../text/duration.js'
import type { Exit } from '../text/errors.js'
import { descriptorsNamedIn } from './descriptors.js'
import { guard } from './guard.js'
import { processesOf } from './process-table.js'
import { isDeploying, isShell, pauseSignals } from './signals.js'
import { POLL, sendSignals, stopSession } from './stop.js'

/** Lines for bash, or a program with its arguments. Those can also be made from the path of its kubeconfig. */
export type CommandLine = string | string[] | ((kubeconfig: string) => string[])

export type OutputStream = 'stdout' | 'stderr'

/** Takes text that may end anywhere. If it gives a promise, the program is held back until that resolves. */
export type OutputSink = (text: string, stream: OutputStream) => Promise<void> | undefined

export interface SubprocessOptions {
  /** The only cluster that its kubeconfig leads to, whatever the user's own says by now. */
  target: Target
  env: NodeJS.ProcessEnv
  /** Set on top of `env`, from which Helm's connection variables and its namespace are removed. */
  variables?: NodeJS.ProcessEnv
  cwd?: string
  /** The path of the program, if it is not to be looked up by its name. */
  executable?: string
  onOutput: OutputSink
  /**
   * A user's command gets our standard input and is stopped if helm-gate dies, and `deploy` has its Helms tracked. A
   * `helm` of our own is left to finish, since it has a timeout and leaves the record whole only at its end.
   */
  role: 'deploy' | 'check' | 'helm'
}

/**
 * How often to look for Helm processes, in milliseconds: more often than any Helm can store a revision. Outside Linux
 * each look starts `ps`, so it is done less often.
 */
const TRACK_EVERY = process.platform === 'linux' ? 40 : 200
const UNTIL_FIRST_HELM = 30 * SECOND
const UNTIL_NEXT_HELM = 5 * SECOND
/** More than the pipes of a program can hold when it exits. */
const PIPE_CAPACITY = 1024 * 1024

/** A program and all that it starts. Its temporary files hold credentials, and are deleted as soon as it has ended. */
export class Subprocess {
  /** Set once the program has ended, and with it every Helm that it left running in the background. */
  exit: Exit | undefined
  readonly ended: Promise<Exit>
  /** How much output is read although the sink is behind. */
  #readAhead = 0
  #helmRuns: readonly HelmRun[] = []
  #lookedAt = Date.now()
  readonly #dismissGuard: () => void

  /** Rejects with the system's error if the program cannot be started. */
  static async start(line: CommandLine, options: SubprocessOptions): Promise<Subprocess> {
    const folder = mkdtempSync(resolve(options.env.RUNNER_TEMP ?? tmpdir(), 'helm-gate-'))
    try {
      const KUBECONFIG = writePrivate(folder, 'kubeconfig', kubeconfigOf(options.target))
      // A helm-gate that the program starts must not take itself for the plugin.
      const inherited = Object.entries(options.env).filter(([name]) => !/^HELM_(KUBE|NAMESPACE|PLUGIN_NAME)/.test(name))
      const [program = '', ...args] =
        typeof line === 'function'
          ? line(KUBECONFIG)
          : typeof line === 'string'
            ? bashRunning(line, folder, options.role)
            : line
      const child = spawn(options.executable ?? program, args, {
        argv0: program,
        cwd: options.cwd,
        env: { ...Object.fromEntries(inherited), ...options.variables, KUBECONFIG },
        stdio: [
          options.role === 'helm' ? 'ignore' : 'inherit',
          'pipe',
          'pipe',
          ...descriptorsNamedIn(Array.isArray(line) ? line : []),
        ],
        // It leads a session of its own: we can find all its processes, and Ctrl-C reaches none of them.
        detached: true,
        windowsHide: true,
      }) as ChildProcessByStdio<null, Readable, Readable>
      await once(child, 'spawn')
      return new Subprocess(child, folder, options)
    } catch (error) {
      rmSync(folder, { recursive: true, force: true })
      throw error
    }
  }

  private constructor(
    private readonly child: ChildProcessByStdio<null, Readable, Readable>,
    private readonly folder: string,
    { onOutput, role }: SubprocessOptions,
  ) {
    this.#dismissGuard = guard(child, folder, role === 'helm' ? 'wait' : 'stop')
    this.#relay('stdout', onOutput)
    this.#relay('stderr', onOutput)
    this.ended = this.#waitForEnd(role)
    if (role !== 'deploy') return
    const tracking = setInterval(() => this.helmRuns(), TRACK_EVERY).unref()
    void this.ended.then(() => clearInterval(tracking))
  }

  /** Looks at the process table, and returns every Helm that the program has been seen to run so far. */
  helmRuns(): readonly HelmRun[] {
    const [lastLook, now] = [this.#lookedAt, Date.now()]
    const helms = helmsAmong(this.processes())
    this.#lookedAt = now
    return (this.#helmRuns = trackHelms(this.#helmRuns, helms, lastLook, Date.now()))
  }

  processes(): Process[] {
    return processesOf(this.#leader)
  }

  /** Keeps a script from going on to its next line, until it is stopped. */
  pause(): void {
    sendSignals(pauseSignals(this.processes()))
  }

  /**
   * Ends the program in a way that lets Helm clean up, until `limit` aborts. Resolves with the processes that were
   * killed.
   */
  async stop(limit: AbortSignal): Promise<Process[]> {
    const killed = await stopSession(this.#leader, limit)
    // A process of another user, as under sudo, takes no signal from us.
    await Promise.race([this.ended, sleep(5 * POLL, undefined, { ref: false })])
    this.#cleanUp()
    return killed
  }

  killSome(processes: Process[]): void {
    sendSignals(processes.map(({ pid }) => ({ pid, signal: 'SIGKILL' })))
  }

  kill(): void {
    sendSignals([{ pid: -this.#leader, signal: 'SIGKILL' }])
    // Windows has no process groups.
    this.child.kill('SIGKILL')
  }

  get #leader(): number {
    return this.child.pid ?? 0
  }

  #relay(name: OutputStream, onOutput: OutputSink): void {
    const stream = this.child[name].setEncoding('utf8').resume()
    stream.on('data', (text: string) => {
      const caughtUp = onOutput(text, name)
      this.#readAhead -= text.length
      if (!caughtUp || this.#readAhead > 0) return
      stream.pause()
      void caughtUp.then(() => stream.resume())
    })
  }

  async #waitForEnd(role: SubprocessOptions['role']): Promise<Exit> {
    const closed = once(this.child, 'close')
    const [code, signal] = (await once(this.child, 'exit')) as [number | null, NodeJS.Signals]
    if (role === 'deploy') await this.#waitForBackground(code === 0)
    // Its last output is still in the pipes, but a program in the background may keep those open for ever.
    this.#readAhead = PIPE_CAPACITY
    for (const stream of [this.child.stdout, this.child.stderr]) stream.resume()
    await Promise.race([closed, sleep(2 * POLL, undefined, { ref: false })])
    this.#cleanUp()
    return (this.exit = code ?? signal)
  }

  /**
   * Waits for the Helms that the command has left in the background. A shell there may be about to start one, or may
   * loop for ever, so it gets a limited time.
   */
  async #waitForBackground(alsoForShells: boolean): Promise<void> {
    for (let busyAt = Date.now(); ; await sleep(POLL)) {
      const [runs, left] = [this.helmRuns(), this.processes()]
      if (runs.some(isAlive) || left.some(isDeploying)) busyAt = Date.now()
      else if (
        !alsoForShells ||
        !left.some(isShell) ||
        Date.now() - busyAt > (runs.length ? UNTIL_NEXT_HELM : UNTIL_FIRST_HELM)
      ) {
        return
      }
    }
  }

  #cleanUp(): void {
    rmSync(this.folder, { recursive: true, force: true })
    this.#dismissGuard()
    // A program in the background may hold the pipes for ever, and must not keep a caller of the library alive.
    for (const stream of [this.child.stdout, this.child.stderr]) (stream as Readable & { unref(): void }).unref()
  }
}

function writePrivate(folder: string, name: string, text: string): string {
  const path = join(folder, name)
  writeFileSync(path, text, { mode: 0o600 })
  return path
}

/**
 * Runs the lines as a `run:` step with `shell: bash` does. A file keeps the lines, which may hold secrets, out of the
 * process list.
 */
function bashRunning(lines: string, folder: string, name: string): string[] {
  return ['bash', '--noprofile', '--norc', '-eo', 'pipefail', writePrivate(folder, `${name}.sh`, lines)]
}
