import type { ReportedFinding } from '../findings/report.js'

/**
 * The line of a template that a finding is about, counted from 1. A template is not YAML until it is rendered, so this
 * reads it as text: the document of that kind and name, then the container, then the first anchor that is there.
 */
export function templateLine(template: string, { kind, name, source }: ReportedFinding): number {
  if (source?.line) return source.line
  const lines = template.split('\n').map((text, index) => ({ text, number: index + 1 }))
  const documents: (typeof lines)[] = [[]]
  for (const line of lines) {
    if (line.text.startsWith('---')) documents.push([])
    else if (!/^\s*#/.test(line.text)) documents.at(-1)?.push(line)
  }
  const field = (key: string, value: string) => {
    const pattern = new RegExp(String.raw`\b${key}"?:\s*["']?${value.replace(/\W/g, '\\$&')}(?![\w.-])`)
    return ({ text }: { text: string }) => pattern.test(text)
  }
  // An indented `kind:` refers to another object, as in an autoscaler's target.
  const declaresKind = (line: { text: string }) => /^\S/.test(line.text) && field('kind', kind)(line)
  const ofKind = documents.filter((document) => document.some(declaresKind))
  const suffix = `-${name.split('-').at(-1)}`
  const document =
    ofKind.find((candidate) => candidate.some(field('name', name))) ??
    ofKind.find((candidate) => candidate.some(({ text }) => /^ {0,2}name:/.test(text) && text.includes(suffix))) ??
    ofKind[0] ??
    lines

  const containersAt = document.findIndex(({ text }) => /containers"?:/i.test(text))
  const containerAt = source?.container
    ? document.findIndex((line, index) => index > containersAt && field('name', source.container ?? '')(line))
    : -1
  // A container whose name is computed is far more often the main one than an init container.
  const mainAt = source?.container ? document.findIndex(({ text }) => /\bcontainers"?:/.test(text)) : -1
  const scopes = [document.slice(Math.max(containerAt >= 0 ? containerAt : mainAt, 0)), document]
  const anchored = (source?.anchors ?? []).flatMap((anchor) =>
    scopes.map((scope) => scope.find(({ text }) => text.includes(anchor))),
  )
  return (anchored.find(Boolean) ?? document.find(field('kind', kind)))?.number ?? 1
}
