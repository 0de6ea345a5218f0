// What both entry points ask of the process that they run in.
import { SECOND } from '../text/duration.js'

export interface Cancellation {
  /** Aborts on Ctrl-C or when a runner cancels the step, which then has a few seconds to say what it knows. */
  cancelled: AbortSignal
  /** Aborts when there is no more time to let Helm finish: at a second signal, or `forceAfterMs` after the first. */
  forced: AbortSignal
}

export function cancellation(forceAfterMs?: number): Cancellation {
  const [cancelled, forced] = [new AbortController(), new AbortController()]
  let cancelledAt: number | undefined
  function onSignal() {
    cancelledAt ??= Date.now()
    // npm passes on a Ctrl-C that the terminal has sent us already.
    if (Date.now() - cancelledAt > SECOND) forced.abort()
    if (forceAfterMs) setTimeout(() => forced.abort(), forceAfterMs)
    cancelled.abort()
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, onSignal)
  return { cancelled: cancelled.signal, forced: forced.signal }
}

/**
 * Ends once the output is written. A name lookup or a stalled proxy's tunnel cannot be aborted, and must not keep the
 * run alive.
 */
export function exit(): void {
  process.stderr.write('', () => process.stdout.write('', () => process.exit()))
}
