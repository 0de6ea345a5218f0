// Some operators add a condition for each state that an object enters, and never make the earlier ones false.
import type { Condition } from '../../kube/object.js'
import { parseTimestamp } from '../../text/duration.js'
import { meaningOfName, type Meaning } from './vocabulary.js'

/** The conditions that still hold. `state` is the status's own word for the present, if it has one. */
export function withoutHistory<T extends Condition>(entries: T[], state: string | undefined): T[] {
  const repeated = entries.filter(({ type }, index) => entries.findIndex((entry) => entry.type === type) < index)
  const ordered = repeated.length ? oldestFirst(entries) : entries
  const latest = ordered.filter(({ type }, index) => ordered.findLastIndex((entry) => entry.type === type) === index)
  const last = latest.at(-1)
  const endsWell = last?.status === 'True' && meaningOfName(last.type) === 'good'
  // An operator that has made one condition false keeps the others up to date too.
  if (!endsWell || entries.some(({ status }) => status === 'False')) return latest
  // Several warnings or errors can hold at once, but a state comes twice only in a history.
  if (repeated.some((entry) => means(entry, 'good', 'busy'))) {
    return latest.filter((entry) => !means(entry, 'busy', 'bad'))
  }
  // Without a repeated state the list may not be a history, so bad conditions still count.
  return last.type.toLowerCase() === state?.toLowerCase() ? latest.filter((entry) => !means(entry, 'busy')) : latest
}

const means = ({ type }: Condition, ...meanings: Meaning[]) =>
  meanings.some((meaning) => meaning === meaningOfName(type))

function oldestFirst<T extends Condition>(entries: T[]): T[] {
  const timeOf = (entry: T) => parseTimestamp(entry.lastTransitionTime)
  return entries.every(timeOf) ? entries.toSorted((a, b) => (timeOf(a) ?? 0) - (timeOf(b) ?? 0)) : entries
}
