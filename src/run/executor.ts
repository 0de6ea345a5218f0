import { once, setMaxListeners } from 'node:events'
import {
  actionKey,
  isPreconditionMet,
  type Action,
  type ApplyAction,
  type Attempt,
  type Attempts,
  type DeleteAction,
  type EditAction,
  type RollbackAction,
  type TestAction,
  type UninstallAction,
} from '../decision/action.js'
import type { ReleaseId } from '../helm/release.js'
import type { KubeObject } from '../kube/object.js'
import { attempt, failure, isPermanent, ok, type Problem, type Result } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import { SECOND } from '../text/duration.js'
import { HelmQueue } from './helm-queue.js'

/** The executor's way to the cluster. A write resolves with what went wrong, if anything did. */
export interface Writer {
  /** Runs `read` on lists that are fetched for it now. */
  readFresh<T>(read: (snapshot: Snapshot) => T): Promise<T>
  delete(action: DeleteAction): Promise<Problem | undefined>
  edit(action: EditAction): Promise<Problem | undefined>
  apply(action: ApplyAction): Promise<Problem | undefined>
  /** Annotates the record of a release that is about to be uninstalled. */
  lock(record: KubeObject): Promise<Problem | undefined>
  uninstall(action: UninstallAction, signal: AbortSignal): Promise<Problem | undefined>
  rollback(action: RollbackAction, signal: AbortSignal): Promise<Problem | undefined>
  test(action: TestAction, signal: AbortSignal): Promise<Problem | undefined>
}

export interface ExecutorOptions {
  dryRun: boolean
  /** Once this signal has aborted, no further action is started. */
  expired: AbortSignal
  now: () => number
  /** Called just before each write. It resolves with the problem that forbids the write, such as a lost Lease. */
  mayWrite: (release: ReleaseId) => Promise<Problem | undefined>
  onStart: (action: Action) => void
  /** Called when an action that ran in the background has ended. */
  onChange: () => void
}

const BACK_OFF = { first: SECOND / 4, most: 4 * SECOND }
/** Once Helm has failed this often with the same error, it is not tried again. */
const MAX_REPEATS = 6

const STOPPED: Problem = { type: 'fatal', message: 'helm uninstall was stopped, because its hook cannot succeed' }

const runsHelm = ({ type }: Action): boolean => ['uninstall', 'rollback', 'test'].includes(type)

const isUnderWay = (action: Action): action is UninstallAction | TestAction =>
  'hook' in action && action.hook !== undefined

/**
 * Whether an action must not be started again. That includes a finished test or rollback, since an evaluation that
 * began before Helm ended still asks for it.
 */
const isDone = (attempt: Attempt | undefined): boolean =>
  attempt !== undefined &&
  (['queued', 'running', 'refused'].includes(attempt.state) ||
    (attempt.state === 'done' && ['test', 'rollback'].includes(attempt.action.type)))

/** Carries out every write. It owns the dry run, the retries, and the check just before a write. */
export class Executor {
  readonly #attempts = new Map<string, Attempt>()
  readonly #backOff = new Map<string, { tries: number; until: number }>()
  #wanted = new Map<string, Action>()
  readonly #helms = new HelmQueue()
  /** The controller that stops each running uninstall, by action key. */
  readonly #uninstalls = new Map<string, AbortController>()
  readonly #background: Promise<void>[] = []
  readonly #stop = new AbortController()

