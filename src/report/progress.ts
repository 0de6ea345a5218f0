import { formatDuration, SECOND } from '../text/duration.js'
import { createRedactor } from '../text/redact.js'
import { listUpTo, oneLine, pluralize, truncate } from '../text/words.js'
import { RANK, type ReportDraft } from './draft.js'
import { safeLogLine } from './escape.js'
import { labelOf, subjectKey } from './report.js'

/** Where a wait stands, fit to be shown. */
export interface Progress {
  elapsed: number
  /** What it still waits for. */
  pending: { key: string; label: string; reason: string }[]
  /** The state of everything else, by key. */
  settled: ReadonlyMap<string, string>
}

export function progressOf(
  { objects, findings, releases, secrets, publicNames }: ReportDraft,
  elapsed: number,
): Progress {
  const redactor = createRedactor({ values: secrets, publicNames })
  const trouble = findings.find(({ rank }) => rank === RANK.access)
  const awaited = [
    ...(trouble ? [{ key: 'cluster', label: 'Cluster', reason: trouble.message }] : []),
    ...objects
      .filter(({ blocking, state }) => blocking && state !== 'unknown')
      .map((object) => ({ key: subjectKey(object), label: labelOf(object, releases), reason: object.reason })),
  ]
  return {
    elapsed,
    pending: awaited.map((entry) => ({ ...entry, reason: oneLine(redactor.sentence(entry.reason)) })),
    settled: new Map(objects.filter(({ blocking }) => !blocking).map((object) => [subjectKey(object), object.state])),
  }
}

const REMINDER = 15 * SECOND
const MAX_LINES = 10

/** Turns a series of checks into log lines: what changed, and now and then what is still awaited. */
export class ProgressLog {
  #known = new Map<string, { label: string; gist: string }>()
  #remindedAt = 0

  lines({ elapsed, pending, settled }: Progress): string[] {
    const before = this.#known
    // An age that merely counts up is no change.
    this.#known = new Map(
      pending.map(({ key, label, reason }) => [key, { label, gist: reason.replace(/\b(\d[\d.]*[smhd])+\b/g, '') }]),
    )
    const changes = [
      ...[...before].filter(([key]) => settled.has(key)).map(([key, { label }]) => `${label}: ${settled.get(key)}`),
      ...pending
        .filter(({ key }) => before.get(key)?.gist !== this.#known.get(key)?.gist)
        .map(({ label, reason }) => `${label}: ${truncate(reason, 300)}`),
    ]
    const lines =
      changes.length > MAX_LINES
        ? [...changes.slice(0, MAX_LINES), `and ${pluralize(changes.length - MAX_LINES, 'more change')}`]
        : changes
    if (pending.length && elapsed - this.#remindedAt >= REMINDER) {
      this.#remindedAt = elapsed
      lines.push(
        `Still waiting for ${pending.length} of ${pending.length + settled.size}: ${listUpTo(
          pending.map(({ label }) => label),
          5,
        )}`,
      )
    }
    return lines.map((line) => safeLogLine(`[${formatDuration(elapsed).padStart(5)}] ${line}`))
  }
}
