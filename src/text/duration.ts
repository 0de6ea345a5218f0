export const SECOND = 1000
export const MINUTE = 60 * SECOND
export const HOUR = 60 * MINUTE
const DAY = 24 * HOUR

const UNITS = { ns: 1e-6, us: 1e-3, µs: 1e-3, μs: 1e-3, ms: 1, s: SECOND, m: MINUTE, h: HOUR, d: DAY }
const NUMBER = String.raw`(\d+(?:\.\d*)?|\.\d+)`
const TERM = new RegExp(`${NUMBER} *(${Object.keys(UNITS).join('|')}) *`, 'gy')

/** Parses a Go duration (`1h30m`), days (`3d`) or bare seconds into milliseconds. Anything else gives undefined. */
export function parseDuration(text: string): number | undefined {
  const input = text.trim().toLowerCase()
  const spelled = new RegExp(`^${NUMBER}$`).test(input) ? `${input}s` : input
  let total = 0
  let consumed = 0
  for (const [term, amount, unit] of spelled.matchAll(TERM)) {
    total += Number(amount) * UNITS[unit as keyof typeof UNITS]
    consumed += term.length
  }
  return consumed > 0 && consumed === spelled.length && Number.isFinite(total) ? total : undefined
}

/** Formats a duration in at most two units, as in `0.4s`, `45s`, `2m10s` and `3d4h`. */
export function formatDuration(ms: number): string {
  if (ms < 10 * SECOND) return `${Math.round(Math.max(ms, 0) / 100) / 10}s`
  if (ms < MINUTE) return `${Math.floor(ms / SECOND)}s`
  const [large, small] = ms < HOUR ? (['m', 's'] as const) : ms < DAY ? (['h', 'm'] as const) : (['d', 'h'] as const)
  const rest = Math.floor((ms % UNITS[large]) / UNITS[small])
  return `${Math.floor(ms / UNITS[large])}${large}${rest ? `${rest}${small}` : ''}`
}

/** Milliseconds since the epoch. Go writes an unset time as the year 1, which counts as absent. */
export function parseTimestamp(timestamp: unknown): number | undefined {
  const time = typeof timestamp === 'string' ? Date.parse(timestamp) : NaN
  return time > 0 ? time : undefined
}

export const latest = (times: (number | undefined)[]): number | undefined =>
  times.reduce((a, b) => (a === undefined || (b !== undefined && b > a) ? b : a), undefined)
