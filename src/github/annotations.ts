import { error, warning, type AnnotationProperties } from '@actions/core'
import { existsSync, readFileSync } from 'node:fs'
import { isAbsolute, join, relative, sep } from 'node:path'
import type { ReportedFinding, Report } from '../findings/report.js'
import { groupBy, unique } from '../kube/collections.js'
import { safeLogLine } from '../report/escape.js'
import { labelWithRelease } from '../report/groups.js'
import { releaseOf } from '../report/releases.js'
import { describeSubchart } from '../report/subchart.js'
import { templateLine } from '../report/template-line.js'
import { decodeText } from '../text/encoding.js'
import { joinMessage, listUpTo, pluralize, truncate } from '../text/words.js'
import { ChartFinder } from './chart-finder.js'

/** GitHub drops a step's annotations beyond this many of each level. */
const PER_LEVEL = 10
const MAX_LENGTH = 4000

/** Annotates the most important findings. Returns a note on those that were left out, if any. */
export function annotate(report: Report, workspace: string, chartPath: string | undefined): string[] {
  const charts = new ChartFinder(workspace, chartPath)
  let leftOut = 0
  // Notes are for the summary: an annotation asks for attention.
  for (const [level, write] of Object.entries({ error, warning })) {
    const placed = report.findings
      .filter((finding) => finding.level === level)
      .map((finding) => ({ finding, position: positionOf(finding, report, charts, workspace) }))
    // Releases of one chart, such as preview environments, share its faults, so they share an annotation.
    const groups = [...groupBy(placed, ({ finding, position }) => JSON.stringify([finding.message, position])).values()]
    leftOut += groups.slice(PER_LEVEL).flat().length
    for (const group of groups.slice(0, PER_LEVEL)) {
      const [{ finding, position }] = group
      const label = listUpTo(unique(group.map((each) => labelWithRelease(each.finding, report.releases))), 2)
      write(textOf(finding, label), { title: label || 'helm-gate', ...position })
    }
  }
  return leftOut
    ? [`${pluralize(leftOut, 'finding')} got no annotation, since GitHub shows ${PER_LEVEL} of each level for a step.`]
    : []
}

function textOf({ message, source, fix, snippet }: ReportedFinding, label: string): string {
  const lines = [joinMessage(label, message), describeSubchart(source), fix && `Fix: ${fix}`, snippet].filter(Boolean)
  return truncate(lines.join('\n').split('\n').map(safeLogLine).join('\n'), MAX_LENGTH)
}

function positionOf(
  finding: ReportedFinding,
  { releases }: Report,
  charts: ChartFinder,
  workspace: string,
): AnnotationProperties {
  const version = releaseOf(finding, releases)?.chartVersion
  for (const { path, dependencyLine } of finding.source ? charts.locationsOf(finding.source.template, version) : []) {
    const file = relative(workspace, path)
    if (!file || file.startsWith('..') || isAbsolute(file)) continue
    const startLine = dependencyLine ?? templateLine(decodeText(readFileSync(path)), finding)
    return { file: pathInRepository(workspace, file.split(sep)), startLine }
  }
  return {}
}

/** GitHub wants the path from the repository's root, which a checkout with `path:` puts below the workspace. */
function pathInRepository(workspace: string, parts: string[]): string {
  const depth = parts.findIndex((_, index) => existsSync(join(workspace, ...parts.slice(0, index), '.git')))
  return parts.slice(Math.max(depth, 0)).join('/')
}
