// What the Markdown and the text forms have in common.
import { isError } from '../findings/finding.js'
import type { ReleaseSummary, Report, ReportedFinding, Subject } from '../findings/report.js'
import { countReleases, labelOf, releaseIdOf, subjectKey } from '../findings/subject.js'
import { releaseKey } from '../helm/release.js'
import { groupBy, isPresent, unique } from '../kube/collections.js'
import { formatDuration, SECOND } from '../text/duration.js'
import { joinMessage, listUpTo, shortCommit } from '../text/words.js'
import type { Layout } from './layout.js'
import { describeSubchart } from './subchart.js'

const MAX_DESCRIBED = 2

export interface FindingGroup {
  finding: ReportedFinding
  title: string
}

/** Objects with the very same finding share an entry, unless the revision has changed different things in them. */
export function groupFindings(
  { findings, releases }: Pick<Report, 'findings' | 'releases'>,
  changes?: Layout['changes'],
): FindingGroup[] {
  const keyOf = (each: ReportedFinding) =>
    [each.level, each.message, each.snippet, isError(each) && changes?.get(subjectKey(each))].join(' ')
  return [...groupBy(findings, keyOf).values()].map((group) => ({
    finding: group[0],
    title: joinMessage(listUpTo(unique(group.map((each) => labelWithRelease(each, releases))), 2), group[0].message),
  }))
}

/** Among several releases, an object's name alone does not say whose it is. */
export function labelWithRelease(subject: Subject, releases: readonly ReleaseSummary[]): string {
  const label = labelOf(subject, releases)
  const isUnclear = releases.length > 1 && label && subject.release && !['Release', 'Namespace'].includes(subject.kind)
  if (!isUnclear) return label
  const lacksNamespace = subject.releaseNamespace !== undefined || subject.kind === 'Request'
  const hasNamesake = lacksNamespace && releases.filter(({ name }) => name === subject.release).length > 1
  return `${label} of release ${hasNamesake ? releaseKey(releaseIdOf(subject)) : subject.release}`
}

export const detailsOf = ({ details = [], source }: ReportedFinding): string[] =>
  [...details, describeSubchart(source)].filter(isPresent)

/** Which release, which revision and chart, in which cluster, and how long it took. */
export function subtitleOf({ mode, releases, context, seconds }: Report): string {
  const which = releases.length > MAX_DESCRIBED ? countReleases(releases) : releases.map(describeRelease).join(', ')
  return [mode, which, context && `context ${context}`, formatDuration(seconds * SECOND)].filter(Boolean).join(' · ')
}

function describeRelease({
  namespace,
  name,
  revision,
  chart,
  chartVersion,
  commit,
  rolledBackTo,
}: ReleaseSummary): string {
  const facts = [
    revision && `revision ${revision}`,
    chart && `chart ${chart} ${chartVersion ?? ''}`,
    commit && `commit ${shortCommit(commit)}`,
    rolledBackTo && `rolled back to revision ${rolledBackTo}`,
  ].filter(Boolean)
  return `${namespace}/${name}${facts.length ? ` (${facts.join(', ')})` : ''}`
}
