// The input `test`, for one release.
import { refusalOf, testKey, type Attempt } from '../../decision/action.js'
import { contextFor, durationOf, type Context } from '../../decision/context.js'
import type { Outcome } from '../../decision/outcome.js'
import { part, partOf, type Part } from '../../decision/part.js'
import { finding, type Finding } from '../../findings/finding.js'
import type { ObjectStatus } from '../../findings/report.js'
import type { FindingCode } from '../../findings/table.js'
import { releaseKey, type Release, type StoredRelease } from '../../helm/release.js'
import { kubectl, refKey } from '../../kube/object.js'
import { excuseOf } from '../../readiness/excuse.js'
import { objectFindings, objectStatusOf } from '../../readiness/findings.js'
import type { AssessedRelease } from '../../readiness/readiness.js'
import { SECOND } from '../../text/duration.js'
import { judgeTest, type JudgedTest } from './hook.js'
import { hooksStartedBy, isInTheWay, planTestRun, type Test, type TestRun } from './run.js'

export interface TestResult extends Part {
  /** The run of `helm test`, once Helm may have begun it. */
  run?: TestRun
  helmIsRunning?: boolean
  /** The release is ready, and its tests wait for those of other releases. */
  isQueued?: boolean
  /** A test has failed, and Helm is about to delete what the chart asks it to. */
  helmIsCleaningUp?: boolean
}

/** How long Helm gets to notice that a test has failed, and to end by itself. */
const CLEAN_UP = 5 * SECOND

/**
 * Starts `helm test` once the release is ready, and follows it. It fails if a test fails or can never start, and is an
 * error if Helm cannot run the tests or one is evicted. A release without tests passes. `previous` is the run that the
 * last evaluation returned.
 */
export function assessTests(judged: AssessedRelease, context: Context, previous: TestRun | undefined): TestResult {
  const attempt = context.attempts.get(testKey(judged.id))
  const hasBegun = attempt && attempt.state !== 'outdated' && attempt.state !== 'failed'
  if (!hasBegun || !previous) return partOf(judged.id, () => begin(judged, attempt, context))
  return {
    ...follow(previous, attempt, judged, context),
    isQueued: attempt.state === 'queued' && judged.outcome === 'pass',
  }
}

export const hasTests = ({ hooks }: Release): boolean => hooks.some(({ events }) => events.includes('test'))

function begin(judged: AssessedRelease, attempt: Attempt | undefined, context: Context): TestResult {
  const { id, history, releaseState } = judged
  const only = (outcome: Outcome, code: FindingCode, message: string) =>
    part({ release: id, outcome, findings: [finding(code, { release: id }, message)] })
  // The release's own outcome says why it is not tested.
  if (judged.outcome !== 'pass' || !history || !releaseState) return part()
  const { release } = releaseState
  if (!hasTests(release)) {
    return only('pass', 'tests-not-found', 'has no tests: no template has the annotation helm.sh/hook: test')
  }
  if (release.targetNamespace) {
    const why = `its record is stored apart from its objects, and helm would run the tests in ${id.namespace}`
    return only('error', 'tests-cannot-run', `cannot be tested, because ${why}`)
  }
  if (context.settings.dryRun) return only('pass', 'dry-run', 'its tests were not run (dry run)')
  const run = planTestRun(context, release, history)
  const inTheWay = run.tests.filter(isInTheWay).map((test) => leftFromEarlierRun(test, release))
  if (inTheWay.length) return part({ release: id, outcome: 'error', findings: inTheWay })
  // A Helm that could not connect is no sign that the release is broken.
  const problems = attempt?.state === 'failed' ? attempt.failures.slice(-1) : []
  return { ...only('wait', 'test-unfinished', 'its tests had not begun'), run, actions: [run.action], problems }
}

const leftFromEarlierRun = ({ ref, hook }: Test, release: StoredRelease): Finding =>
  finding(
    'test-left-behind',
    { release, ref, declared: hook },
    'test hook: is left from an earlier run, and Helm does not replace it',
    {
      level: 'error',
      place: 'release',
      anchors: ['hook-delete-policy'],
      fix: 'Add before-hook-creation to its helm.sh/hook-delete-policy, or delete it:',
      snippet: kubectl('delete', ref),
    },
  )

function follow(run: TestRun, attempt: Attempt, { id, releaseState }: AssessedRelease, context: Context): TestResult {
  const { snapshot } = context
  const isSame = releaseState?.release.record.revision === run.release.record.revision
  const started = isSame ? hooksStartedBy(run, releaseState.release, snapshot) : []
  const recorded = new Map(started.map(({ ref, hook }) => [refKey(ref), hook]))
  // Nothing comes after a test that could supply what it lacks.
  const asTests = { ...contextFor('test', context), deploy: undefined }
  const succeeded = attempt.state === 'done'
  const tests = run.tests.map((test) => judgeTest(test, recorded.get(refKey(test.ref)), { run, succeeded }, asTests))

  const refusal = refusalOf(attempt)
  const helmIsRunning = !succeeded && !refusal
  const has = (state: JudgedTest['state']) => tests.some((test) => test.state === state)
  // Helm also calls a test failed that it could not create, which says nothing of the release.
  const wasRun = tests.some(({ state, live, pods }) => state === 'failed' && (live ?? pods.length))
  const evicted = tests.filter(({ state }) => state === 'evicted')
  const hasFailed = wasRun || has('hopeless') || (has('failed') && refusal?.type !== 'forbidden')
  const explained = tests.filter(
    ({ state, causes }) => !['not-run', 'passed', 'evicted'].includes(state) && (!refusal || causes.length),
  )
  const findings = [
    ...explained.flatMap((test) => objectFindings(test, test.state !== 'running')),
    ...evicted.map(evictedFinding),
  ]
  const excuses = explained.map((test) => excuseOf(test, asTests))
  const helmSays =
    refusal?.message ?? (helmIsRunning && `helm test has not ${attempt.state === 'queued' ? 'begun' : 'finished'}`)
  const helmCode = hasFailed ? 'test-failed' : refusal ? 'tests-cannot-run' : 'test-unfinished'
  const result = part({
    release: id,
    outcome: hasFailed ? 'fail' : refusal || evicted.length ? 'error' : helmIsRunning ? 'wait' : 'pass',
    excuse: excuses.every(Boolean) ? excuses[0] : undefined,
    problems: tests.flatMap(({ verdict }) => verdict.problem ?? []),
    findings: findings.length || !helmSays ? findings : [finding(helmCode, { release: id }, helmSays)],
    rows: tests.map(rowOfTest),
    actions: helmIsRunning ? [started.length ? { ...run.action, hook: 'waits' } : run.action] : [],
  })
  return {
    ...result,
    run: { ...run, tests: run.tests.map((test, index) => ({ ...test, pods: tests[index]?.pods ?? [] })) },
    helmIsRunning,
    helmIsCleaningUp: helmIsRunning && has('failed') && durationOf(`test failed ${releaseKey(id)}`, context) < CLEAN_UP,
  }
}

const evictedFinding = (test: JudgedTest): Finding =>
  finding('tests-cannot-run', test, `test hook: ${test.verdict.reason}, so its answer is not known`, {
    place: 'release',
    fix: 'Run the step again.',
  })

const rowOfTest = (test: JudgedTest): ObjectStatus => ({
  ...objectStatusOf({ ...test, hook: undefined }, undefined),
  check: 'test',
  seconds: test.durationMs && Math.round(test.durationMs / 100) / 10,
})
