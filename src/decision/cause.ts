import type { FindingCode } from '../findings/table.js'
import type { Pod } from '../kube/kinds.js'

/** The steps of a pod's life, in order. What goes wrong at an earlier one tends to explain the later ones. */
const STEPS = ['creation', 'configuration', 'storage', 'scheduling', 'running', 'probing', 'starting'] as const
export type LifecycleStep = (typeof STEPS)[number]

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
  step: LifecycleStep
  severity: Severity
  message: string
  /** What to change, where the cause tells. */
  fix?: string
  /** Why it is no fault of the revision, if it is none. */
  excuse?: string
  /** What to look for in the template, best first. */
  anchors?: string[]
  container?: string
  /** The pods that have it, the one that shows it best first. */
  pods?: Pod[]
  /** When the cluster first reported it. */
  since?: number
  /** The status has lost the error for now, so what an earlier evaluation saw under this key still stands. */
  saysLittle?: boolean
  /** The name of the Secret, ConfigMap or other object that it lacks. */
  missingObject?: string
  /** The key that it lacks, if that object is there. */
  missingKey?: string
  crash?: Crash
  /** A probe's output, or the container's termination message. It is shown only once its secrets are known. */
  output?: string
  /** Which run's log explains it. One that `wasCutOff` ends in what it was doing, and not in an error. */
  run?: { previous: boolean; id: string; ended: boolean; wasCutOff?: true }
  log?: string[]
  /** The line of the log that goes into the headline. */
  lastWords?: string
  /** What could not be read about it. */
  unreadableNote?: string
}

export interface Crash {
  restarts: number
  /** False while a new attempt is running. */
  down: boolean
  /** Of the run that crashed. */
  startedAt: number
}

/** False for a cause that only says that a pod is still starting, as healthy pods do too. */
export const isFault = ({ step }: Cause): boolean => step !== 'starting'

export const byStep = (a: Cause, b: Cause): number => STEPS.indexOf(a.step) - STEPS.indexOf(b.step)
