import { isError, type Finding } from '../findings/finding.js'
import { problemFindings } from '../findings/problems.js'
import type { ObjectStatus } from '../findings/report.js'
import type { ReleaseId } from '../helm/release.js'
import { orElse, type Problem } from '../kube/result.js'
import type { Action } from './action.js'
import { outcomeOfProblems, worstOf, type Outcome } from './outcome.js'

/** What a decision has found out about one thing. Every answer is made of such parts. */
export interface Part {
  outcome: Outcome
  rows: ObjectStatus[]
  findings: Finding[]
  /**
   * What could not be read or written. They become findings only in the report, so that one Role can end all refusals.
   */
  problems: Problem[]
  /** The writes that are wanted now. */
  actions: Action[]
  /** The release whose result it counts for, if that is known. */
  release?: ReleaseId
  /** Why its outcome is no fault of that release's revision, if it is none. */
  excuse?: string
}

/** Unless its outcome is given, a part fails if one of its findings is an error. With a problem, it never passes. */
export function part({ findings = [], problems = [], outcome, ...rest }: Partial<Part> = {}): Part {
  const own = outcome ?? (findings.some(isError) ? 'fail' : 'pass')
  return { rows: [], actions: [], ...rest, findings, problems, outcome: worstOf([own, outcomeOfProblems(problems)]) }
}

export const unreadable = (problem: Problem, release?: ReleaseId): Part => part({ release, problems: [problem] })

/** Runs `decide` and returns its part. If a read fails, it returns a part with that problem, which cannot pass. */
export const partOf = <P extends Part>(release: ReleaseId | undefined, decide: () => P): P | Part =>
  orElse(decide, (problem) => unreadable(problem, release))

export const merge = (parts: Part[], outcomeOf = worstOf): Part => ({
  outcome: outcomeOf(parts.map(({ outcome }) => outcome)),
  rows: parts.flatMap(({ rows }) => rows),
  findings: parts.flatMap(({ findings }) => findings),
  problems: parts.flatMap(({ problems }) => problems),
  actions: parts.flatMap(({ actions }) => actions),
})

/** Returns the findings for a part's problems, followed by its own findings. */
export const findingsOf = ({ problems, findings }: Part): Finding[] => [...problemFindings(problems), ...findings]
