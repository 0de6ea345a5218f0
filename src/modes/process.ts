// What both entry points ask of the process that they run in.
import { SECOND } from '../text/duration.js'

/** Aborts on Ctrl-C or when a runner cancels the step, which then has a few seconds to say what it knows. */
export function cancellation(): AbortSignal {
  const controller = new AbortController()
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => controller.abort())
  return controller.signal
}

/** A name lookup or a stalled proxy's tunnel cannot be aborted, and must not keep a finished run alive. */
export function exitSoon(): void {
  process.stdout.write('', () => setTimeout(() => process.exit(), SECOND / 4).unref())
}
