import type { Plan, PlannedChange, ReleaseSummary } from '../findings/report.js'
import type { Release, ReleaseId } from '../helm/release.js'
import type { KubeObject } from '../kube/object.js'
import type { Outcome } from './outcome.js'
import type { Part } from './part.js'

/** A decision's whole answer in one evaluation. One that judges no release is only a `Part`. */
export interface Assessment extends Part {
  /** The headline, if it passes. */
  success?: string
  releases?: ReleaseSummary[]
  /** How each release has fared. */
  judged?: readonly ({ id: ReleaseId; outcome: Outcome; release?: Release; own?: number[] } & ReleaseActivity)[]
  /** By `releaseKey`, what each judged revision has changed. */
  changes?: ReadonlyMap<string, RevisionChanges>
  /** The releases that are ready, and whose tests or requests were never begun. */
  unchecked?: ReleaseId[]
  plan?: Plan
}

export interface RevisionChanges {
  /** The revision that it is compared with. */
  since: number
  /** Why that revision is not the directly preceding one. */
  caveat?: string
  changes: PlannedChange[]
  /** By `subjectKey`, the ConfigMaps and Secrets that each object reads. */
  reads: ReadonlyMap<string, string[]>
}

/** What one evaluation has seen of a release, and the run keeps track of from one to the next. */
export interface ReleaseActivity {
  /** The workloads that existed before the revision, and whether each is down. */
  workloads?: { label: string; isDown: boolean }[]
  /** The containers whose logs the input `follow-logs` streams. */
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
