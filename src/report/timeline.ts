import { formatDuration, SECOND } from '../text/duration.js'
import { codeBlock } from './escape.js'
import type { Report } from './report.js'

const MAX_BARS = 25

/** A Mermaid chart of how long each workload took. Of many, the slowest. */
export function timelineOf({ objects }: Report): string | undefined {
  const timed = objects.flatMap(({ seconds, ...object }) =>
    seconds === undefined || object.check ? [] : [{ ...object, seconds }],
  )
  // One bar compares with nothing.
  if (timed.length < 2) return undefined
  const slowest = timed.sort((a, b) => a.seconds - b.seconds).slice(-MAX_BARS)
  const longest = slowest.at(-1)?.seconds ?? 0
  const clock = (seconds: number) => new Date(seconds * SECOND).toISOString().slice(11, 19)
  const bars = slowest.map(({ kind, name, state, seconds }) => {
    const done = state === 'ready'
    // Mermaid has no escaping, and a line that starts with one of its keywords is not a task.
    const label = `${kind} ${name}`.replace(/[^\w .-]/g, '-')
    return `  ${done ? '✓' : '✗'} ${label} (${formatDuration(seconds * SECOND)}) :${done ? 'active' : 'crit'}, 00:00:00, ${clock(Math.max(seconds, 1))}`
  })
  const title = `Time until ready${timed.length > MAX_BARS ? `, the slowest ${MAX_BARS} of ${timed.length}` : ''}`
  const ticks = longest <= 10 ? ['  tickInterval 1second'] : []
  return codeBlock(
    [
      'gantt',
      `  title ${title}`,
      '  dateFormat HH:mm:ss',
      '  axisFormat %M:%S',
      '  todayMarker off',
      ...ticks,
      ...bars,
    ].join('\n'),
    'mermaid',
  )
}
