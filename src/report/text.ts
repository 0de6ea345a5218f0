import type { Level, Report } from '../findings/report.js'
import { labelOf } from '../findings/subject.js'
import { pluralize } from '../text/words.js'
import { shippedLine } from './changes.js'
import { safeLogLine } from './escape.js'
import { detailsOf, groupFindings, subtitleOf, type FindingGroup } from './groups.js'
import { LAYOUT, type LaidOutReport } from './layout.js'
import { planRows } from './plan.js'

export type Colorize = (style: Level | 'success' | 'faint', text: string) => string

export const noColor: Colorize = (_, text) => text

const MAX_FINDINGS = 50
const MARKS: Record<Level, string> = { error: '✗', warning: '!', notice: 'i' }

/** The report for a log or a terminal. */
export function renderText(report: LaidOutReport, colorize: Colorize = noColor): string[] {
  const entries = groupFindings(report, report[LAYOUT].changes)
  const passed = report.result === 'pass'
  const shipped = shippedLine(report)
  const hidden = entries.length - MAX_FINDINGS
  return [
    colorize(passed ? 'success' : 'error', safeLogLine(`${passed ? '✓' : '✗'} ${report.reason}`)),
    ...entries.slice(0, MAX_FINDINGS).flatMap((entry) => findingLines(entry, report, colorize)),
    ...(hidden > 0 ? [`and ${pluralize(hidden, 'more finding')}`] : []),
    ...planLines(report),
    ...(shipped ? [safeLogLine(`  ${shipped}`)] : []),
    ...passedChecks(report).slice(0, MAX_FINDINGS),
    ...report.releases.flatMap(({ name, url }) => (url ? safeLogLine(`  ${name} is at ${url}`) : [])),
    colorize('faint', safeLogLine(subtitleOf(report))),
  ]
}

function planLines(report: Report): string[] {
  if (!report.plan) return []
  const rows = planRows(report).flatMap(({ label, change, fields }) => [
    `  ${label}: ${change}`,
    ...fields.map((field) => `      ${field}`),
  ])
  return [
    ...(report.result === 'pass' && !(rows.length && report.findings.length) ? [] : [report.plan.summary]),
    ...rows,
  ].map(safeLogLine)
}

const passedChecks = ({ objects, releases }: Report): string[] =>
  objects
    .filter(({ check, state }) => check && state === 'ready')
    .map((row) => safeLogLine(`  ✓ ${labelOf(row, releases)}: ${row.reason}`))

function findingLines({ finding, title }: FindingGroup, report: LaidOutReport, colorize: Colorize): string[] {
  const { level, log = [], fix, snippet } = finding
  return [
    ...(report[LAYOUT].headlined === title ? [] : [colorize(level, safeLogLine(`${MARKS[level]} ${title}`))]),
    ...detailsOf(finding).map((detail) => safeLogLine(`    ${detail}`)),
    ...log.map((line) => colorize('faint', safeLogLine(`    │ ${line}`))),
    ...(fix ? [safeLogLine(`    Fix: ${fix}`)] : []),
    ...(snippet?.split('\n').map((line) => safeLogLine(`      ${line}`)) ?? []),
  ]
}
