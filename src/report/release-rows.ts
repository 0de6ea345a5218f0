import { isError } from '../findings/finding.js'
import type { ReleaseSummary, Report } from '../findings/report.js'
import { isRelease, labelOf } from '../findings/subject.js'
import { groupBy } from '../kube/collections.js'
import { joinMessage } from '../text/words.js'
import { hasFailed, releaseOf } from './releases.js'

export interface ReleaseRow {
  release: ReleaseSummary
  /** The release's most important error. */
  why: string
}

/** Returns a row for each release, failures first. A single release gets none, since the headline says it all. */
export function releaseRows({ releases, findings, notReady }: Report): ReleaseRow[] {
  // A missing right is one finding for all releases, and shows in the objects that it hides.
  const errors = groupBy(
    [...findings.filter(isError), ...notReady.map((entry) => ({ ...entry, message: entry.reason }))],
    (error) => releaseOf(error, releases),
  )
  const order = (release: ReleaseSummary) => (hasFailed(release) ? 0 : release.result === 'undecided' ? 1 : 2)
  return (releases.length > 1 ? releases : [])
    .toSorted((a, b) => order(a) - order(b))
    .map((release) => {
      const [first] = (release.result !== 'pass' && errors.get(release)) || []
      return {
        release,
        why: first ? joinMessage(!isRelease(first) && labelOf(first, [release]), first.message) : '',
      }
    })
}
