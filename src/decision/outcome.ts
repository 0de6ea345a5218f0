import { isPermanent, type Problem } from '../kube/result.js'

/** From best to worst. */
const OUTCOMES = ['pass', 'wait', 'fail', 'error'] as const
export type Outcome = (typeof OUTCOMES)[number]

export const worstOf = (outcomes: readonly Outcome[]): Outcome =>
  OUTCOMES.findLast((outcome) => outcomes.includes(outcome)) ?? 'pass'

/** For work that is independent: one part that has failed does not end the wait for the others. */
export const worstOnceFinished = (outcomes: readonly Outcome[]): Outcome =>
  outcomes.includes('wait') ? 'wait' : worstOf(outcomes)

/** What could not be read never passes. */
export const outcomeOfProblems = (problems: readonly Problem[]): Outcome =>
  worstOf(problems.map((problem) => (isPermanent(problem) ? 'error' : 'wait')))
