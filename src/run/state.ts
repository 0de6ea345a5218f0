import type { TestRun } from '../checks/helm-test/run.js'
import type { Assessment } from '../decision/assessment.js'
import type { Facts } from '../decision/context.js'
import type { Outcome } from '../decision/outcome.js'
import { findingsOf, part } from '../decision/part.js'
import type { Finding } from '../findings/finding.js'
import type { ObjectStatus } from '../findings/report.js'
import { explainEnd, type CommandEnd } from '../release/deploy/findings.js'
import type { Baseline } from '../release/recovery/baseline.js'
import { showAsNow } from '../release/recovery/confirm.js'
import { describeRollbacks } from '../release/recovery/rollback-status.js'
import { rollbacksOf, type ReleaseRun } from '../release/release-run.js'
import { dropLookAt, type ReportDraft } from '../decision/draft.js'

export type StageName =
  'Lock' | 'Prepare' | 'Wait' | 'Check' | 'Monitor' | 'Stop' | 'Rollback' | 'Confirm' | 'Teardown' | 'Finish'

/** What the stages have found so far. It is plain data: a stage returns the fields that it changes. */
export interface RunState extends Facts {
  /** The stage that has just ended. */
  stage: StageName | 'Start'
  /** The outcome of the step so far. No later stage makes it better, and one that ends as `wait` is a timeout. */
  outcome: Outcome
  /** When the outcome stopped being `pass`. What follows is clean-up. */
  failedAt?: number
  cancelled: boolean
  /** When the input `timeout` ends, on this machine's clock. */
  deadline: number
  /** When the time for the rollbacks ends. */
  recoverBy?: number

  /** What was running before the deploy command, by `releaseKey`. */
  before?: Baseline['releases']
  /** The latest judgement of the releases before any rollback. It has the cause of a failure. */
  judgement: Assessment
  /** What each judged revision has changed, by `releaseKey`. */
  changes?: Assessment['changes']
  releases: ReleaseRun[]
  /** Why the deploy command is to be stopped before the timeout, if it is. */
  whyStop?: string
  /** How the deploy command has ended. It is set only if the command has failed or has been stopped. */
  commandEnd?: CommandEnd
  /** The runs of `helm test` that Helm did not bring to their end. */
  brokenTests: TestRun[]
  /** The objects as Confirm has seen them. */
  rowsAfterRollback?: ObjectStatus[]
}

export const initialState = (deadline = Infinity): RunState => ({
  stage: 'Start',
  outcome: 'pass',
  cancelled: false,
  deadline,
  judgement: part(),
  releases: [],
  brokenTests: [],
})

/** The draft of the report. It depends on nothing but the state, and on the `notes` of what has happened on the way. */
export function draftOf(state: RunState, notes: Finding[]): ReportDraft {
  const { judgement, changes, commandEnd, brokenTests, rowsAfterRollback, releases } = state
  const rollbacks = rollbacksOf(releases)
  const explained = commandEnd ? explainEnd(judgement, commandEnd) : judgement
  const confirmed = rowsAfterRollback ? showAsNow(explained, rowsAfterRollback, rollbacks) : explained
  const draft = describeRollbacks(confirmed, rollbacks)
  const findings = dropLookAt(
    findingsOf(draft),
    brokenTests.map(({ release }) => release),
  )
  return { ...draft, changes, findings: [...findings, ...notes], problems: [] }
}
