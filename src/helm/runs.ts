// The Helms that a command has run, as far as the process table has shown them.
import type { HelmProcess, Process } from './processes.js'

export interface HelmRun extends HelmProcess {
  /** The time of the last look at the process table that did not show this Helm yet, on the local clock. */
  startedAfter: number
  /** The time of the first look that showed it. */
  seenAt: number
  /** The time of the first look at which it had gone. */
  endedBefore?: number
  /** How helm-gate ended this Helm, if it did. */
  endedBy?: 'stop' | 'kill'
}

export const isAlive = ({ endedBefore }: HelmRun): boolean => endedBefore === undefined

/** Updates the runs from one look at the process table, which showed `helms` at the time `now`. */
export function trackHelms(runs: readonly HelmRun[], helms: HelmProcess[], lastLook: number, now: number): HelmRun[] {
  const has = (processes: Process[], { pid }: Process) => processes.some((other) => other.pid === pid)
  return [
    ...runs.map((run) => (isAlive(run) && !has(helms, run) ? { ...run, endedBefore: now } : run)),
    ...helms
      .filter((helm) => !has(runs.filter(isAlive), helm))
      .map((helm) => ({ ...helm, startedAfter: lastLook, seenAt: now })),
  ]
}
