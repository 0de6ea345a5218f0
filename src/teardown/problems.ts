// Among several releases, the report says which ones could not be read or changed.
import type { RankedFinding } from '../findings/finding.js'
import { problemFindings } from '../findings/problems.js'
import { releaseSubject, type ObjectStatus } from '../findings/report.js'
import type { ReleaseStanding, Standing } from './standing.js'

/** `parts` include the releases. The problems of several parts share their findings, so that one Role ends them all. */
export function teardownProblems(parts: Standing[], releases: ReleaseStanding[]): RankedFinding[] {
  const troubled = parts.filter(({ problems }) => problems.length)
  const only = troubled.length === 1 && releases.length > 1 ? releases.find((each) => each === troubled[0]) : undefined
  return problemFindings(
    troubled.flatMap(({ problems }) => problems),
    only && releaseSubject(only.target.inventory),
  )
}

/** For each release that has a problem, and no row of its own that says so. */
export const problemRows = (releases: ReleaseStanding[]): ObjectStatus[] =>
  (releases.length > 1 ? releases : []).flatMap(({ target, objects, problems: [problem] }) =>
    problem && !objects.some(({ kind }) => kind === 'Release')
      ? { ...releaseSubject(target.inventory), state: 'unknown', reason: problem.message, blocking: true }
      : [],
  )
