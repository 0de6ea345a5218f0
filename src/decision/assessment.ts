import type { ReportDraft } from '../findings/finding.js'
import type { Action } from './action.js'
import type { Outcome } from './outcome.js'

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
