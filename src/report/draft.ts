import type { Release } from '../helm/release.js'
import { NO_SUBJECT, type Finding, type Level, type ObjectStatus, type ReleaseSummary } from './report.js'

/** The lower the rank, the nearer the top, within its level. */
export type RankedFinding = Finding & { rank: number }

export const RANK = { access: 0, release: 1, cause: 10, audit: 30, note: 40 }

/** A remark on the run as a whole. */
export const runFinding = (level: Level, message: string): RankedFinding => ({
  ...NO_SUBJECT,
  level,
  rank: RANK.note,
  message,
})

/** What a mode has found, before it is ordered and redacted. */
export interface ReportDraft {
  /** The headline, if it passes. */
  success: string
  releases: ReleaseSummary[]
  objects: ObjectStatus[]
  findings: RankedFinding[]
  /** Values that must not be shown. */
  secrets: string[]
  /** What the manifests show anyway: see `Secrets`. */
  publicNames: string[]
}

/** Whether something could not be read. */
export const hasReadFailure = ({ findings }: ReportDraft): boolean => findings.some(({ rank }) => rank === RANK.access)

export function summarizeRelease({ name, namespace, record }: Release): ReleaseSummary {
  if (!record) return { name, namespace, status: 'from a manifest file' }
  const { revision, status, chart } = record
  return {
    name,
    namespace,
    revision,
    status,
    chart: chart.name,
    chartVersion: chart.version,
    appVersion: chart.appVersion,
  }
}
