import type { Level, ObjectStatus, ReleaseResult, Report } from '../findings/report.js'
import { labelOf } from '../findings/subject.js'
import { groupBy } from '../kube/collections.js'
import { pluralize, truncate } from '../text/words.js'
import { codeBlock, codeCell, markdownCell, markdownText } from './escape.js'
import { detailsOf, logOf, subtitleOf, type FindingGroup } from './groups.js'
import { joinHeadline, LAYOUT, type LaidOutReport } from './layout.js'
import { planRows } from './plan.js'
import { releaseRows } from './release-rows.js'
import { hasFailed, releaseOf } from './releases.js'

const RESULT_ICONS: Record<ReleaseResult, string> = {
  pass: '✅',
  fail: '❌',
  timeout: '❌',
  error: '❌',
  undecided: '⏳',
}
const LEVEL_ICONS: Record<Level, string> = { error: '❌', warning: '⚠️', notice: 'ℹ️' }

const MAX_HEADLINE = 260
const MAX_LINKS = 20
/** Beyond this many rows, the releases that did not fail are folded away, so that the cause stays near the top. */
const MAX_OPEN_RELEASES = 25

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

/** Renders the report with as much detail as fits into `maxBytes`. If none fits, it returns the shortest form. */
export function renderMarkdown(report: LaidOutReport, maxBytes: number, notes: string[] = []): string {
  let text = ''
  for (const limits of LIMITS) {
    text = render(report, limits, notes)
    if (Buffer.byteLength(text) <= maxBytes) break
  }
  return text
}

function render(report: LaidOutReport, limits: Limits, notes: string[]): string {
  const { groups: entries, headlined, state } = report[LAYOUT]
  const shown = entries.slice(0, limits.findings)
  const blocks = (chosen: FindingGroup[]) => chosen.flatMap((entry) => findingBlocks(entry, report, limits))
  const isNotice = ({ finding }: FindingGroup) => finding.level === 'notice'
  const notices = shown.filter(isNotice)
  // Notices are folded away beside a failure, or if there are many, since they would bury what matters.
  const foldsNotices = notices.length > (report.result === 'pass' ? 3 : 0)
  const sections = [
    `### ${RESULT_ICONS[report.result]} ${markdownText(joinHeadline(report[LAYOUT], MAX_HEADLINE))}`,
    `<sub>${markdownText(subtitleOf(report))}</sub>`,
    ...blocks(shown.filter((entry) => entry === headlined)),
    ...state.map(markdownText),
    ...releaseTable(report, limits),
    ...links(report),
    ...blocks(shown.filter((entry) => entry !== headlined && !isNotice(entry))),
    ...planTable(report, limits),
    ...checkTable(report, limits),
    ...(foldsNotices ? collapsed(pluralize(notices.length, 'note'), blocks(notices)) : blocks(notices)),
    ...objectTable(report, limits),
    ...leftOut(entries.length - shown.length, 'finding'),
    ...notes.map(markdownText),
  ]
  return `${sections.join('\n\n')}\n`
}

