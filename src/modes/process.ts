// What both entry points ask of the process that they run in.

/** Aborts on Ctrl-C or when a runner cancels the step, which then has a few seconds to say what it knows. */
export function cancellation(): AbortSignal {
  const controller = new AbortController()
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => controller.abort())
  return controller.signal
}

/**
 * Ends once the output is written. A name lookup or a stalled proxy's tunnel cannot be aborted, and must not keep the
 * run alive.
 */
export function exit(): void {
  process.stderr.write('', () => process.stdout.write('', () => process.exit()))
}
