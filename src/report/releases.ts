// A report on several releases: how each has fared, and what belongs to which.
import type { ReportDraft } from '../decision/draft.js'
import type { ReleaseResult, ReleaseSummary, RunResult, Subject } from '../findings/report.js'
import { belongsTo } from '../findings/subject.js'
import { releaseKey } from '../helm/release.js'

export function releasesWithResults(draft: ReportDraft, run: RunResult, ranOutOfTime: boolean): ReleaseSummary[] {
  const { releases = [], judged = [], unchecked = [] } = draft
  const outcomes = new Map(judged.map(({ id, outcome }) => [releaseKey(id), outcome]))
  const resultOf = (key: string): ReleaseResult => {
    const outcome = outcomes.get(key) ?? 'wait'
    if (outcome === 'wait') return run === 'timeout' || ranOutOfTime ? 'timeout' : 'undecided'
    return outcome === 'pass' && unchecked.map(releaseKey).includes(key) ? 'undecided' : outcome
  }
  // A release that is alone shares the step's result, which a deploy command or a cancellation may have decided.
  return releases.map((release) => ({
    ...release,
    result: releases.length === 1 ? run : resultOf(releaseKey(release)),
  }))
}

export const hasFailed = ({ result }: ReleaseSummary): boolean => result !== 'pass' && result !== 'undecided'

/** Returns a tally such as `1 of 21 releases failed`, if there are several releases and any has failed. */
export function tallyOf(releases: readonly ReleaseSummary[]): string | undefined {
  const { length } = releases.filter(hasFailed)
  return length && releases.length > 1 ? `${length} of ${releases.length} releases failed` : undefined
}

export function releaseOf(subject: Subject, releases: readonly ReleaseSummary[]): ReleaseSummary | undefined {
  return releases.find((release) => belongsTo(subject, release))
}
