import { groupBy } from '../kube/collections.js'
import { pluralize, truncate } from '../text/words.js'
import { codeBlock, markdownCell, markdownText } from './escape.js'
import { groupFindings, subtitleOf, type FindingGroup } from './groups.js'
import { labelOf, type Level, type Report, type RunResult } from './report.js'
import { timelineOf } from './timeline.js'

const RESULT_ICONS: Record<RunResult, string> = { pass: '✅', fail: '❌', timeout: '❌', error: '❌' }
const LEVEL_ICONS: Record<Level, string> = { error: '❌', warning: '⚠️', notice: 'ℹ️' }

interface Limits {
  findings: number
  logLines: number
  objects: number
}

/** Levels of detail, which are tried in order until the summary fits. */
const LIMITS: Limits[] = [
  { findings: 50, logLines: 1000, objects: 1000 },
  { findings: 20, logLines: 50, objects: 200 },
  { findings: 10, logLines: 20, objects: 50 },
  { findings: 3, logLines: 10, objects: 0 },
  { findings: 0, logLines: 0, objects: 0 },
]

export function renderMarkdown(report: Report, maxBytes: number, notes: string[] = []): string {
  let text = ''
  for (const limits of LIMITS) {
    text = render(report, limits, notes)
    if (Buffer.byteLength(text) <= maxBytes) break
  }
  return text
}

function render(report: Report, limits: Limits, notes: string[]): string {
  const entries = groupFindings(report)
  const shown = entries.slice(0, limits.findings)
  const blocks = (chosen: FindingGroup[]) => chosen.flatMap((entry) => findingBlocks(entry, report, limits))
  const allNotices = shown.filter(({ finding }) => finding.level === 'notice')
  // Beside a failure, or in numbers, they would bury what matters.
  const notices = report.result !== 'pass' || allNotices.length > 3 ? allNotices : []
  const timeline = timelineOf(report)
  const sections = [
    `### ${RESULT_ICONS[report.result]} ${markdownText(truncate(report.reason, 260))}`,
    `<sub>${markdownText(subtitleOf(report))}</sub>`,
    ...blocks(shown.filter((entry) => !notices.includes(entry))),
    ...(notices.length ? collapsed(pluralize(notices.length, 'note'), blocks(notices)) : []),
    ...objectTable(report, limits),
    ...(timeline ? collapsed('Timeline', [timeline]) : []),
    ...leftOut(entries.length - shown.length, 'finding'),
    ...notes.map(markdownText),
  ]
  return `${sections.join('\n\n')}\n`
}

function findingBlocks({ finding, title }: FindingGroup, { reason }: Report, limits: Limits): string[] {
  const { level, details = [], log, fix, snippet } = finding
  const saidInHeadline = reason.length <= 260 && reason.endsWith(title)
  return [
    !saidInHeadline &&
      `${LEVEL_ICONS[level]} ${level === 'error' ? `**${markdownText(title)}**` : markdownText(title)}`,
    details.map((detail) => `- ${markdownText(detail)}`).join('\n'),
    log && codeBlock(log.slice(-limits.logLines).join('\n')),
    fix && `**Fix:** ${markdownText(fix)}`,
    snippet && codeBlock(snippet, /^(kubectl|helm) /.test(snippet) ? 'sh' : 'yaml'),
  ].filter((block): block is string => Boolean(block))
}

function objectTable({ objects, releases }: Report, limits: Limits): string[] {
  if (!objects.length) return []
  const sorted = objects.toSorted((a, b) => Number(b.blocking) - Number(a.blocking))
  const several = releases.length > 1
  const row = (cells: string[]) => `| ${cells.slice(several ? 0 : 1).join(' | ')} |`
  const rows = sorted
    .slice(0, limits.objects)
    .map((object) =>
      row(
        [
          object.release,
          labelOf(object, releases),
          object.blocking ? `❌\u00a0${object.state}` : object.state,
          truncate(object.reason, 300),
        ].map(markdownCell),
      ),
    )
  const table = [row(['Release', 'Object', 'State', 'Why']), row(['---', '---', '---', '---']), ...rows].join('\n')
  const states = [...groupBy(sorted, ({ state }) => state)].map(([state, group]) => `${group.length} ${state}`)
  return collapsed(`${pluralize(objects.length, 'object')}: ${states.join(', ')}`, [
    ...(rows.length ? [table] : []),
    ...leftOut(objects.length - rows.length, 'object'),
  ])
}

const collapsed = (summary: string, blocks: string[]): string[] => [
  `<details><summary>${summary}</summary>`,
  ...blocks,
  '</details>',
]

const leftOut = (n: number, noun: string): string[] =>
  n ? [`${pluralize(n, `more ${noun}`)} did not fit here. The report file has all.`] : []
