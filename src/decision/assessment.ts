import type { ReportDraft } from '../findings/finding.js'
import type { Context } from '../kube/snapshot.js'
import type { Action, Attempts } from './action.js'
import type { Outcome } from './outcome.js'

/** One turn of the loop, as a decision sees it. */
export interface Evaluation extends Context {
  /** It may be the last, so it is worth fetching what only the report needs. */
  confirming: boolean
  attempts: Attempts
  /** Until the deadline. */
  timeLeft: number
}

/** A decision's answer in one evaluation. */
export interface Assessment extends ReportDraft {
  outcome: Outcome
  /** The writes that are wanted now. */
  actions: Action[]
}

export const EMPTY_ASSESSMENT: Assessment = {
  outcome: 'pass',
  actions: [],
  success: '',
  releases: [],
  objects: [],
  findings: [],
  publicNames: [],
}
