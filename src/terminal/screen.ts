import type { WriteStream } from 'node:tty'
import { styleText } from 'node:util'
import type { Display } from '../run/host.js'
import { Printer } from '../run/printer.js'
import { safeLogLine } from '../report/escape.js'
import { ProgressLog } from '../report/progress.js'
import { noColor, type Colorize } from '../report/text.js'
import { formatDuration } from '../text/duration.js'
import { truncate } from '../text/words.js'

const STYLES = { error: 'red', warning: 'yellow', notice: 'cyan', success: 'green', faint: 'dim' } as const
const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏'
const MAX_ROWS = 12

/** `hasColors` honours NO_COLOR and TERM. */
export const colorizerFor = (stream: WriteStream): Colorize =>
  stream.isTTY && stream.hasColors()
    ? (style, text) => styleText(STYLES[style], text, { validateStream: false })
    : noColor

export interface Screen extends Pick<Display, 'line' | 'progress' | 'relay'> {
  clear: () => void
}

/** A view that redraws itself on a terminal, and plain lines anywhere else. */
export function screenFor(stream: WriteStream, env: NodeJS.ProcessEnv): Screen {
  if (stream.isTTY && env.TERM !== 'dumb' && !env.CI) return liveScreen(stream)
  const changes = new ProgressLog()
  const printer = new Printer(stream)
  const line = (text: string) => printer.line(text)
  return {
    progress: (progress) => changes.lines(progress).forEach(line),
    line,
    relay: printer.relay,
    clear: () => printer.finish(),
  }
}

function liveScreen(stream: WriteStream): Screen {
  const colorize = colorizerFor(stream)
  let [height, frame] = [0, 0]
  const printer = new Printer(stream, () => height && draw([]))
  const draw = (lines: string[]) => {
    // Wrapping is off while it draws, so that each line is exactly one row to erase, whatever is in it.
    stream.write(`${height ? `\x1b[${height}F` : ''}\x1b[J\x1b[?7l${lines.map((line) => `${line}\n`).join('')}\x1b[?7h`)
    height = lines.length
  }
  return {
    progress({ elapsed, pending }) {
      // The command may be waiting for the answer to a prompt.
      if (printer.isMidLine) return
      const room = Math.max(Math.min(MAX_ROWS, (stream.rows || Infinity) - 3), 1)
      const rows = pending
        .slice(0, room)
        .map(({ label, reason }) => truncate(safeLogLine(`  ${label}: ${reason}`), stream.columns || 80))
      const more = pending.length > room ? [colorize('faint', `  and ${pending.length - room} more`)] : []
      const spinner = colorize('notice', SPINNER.charAt(frame++ % SPINNER.length))
      draw([`${spinner} Waiting ${colorize('faint', formatDuration(elapsed))}`, ...rows, ...more])
    },
    line: (text) => printer.line(text),
    relay: printer.relay,
    clear() {
      printer.finish()
      draw([])
    },
  }
}
