import { count } from '../text/words.js'
import { logLine } from './escape.js'
import { bylineOf, entriesOf, type Entry } from './groups.js'
import type { Level, Report } from './report.js'

export type Paint = (style: Level | 'success' | 'faint', text: string) => string

export const plain: Paint = (_, text) => text

const MAX_FINDINGS = 50
const MARKS: Record<Level, string> = { error: '✗', warning: '!', notice: 'i' }

/** The report for a log or a terminal. */
export function renderText(report: Report, paint: Paint = plain): string[] {
  const entries = entriesOf(report)
  const passed = report.result === 'pass'
  const hidden = entries.length - MAX_FINDINGS
  return [
    paint(passed ? 'success' : 'error', logLine(`${passed ? '✓' : '✗'} ${report.reason}`)),
    ...entries.slice(0, MAX_FINDINGS).flatMap((entry) => findingLines(entry, report, paint)),
    ...(hidden > 0 ? [`and ${count(hidden, 'more finding')}`] : []),
    paint('faint', logLine(bylineOf(report))),
  ]
}

function findingLines({ finding, title }: Entry, { reason }: Report, paint: Paint): string[] {
  const { level, details = [], log = [], fix, snippet } = finding
  return [
    ...(reason.endsWith(title) ? [] : [paint(level, logLine(`${MARKS[level]} ${title}`))]),
    ...details.map((detail) => logLine(`    ${detail}`)),
    ...log.map((line) => paint('faint', logLine(`    │ ${line}`))),
    ...(fix ? [logLine(`    Fix: ${fix}`)] : []),
    ...(snippet?.split('\n').map((line) => logLine(`      ${line}`)) ?? []),
  ]
}
