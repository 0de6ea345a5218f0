import type { Assessment } from '../decision/assessment.js'
import { problemFindings } from '../findings/problems.js'
import type { ObjectStatus } from '../findings/report.js'
import { isRelease, labelOf, releaseIdOf, subjectKey, subjectOf } from '../findings/subject.js'
import type { Redactor } from '../secrets/redactor.js'
import { formatDuration, SECOND } from '../text/duration.js'
import { listUpTo, pluralize, truncate } from '../text/words.js'
import { shownName, shownSentence } from './redact.js'
import { safeLogLine } from './escape.js'

/** Where a wait stands, fit to be shown. */
export interface Progress {
  elapsed: number
  /** What the step still waits for. */
  pending: { key: string; label: string; reason: string }[]
  /** The state of everything else, by key. */
  settled: ReadonlyMap<string, string>
}

export function progressOf(
  { rows: objects, problems, releases = [] }: Assessment,
  elapsed: number,
  redactor: Redactor,
): Progress {
  const trouble = problemFindings(problems)[0]
  const unfinished = new Set(objects.filter((row) => isRelease(row) && row.blocking).map(subjectKey))
  // While a release waits to be uninstalled, it is no news that its objects are still there.
  const isImplied = (object: ObjectStatus) =>
    !isRelease(object) &&
    object.state === 'present' &&
    unfinished.has(subjectKey(subjectOf({ release: releaseIdOf(object) })))
  const awaited = [
    ...(trouble ? [{ key: 'cluster', label: 'Cluster', reason: trouble.message }] : []),
    ...objects
      .filter((object) => object.blocking && object.state !== 'unknown' && !isImplied(object))
      .map((object) => ({
        key: subjectKey(object),
        label: labelOf({ ...object, name: shownName(object, redactor) }, releases),
        reason: object.reason,
      })),
  ]
  // A check is idle until its turn has come.
  const settled = objects.filter(({ blocking, check, state }) => !blocking && !(check && state === 'idle'))
  const describeSettled = ({ state, reason }: ObjectStatus) =>
    state === 'idle' || state === 'differs' ? shownSentence(reason, redactor) : state
  return {
    elapsed,
    pending: awaited.map((entry) => ({ ...entry, reason: shownSentence(entry.reason, redactor) })),
    settled: new Map(settled.map((object) => [subjectKey(object), describeSettled(object)])),
  }
}

/** The progress to show while a slow first evaluation is still under way. */
export const stillReading = (elapsed: number): Progress => ({ elapsed, pending: [], settled: new Map() })

/** A state that passes sooner is an ordinary step on the way, such as a container being created. */
const WORTH_TELLING = 5 * SECOND
/** A state that keeps changing, as in a crash loop, is told this often. */
const WHILE_CHANGING = 15 * SECOND
const REMINDER = 30 * SECOND
const MAX_LINES = 10

/** Turns a series of evaluations into log lines: what is awaited, the states that last, and the end of those. */
export class ProgressLog {
  #states = new Map<string, { gist: string; since: number; toldAt: number }>()
  /** What was last said of each object. */
  readonly #told = new Map<string, { label: string; gist: string }>()
  #spokeAt: number | undefined
  #hasListed = false

  lines(progress: Progress): string[] {
    const { elapsed, pending } = progress
    const changes = [...this.#ended(progress), ...this.#lasting(progress)]
    const lines =
      changes.length > MAX_LINES
        ? [...changes.slice(0, MAX_LINES), `and ${pluralize(changes.length - MAX_LINES, 'more change')}`]
        : changes
    const isSilent = !lines.length && elapsed - (this.#spokeAt ?? -Infinity) >= REMINDER
    if (pending.length && (!this.#hasListed || isSilent)) {
      const awaited = listUpTo(
        pending.map(({ label }) => label),
        5,
      )
      lines.unshift(`${this.#hasListed ? 'Still waiting' : 'Waiting'} for ${awaited}`)
      this.#hasListed = true
    } else if (isSilent && !progress.settled.size && elapsed >= SECOND) lines.push('Reading the cluster')
    if (lines.length) this.#spokeAt = elapsed
    return lines.map((line) => safeLogLine(`[${formatDuration(elapsed).padStart(5)}] ${line}`))
  }

  #ended({ settled }: Progress): string[] {
    const ended = [...this.#told].filter(([key]) => settled.has(key))
    for (const [key] of ended) this.#told.delete(key)
    return ended.map(([key, { label }]) => `${label}: ${settled.get(key)}`)
  }

  #lasting({ elapsed, pending }: Progress): string[] {
    const before = this.#states
    this.#states = new Map()
    return pending.flatMap(({ key, label, reason }) => {
      // An age that merely counts up is no change.
      const gist = reason.replace(/\b(\d[\d.]{0,9}[smhd]){1,4}\b/g, '')
      const known = before.get(key)
      const since = known?.gist === gist ? known.since : elapsed
      const isTold = this.#told.get(key)?.gist === gist
      const toldAt = known?.toldAt ?? elapsed
      const isDue = elapsed - since >= WORTH_TELLING || elapsed - toldAt >= WHILE_CHANGING
      this.#states.set(key, { gist, since, toldAt: isTold || isDue ? elapsed : toldAt })
      if (isTold || !isDue) return []
      this.#told.set(key, { label, gist })
      return `${label}: ${truncate(reason, 300)}`
    })
  }
}
