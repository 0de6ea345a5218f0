import { error, warning, type AnnotationProperties } from '@actions/core'
import { readFileSync } from 'node:fs'
import { isAbsolute, relative, sep } from 'node:path'
import { groupBy } from '../kube/collections.js'
import { safeLogLine } from '../report/escape.js'
import { labelOf, type Finding, type Report } from '../report/report.js'
import { describeSubchart } from '../report/subchart.js'
import { templateLine } from '../report/template-line.js'
import { decodeText } from '../text/encoding.js'
import { joinMessage, pluralize, truncate } from '../text/words.js'
import { ChartFinder } from './chart-finder.js'

/** GitHub drops what a step writes beyond these. */
const PER_LEVEL = 10
const MAX_LENGTH = 4000

/** Annotates the most important findings. Returns a note on those that were left out, if any. */
export function annotate(report: Report, workspace: string, chartPath: string | undefined): string[] {
  const charts = new ChartFinder(workspace, chartPath)
  // Notes are for the summary: an annotation asks for attention.
  const byLevel = groupBy(
    report.findings.filter(({ level }) => level !== 'notice'),
    ({ level }) => level,
  )
  let leftOut = 0
  for (const [level, findings] of byLevel) {
    leftOut += Math.max(findings.length - PER_LEVEL, 0)
    for (const finding of findings.slice(0, PER_LEVEL)) {
      const label = labelOf(finding, report.releases)
      const lines = [
        joinMessage(label, finding.message),
        describeSubchart(finding.source),
        finding.fix && `Fix: ${finding.fix}`,
        finding.snippet,
      ].filter(Boolean)
      const write = level === 'error' ? error : warning
      write(truncate(lines.join('\n').split('\n').map(safeLogLine).join('\n'), MAX_LENGTH), {
        title: label || 'helm-gate',
        ...positionOf(finding, report, charts, workspace),
      })
    }
  }
  return leftOut
    ? [`${pluralize(leftOut, 'finding')} got no annotation, since GitHub shows ${PER_LEVEL} of each level for a step.`]
    : []
}

function positionOf(
  finding: Finding,
  { releases }: Report,
  charts: ChartFinder,
  workspace: string,
): AnnotationProperties {
  const version = releases.find(({ name }) => name === finding.release)?.chartVersion
  for (const { path, dependencyLine } of finding.source ? charts.locationsOf(finding.source.template, version) : []) {
    const file = relative(workspace, path)
    if (!file || file.startsWith('..') || isAbsolute(file)) continue
    const startLine = dependencyLine ?? templateLine(decodeText(readFileSync(path)), finding)
    return { file: file.replaceAll(sep, '/'), startLine }
  }
  return {}
}
