import type { Report } from '../findings/report.js'
import { truncate } from '../text/words.js'
import type { FindingGroup } from './groups.js'

/** The key of a report's `Layout`. It is a symbol, so that the layout is no part of the JSON. */
export const LAYOUT = Symbol('layout')

/**
 * What the Markdown and the text forms show of a report. They say each thing once, whereas the JSON has every finding.
 * All of it is redacted.
 */
export interface Layout {
  /** The first part of the headline: the cause of a failure, or what has passed. */
  cause: string
  /** The second part: the state of the service after a rollback. */
  aftermath?: string
  /** The findings, without those that only repeat the headline or another finding. */
  groups: FindingGroup[]
  /** The group whose title `cause` gives in full. */
  headlined?: FindingGroup
  /** Sentences on the state of production, beyond the headline. */
  state: string[]
  /** The input `log-lines` was given, so no log is shortened to fit a terminal. */
  showsWholeLogs: boolean
}

export type LaidOutReport = Report & { [LAYOUT]: Layout }

/** Joins the two parts of the headline. If they are too long together, the cause is shortened. */
export const joinHeadline = ({ cause, aftermath }: Pick<Layout, 'cause' | 'aftermath'>, length: number): string =>
  aftermath
    ? `${truncate(cause.replace(/\.$/, ''), length - aftermath.length - 2)}. ${aftermath}`
    : truncate(cause, length)
