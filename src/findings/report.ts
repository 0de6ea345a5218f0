// The JSON report. Users store and parse it, so a field that is here keeps its name and meaning.
import type { FindingCode } from './table.js'

export type RunResult = 'pass' | 'fail' | 'timeout' | 'error'
export type ReleaseResult = RunResult | 'undecided'
export type Recovery = 'not-needed' | 'restored' | 'unknown' | 'failed'
export type Level = 'error' | 'warning' | 'notice'

export interface Report {
  version: 1
  mode: string
  result: RunResult
  /** The headline, one line. */
  reason: string
  startedAt: string
  seconds: number
  /** The kubeconfig context. */
  context: string
  releases: ReleaseSummary[]
  /** The most important first. */
  findings: ReportedFinding[]
  objects: ObjectStatus[]
  /** What kept it from passing. */
  notReady: NotReady[]
  /** With the input `next-manifest`. */
  plan?: Plan | undefined
}

export interface Plan {
  summary: string
  changes: PlannedChange[]
  /** Those that the upgrade runs. */
  hooks?: PlannedHook[] | undefined
}

export interface PlannedHook {
  kind: string
  namespace: string
  name: string
  /** `pre-upgrade` and the like. */
  events: string[]
  change: 'added' | 'changed' | 'unchanged'
  /** Of one that is added, what it runs. */
  fields: PlannedField[]
}

export interface PlannedChange {
  kind: string
  namespace: string
  name: string
  /**
   * `adopted` exists already, and `kept` leaves the chart and stays in the cluster. Of one that is `relabelled`, only
   * the labels with the chart's version change.
   */
  change: 'added' | 'adopted' | 'changed' | 'relabelled' | 'removed' | 'kept'
  fields: PlannedField[]
  /** Its pods are replaced. */
  restarts?: boolean
  /** None of them runs for a while. */
  downtime?: boolean
}

export interface PlannedField {
  path: string
  change: 'added' | 'changed' | 'removed'
  /** In a text of several lines, each that differs has an entry. The values are then those of that line. */
  line?: number
  /**
   * As JSON, with `***` for what is not plainly harmless. Absent for a Secret's value, and under a credential's name.
   */
  before?: string | undefined
  after?: string | undefined
}

export interface ReleaseSummary {
  name: string
  namespace: string
  revision?: number | undefined
  status: string
  /** Of this release alone. It is `undecided` if the step ended for another reason while this one was on its way. */
  result?: ReleaseResult | undefined
  chart?: string | undefined
  chartVersion?: string | undefined
  appVersion?: string | undefined
  /** The HelmRelease or Application that it was named by, as `namespace/Kind/name`. */
  source?: string | undefined
  /** The commit that this is at, where that is known. */
  commit?: string | undefined
  /** The revision that helm-gate rolled it back to. */
  rolledBackTo?: number | undefined
  /** What was seen in the cluster after a rollback, ours or Helm's. */
  recovery?: Recovery | undefined
  /** What the judged revision has changed. Absent for a first install, and where that is not known. */
  changes?: PlannedChange[] | undefined
  /** The revision that `changes` compares it with. */
  changedSince?: number | undefined
  /** The longest that one of its workloads was seen without a ready pod during the step. */
  downtimeSeconds?: number | undefined
  /** That workload, as `Kind name`. */
  downtimeOf?: string | undefined
  /** Where it can be reached. */
  url?: string | undefined
}

/** An object, or with the kind `Release` a release. All is empty for a finding about the run as a whole. */
export interface Subject {
  release: string
  /** Given for an object that is not in its release's namespace. Releases of several namespaces may share a name. */
  releaseNamespace?: string | undefined
  kind: string
  namespace: string
  name: string
}

export interface NotReady extends Subject {
  state: string
  reason: string
}

export interface ObjectStatus extends NotReady {
  /** Whether it keeps the step from passing. */
  blocking: boolean
  /**
   * For a workload: seconds from the start of the rollout until it was ready, or until now if it is not. For a test:
   * how long it ran.
   */
  seconds?: number | undefined
  /** Given for a test of `helm test` and for a request of the input `smoke`. */
  check?: 'test' | 'request'
}

export interface ReportedFinding extends Subject {
  level: Level
  code: FindingCode
  message: string
  details?: string[] | undefined
  /** The tail of the log of the run that failed. */
  log?: string[] | undefined
  fix?: string | undefined
  /** Something to paste: a command, a Role or a rule. */
  snippet?: string | undefined
  /** The chart's template, and what to look for in it. */
  source?:
    { template: string; anchors: string[]; container?: string | undefined; line?: number | undefined } | undefined
}
