import type { ReportDraft } from '../decision/draft.js'
import { findingsOf } from '../decision/part.js'
import { byImportance, isError, type Finding } from '../findings/finding.js'
import type {
  NotReady,
  ObjectStatus,
  Plan,
  PlannedField,
  ReportedFinding,
  RunResult,
  Subject,
} from '../findings/report.js'
import { belongsTo, subjectKey } from '../findings/subject.js'
import { shortenConflicts } from '../helm/conflicts.js'
import { releaseKey, type ReleaseId } from '../helm/release.js'
import { uniqueBy } from '../kube/collections.js'
import type { Redactor } from '../secrets/redactor.js'
import { formatDuration, SECOND } from '../text/duration.js'
import { printable } from '../text/printable.js'
import { joinMessage, oneLine, truncate, withoutDumps } from '../text/words.js'
import { changesOfFailing } from './changes.js'
import { groupFindings } from './groups.js'
import { joinHeadline, LAYOUT, type LaidOutReport } from './layout.js'
import { releasesWithResults, tallyOf } from './releases.js'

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
}

const MAX_REASON = 600
const MAX_MESSAGE = 1500
const MAX_LOG_LINE = 500
const MAX_VALUE = 200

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
  const findings = findingsOf(draft)
    .sort(byImportance)
    .map((each) => redactFinding(each, redactor))
  const shown = (rows: ObjectStatus[]) =>
    rows.map((row) => ({ ...row, name: shownName(row, redactor), reason: shownSentence(row.reason, redactor) }))
  const objects = shown(draft.rows)

  const title = result === 'pass' ? undefined : groupFindings({ findings, releases })[0]?.title
  const stopped =
    result === 'timeout' &&
    `${run.cancelled ? 'Cancelled' : 'Timed out'} after ${formatDuration(run.decidedAt - startedAt)}`
  const failure = [tallyOf(releases), joinMessage(stopped, title)].filter(Boolean).join('. ')
  const headline = {
    cause: oneLine(printable(result === 'pass' ? (draft.success ?? '') : failure)),
    aftermath: draft.aftermath,
  }
  const reason = joinHeadline(headline, MAX_REASON)
  const changes = changesOfFailing(findings, releases, draft)
  const firstErrors = new Set(uniqueBy(findings.filter(isError), subjectKey))
  const withChanges = (each: ReportedFinding) => {
    const lines = (firstErrors.has(each) && changes.get(subjectKey(each))) || []
    return lines.length ? { ...each, details: [...lines, ...(each.details ?? [])] } : each
  }
  return {
    version: 1,
    mode: run.mode,
    result,
    reason,
    startedAt: new Date(startedAt).toISOString(),
    seconds: Math.round((run.endedAt - startedAt) / 100) / (SECOND / 100),
    context: run.context,
    releases,
    findings: findings.map(withChanges),
    objects,
    notReady: result === 'pass' ? [] : notReady(draft.rowsAtFailure ? shown(draft.rowsAtFailure) : objects, findings),
    plan: draft.plan && redactPlan(draft.plan, redactor),
    [LAYOUT]: { ...headline, headlined: reason === joinHeadline(headline, Infinity) ? title : undefined, changes },
  }
}

/**
 * What the report will name as the cause, redacted. With a `release`, it is the first error about that, if there is
 * one.
 */
export function causeOf({ findings, releases = [] }: ReportDraft, redactor: Redactor, release?: ReleaseId): string {
  const own = findings.filter((each) => release && isError(each) && (!each.release || belongsTo(each, release)))
  const shown = (own.length ? own : findings).toSorted(byImportance).map((each) => redactFinding(each, redactor))
  return truncate(groupFindings({ findings: shown, releases: own.length ? [] : releases })[0]?.title ?? '', MAX_REASON)
}

// Truncation comes after redaction: half a secret would no longer be recognised.
export const shownSentence = (text: string, redactor: Redactor): string =>
  truncate(shortenConflicts(withoutDumps(oneLine(redactor.sentence(text)))), MAX_MESSAGE)

/** A request of `smoke` is named by its URL, whose query may hold a token. */
export const shownName = ({ kind, name }: Subject, redactor: Redactor): string =>
  kind === 'Request' ? redactor.text(name) : name

const onlySubject = ({ release, releaseNamespace, kind, namespace, name }: Subject): Subject => ({
  release,
  releaseNamespace,
  kind,
  namespace,
  name,
})

function redactFinding(
  { level, code, message, details, log, lookAt, fix = lookAt, snippet, source, ...subject }: Finding,
  redactor: Redactor,
): ReportedFinding {
  return {
    level,
    code,
    ...onlySubject(subject),
    name: shownName(subject, redactor),
    message: shownSentence(message, redactor),
    details: details?.length ? details.map((detail) => shownSentence(detail, redactor)) : undefined,
    log:
      log &&
      redactor
        .output(log.join('\n'))
        .split('\n')
        .map((line) => truncate(withoutDumps(line.trimEnd()), MAX_LOG_LINE)),
    // `fix` and `snippet` hold only our own words and the names of objects. Masking a name would spoil the command.
    fix: fix && oneLine(printable(fix)),
    snippet: snippet && printable(snippet),
    source,
  }
}

const redactPlan = ({ summary, changes, hooks }: Plan, redactor: Redactor): Plan => ({
  summary,
  changes: changes.map((change) => redactFields(change, redactor)),
  hooks: hooks?.map((hook) => redactFields(hook, redactor)),
})

function redactFields<T extends { fields: PlannedField[] }>(changed: T, redactor: Redactor): T {
  const value = (text: string | undefined) => text && truncate(redactor.output(text), MAX_VALUE)
  return {
    ...changed,
    fields: changed.fields.map((field) => ({ ...field, before: value(field.before), after: value(field.after) })),
  }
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
