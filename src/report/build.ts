import { uniqueBy } from '../model/collections.js'
import { formatDuration, SECOND } from '../text/duration.js'
import { chain, clip, oneLine } from '../text/words.js'
import { RANK, type Assessment, type RankedFinding } from './assessment.js'
import { createRedactor, printable, type Redactor } from '../text/redact.js'
import { entriesOf } from './outline.js'
import { NO_SUBJECT, subjectKey, subjectOf } from './report.js'
import type { Finding, Level, NotReady, ObjectStatus, Report, RunResult } from './report.js'

export interface Run {
  mode: string
  context: string
  startedAt: number
  endedAt: number
  cancelled: boolean
}

const LEVELS: Level[] = ['error', 'warning', 'notice']
const MAX_MESSAGE = 1500
const MAX_LOG_LINE = 500

/** The one way from what a mode found to what anybody sees, so that nothing gets round redaction. */
export function buildReport(assessment: Assessment, run: Run): Report {
  const { releases, outcome } = assessment
  const redactor = createRedactor(assessment.secrets)
  const findings = assessment.findings
    .toSorted((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level) || a.rank - b.rank)
    .map((finding) => redactFinding(finding, redactor))
  const objects = assessment.objects.map((object) => ({ ...object, reason: sentence(object.reason, redactor) }))
  const result: RunResult = outcome === 'wait' ? 'timeout' : outcome
  const elapsed = run.endedAt - run.startedAt

  const cause = entriesOf({ findings, releases })[0]?.title
  const stopped =
    result === 'timeout' && `${run.cancelled ? 'Cancelled' : 'Timed out'} after ${formatDuration(elapsed)}`
  return {
    version: 1,
    mode: run.mode,
    result,
    reason: clip(oneLine(printable(result === 'pass' ? assessment.success : chain(stopped, cause))), 600),
    startedAt: new Date(run.startedAt).toISOString(),
    seconds: Math.round(elapsed / 100) / (SECOND / 100),
    context: run.context,
    releases,
    findings,
    objects,
    notReady: result === 'pass' ? [] : notReady(objects, findings),
  }
}

/** For a run that ended before it could look at anything. */
export function errorAssessment(message: string): Assessment {
  const findings: RankedFinding[] = [{ ...NO_SUBJECT, level: 'error', rank: RANK.access, message }]
  return { outcome: 'error', success: '', releases: [], objects: [], findings, secrets: [] }
}

// Clipping comes after redaction: half a secret would no longer be recognised.
const sentence = (text: string, redactor: Redactor): string => clip(oneLine(redactor(text)), MAX_MESSAGE)

function redactFinding(
  { level, message, details, log, fix, snippet, source, ...subject }: RankedFinding,
  redactor: Redactor,
): Finding {
  return {
    level,
    ...subjectOf(subject.release, subject),
    message: sentence(message, redactor),
    details: details?.length ? details.map((detail) => sentence(detail, redactor)) : undefined,
    log: log?.map((line) => clip(redactor(line).trimEnd().replaceAll('\n', ' '), MAX_LOG_LINE)),
    // These two are our own words and the names of objects. Masking a name would only spoil the command.
    fix: fix && oneLine(printable(fix)),
    snippet: snippet && printable(snippet),
    source,
  }
}

function notReady(objects: ObjectStatus[], findings: Finding[]): NotReady[] {
  const errors = findings.filter(({ level, kind }) => level === 'error' && kind)
  const order = new Map(uniqueBy(errors, subjectKey).map((finding, index) => [subjectKey(finding), index]))
  const entries = [
    ...objects
      .filter(({ blocking }) => blocking)
      .map((o) => ({ ...subjectOf(o.release, o), state: o.state, reason: o.reason })),
    ...errors.map((finding) => ({ ...subjectOf(finding.release, finding), state: 'failed', reason: finding.message })),
  ]
  const position = (entry: NotReady) => order.get(subjectKey(entry)) ?? order.size
  return uniqueBy(entries, subjectKey).sort((a, b) => position(a) - position(b))
}
