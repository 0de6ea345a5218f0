// How an inspection, a test or a request joins the assessment of readiness.
import { outcomeOfProblems, worstOf } from '../decision/outcome.js'
import { merge, type Part } from '../decision/part.js'
import { sameRelease } from '../helm/release.js'
import type { AssessedRelease, Readiness } from './readiness.js'

export const addParts = <R extends Readiness>(readiness: R, parts: Part[]): R => ({
  ...readiness,
  ...merge([readiness, ...parts]),
  judged: readiness.judged.map((judged) =>
    addOwnParts(
      judged,
      parts.filter(({ release }) => release && sameRelease(release, judged.id)),
    ),
  ),
})

const isOnlyUnreadable = ({ outcome, problems }: Part): boolean => outcome === outcomeOfProblems(problems)

/** Counts the parts towards one release, whose outcome and excuse decide whether it is rolled back. */
function addOwnParts(judged: AssessedRelease, parts: Part[]): AssessedRelease {
  const open = parts.filter(({ outcome }) => outcome !== 'pass')
  if (!open.length) return judged
  const failing = open.filter((each) => !isOnlyUnreadable(each))
  const isExcused = judged.outcome === 'pass' && failing.every(({ excuse }) => excuse)
  return {
    ...judged,
    // A check that fails while a pod is evicted proves nothing either.
    excuse: judged.excuse ?? (isExcused ? failing[0]?.excuse : undefined),
    outcome: worstOf([judged.outcome, ...open.map(({ outcome }) => outcome)]),
    onlyUnreadable: (judged.outcome === 'pass' || judged.onlyUnreadable) && !failing.length,
  }
}
