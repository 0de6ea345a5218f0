import type { Finding } from '../findings/finding.js'
import type { ObjectStatus, Recovery } from '../findings/report.js'
import { belongsTo } from '../findings/subject.js'
import type { ReleaseId } from '../helm/release.js'
import type { Assessment } from './assessment.js'

/** All that a run has found, before it is ordered and redacted. */
export interface ReportDraft extends Assessment {
  /** The rows at the time of the failure, if `rows` are from after a rollback. */
  rowsAtFailure?: ObjectStatus[]
  /** For the headline: the state of the service after the failure. */
  aftermath?: string
}

/**
 * Removes the suggested kubectl commands from the findings of releases that have since been rolled back or uninstalled.
 */
export const dropLookAt = (findings: Finding[], releases: readonly ReleaseId[]): Finding[] =>
  findings.map((each) => (releases.some((id) => belongsTo(each, id)) ? { ...each, lookAt: undefined } : each))

/** From best to worst. */
const RECOVERIES: Recovery[] = ['not-needed', 'restored', 'unknown', 'failed']

export const worstRecovery = (releases: readonly { recovery?: Recovery }[]): Recovery | undefined =>
  RECOVERIES.findLast((worst) => releases.some(({ recovery }) => recovery === worst))
