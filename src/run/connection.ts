import type { Assessment } from '../decision/assessment.js'
import type { Settings } from '../decision/settings.js'
import type { Snapshot } from '../kube/snapshot.js'
import { SECOND } from '../text/duration.js'
import type { Cancellation } from './cancellation.js'
import { Deadline } from './deadline.js'
import { Executor, type ExecutorOptions, type Writer } from './executor.js'
import { LogFollower } from './log-follower.js'
import { runUntilDecided, type Engine, type Observed, type Question } from './loop.js'
import type { RunLog } from './run-log.js'
import type { Clock, Cluster } from './system.js'
import { LAST_CALL, LAST_LOOK } from './time-limits.js'

/** The connection under one deadline, with an executor of its own. */
export interface Scope {
  /** Aborts when the deadline passes or the step is cancelled. */
  expired: AbortSignal
  /** Returns the current deadline, which is later than the original by the time that `helmAtWork` has paused it. */
  deadline: () => number
  /** Pauses the deadline until `work` ends, if Helm is left to its own `--timeout` (the setting `helmKeepsTime`). */
  helmAtWork: <T>(work: Promise<T>) => Promise<T>
  executor: Executor
  decide: <A extends Assessment>(question: Question<A>) => Promise<Observed<A>>
}

interface ConnectionOptions extends Pick<Cancellation, 'cancelled' | 'forced'>, Pick<ExecutorOptions, 'mayWrite'> {
  settings: Settings
}

/** When to say that the first evaluation is still under way. */
const SLOW_START = 3 * SECOND
const DRAIN = 2 * SECOND

/** The run's one way to its cluster, so that a server which has answered once is known to exist. */
export class Connection {
  readonly #cancelSlowStart: () => void
  readonly #follower: LogFollower
  readonly #lastCall = new AbortController()
  #cutOff = new AbortController()

  constructor(
    readonly cluster: Cluster,
    readonly clock: Clock,
    private readonly log: RunLog,
    readonly options: ConnectionOptions,
  ) {
    this.#cancelSlowStart = clock.after(SLOW_START, () => log.showReading())
    this.#follower = new LogFollower(cluster, clock, log)
    options.forced.addEventListener('abort', () => clock.after(LAST_CALL, () => this.#lastCall.abort()))
  }

  /** Aborts shortly after `forced`. It limits the clean-up after a killed Helm, which matters more than the report. */
  get lastCall(): AbortSignal {
    return this.#lastCall.signal
  }

  /**
   * Does `work` with a scope that expires `at` a time, or when `interrupt` aborts. Requests are cut off a moment after
   * that. A Helm that the executor still runs when `work` ends is killed.
   */
  async until<T>(at: number, work: (scope: Scope) => Promise<T>, interrupt = this.options.cancelled): Promise<T> {
    const { cluster, clock, log } = this
    const { settings, mayWrite } = this.options
    const { snapshot } = cluster
    const deadline = new Deadline(clock, at, interrupt)
    const expired = deadline.signal
    if (this.#cutOff.signal.aborted) this.#cutOff = new AbortController()
    const cutOff = this.#cutOff
    let cancelCutOff: (() => void) | undefined
    const beginLastLook = () => (cancelCutOff = clock.after(LAST_LOOK, () => cutOff.abort()))
    if (expired.aborted) beginLastLook()
    expired.addEventListener('abort', beginLastLook)
    snapshot.forgetAnswers()
    cluster.limit({ expired, cutOff: cutOff.signal })

    const helmAtWork: Scope['helmAtWork'] = (work) => (settings.helmKeepsTime ? deadline.pauseFor(work) : work)
    const writer = cluster.writer(() => deadline.timeLeft)
    const uninstall: Writer['uninstall'] = (action, signal) => helmAtWork(writer.uninstall(action, signal))
    const executor = new Executor(
      { ...writer, uninstall },
      {
        dryRun: settings.dryRun,
        mayWrite,
        expired,
        now: () => clock.now(),
        onStart: (action) => log.debugAction(action),
        onChange: () => snapshot.wake(),
      },
    )
    const engine: Engine = {
      snapshot,
      executor,
      settings,
      expired,
      time: () => ({ now: cluster.now(), timeLeft: deadline.timeLeft }),
      onEvaluated: (assessment) => {
        this.#cancelSlowStart()
        log.learn(assessment)
        this.#follower.follow(assessment)
      },
      onWaiting: (assessment) => log.showProgress(assessment),
    }
    try {
      return await work({
        expired,
        deadline: () => deadline.at,
        helmAtWork,
        executor,
        decide: (question) => runUntilDecided(engine, question),
      })
    } finally {
      deadline.dispose()
      cancelCutOff?.()
      // Requests that are not cut off here, such as discovery, go on and serve the next scope.
      if (expired.aborted || executor.hasWork) cutOff.abort()
      await executor.stop()
    }
  }

  within<T>(ms: number, work: (scope: Scope) => Promise<T>, interrupt?: AbortSignal): Promise<T> {
    return this.until(this.clock.now() + ms, work, interrupt)
  }

  /** Answers one question within `ms`. */
  decide<A extends Assessment>(ms: number, question: Question<A>, interrupt?: AbortSignal): Promise<Observed<A>> {
    return this.within(ms, ({ decide }) => decide(question), interrupt)
  }

  /** Runs `read` on lists that are fetched for it now, within `ms`. */
  read<T>(ms: number, read: (snapshot: Snapshot) => T, interrupt?: AbortSignal): Promise<T> {
    return this.within(ms, () => this.cluster.snapshot.readFresh(read), interrupt)
  }

  /**
   * Runs `work` with a signal that aborts after `ms`, or with `interrupt`. By default a cancellation alone does not
   * abort it, so that a Helm which must not be interrupted can finish.
   */
  async allow<T>(ms: number, work: (limit: AbortSignal) => Promise<T>, interrupt = this.options.forced): Promise<T> {
    const deadline = new Deadline(this.clock, this.clock.now() + ms, interrupt)
    return work(deadline.signal).finally(() => deadline.dispose())
  }

  /** Waits briefly for the followed logs of ended containers, so that they are printed before the report. */
  drainLogs(): Promise<void> {
    return new Promise((done) => {
      const cancel = this.clock.after(DRAIN, done)
      void this.#follower.drain().then(cancel).then(done)
    })
  }

  close(): Promise<void> {
    this.#cancelSlowStart()
    this.#cutOff.abort()
    return this.cluster.close()
  }
}