function findingBlocks(group: FindingGroup, report: LaidOutReport, limits: Limits): string[] {
  const {
    title,
    finding: { level, code, fix, snippet },
  } = group
  const log = logOf(group)
  const saidInHeadline = report.reason.length <= MAX_HEADLINE && report[LAYOUT].headlined === group
  return [
    !saidInHeadline &&
      `${LEVEL_ICONS[level]} ${level === 'error' ? `**${markdownText(title)}**` : `${markdownText(title)} (\`${code}\`)`}`,
    detailsOf(group)
      .map((detail) => `- ${markdownText(detail)}`)
      .join('\n'),
    log.length > 0 && codeBlock(log.slice(-limits.logLines).join('\n')),
    fix && `**Fix:** ${markdownText(fix)}`,
    snippet && codeBlock(snippet, /^(kubectl|helm) /.test(snippet) ? 'sh' : 'yaml'),
  ].filter((block): block is string => Boolean(block))
}

function releaseTable(report: LaidOutReport, limits: Limits): string[] {
  const all = releaseRows(report)
  const { headlined } = report[LAYOUT]
  const inHeadline = headlined && releaseOf(headlined.finding, report.releases)
  const shown = all.slice(0, limits.objects)
  const tableOf = (chosen: typeof all) => {
    const rows = chosen.map(({ release, why }) => {
      const { namespace, name, result = 'undecided', revision = '', status } = release
      const cells = [
        `${namespace}/${name}`,
        `${RESULT_ICONS[result]}\u00a0${result}`,
        `${revision}`,
        status,
        release === inHeadline ? 'See above' : truncate(why, 200),
      ]
      return `| ${cells.map(markdownCell).join(' | ')} |`
    })
    const header = ['| Release | Result | Revision | Status | Why |', '| --- | --- | --- | --- | --- |']
    return rows.length ? [[...header, ...rows].join('\n')] : []
  }
  const folded = shown.length > MAX_OPEN_RELEASES ? shown.filter(({ release }) => !hasFailed(release)) : []
  return [
    ...tableOf(shown.slice(0, shown.length - folded.length)),
    ...(folded.length ? collapsed(`${pluralize(folded.length, 'release')} that did not fail`, tableOf(folded)) : []),
    ...leftOut(all.length - shown.length, 'release'),
  ]
}

/** A URL holds only characters that mean nothing in a link: see `inspect/wiring/url.ts`. */
function links({ releases }: Report): string[] {
  const lines = releases.flatMap(({ name, url }) =>
    url ? `🔗 ${releases.length > 1 ? `${markdownText(name)}: ` : ''}<${url}>` : [],
  )
  return lines.length ? [lines.slice(0, MAX_LINKS).join('<br>\n')] : []
}

function planTable(report: LaidOutReport, limits: Limits): string[] {
  if (!report.plan) return []
  const { summary } = report.plan
  const all = planRows(report)
  const rows = all.slice(0, limits.objects).map(({ label, change, fields }) => {
    return `| ${markdownCell(label)} | ${change} | ${fields.map(codeCell).join('<br>')} |`
  })
  return [
    ...(report.reason.length <= MAX_HEADLINE && report.result === 'pass' ? [] : [`**${markdownText(summary)}**`]),
    ...(rows.length ? [['| Object | Change | Fields |', '| --- | --- | --- |', ...rows].join('\n')] : []),
    ...leftOut(all.length - rows.length, 'change'),
  ]
}

/** Tests and requests were asked for, so they are not folded away. If the only one fails, its finding says all. */
function checkTable(report: LaidOutReport, limits: Limits): string[] {
  const checks = report.objects.filter(({ check }) => check)
  return checks.length > 1 || checks.some(({ blocking }) => !blocking) ? table(checks, 'Check', report, limits) : []
}

function objectTable(report: LaidOutReport, limits: Limits): string[] {
  const sorted = report.objects.filter(({ check }) => !check).sort((a, b) => Number(b.blocking) - Number(a.blocking))
  if (!sorted.length) return []
  const states = [...groupBy(sorted, ({ state }) => state)].map(([state, group]) => `${group.length} ${state}`)
  return collapsed(
    `${pluralize(sorted.length, 'object')}: ${states.join(', ')}`,
    table(sorted, 'Object', report, limits),
  )
}

function table(objects: ObjectStatus[], heading: string, { releases }: Report, limits: Limits): string[] {
  const row = (cells: string[]) => `| ${cells.slice(releases.length > 1 ? 0 : 1).join(' | ')} |`
  const rows = objects.slice(0, limits.objects).map((object) => {
    const cells = [object.release, labelOf(object, releases), stateOf(object), truncate(object.reason, 300)]
    return row(cells.map(markdownCell))
  })
  const header = [row(['Release', heading, 'State', 'Why']), row(['---', '---', '---', '---'])]
  return [
    ...(rows.length ? [[...header, ...rows].join('\n')] : []),
    ...leftOut(objects.length - rows.length, heading.toLowerCase()),
  ]
}

const CHECK_STATES: Record<string, string> = { ready: '✅\u00a0passed', idle: 'not run' }

function stateOf({ state, blocking, check }: ObjectStatus): string {
  if (blocking) return `❌\u00a0${state}`
  return (check && CHECK_STATES[state]) ?? state
}

const collapsed = (summary: string, blocks: string[]): string[] => [
  `<details><summary>${summary}</summary>`,
  ...blocks,
  '</details>',
]

const leftOut = (n: number, noun: string): string[] =>
  n ? [`${pluralize(n, `more ${noun}`)} did not fit here. The report file has all.`] : []
