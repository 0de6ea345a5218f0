import { parseHelm } from '../../src/helm/invocation.js'

/**
 * Stands in for the deploy command's processes. `script` gets `helm.upgrade`, `helm.rollback`, `sleep` and `print`, and
 * resolves with its exit code. As under `bash -e`, a Helm that fails ends it, unless it catches the error. An
 * upgrade with the option `error` fails before it stores anything.
 */
export class FakeCommand {
  exit
  #helms = new Map()
  #runs = []
  #stopped = new AbortController()
  #pid = 100

  /** It needs `stopsIn` seconds to end once it is told to. */
  constructor(script, { helm, clock, onOutput, stopsIn = 0 }) {
    Object.assign(this, { clock, stopsIn })
    const print = (text) => void onOutput(`${text}\n`, 'stdout')
    const { signal } = this.#stopped
    const runHelm = async (args, work) => {
      signal.throwIfAborted()
      const process = {
        pid: ++this.#pid,
        parent: 100,
        group: 100,
        argv: ['helm', ...args],
        ...parseHelm(['helm', ...args]),
        startedAfter: clock.now(),
        seenAt: clock.now(),
      }
      this.#runs.push(process)
      const interrupt = new AbortController()
      this.#helms.set(process, interrupt)
      const error = await work(interrupt.signal)
      this.#helms.delete(process)
      process.endedBefore = clock.now()
      if (error) print(`Error: ${error}`)
      // No two Helms run in the same moment.
      await clock.wait(0.1)
      if (error || interrupt.signal.aborted) throw new Error(error)
    }
    const shell = {
      print,
      sleep: async (seconds) => (await clock.wait(seconds, signal)) || signal.throwIfAborted(),
      upgrade: (objects, { flags = [], ...options } = {}) =>
        runHelm(
          ['upgrade', options.name ?? 'web', './chart', ...flags],
          (signal) => options.error ?? helm.upgrade(objects, { ...options, flags, signal }),
        ),
      /** A Helm that does nothing itself. It ends when it is stopped, and calls `onStop` then. */
      hang: (onStop) => runHelm(['upgrade', 'other'], (signal) => clock.wait(1e6, signal).then(() => void onStop?.())),
      /** As `sleep`, in a program that takes no notice of SIGTERM. */
      linger: (seconds) => clock.wait(seconds),
      rollback: (revision, options = {}) =>
        runHelm(['rollback', options.name ?? 'web'], (signal) => helm.rollback(revision, { ...options, signal })),
    }
    this.ended = Promise.resolve()
      .then(() => script(shell))
      .then(
        (code) => code ?? 0,
        () => 1,
      )
      .then((exit) => (this.exit = exit))
  }

  processes() {
    return this.exit === undefined ? [{ pid: 100, parent: 1, group: 100, argv: ['bash'] }, ...this.#helms.keys()] : []
  }

  helmRuns() {
    return this.#runs
  }

  pause() {}

  killSome(processes) {
    for (const [{ pid }, interrupt] of this.#helms) {
      if (processes.some((each) => each.pid === pid)) interrupt.abort('SIGKILL')
    }
  }

  async stop(limit) {
    this.#stopped.abort()
    if (await this.clock.wait(this.stopsIn, limit)) {
      for (const [{ argv }, interrupt] of this.#helms) if (argv[1] === 'upgrade') interrupt.abort('SIGTERM')
      await Promise.race([this.ended, this.clock.wait(1e6, limit)])
    }
    const killed = this.processes()
    for (const interrupt of this.#helms.values()) interrupt.abort('SIGKILL')
    await this.ended
    return killed
  }
}
