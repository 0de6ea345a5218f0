import { FINDINGS, type FindingCode, type Place } from '../findings/table.js'
import type { Pod } from '../kube/kinds.js'

/** Whether waiting longer can help. */
export type Severity =
  /** It cannot recover. */
  | 'fatal'
  /** Something has to be supplied or changed from outside. */
  | 'blocked'
  /** The container will be restarted, and may then work. */
  | 'crashing'
  /** It may end by itself: a node, a volume or a retry may come. */
  | 'transient'

export interface Cause {
  /** The same for every pod with this cause, and from one evaluation to the next. */
  key: string
  code: FindingCode
  /**
   * The step of a pod's life at which it happens. What goes wrong at an earlier step tends to explain the later ones.
   */
  place: Place
  severity: Severity
  message: string
  /** What to change, where the cause tells. */
  fix?: string
  /** Why the cause is no fault of the revision, if it is none. */
  excuse?: string
  /** Strings to look for in the chart's template to find the line at fault, the best first. */
  anchors?: string[]
  container?: string
  /** The pods that have this cause, with the best example first. */
  pods?: Pod[]
  /** When the cluster first reported it. */
  since?: number
  /** The status has lost the error for now, so what an earlier evaluation saw under this key still stands. */
  hasLostError?: boolean
  /** The name of the Secret, ConfigMap or other object that the pod lacks. */
  missingObject?: string
  /** The key that the pod lacks, if that object exists. */
  missingKey?: string
  crash?: Crash
  /** A probe's output, or the container's termination message. It is shown only once its secrets are known. */
  output?: string
  /** The container run whose log explains the cause. A run that `wasCutOff` ends in its work, and not in an error. */
  run?: { previous: boolean; id: string; ended: boolean; wasCutOff?: true }
  log?: string[]
  /** The line of the log that goes into the headline. */
  lastWords?: string
  /** A note for the report on why the container's log or output is missing. */
  unreadableNote?: string
}

/** Makes a cause. Unless `more` says otherwise, it is transient and has the place that its code has in `FINDINGS`. */
export function because(code: FindingCode, message: string, more?: Partial<Cause>): Cause {
  return { key: code, code, message, place: FINDINGS[code].place, severity: 'transient', ...more }
}

export interface Crash {
  restarts: number
  /** False while a new attempt is running. */
  down: boolean
  /** When the run that crashed began. */
  startedAt: number
}

/** False for a cause that only says that a pod is still starting, as healthy pods do too. */
export const isFault = ({ place }: Cause): boolean => place !== 'starting'