  constructor(
    private readonly writer: Writer,
    private readonly options: ExecutorOptions,
  ) {
    setMaxListeners(0, this.#stop.signal)
  }

  get attempts(): Attempts {
    return new Map(this.#attempts)
  }

  /** Takes the actions of the latest evaluation. One that waits in the queue and is not among them is dropped. */
  want(actions: readonly Action[]): void {
    this.#wanted = new Map(this.options.dryRun ? [] : actions.map((action) => [actionKey(action), action]))
    for (const [key, action] of this.#wanted) {
      if (!isUnderWay(action)) continue
      this.#helms.giveUpPlace(key)
      if (action.hook === 'hopeless') this.#uninstalls.get(key)?.abort()
    }
  }

  /** Whether an action is wanted that may yet be carried out. */
  get hasWork(): boolean {
    return [...this.#wanted.keys()].some((key) => this.#attempts.get(key)?.state !== 'refused')
  }

  /** The wanted actions that can start now. */
  get due(): Action[] {
    const isDue = (key: string) =>
      !isDone(this.#attempts.get(key)) && this.options.now() >= (this.#backOff.get(key)?.until ?? 0)
    const startable = this.options.expired.aborted ? [] : [...this.#wanted].filter(([, action]) => !isUnderWay(action))
    return startable.flatMap(([key, action]) => (isDue(key) ? action : []))
  }

  /**
   * Starts the actions that are due, and records what becomes of each in `attempts`. It awaits API requests, but runs
   * Helm in the background, so that the loop can see a hook fail before its pod is deleted.
   */
  async startDue(): Promise<void> {
    for (const action of this.due) {
      this.#record(action, { state: 'queued' })
      if (!runsHelm(action)) await this.#run(action)
      else {
        this.#background.push(this.#helms.run(actionKey(action), () => this.#run(action)).then(this.options.onChange))
      }
    }
  }

  /** Waits for the Helm commands that are running, and kills those that are left when `limit` aborts. */
  async finish(limit: AbortSignal): Promise<void> {
    if (!limit.aborted) await Promise.race([Promise.all(this.#background), once(limit, 'abort')])
    await this.stop()
  }

  async stop(): Promise<void> {
    this.#stop.abort()
    await Promise.all(this.#background)
  }

  async #run(queued: Action): Promise<void> {
    const key = actionKey(queued)
    const action = this.#wanted.get(key)
    if (!action || this.options.expired.aborted || this.#stop.signal.aborted) {
      return this.#record(queued, { state: 'outdated' })
    }
    this.#record(action, { state: 'running' })
    const unchanged = await this.#recheck(action)
    if (!unchanged.ok) this.#fail(action, unchanged.problem, false)
    else if (!unchanged.value) this.#record(action, { state: 'outdated' })
    else {
      this.#record(action, { started: true })
      this.options.onStart(action)
      const problem = await this.#write(action)
      if (problem) this.#fail(action, problem, problem.code !== 'cluster-unavailable')
      else this.#record(action, { state: 'done' })
    }
    // The back-off follows a success too: an object that is deleted and stays must not be deleted in a loop.
    const { tries = 0 } = this.#backOff.get(key) ?? {}
    this.#backOff.set(key, {
      tries: tries + 1,
      until: this.options.now() + Math.min(BACK_OFF.first * 2 ** tries, BACK_OFF.most),
    })
  }

  async #recheck(action: Action): Promise<Result<boolean>> {
    const [unchanged, objection] = await Promise.all([
      this.writer.readFresh((snapshot) => attempt(() => isPreconditionMet(snapshot, action.precondition))),
      action.precondition.needsNoLease ? undefined : this.options.mayWrite(action.precondition.release),
    ])
    if (objection) return failure(objection)
    if (!unchanged.ok || !unchanged.value || action.type !== 'uninstall' || !action.lock) return unchanged
    const problem = await this.writer.lock(action.lock)
    if (problem?.status === 409) return ok(false)
    // Helm can uninstall without the right to update its record, so the lack of it stops nothing here.
    return problem && problem.type !== 'forbidden' ? failure(problem) : ok(true)
  }

  async #write(action: Action): Promise<Problem | undefined> {
    switch (action.type) {
      case 'delete':
        return this.writer.delete(action)
      case 'uninstall':
        return this.#uninstall(action)
      case 'rollback':
        return this.writer.rollback(action, this.#stop.signal)
      case 'test':
        return this.writer.test(action, this.#stop.signal)
      case 'apply':
        return this.writer.apply(action)
      case 'edit':
        return this.writer.edit(action)
    }
  }

  async #uninstall(action: UninstallAction): Promise<Problem | undefined> {
    const own = new AbortController()
    this.#uninstalls.set(actionKey(action), own)
    const problem = await this.writer.uninstall(action, AbortSignal.any([own.signal, this.#stop.signal]))
    this.#uninstalls.delete(actionKey(action))
    return problem && own.signal.aborted ? STOPPED : problem
  }

  /**
   * Records a failed attempt, and gives the action up if the problem is permanent or Helm keeps repeating it. An
   * attempt that has not `reached` the cluster never triggers the limit on repeats, so that an outage is outlasted.
   */
  #fail(action: Action, problem: Problem, reached: boolean): void {
    const failures = [...(this.#attempts.get(actionKey(action))?.failures ?? []), problem]
    const repeats = failures.slice(-MAX_REPEATS).filter(({ message }) => message === problem.message).length
    const hopeless = isPermanent(problem) || (reached && runsHelm(action) && repeats === MAX_REPEATS)
    this.#record(action, { state: hopeless ? 'refused' : 'failed', failures })
  }

  #record(action: Action, change: Partial<Attempt>): void {
    const key = actionKey(action)
    this.#attempts.set(key, {
      state: 'queued',
      started: false,
      failures: [],
      ...this.#attempts.get(key),
      action,
      ...change,
    })
  }
}
