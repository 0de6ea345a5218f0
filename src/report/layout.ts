import type { Report } from '../findings/report.js'
import { truncate } from '../text/words.js'

/** The key of a report's `Layout`. It is a symbol, so that the layout is no part of the JSON. */
export const LAYOUT = Symbol('layout')

/** What the Markdown and the text forms need to know of how a report was put together. All of it is redacted. */
export interface Layout {
  /** The first part of the headline: the cause of a failure, or what has passed. */
  cause: string
  /** The second part: the state of the service after a rollback. */
  aftermath?: string
  /** The title of the group of findings that `cause` gives in full, and that need not be repeated. */
  headlined?: string
  /** By `subjectKey`, what the revision has changed in each object that fails. */
  changes: ReadonlyMap<string, string[]>
}

export type LaidOutReport = Report & { [LAYOUT]: Layout }

/** Joins the two parts of the headline. If they are too long together, the cause is shortened. */
export const joinHeadline = ({ cause, aftermath }: Pick<Layout, 'cause' | 'aftermath'>, length: number): string =>
  aftermath
    ? `${truncate(cause.replace(/\.$/, ''), length - aftermath.length - 2)}. ${aftermath}`
    : truncate(cause, length)
