// What the Markdown and the text forms have in common.
import type { ReleaseSummary, Report, ReportedFinding, Subject } from '../findings/report.js'
import { countReleases, labelOf, releaseIdOf } from '../findings/subject.js'
import { releaseKey } from '../helm/release.js'
import { groupBy, isPresent, unique } from '../kube/collections.js'
import { formatDuration, SECOND } from '../text/duration.js'
import { joinMessage, listUpTo, shortCommit } from '../text/words.js'
import { listChanges, type ChangeList } from './changes.js'
import { describeSubchart } from './subchart.js'

const MAX_DESCRIBED = 2

export interface FindingGroup {
  finding: ReportedFinding
  title: string
  /** What the revision has changed in the finding's subject. */
  changes?: ChangeList
}

/** Objects with the very same finding share an entry, unless the revision has changed different things in them. */
export function groupFindings(
  findings: ReportedFinding[],
  releases: readonly ReleaseSummary[],
  changes?: ReadonlyMap<ReportedFinding, ChangeList>,
): FindingGroup[] {
  const keyOf = (each: ReportedFinding) => [each.level, each.message, each.snippet, changes?.get(each)?.lines].join(' ')
  return [...groupBy(findings, keyOf).values()].map((group) => ({
    finding: group[0],
    title: joinMessage(listUpTo(unique(group.map((each) => labelWithRelease(each, releases))), 2), group[0].message),
    changes: changes?.get(group[0]),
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

/** The lines below a group's title: at most `mostChanges` of what has changed, and then the finding's own details. */
export function detailsOf(
  { finding: { details = [], source }, changes }: FindingGroup,
  mostChanges?: number,
): string[] {
  return [...(changes ? listChanges(changes, mostChanges) : []), ...details, describeSubchart(source)].filter(isPresent)
}

/** A group's log, unless it is a single line that the title quotes. */
export function logOf({ finding: { log = [] }, title }: FindingGroup): string[] {
  return log.length === 1 && log.every((line) => title.endsWith(line.trim())) ? [] : log
}

/** Which release, which revision and chart, in which cluster, and how long it took. */
export function subtitleOf({ mode, releases, context, seconds }: Report): string {
  const which = releases.length > MAX_DESCRIBED ? countReleases(releases) : releases.map(describeRelease).join(', ')
  return [mode, which, context && `context ${context}`, formatDuration(seconds * SECOND)].filter(Boolean).join(' · ')
}

function describeRelease({ namespace, name, revision, chart, chartVersion, commit }: ReleaseSummary): string {
  const facts = [
    revision && `revision ${revision}`,
    chart && `chart ${chart} ${chartVersion ?? ''}`,
    commit && `commit ${shortCommit(commit)}`,
  ].filter(Boolean)
  return `${namespace}/${name}${facts.length ? ` (${facts.join(', ')})` : ''}`
}
