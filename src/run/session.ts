import { Client } from '../cluster/client.js'
import { LiveSnapshot } from '../cluster/live-snapshot.js'
import type { Target } from '../cluster/target.js'
import { Executor } from '../engine/executor.js'
import type { Engine } from '../engine/loop.js'
import { clusterWriter } from '../engine/writer.js'
import { SavedInventories } from '../helm/saved-inventory.js'
import { isExcluded } from '../helm/selection.js'
import type { Options } from '../options/inputs.js'
import type { BasePolicy } from '../readiness/policy.js'
import { secretsOfDraft } from '../report/draft.js'
import { progressOf, stillReading, type Progress } from '../report/progress.js'
import type { OutputSink } from '../subprocess/subprocess.js'
import { SECOND } from '../text/duration.js'
import { UserError } from '../text/errors.js'
import type { Redactor } from '../text/redact.js'
import type { Cancellation } from './cancellation.js'

/** What an entry point provides to a run. */
export interface Host extends Cancellation {
  redactor: Redactor
  env: NodeJS.ProcessEnv
  findTarget(options: Options): Target
  /** When the step began, which is when its timeout began. */
  startedAt: number
  onProgress(progress: Progress): void
  /** Shows a line at once. */
  log: (line: string) => void
  relay: OutputSink
  /** The deploy command, if it was given as words after `--`. */
  deployArguments?: string[] | undefined
}

export interface Session extends Engine {
  host: Host
  target: Target
  basePolicy: BasePolicy
  inventories: SavedInventories
  /** On this machine's clock. */
  deadline: number
  /** Opens another session to the same cluster, with a timeout of its own. */
  beside<T>(timeoutMs: number, use: (session: Session) => Promise<T>): Promise<T>
  /** The same once this one is closed, which kills a Helm that it runs. It is for what has to be done after the timeout. */
  afterwards<T>(timeoutMs: number, use: (session: Session) => Promise<T>): Promise<T>
  close(): Promise<void>
}

/** How long the last check may take, once the time is up. */
const LAST_LOOK = 2.5 * SECOND
/** Long enough for an API server to restart. */
const CONNECT_WITHIN = 10 * SECOND
/** When to say that the first check is still under way. */
const SLOW_START = 3 * SECOND
/** setTimeout overflows beyond this. */
const LONGEST_TIMER = 2 ** 31 - 1

export function openSession(
  options: Options,
  host: Host,
  target = host.findTarget(options),
  deadline = host.startedAt + options.timeout,
): Session {
  const basePolicy = basePolicyOf(options, target, host.env)
  const [expiry, cutOff] = [new AbortController(), new AbortController()]
  const timers = [setTimeout(expire, Math.min(deadline - Date.now(), LONGEST_TIMER))]
  const slowStart = setTimeout(() => host.onProgress(stillReading(Date.now() - host.startedAt)), SLOW_START)
  timers.push(slowStart)
  function expire() {
    expiry.abort()
    timers.push(setTimeout(() => cutOff.abort(), LAST_LOOK))
  }
  if (host.cancelled.aborted) expire()
  host.cancelled.addEventListener('abort', expire)

  const expired = expiry.signal
  const connectWithin = options.failFast ? Math.min(CONNECT_WITHIN, options.timeout) : options.timeout
  const client = new Client(target, { env: host.env, signal: cutOff.signal, expired, connectWithin })
  const snapshot = new LiveSnapshot(client, options.logLines)
  const writer = clusterWriter(client, snapshot, host.env, deadline)
  const executor = new Executor(writer, { dryRun: options.dryRun, expired, onChange: () => snapshot.wake() })
  const close = async () => {
    timers.forEach(clearTimeout)
    host.cancelled.removeEventListener('abort', expire)
    snapshot.close()
    cutOff.abort()
    await executor.stop()
    await client.transport.close()
  }
  function beside<T>(timeoutMs: number, use: (session: Session) => Promise<T>): Promise<T> {
    const next = openSession(options, host, target, Date.now() + timeoutMs)
    return use(next).finally(() => next.close())
  }
  const inventories = new SavedInventories(host.env.RUNNER_TEMP, target.server)
  return {
    host,
    target,
    snapshot,
    executor,
    expired,
    now: () => client.transport.now(),
    onWaiting(assessment) {
      clearTimeout(slowStart)
      host.redactor.learn(secretsOfDraft(assessment))
      host.onProgress(progressOf(assessment, Date.now() - host.startedAt, host.redactor))
    },
    basePolicy,
    inventories,
    deadline,
    beside,
    afterwards: (timeoutMs, use) => close().then(() => beside(timeoutMs, use)),
    close,
  }
}

/** Aborts when a Helm that is cleaning up or rolling back has had its time, and has to be killed. */
export const killLimit = ({ forced }: Host, afterMs: number): AbortSignal => {
  const limit = new AbortController()
  setTimeout(() => limit.abort(), Math.min(afterMs, LONGEST_TIMER)).unref()
  if (forced.aborted) limit.abort()
  forced.addEventListener('abort', () => limit.abort())
  return limit.signal
}

export function basePolicyOf(
  options: Options,
  { namespace, context }: Pick<Target, 'namespace' | 'context'>,
  env: NodeJS.ProcessEnv,
): BasePolicy {
  const named = options.release.map((id) => ({ name: id.name, namespace: id.namespace ?? namespace }))
  const exclude = options.exclude.map((id) => ({ name: id.name, namespace: id.namespace ?? '*' }))
  const releases = named.filter((id) => !isExcluded(id, { exclude }))
  if (!releases.length && options.mode !== 'delete-wait') {
    throw new UserError('Input exclude leaves out every release that the input release names')
  }
  const home = options.namespace ?? named[0]?.namespace ?? namespace
  return { ...options, releases, exclude, namespace: home, context, driver: driverOf(options, env) }
}

function driverOf({ manifest }: Options, { HELM_DRIVER = '' }: NodeJS.ProcessEnv): BasePolicy['driver'] {
  const driver = HELM_DRIVER.toLowerCase()
  if (!manifest && ['sql', 'memory'].includes(driver)) {
    throw new UserError(
      `HELM_DRIVER is ${driver}, so the release record is not in the cluster: save "helm get manifest" to a file, and set the input manifest`,
    )
  }
  return driver.startsWith('configmap') ? 'configmap' : 'secret'
}
