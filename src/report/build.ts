import type { ReportDraft } from '../decision/draft.js'
import { findingsOf } from '../decision/part.js'
import { byImportance, isError } from '../findings/finding.js'
import type { NotReady, ObjectStatus, ReleaseSummary, Report, ReportedFinding, RunResult } from '../findings/report.js'
import { belongsTo, subjectKey } from '../findings/subject.js'
import { releaseKey, type ReleaseId } from '../helm/release.js'
import { isPresent, uniqueBy } from '../kube/collections.js'
import type { Redactor } from '../secrets/redactor.js'
import { formatDuration, SECOND } from '../text/duration.js'
import { printable } from '../text/printable.js'
import { joinMessage, oneLine, truncate } from '../text/words.js'
import { changesBehind, listChanges } from './changes.js'
import { groupFindings } from './groups.js'
import { joinHeadline, LAYOUT, type LaidOutReport, type Layout } from './layout.js'
import { saidOnce } from './once.js'
import { onlySubject, redactFields, redactFinding, redactPlan, shownName, shownSentence } from './redact.js'
import { releasesWithResults, tallyOf } from './releases.js'
import { shippedBesideFailure, shippedLine } from './shipped.js'

export interface RunInfo {
  result: RunResult
  mode: string
  context: string
  startedAt: number
  /** When the result was known, which is before any clean-up. */
  decidedAt: number
  endedAt: number
  cancelled: boolean
  /** Whether the wait went on until the deadline. That can be so even if the step has failed for another reason. */
  ranOutOfTime?: boolean
  /** The input `log-lines` was given. */
  showsWholeLogs?: boolean
}

const MAX_REASON = 600

/**
 * Builds the report from a draft: it orders the findings, redacts and shortens their texts, and writes the headline.
 * Every form of the report is rendered from its result, so that none gets round redaction.
 */
export function buildReport(draft: ReportDraft, run: RunInfo, redactor: Redactor): LaidOutReport {
  const { result, startedAt } = run
  const releases = releasesWithResults(draft, result, run.ranOutOfTime === true).map((release) => {
    const { changes, since } = draft.changes?.get(releaseKey(release)) ?? {}
    return { ...release, changes: changes?.map((change) => redactFields(change, redactor)), changedSince: since }
  })
  const ordered = findingsOf(draft).sort(byImportance)
  const findings = ordered.map((each) => redactFinding(each, redactor))
  const shown = (rows: ObjectStatus[]) =>
    rows.map((row) => ({ ...row, name: shownName(row, redactor), reason: shownSentence(row.reason, redactor) }))
  const objects = shown(draft.rows)
  const firstErrors = uniqueBy(findings.filter(isError), subjectKey)
  const changes = new Map(firstErrors.map((error) => [error, changesBehind(error, releases, draft)]))
  const withChanges = (each: ReportedFinding) => {
    const lines = listChanges(changes.get(each) ?? { lines: [] })
    return lines.length ? { ...each, details: [...lines, ...(each.details ?? [])] } : each
  }

  const title = result === 'pass' ? undefined : groupFindings(findings, releases)[0]?.title
  const headline = { cause: causeInHeadline(title, draft, releases, run), aftermath: draft.aftermath }
  const report: Report = {
    version: 1,
    mode: run.mode,
    result,
    reason: joinHeadline(headline, MAX_REASON),
    startedAt: new Date(startedAt).toISOString(),
    seconds: Math.round((run.endedAt - startedAt) / 100) / (SECOND / 100),
    context: run.context,
    releases,
    findings: findings.map(withChanges),
    objects,
    notReady: result === 'pass' ? [] : notReady(draft.rowsAtFailure ? shown(draft.rowsAtFailure) : objects, findings),
    plan: draft.plan && redactPlan(draft.plan, redactor),
  }

  const groups = groupFindings(saidOnce(ordered, findings, redactor), releases, changes)
  const isWhole = report.reason === joinHeadline(headline, Infinity)
  const ofRollbacks = findings.filter((_, index) => ordered[index]?.repeats === 'headline')
  const layout: Layout = {
    ...headline,
    groups,
    headlined: groups.find((group) => isWhole && group.title === title),
    state: stateOfProduction(report, ofRollbacks, draft),
    showsWholeLogs: run.showsWholeLogs === true,
  }
  return { ...report, [LAYOUT]: layout }
}

/** What the headline leaves unsaid about production: the details of the rollbacks, and what has shipped. */
function stateOfProduction(report: Report, ofRollbacks: ReportedFinding[], { judged }: ReportDraft): string[] {
  const deployed = new Set(judged?.filter(({ own }) => own?.length).map(({ id }) => releaseKey(id)))
  return [
    ...ofRollbacks.flatMap(({ details = [] }) => details),
    ...shippedBesideFailure(report, deployed),
    shippedLine(report),
  ].filter(isPresent)
}

/** The first part of the headline. `title` is that of the most important finding. */
function causeInHeadline(
  title: string | undefined,
  draft: ReportDraft,
  releases: ReleaseSummary[],
  run: RunInfo,
): string {
  const stopped =
    run.result === 'timeout' &&
    `${run.cancelled ? 'Cancelled' : 'Timed out'} after ${formatDuration(run.decidedAt - run.startedAt)}`
  const failure = [tallyOf(releases), joinMessage(stopped, title)].filter(Boolean).join('. ')
  return oneLine(printable(run.result === 'pass' ? (draft.success ?? '') : failure))
}

/**
 * What the report will name as the cause, redacted. With a `release`, it is the first error about that, if there is
 * one.
 */
export function causeOf({ findings, releases = [] }: ReportDraft, redactor: Redactor, release?: ReleaseId): string {
  const own = findings.filter((each) => release && isError(each) && (!each.release || belongsTo(each, release)))
  const shown = (own.length ? own : findings).toSorted(byImportance).map((each) => redactFinding(each, redactor))
  return truncate(groupFindings(shown, own.length ? [] : releases)[0]?.title ?? '', MAX_REASON)
}

function notReady(objects: ObjectStatus[], findings: ReportedFinding[]): NotReady[] {
  const errors = findings.filter(({ level, kind }) => level === 'error' && kind)
  const order = new Map(uniqueBy(errors, subjectKey).map((finding, index) => [subjectKey(finding), index]))
  const entries = [
    ...objects.filter(({ blocking }) => blocking).map((o) => ({ ...onlySubject(o), state: o.state, reason: o.reason })),
    ...errors.map((finding) => ({ ...onlySubject(finding), state: 'failed', reason: finding.message })),
  ]
  const position = (entry: NotReady) => order.get(subjectKey(entry)) ?? order.size
  return uniqueBy(entries, subjectKey).sort((a, b) => position(a) - position(b))
}
