// The report as JUnit XML, with only what both GitLab and Jenkins read.
// See https://docs.gitlab.com/ci/testing/unit_test_reports/
import { isError } from '../findings/finding.js'
import type { ObjectStatus, ReleaseSummary, Report, ReportedFinding } from '../findings/report.js'
import { labelOf, subjectKey } from '../findings/subject.js'
import { releaseKey } from '../helm/release.js'
import { groupBy } from '../kube/collections.js'
import { xmlText } from './escape.js'
import { releaseOf } from './releases.js'

/** The suite of what belongs to no release. */
const OWN_SUITE = 'helm-gate'

interface TestCase {
  name: string
  seconds?: number
  verdict?: { element: 'failure' | 'error' | 'skipped'; message: string } | undefined
  findings: ReportedFinding[]
}

export function renderJUnit(report: Report): string {
  const { releases, result, reason, seconds } = report
  const objects = groupBy(report.objects, (object) => releaseOf(object, releases))
  const findings = groupBy(report.findings, (finding) => releaseOf(finding, releases))
  const suiteOf = (release: ReleaseSummary | undefined) => ({
    name: release ? releaseKey(release) : OWN_SUITE,
    cases: casesOf(objects.get(release) ?? [], findings.get(release) ?? [], release, report),
  })
  const [own, ...others] = [suiteOf(undefined), ...releases.map(suiteOf)]
  const all = () => [own, ...others].flatMap(({ cases }) => cases)
  // A step that failed never shows as green, and a file without cases is an error to Jenkins.
  if (result === 'pass' ? !all().length : !all().some(isFailed)) {
    const verdict = result === 'pass' ? undefined : ({ element: 'failure', message: reason } as const)
    own.cases.push({ name: report.mode || OWN_SUITE, verdict, findings: [] })
  }
  const suites = [...others, ...(own.cases.length ? [own] : [])].flatMap(({ name, cases }) =>
    element(
      'testsuite',
      { name, ...countsOf(cases), skipped: count(cases, 'skipped') },
      cases.flatMap((testCase) => renderCase(testCase, name)),
    ),
  )
  const root = element('testsuites', { name: OWN_SUITE, ...countsOf(all()), time: seconds }, suites)
  return ['<?xml version="1.0" encoding="UTF-8"?>', ...root, ''].join('\n')
}

/** Returns one test case for each object, and one for whatever else has a finding, such as the release itself. */
function casesOf(
  objects: ObjectStatus[],
  findings: ReportedFinding[],
  release: ReleaseSummary | undefined,
  { result, mode }: Report,
): TestCase[] {
  const [rows, remarks] = [groupBy(objects, subjectKey), groupBy(findings, subjectKey)]
  return [...groupBy([...objects, ...findings], subjectKey)].map(([key, [subject]]) => {
    const [row] = rows.get(key) ?? []
    const own = remarks.get(key) ?? []
    const message = own.find(isError)?.message ?? (row?.blocking ? row.reason : undefined)
    const isExcused = result === 'pass' || release?.result === 'undecided'
    const element = isExcused ? 'skipped' : result === 'error' ? 'error' : 'failure'
    const wasNotRun = row?.check && row.state !== 'ready'
    return {
      name: labelOf(subject, release ? [release] : []) || mode || OWN_SUITE,
      seconds: row?.seconds,
      verdict:
        message !== undefined
          ? { element, message }
          : wasNotRun
            ? { element: 'skipped', message: row.reason }
            : undefined,
      findings: own,
    }
  })
}

const count = (cases: TestCase[], wanted: string): number =>
  cases.filter(({ verdict }) => verdict?.element === wanted).length

const isFailed = ({ verdict }: TestCase): boolean => verdict !== undefined && verdict.element !== 'skipped'

const countsOf = (cases: TestCase[]) => ({
  tests: cases.length,
  failures: count(cases, 'failure'),
  errors: count(cases, 'error'),
})

function renderCase(testCase: TestCase, classname: string): string[] {
  const { name, seconds = 0, verdict, findings } = testCase
  const text = findings.map(describeFinding).join('\n\n')
  const children = [
    ...(verdict
      ? [leaf(verdict.element, { message: verdict.message }, isFailed(testCase) ? text || verdict.message : '')]
      : []),
    ...(text && !isFailed(testCase) ? [leaf('system-out', {}, text)] : []),
  ]
  return element('testcase', { name, classname, time: seconds }, children)
}

const describeFinding = ({ level, message, details = [], log = [], fix, snippet }: ReportedFinding): string =>
  [`${level}: ${message}`, ...details, ...log, ...(fix ? [`Fix: ${fix}`] : []), ...(snippet ? [snippet] : [])].join(
    '\n',
  )

type Attributes = Record<string, string | number>

const opening = (tag: string, attributes: Attributes): string =>
  `<${[tag, ...Object.entries(attributes).map(([name, value]) => `${name}="${xmlText(String(value))}"`)].join(' ')}`

const element = (tag: string, attributes: Attributes, children: string[]): string[] =>
  children.length
    ? [`${opening(tag, attributes)}>`, ...children.map((line) => `  ${line}`), `</${tag}>`]
    : [`${opening(tag, attributes)}/>`]

const leaf = (tag: string, attributes: Attributes, text: string): string =>
  `${opening(tag, attributes)}>${xmlText(text)}</${tag}>`
