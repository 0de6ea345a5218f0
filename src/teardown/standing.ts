import type { Action } from '../decision/action.js'
import { outcomeOfProblems, type Outcome } from '../decision/outcome.js'
import type { RankedFinding } from '../findings/finding.js'
import type { ObjectStatus } from '../findings/report.js'
import type { Problem } from '../kube/result.js'
import type { Disposition } from './disposition.js'
import type { TeardownTarget } from './targets.js'

/** Where one release, namespace or awaited object stands. */
export interface Standing {
  outcome: Outcome
  objects: ObjectStatus[]
  findings: RankedFinding[]
  problems: Problem[]
  actions: Action[]
}

export interface ReleaseStanding extends Standing {
  target: TeardownTarget
  /** What is left of it. */
  remaining: Disposition[]
  /** It was deployed again before anything was done to it. */
  redeployed?: boolean
}

export const NOTHING_TO_DO: Standing = { outcome: 'pass', objects: [], findings: [], problems: [], actions: [] }

export const unreadable = (...problems: Problem[]): Standing => ({
  ...NOTHING_TO_DO,
  outcome: outcomeOfProblems(problems),
  problems,
})
