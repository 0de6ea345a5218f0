import { excerptOf } from '../diagnosis/error-line.js'
import type { Level, Report } from '../findings/report.js'
import { labelOf } from '../findings/subject.js'
import { pluralize } from '../text/words.js'
import { safeLogLine } from './escape.js'
import { detailsOf, logOf, subtitleOf, type FindingGroup } from './groups.js'
import { LAYOUT, type LaidOutReport } from './layout.js'
import { planRows } from './plan.js'

export type Colorize = (style: Level | 'success' | 'faint', text: string) => string

export const noColor: Colorize = (_, text) => text

const MAX_FINDINGS = 50
const MARKS: Record<Level, string> = { error: '✗', warning: '!', notice: 'i' }

/** The lines that a failure should fit into, so that it is taken in at a glance. */
const PAGE = 12

interface Limits {
  changes?: number
  logLines?: number
}

/** Levels of detail, which are tried in order until a failure fits the page. */
const LIMITS: Limits[] = [
  {},
  ...[8, 7, 6, 5, 4, 3].map((logLines) => ({ changes: 3, logLines })),
  { changes: 2, logLines: 3 },
  { changes: 1, logLines: 3 },
  { changes: 1, logLines: 1 },
]

/** The report for a log or a terminal. One with too many findings to fit the page is not shortened. */
export function renderText(report: LaidOutReport, colorize: Colorize = noColor): string[] {
  const mayShorten = report.result !== 'pass' && !report[LAYOUT].showsWholeLogs
  const fitting = mayShorten ? LIMITS.find((limits) => render(report, limits, colorize).length <= PAGE) : undefined
  return render(report, fitting ?? {}, colorize)
}

function render(report: LaidOutReport, limits: Limits, colorize: Colorize): string[] {
  const { groups, headlined, state } = report[LAYOUT]
  const passed = report.result === 'pass'
  const hidden = groups.length - MAX_FINDINGS
  return [
    colorize(passed ? 'success' : 'error', safeLogLine(`${passed ? '✓' : '✗'} ${report.reason}`)),
    ...groups.slice(0, MAX_FINDINGS).flatMap((group) => findingLines(group, group === headlined, limits, colorize)),
    ...(hidden > 0 ? [`and ${pluralize(hidden, 'more finding')}`] : []),
    ...planLines(report),
    ...state.map((sentence) => safeLogLine(`  ${sentence}`)),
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
  if (report.result !== 'pass') return [report.plan.summary, ...rows].map(safeLogLine)
  // The headline of a pass has the summary, so the rows only need to be set apart from the findings.
  return (rows.length && report.findings.length ? ['The plan:', ...rows] : rows).map(safeLogLine)
}

const passedChecks = ({ objects, releases }: Report): string[] =>
  objects
    .filter(({ check, state }) => check && state === 'ready')
    .map((row) => safeLogLine(`  ✓ ${labelOf(row, releases)}: ${row.reason}`))

function findingLines(group: FindingGroup, isHeadline: boolean, limits: Limits, colorize: Colorize): string[] {
  const { level, code, fix, snippet } = group.finding
  const log = limits.logLines ? excerptOf(logOf(group), limits.logLines) : logOf(group)
  // The input `findings` takes the code of a warning or a notice.
  const title = level === 'error' ? group.title : `${group.title} [${code}]`
  return [
    ...(isHeadline ? [] : [colorize(level, safeLogLine(`${MARKS[level]} ${title}`))]),
    ...detailsOf(group, limits.changes).map((detail) => safeLogLine(`    ${detail}`)),
    ...log.map((line) => colorize('faint', safeLogLine(`    │ ${line}`))),
    ...(fix ? [safeLogLine(`    Fix: ${fix}`)] : []),
    ...(snippet?.split('\n').map((line) => safeLogLine(`      ${line}`)) ?? []),
  ]
}
