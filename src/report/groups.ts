// What the Markdown and the text forms have in common.
import { groupBy, unique } from '../kube/collections.js'
import { formatDuration, SECOND } from '../text/duration.js'
import { chain, some } from '../text/words.js'
import { labelOf, type Finding, type ReleaseSummary, type Report } from './report.js'

export interface Entry {
  finding: Finding
  title: string
}

/** Objects with the very same finding share an entry. */
export function entriesOf({ findings, releases }: Pick<Report, 'findings' | 'releases'>): Entry[] {
  return [...groupBy(findings, ({ level, message, snippet }) => `${level} ${message} ${snippet}`).values()].map(
    (group) => ({
      finding: group[0],
      title: chain(some(unique(group.map((finding) => labelOf(finding, releases))), 2), group[0].message),
    }),
  )
}

/** Which release, which revision and chart, and how long it took. */
export function bylineOf({ mode, releases, seconds }: Report): string {
  return [mode, some(releases.map(describeRelease), 5), formatDuration(seconds * SECOND)].filter(Boolean).join(' · ')
}

function describeRelease({ namespace, name, revision, chart, chartVersion }: ReleaseSummary): string {
  const facts = [revision && `revision ${revision}`, chart && `chart ${chart} ${chartVersion ?? ''}`].filter(Boolean)
  return `${namespace}/${name}${facts.length ? ` (${facts.join(', ')})` : ''}`
}
