// Every way in which the process can be told to end, or fail, ends the run as a cancellation does.
import { SECOND } from '../text/duration.js'

export interface Cancellation {
  /** Aborts when the step is cancelled. The run then has a few seconds to stop Helm and report what it knows. */
  cancelled: AbortSignal
  /** Aborts when Helm can be given no more time: at a second signal, or `forceAfterMs` after the first. */
  forced: AbortSignal
  /** Aborts with an uncaught exception as its reason. `cancelled` aborts at the same time. */
  crashed: AbortSignal
}

export function listenForCancellation(forceAfterMs?: number): Cancellation {
  const [cancelled, forced, crashed] = [new AbortController(), new AbortController(), new AbortController()]
  let signalledAt: number | undefined
  function cancel() {
    if (forceAfterMs && !cancelled.signal.aborted) setTimeout(() => forced.abort(), forceAfterMs)
    cancelled.abort()
  }
  function onSignal() {
    signalledAt ??= Date.now()
    // npm passes on a Ctrl-C that the terminal has sent us already.
    if (Date.now() - signalledAt > SECOND) forced.abort()
    cancel()
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, onSignal)
  process.on('SIGHUP', cancel)
  // A write fails when the reader has closed the pipe, as `head` does.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', cancel)
  process.on('uncaughtException', (error) => {
    process.exitCode = 1
    crashed.abort(error)
    cancel()
  })
  return { cancelled: cancelled.signal, forced: forced.signal, crashed: crashed.signal }
}

/**
 * Exits the process once the output is written. A name lookup or a stalled proxy's tunnel cannot be aborted, and must
 * not keep the run alive.
 */
export function exit(): void {
  process.stderr.write('', () => process.stdout.write('', () => process.exit()))
}
