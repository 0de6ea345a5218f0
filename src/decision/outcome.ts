import { isPermanent, type Problem } from '../kube/result.js'

/** From best to worst. */
const OUTCOMES = ['pass', 'wait', 'fail', 'error'] as const
export type Outcome = (typeof OUTCOMES)[number]

export const worstOf = (outcomes: readonly Outcome[]): Outcome =>
  OUTCOMES.findLast((outcome) => outcomes.includes(outcome)) ?? 'pass'

/** Joins the outcomes of independent work, in which one failure does not end the wait for the rest. */
export const worstOnceFinished = (outcomes: readonly Outcome[]): Outcome =>
  outcomes.includes('wait') ? 'wait' : worstOf(outcomes)

/** What could not be read never passes. */
export const outcomeOfProblems = (problems: readonly Problem[]): Outcome =>
  worstOf(problems.map((problem) => (isPermanent(problem) ? 'error' : 'wait')))
