// The Helms that a command has run, as far as the process table has shown them.
import type { HelmProcess, Process } from './processes.js'

export interface HelmRun extends HelmProcess {
  /** The last look that did not show it yet, on this machine's clock. */
  startedAfter: number
  /** The first look that showed it. */
  seenAt: number
  /** The first look that no longer did. */
  endedBefore?: number
  /** Given if helm-gate has ended it. */
  endedBy?: 'stop' | 'kill'
}

export const isAlive = ({ endedBefore }: HelmRun): boolean => endedBefore === undefined

/** `helms` are those of the look at `now`. */
export function trackHelms(runs: readonly HelmRun[], helms: HelmProcess[], lastLook: number, now: number): HelmRun[] {
  const has = (processes: Process[], { pid }: Process) => processes.some((other) => other.pid === pid)
  return [
    ...runs.map((run) => (isAlive(run) && !has(helms, run) ? { ...run, endedBefore: now } : run)),
    ...helms
      .filter((helm) => !has(runs.filter(isAlive), helm))
      .map((helm) => ({ ...helm, startedAfter: lastLook, seenAt: now })),
  ]
}
