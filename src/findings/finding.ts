import { releaseKey, type Release, type ReleaseId } from '../helm/release.js'
import type { KubeObject } from '../kube/object.js'
import {
  NO_SUBJECT,
  releaseIdOf,
  type Finding,
  type Level,
  type ObjectStatus,
  type Plan,
  type PlannedChange,
  type ReleaseSummary,
  type RunResult,
} from './report.js'
import type { FindingCode } from './table.js'

/** What later decisions need to know of a finding. */
export type Tag =
  /** Something could not be read. */
  | 'unreadable'
  /** It only says that something has not started yet, which explains nothing once a cause is known. */
  | 'starting'
  /** It says what Helm's record says. */
  | 'record'
  /** It only says that something else went wrong. */
  | 'consequence'
  /** It says that Helm has left a revision unfinished. */
  | 'left-pending'
  /** It says that a deploy command which ended well has not deployed. */
  | 'missed'
  /** It comes from an inspection that `drift` or `audit` has asked for. */
  | 'asked'

export const hasTag = ({ tags = [] }: RankedFinding, tag: Tag): boolean => tags.includes(tag)

/** The lower the rank, the nearer the top, within its level. */
export type RankedFinding = Finding & {
  rank: number
  tags?: Tag[]
  /** A command that shows more. It stands in for a missing `fix`, as long as its object has not been replaced. */
  lookAt?: string
}

/** `afterwards` is for what happened once the step had failed, such as a rollback. It is never the cause. */
export const RANK = { access: 0, release: 1, loss: 2, refusal: 3, cause: 10, audit: 40, note: 50, afterwards: 60 }

/** A remark on the run as a whole. */
export const runFinding = (level: Level, code: FindingCode, message: string): RankedFinding => ({
  ...NO_SUBJECT,
  level,
  code,
  rank: RANK.note,
  message,
})

/** For the findings of releases that have been rolled back or uninstalled since. */
export const dropLookAt = (findings: RankedFinding[], releases: readonly ReleaseId[]): RankedFinding[] =>
  findings.map((finding) =>
    releases.map(releaseKey).includes(releaseKey(releaseIdOf(finding))) ? { ...finding, lookAt: undefined } : finding,
  )

export interface RevisionChanges {
  /** The revision that it is compared with. */
  since: number
  /** Why that is not the one before it. */
  caveat?: string
  changes: PlannedChange[]
  /** By `subjectKey`, the ConfigMaps and Secrets that each object reads. */
  reads: ReadonlyMap<string, string[]>
}

/** What one evaluation has seen of a release, and the run keeps track of from one to the next. */
export interface Sightings {
  /** Those that were there before its revision. */
  workloads?: { label: string; isDown: boolean }[]
  /** With the input `follow-logs`. */
  runs?: ContainerRun[]
}

export interface ContainerRun {
  pod: KubeObject
  container: string
  /** What to put before each line. */
  label: string
  restarts: number
  hasEnded: boolean
}

/** What a stage has found, before it is ordered and redacted. */
export interface ReportDraft {
  /** The headline, if it passes. */
  success: string
  releases: ReleaseSummary[]
  /** How each release has fared. */
  judged?: readonly ({ id: ReleaseId; outcome: Exclude<RunResult, 'timeout'> | 'wait' } & Sightings)[]
  /** By release. */
  changes?: ReadonlyMap<string, RevisionChanges>
  /** The releases that are ready, and whose tests or requests were never begun. */
  unchecked?: ReleaseId[]
  objects: ObjectStatus[]
  /** Given if `objects` are from after a rollback. */
  objectsAtFailure?: ObjectStatus[]
  /** For the headline: the state of the service after the failure. */
  aftermath?: string
  findings: RankedFinding[]
  /** The names, labels, images and ports of the manifests, which the redactor leaves readable. */
  publicNames: string[]
  plan?: Plan
}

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
