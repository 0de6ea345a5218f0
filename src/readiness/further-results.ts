// How the result of an inspection, a test or a request joins the assessment of readiness.
import type { Action } from '../decision/action.js'
import { outcomeOfProblems, worstOf, type Outcome } from '../decision/outcome.js'
import type { RankedFinding } from '../findings/finding.js'
import { problemFindings } from '../findings/problems.js'
import type { ObjectStatus } from '../findings/report.js'
import { sameRelease, type ReleaseId } from '../helm/release.js'
import type { Problem } from '../kube/result.js'
import type { AssessedRelease, Readiness } from './assess.js'

export interface FurtherResult {
  /** Absent if it is not known which release it concerns. */
  release: ReleaseId | undefined
  /** Apart from its `problems`. */
  outcome: Outcome
  /** Why that outcome is no fault of the revision, if it is none. */
  excuse?: string
  problems?: Problem[]
  findings?: RankedFinding[]
  rows?: ObjectStatus[]
  actions?: Action[]
}

const outcomeOf = ({ outcome, problems = [] }: FurtherResult): Outcome =>
  worstOf([outcome, outcomeOfProblems(problems)])

export function addResults<R extends Readiness>(readiness: R, results: FurtherResult[]): R {
  return {
    ...readiness,
    outcome: worstOf([readiness.outcome, ...results.map(outcomeOf)]),
    objects: [...readiness.objects, ...results.flatMap(({ rows = [] }) => rows)],
    findings: [
      ...readiness.findings,
      ...problemFindings(results.flatMap(({ problems = [] }) => problems)),
      ...results.flatMap(({ findings = [] }) => findings),
    ],
    actions: [...readiness.actions, ...results.flatMap(({ actions = [] }) => actions)],
    judged: readiness.judged.map((judged) =>
      addOwnResults(
        judged,
        results.filter(({ release }) => release && sameRelease(release, judged.id)),
      ),
    ),
  }
}

/** This is what decides whether the release is rolled back. */
function addOwnResults(judged: AssessedRelease, results: FurtherResult[]): AssessedRelease {
  const isUnreadable = judged.onlyUnreadable || results.some(({ problems }) => problems?.length)
  const passesOtherwise =
    (judged.outcome === 'pass' || judged.onlyUnreadable) && results.every(({ outcome }) => outcome === 'pass')
  const failing = results.filter(({ outcome }) => outcome !== 'pass')
  const isExcused = judged.outcome === 'pass' && failing.every(({ excuse }) => excuse)
  return {
    ...judged,
    // A check that fails while a pod is evicted proves nothing either.
    excuse: judged.excuse ?? (isExcused ? failing[0]?.excuse : undefined),
    outcome: worstOf([judged.outcome, ...results.map(outcomeOf)]),
    onlyUnreadable: isUnreadable && passesOtherwise,
  }
}
