import type { Snapshot } from '../kube/snapshot.js'
import type { Draft } from '../report/draft.js'
import type { Action, Attempts } from './action.js'
import type { Outcome } from './outcome.js'

/** What a mode is given to look at. */
export interface View {
  snapshot: Snapshot
  /** On the server's clock. */
  now: number
  /** This look may be the last, so it is worth asking for what only the report needs. */
  closing: boolean
  attempts: Attempts
}

/** A mode's answer for one look at the cluster. */
export interface Assessment extends Draft {
  outcome: Outcome
  /** The writes that are wanted now. */
  actions: Action[]
}
