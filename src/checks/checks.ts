// The inputs `test`, `smoke` and `check`: the releases are ready, but do they work?
import type { Assessment } from '../decision/assessment.js'
import { contextFor, type Context } from '../decision/context.js'
import type { Settings } from '../decision/settings.js'
import { releaseKey } from '../helm/release.js'
import type { PodPort } from '../kube/snapshot.js'
import { addParts } from '../readiness/parts.js'
import { assessReadiness, type AssessedRelease, type Readiness } from '../readiness/readiness.js'
import { tellRestarts } from '../readiness/recent-crashes.js'
import { pluralize } from '../text/words.js'
import { assessCheck, destinationOf, type CheckState } from './command.js'
import type { TestRun } from './helm-test/run.js'
import { assessTests, hasTests, type TestResult } from './helm-test/tests.js'
import { unprovenPort } from './smoke/reach.js'
import { assessRequest, requestKey, type Asking, type SmokeResult } from './smoke/request.js'
import { placesOf, possiblePlacesOf } from './smoke/target.js'

export interface Checked extends Readiness {
  tests: TestResult[]
  /**
   * The run of `helm test` for each release. It is kept here, since a release is missing from `tests` while its records
   * cannot be listed.
   */
  runs: ReadonlyMap<string, TestRun>
  requests: Requests
  /** Where `check-url` leads now. */
  destination: PodPort | undefined
}

/** The result of each request of `smoke`, by `requestKey`. */
export type Requests = ReadonlyMap<string, SmokeResult>

/**
 * Lists as `unchecked` the ready releases that have checks to come. The checks begin only once all releases are ready,
 * and until then such a release has not passed.
 */
export function markUnchecked(readiness: Readiness, { test, smoke, check }: Settings): Readiness {
  const { judged } = readiness
  const requested = smoke.flatMap((request) => possiblePlacesOf(request, judged)).map(({ owner }) => owner)
  const unchecked = judged.filter(
    (each) =>
      each.outcome === 'pass' &&
      (check !== undefined || requested.includes(each) || (test && each.release && hasTests(each.release))),
  )
  return { ...readiness, unchecked: unchecked.map(({ id }) => id) }
}

/**
 * Judges `test`, `smoke` and `check` in that order, and returns the runs of `helm test` to start. `ready` is the
 * assessment that passed, and `command` the state of `check` once it runs. It passes only if the releases are still
 * ready, and at the same revision, at the end.
 */
export function assessChecks(
  given: Context,
  ready: Assessment,
  previous: Checked | undefined,
  command?: CheckState,
): Checked {
  const context = given.settings.waits ? given : contextFor('checksOfVerify', given)
  const { settings } = context
  const now = assessReadiness(context)
  const { judged } = now
  const readiness = now.outcome === 'pass' ? { ...now, ...ready, judged, actions: [] } : now

  const runs = new Map(previous?.runs)
  const tests = (settings.test ? judged : []).map((release) =>
    assessTests(release, context, runs.get(releaseKey(release.id))),
  )
  for (const { run } of tests) if (run) runs.set(releaseKey(run.release), run)
  const tested = addParts(readiness, tests)
  const requests = assessRequests(tested, context, previous?.requests, 'this version')
  const requested = addParts(tested, [...requests.values()])
  const url = settings.checkUrl && destinationOf(settings.checkUrl, requested, context)
  // Once the command runs, it is the one to say whether it could do without a pod for a while.
  const own = command
    ? assessCheck(command, requested, url?.release, context)
    : url && requested.outcome === 'pass'
      ? [url]
      : []
  const checked = tellRestarts(addParts(requested, own), context)

  const awaitsCommand = settings.check !== undefined && command?.exit === undefined && !settings.dryRun
  const passed = (kind: 'test' | 'request') => {
    const { length } = checked.rows.filter((row) => row.check === kind && row.state === 'ready')
    return length ? `${pluralize(length, kind)} passed` : []
  }
  const reached = command && checked.outcome === 'pass' ? url?.to : undefined
  return {
    ...checked,
    findings: [...checked.findings, ...(reached ? unprovenPort(reached, context.now) : [])],
    success: [checked.success, passed('test'), passed('request'), command ? 'the check passed' : []].flat().join(', '),
    unchecked: [
      ...tests.flatMap(({ isQueued, release }) => (isQueued && release) || []),
      ...checked.judged.filter(({ outcome }) => awaitsCommand && outcome === 'pass').map(({ id }) => id),
    ],
    tests,
    runs,
    requests,
    destination: url?.to,
  }
}

/** Judges each request of `smoke` in each namespace that it applies to. One that has passed is not sent again. */
export function assessRequests(
  readiness: Readiness,
  context: Context,
  previous: Requests | undefined,
  asking: Asking,
): Requests {
  return new Map(
    context.settings.smoke.flatMap((request) =>
      placesOf(context.snapshot, request, readiness.judged).map((place) => {
        const key = requestKey(request, place)
        return [key, assessRequest(request, place, readiness, context, previous?.get(key), asking)] as const
      }),
    ),
  )
}

/**
 * Sends the requests of `smoke` to a release as it runs before a deploy. Returns the keys of those that pass, and
 * whether any fails. A request may be meant for the version to come, so only no answer or a 5xx counts as a failure.
 */
export function tryRequests(
  running: AssessedRelease,
  readiness: Readiness,
  context: Context,
): { passed: string[]; anyFails: boolean } {
  const judged = readiness.judged.map((each) =>
    each.id === running.id ? running : { ...each, outcome: 'wait' as const },
  )
  const results = [...assessRequests({ ...readiness, judged, outcome: 'wait' }, context, undefined, 'earlier version')]
  return {
    passed: results.flatMap(([key, { rows }]) => (rows.some(({ state }) => state === 'ready') ? key : [])),
    anyFails: results.some(([, { failure }]) => failure?.code === 'smoke-request-failed'),
  }
}
