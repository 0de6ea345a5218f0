// One test of a `helm test` that has begun: a Pod or a Job, diagnosed like any other.
import { because, isFault, type Cause } from '../../decision/cause.js'
import type { Context } from '../../decision/context.js'
import { failed, idle, ready, unknown, waiting, type Verdict } from '../../decision/verdict.js'
import { deletionCause } from '../../diagnosis/deletion.js'
import { attachLog } from '../../diagnosis/logs.js'
import { deletePoliciesOf, type Hook } from '../../helm/release.js'
import { Pod } from '../../kube/kinds.js'
import { createdAt, isKind, isTerminating, refKey, trueConditionOf, type KubeObject } from '../../kube/object.js'
import { containersOf, isFinished } from '../../kube/pods.js'
import { attempt } from '../../kube/result.js'
import { getObject } from '../../kube/snapshot.js'
import { isEvicted } from '../../readiness/disruption.js'
import { shouldFailEarly, siblingsOf } from '../../readiness/fail-early.js'
import { judgeObject, rolloutOf, type ExpectedObject, type JudgedObject } from '../../readiness/object.js'
import { formatDuration } from '../../text/duration.js'
import type { Test, TestRun } from './run.js'

export interface JudgedTest extends JudgedObject {
  /**
   * A `hopeless` test can never start, but Helm would wait for it until the timeout. An `evicted` one lost its pod
   * before it had a result.
   */
  state: 'not-run' | 'running' | 'passed' | 'failed' | 'hopeless' | 'evicted'
  /** How long the test ran, by Helm's record. */
  durationMs: number | undefined
  pods: Pod[]
}

/**
 * Judges one test from Helm's record and its live Pod or Job. `recorded` is the hook in that record, if this run has
 * started it, and `succeeded` says that `helm test` has ended well. Until then, a test that cannot be read counts as
 * running, with an unknown verdict.
 */
export function judgeTest(
  test: Test,
  recorded: Hook | undefined,
  { run, succeeded }: { run: TestRun; succeeded: boolean },
  context: Context,
): JudgedTest {
  const { snapshot } = context
  const { ref, hook, ignored, earlier } = test
  const rollout = { ...rolloutOf(run.release), startedAt: run.startedAt }
  const expected: ExpectedObject = { release: run.release, ref, rollout, declared: hook, hook: ['test'] }
  const { startedAt, completedAt, phase } = recorded ?? {}
  const durationMs = startedAt && completedAt && completedAt - startedAt
  const without = (state: JudgedTest['state'], verdict: Verdict): JudgedTest => {
    return { ...expected, ignored, state, verdict, causes: [], durationMs, pods: test.pods }
  }
  if (ignored) return without('not-run', idle('was left out'))
  const found = attempt(() => getObject(snapshot, ref))
  const hasSucceeded = succeeded || phase === 'Succeeded'
  if (found.ok && wasEvicted(test, found.value, hasSucceeded, context)) {
    return without('evicted', failed('was evicted or deleted before it had ended'))
  }
  if (hasSucceeded) {
    return without('passed', ready(durationMs === undefined ? 'passed' : `passed in ${formatDuration(durationMs)}`))
  }

  if (!found.ok) return without('running', unknown(found.problem))
  const isNew = found.value !== undefined && found.value.metadata.uid !== earlier?.metadata.uid
  if (!isNew && !recorded) return without('not-run', idle('has not been run'))
  if (found.value && !isNew) return without('running', waiting('is being replaced'))

  const judged = judgeObject(expected, context)
  const pods = judged.pods?.length ? judged.pods : test.pods
  for (const pod of pods) for (const name of startedContainers(pod)) snapshot.keepLog(pod, name)
  const hasFailed = phase === 'Failed' || judged.verdict.state === 'failed'
  const isHopeless = judged.live
    ? shouldFailEarly(judged, siblingsOf([], false), context)
    : judged.causes.some(({ key }) => key === 'deleted')
  const state = hasFailed ? 'failed' : isHopeless ? 'hopeless' : 'running'
  const verdict =
    judged.verdict.state === 'unknown' || (judged.live && !['ready', 'idle'].includes(judged.verdict.state))
      ? judged.verdict
      : hasFailed
        ? failed(judged.live ? 'failed' : 'failed, and has been deleted')
        : waiting('is still running')
  const causes = judged.causes.some(isFault) ? judged.causes : causeFromLog(pods, verdict, context)
  return { ...judged, state, verdict, causes: causes ?? judged.causes, durationMs, pods }
}

/**
 * Whether a test lost its pod before it had a result. Helm cannot tell: Helm 3 takes a deleted Pod for one that has
 * passed, and Helm 4 for one that has failed. A Job may start another pod, so it counts only once it has failed.
 */
function wasEvicted(
  { ref, hook, pods, earlier }: Test,
  live: KubeObject | undefined,
  hasSucceeded: boolean,
  { observations, snapshot }: Context,
): boolean {
  const hasLostPod = Boolean(observations.pods.get(refKey(ref))?.lost.size)
  if (ref.kind !== 'Pod') {
    const hasFailed = live ? (trueConditionOf(live, 'Failed') ?? trueConditionOf(live, 'FailureTarget')) : !hasSucceeded
    return hasLostPod && Boolean(hasFailed)
  }
  if (live && isKind(live, Pod)) return live.metadata.uid !== earlier?.metadata.uid && isEvicted(live)
  // A pod without a grace period can go between two looks. One that a controller has deleted has a cause of its own.
  const isHelmsDoing = deletePoliciesOf(hook).some((policy) => policy !== 'before-hook-creation')
  const hasVanished = pods.some((pod) => !isFinished(pod) || isTerminating(pod)) && !isHelmsDoing
  return hasLostPod || (hasVanished && !deletionCause(snapshot, ref, 0))
}

const startedContainers = (pod: Pod): string[] =>
  containersOf(pod).flatMap(({ role, spec, status }) =>
    role !== 'sidecar' && (status?.state?.running ?? status?.state?.terminated) ? spec.name : [],
  )

/** Makes a cause from the newest pod's log, for a test that is still running or whose end was not seen. */
function causeFromLog(pods: Pod[], { state, reason }: Verdict, context: Context): Cause[] | undefined {
  const [pod] = pods.toSorted((a, b) => createdAt(b) - createdAt(a))
  const started = pod ? startedContainers(pod) : []
  const container = pod?.spec?.containers.find(({ name }) => started.includes(name))?.name ?? started.at(-1)
  if (!pod || !container) return undefined
  const ended = state === 'failed'
  const cause: Cause = because(ended ? 'test-failed' : 'test-unfinished', ended ? reason : 'is still running', {
    key: 'test',
    pods: [pod],
    container,
    run: { previous: false, id: `test ${ended}`, ended },
    place: ended ? 'running' : 'starting',
  })

  return [attachLog(cause, context)]
}
