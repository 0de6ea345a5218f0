import { formatDuration, SECOND } from '../text/duration.js'
import { clip, count, some } from '../text/words.js'
import type { Assessment } from './assessment.js'
import { redactObjects } from './build.js'
import { logLine } from './escape.js'
import { createRedactor } from './redact.js'
import { labelOf, subjectKey } from './report.js'

/** Where a wait stands, fit to be shown. */
export interface Progress {
  elapsed: number
  total: number
  /** What it still waits for. */
  pending: { key: string; label: string; reason: string }[]
}

export function progressOf({ objects, releases, secrets }: Assessment, elapsed: number): Progress {
  const blocking = redactObjects(
    objects.filter((object) => object.blocking),
    createRedactor(secrets),
  )
  const pending = blocking.map((object) => ({
    key: subjectKey(object),
    label: labelOf(object, releases),
    reason: object.reason,
  }))
  return { elapsed, total: objects.length, pending }
}

const REMINDER = 15 * SECOND
const MAX_LINES = 10

/** Turns a series of looks into log lines: what changed, and now and then what is still awaited. */
export class ProgressLog {
  #known = new Map<string, { label: string; gist: string }>()
  #remindedAt = 0

  lines({ elapsed, total, pending }: Progress): string[] {
    const before = this.#known
    // An age that merely counts up is no change.
    this.#known = new Map(
      pending.map(({ key, label, reason }) => [key, { label, gist: reason.replace(/\b(\d[\d.]*[smhd])+\b/g, '') }]),
    )
    const changes = [
      ...[...before].filter(([key]) => !this.#known.has(key)).map(([, { label }]) => `${label}: done`),
      ...pending
        .filter(({ key }) => before.get(key)?.gist !== this.#known.get(key)?.gist)
        .map(({ label, reason }) => `${label}: ${clip(reason, 300)}`),
    ]
    const lines =
      changes.length > MAX_LINES
        ? [...changes.slice(0, MAX_LINES), `and ${count(changes.length - MAX_LINES, 'more change')}`]
        : changes
    if (pending.length && elapsed - this.#remindedAt >= REMINDER) {
      this.#remindedAt = elapsed
      lines.push(
        `Still waiting for ${pending.length} of ${total}: ${some(
          pending.map(({ label }) => label),
          5,
        )}`,
      )
    }
    return lines.map((line) => logLine(`[${formatDuration(elapsed).padStart(5)}] ${line}`))
  }
}
