import type { Action, Attempt } from '../decision/action.js'
import { outcomeOfProblems, type Outcome } from '../decision/outcome.js'
import type { FindingCode } from '../findings/table.js'
import { releaseKey } from '../helm/release.js'
import type { Problem } from '../kube/result.js'
import { isPastGrace } from '../readiness/fail-early.js'
import type { JudgedObject } from '../readiness/object.js'
import type { TeardownContext } from './context.js'
import type { RecordState } from './record-state.js'
import type { Scan } from './scan.js'
import type { TeardownTarget } from './targets.js'

/** Where Helm's side of a teardown stands. Its message becomes a finding, so it needs a code. */
export type UninstallStep = StepBase & ({ code: FindingCode; message: string } | { code?: never; message?: undefined })

interface StepBase {
  /** `pass` once Helm has finished with the release. */
  outcome: Outcome
  fix?: string
  problem?: Problem
  actions?: Action[]
  /** What this step has learnt, for later ones. */
  learnt?: Partial<Pick<TeardownTarget, 'warnings' | 'plannedAt' | 'sawHooksRun'>>
}

export interface UninstallFacts {
  scan: Scan
  record: RecordState
  /** This run's own `helm uninstall`. */
  attempt: Attempt | undefined
  hooks: JudgedObject[]
  /** Objects of the release are being deleted. */
  busy: boolean
}

export const unreadableStep = (problem: Problem): UninstallStep => ({ outcome: outcomeOfProblems([problem]), problem })

/** The step for a release that nobody is uninstalling. It waits for `grace`, and then fails. */
export function blockedStep(
  { target }: Scan,
  context: TeardownContext,
  code: FindingCode,
  message: string,
  fix: string,
): UninstallStep {
  return { outcome: isPastGrace(releaseKey(target.inventory), context) ? 'fail' : 'wait', code, message, fix }
}
