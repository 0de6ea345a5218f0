import type { Assessment } from '../decision/assessment.js'
import type { Finding } from '../findings/finding.js'
import type { ObjectStatus } from '../findings/report.js'
import { belongsTo } from '../findings/subject.js'
import type { ReleaseId } from '../helm/release.js'

/** All that a run has found, before it is ordered and redacted. */
export interface ReportDraft extends Assessment {
  /** Given if `rows` are from after a rollback. */
  rowsAtFailure?: ObjectStatus[]
  /** For the headline: the state of the service after the failure. */
  aftermath?: string
}

/** For the findings of releases that have been rolled back or uninstalled since. */
export const dropLookAt = (findings: Finding[], releases: readonly ReleaseId[]): Finding[] =>
  findings.map((each) => (releases.some((id) => belongsTo(each, id)) ? { ...each, lookAt: undefined } : each))
