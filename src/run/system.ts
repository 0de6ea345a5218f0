// All that a run needs of the world, so that tests can give it a fake cluster, clock and command.
import { setMaxListeners } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { podSubresource } from '../cluster/api.js'
import { Client, type RequestLimits } from '../cluster/client.js'
import { leaseApi, type LeaseApi } from '../cluster/leases.js'
import type { Listener } from '../cluster/listener.js'
import { LiveSnapshot } from '../cluster/live-snapshot.js'
import type { Target } from '../cluster/target.js'
import type { Settings } from '../decision/settings.js'
import type { KubeObject } from '../kube/object.js'
import type { PodPort, WatchedSnapshot } from '../kube/snapshot.js'
import { gitContains } from '../process/git.js'
import { Subprocess, type CommandLine, type SubprocessOptions } from '../process/subprocess.js'
import { SECOND } from '../text/duration.js'
import type { Writer } from './executor.js'
import { SavedInventories } from './saved-inventory.js'
import { clusterWriter } from './writer.js'

export interface System {
  clock: Clock
  connect(target: Target, settings: Settings, env: NodeJS.ProcessEnv): Cluster
  start(line: CommandLine, options: SubprocessOptions): Promise<Command>
}

export interface Clock {
  now(): number
  /** Starts a timer, and returns the function that cancels it. */
  after(ms: number, callback: () => void): () => void
  /** Resolves early when `signal` aborts. */
  sleep(ms: number, signal: AbortSignal): Promise<unknown>
}

export interface Cluster {
  snapshot: WatchedSnapshot
  leases: LeaseApi
  inventories: Pick<SavedInventories, 'load' | 'save'>
  /** The time on the API server's clock. */
  now(): number
  /** Sets the limits of all later requests. */
  limit(limits: RequestLimits): void
  writer(timeLeft: () => number): Writer
  /** Opens a loopback port that leads to wherever `destination` says. */
  listen(destination: () => PodPort | undefined): Promise<Listener>
  /** Hands over a container's log from its start, and resolves with the HTTP status when the connection ends. */
  followLog(pod: KubeObject, container: string, onLine: (line: string) => void): Promise<number>
  close(): Promise<void>
}

export type Command = Pick<Subprocess, 'exit' | 'ended' | 'helmRuns' | 'pause' | 'killSome' | 'stop'>

/** Long enough for an API server to restart. */
const CONNECT_WITHIN = 10 * SECOND
/** setTimeout overflows beyond this. */
const LONGEST_TIMER = 2 ** 31 - 1

export const REAL_SYSTEM: System = {
  clock: {
    now: () => Date.now(),
    after(ms, callback) {
      const timer = setTimeout(callback, Math.min(ms, LONGEST_TIMER))
      return () => clearTimeout(timer)
    },
    sleep: (ms, signal) => sleep(Math.min(ms, LONGEST_TIMER), undefined, { signal }).catch(() => undefined),
  },
  connect(target, { failFast, timeout, logLines, workingDirectory, uninstallFlags = [] }, env) {
    const client = new Client(target, { env, connectWithin: failFast ? Math.min(CONNECT_WITHIN, timeout) : timeout })
    const snapshot = new LiveSnapshot(client, logLines, (commit, ancestor) =>
      gitContains(commit, ancestor, {
        folder: workingDirectory ?? env.GITHUB_WORKSPACE ?? '.',
        env,
        signal: client.limits.cutOff,
      }),
    )
    const closed = new AbortController()
    setMaxListeners(0, closed.signal)
    return {
      snapshot,
      leases: leaseApi(client, closed.signal),
      inventories: new SavedInventories(env.RUNNER_TEMP, target.server),
      now: () => client.transport.now(),
      limit: (limits) => client.limit(limits),
      writer: (timeLeft) => clusterWriter(client, snapshot, { env, uninstallFlags }, timeLeft),
      // The WebSocket library is loaded only here.
      listen: async (destination) => (await import('../cluster/listener.js')).listen(client, destination),
      followLog: (pod, container, onLine) =>
        client.stream({ ...podSubresource(pod, 'log'), query: { container, follow: true } }, closed.signal, onLine),
      close() {
        closed.abort()
        snapshot.close()
        return client.transport.close()
      },
    }
  },
  start: (line, options) => Subprocess.start(line, options),
}
