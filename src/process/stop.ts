import { setTimeout as sleep } from 'node:timers/promises'
import { helmsAmong, type Process } from '../helm/processes.js'
import { SECOND } from '../text/duration.js'
import { processesOf } from './process-table.js'
import { nextSignals, type Signal } from './signals.js'

/** How often the process table is read. */
export const POLL = SECOND / 10
/** How long programs other than Helm get to end after their SIGTERM. */
const TERMINATION_PERIOD = 15 * SECOND

/**
 * Stops all processes of a command, and resolves with those that had to be killed. Helm is killed only once `limit`
 * aborts. Other programs are killed if they outlast the termination period.
 */
export async function stopSession(leader: number, limit?: AbortSignal): Promise<Process[]> {
  const terminated = new Set<number>()
  let helmSeenAt = Date.now()
  for (let left = processesOf(leader); left.length; left = processesOf(leader)) {
    if (helmsAmong(left).length) helmSeenAt = Date.now()
    if (limit?.aborted || Date.now() - helmSeenAt > TERMINATION_PERIOD) {
      sendSignals(left.map(({ group }) => ({ pid: -group, signal: 'SIGKILL' })))
      return left
    }
    const signals = nextSignals(left, terminated)
    sendSignals(signals)
    for (const { pid, signal } of signals) if (signal === 'SIGTERM') terminated.add(pid)
    await sleep(POLL)
  }
  return []
}

export function sendSignals(signals: Signal[]): void {
  // To kill(2), 0 is our own group and -1 is everything.
  for (const { pid, signal } of signals.filter((each) => Math.abs(each.pid) > 1)) {
    try {
      process.kill(pid, signal)
    } catch {
      // It has ended meanwhile, or runs as another user.
    }
  }
}
