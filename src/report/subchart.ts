import type { ReportedFinding } from '../findings/report.js'

/** Names the subchart and the template of a source such as `shop/charts/db/templates/service.yaml`, if it is in one. */
export function describeSubchart(source: ReportedFinding['source']): string | undefined {
  const [, charts, template] = /^[^/]+\/((?:charts\/[^/]+\/)+)(.+)$/.exec(source?.template ?? '') ?? []
  if (!charts) return undefined
  const names = charts.split('/').filter((_, index) => index % 2)
  return `It comes from ${template}${source?.line ? `:${source.line}` : ''} in the subchart ${names.join('/')}.`
}

/**
 * The line that names a dependency in Chart.yaml or requirements.yaml, counted from 1. A chart may be listed several
 * times under different aliases, so `occurrence` says which entry of that name is meant, counted from 0.
 */
export function dependencyLine(text: string, name: string, occurrence: number): number {
  const lines = text.split('\n').map((line) => line.replace(/(^|\s)#.*/, ''))
  const start = lines.findIndex((line) => /^["']?dependencies["']?\s*:/.test(line))
  const pattern = new RegExp(String.raw`\bname["']?\s*:\s*["']?${name.replace(/\W/g, '\\$&')}(?![\w.-])`, 'g')
  const naming = lines.flatMap((line, index) => (index < start ? [] : [...line.matchAll(pattern)].map(() => index)))
  return (naming[occurrence] ?? Math.max(start, 0)) + 1
}
