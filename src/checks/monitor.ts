// The input `monitor`: the releases have passed, but do they stay up? Only what is the revision's own fault counts.
import { lastExitAt } from '../diagnosis/crash.js'
import type { Evaluation } from '../engine/assessment.js'
import { releaseKey } from '../helm/release.js'
import { valueAt } from '../kube/json.js'
import { refKey } from '../kube/object.js'
import { containersOf, isPodReady } from '../kube/pods.js'
import { assessReadiness, type AssessedRelease, type Readiness } from '../readiness/assess.js'
import { readyPodsOf } from '../readiness/downtime.js'
import { objectFindings } from '../readiness/findings.js'
import { addResults, type FurtherResult } from '../readiness/further-results.js'
import type { JudgedObject } from '../readiness/object.js'
import type { Observations } from '../readiness/observations.js'
import type { WaitContext } from '../readiness/policy.js'
import { crashFinding, lastingPods, latestCrash } from '../readiness/restarts.js'
import { RANK, type RankedFinding, type ReportDraft } from '../report/draft.js'
import { releaseIdOf, releaseSubject, subjectKey, subjectOf, type Subject } from '../report/report.js'
import { formatDuration, latest, SECOND } from '../text/duration.js'
import { joinMessage } from '../text/words.js'
import { assessRequests, type ChecksPolicy, type Requests } from './assess.js'
import type { SmokeResult } from './smoke/assess.js'

export type MonitorPolicy = ChecksPolicy & { monitor: number; timeout: number }

export interface Monitored extends Readiness {
  /** On the API server's clock. */
  startedAt: number
  /** Its time is up, or no revision is left to monitor. */
  isOver: boolean
  requests: Requests
  /** By `refKey`. */
  workloads: ReadonlyMap<string, Workload>
}

interface Workload {
  /** When a container had last ended at the first look, on its node's clock. */
  lastExitAt: number
  /** The UIDs of the pods that it had when one was last ready. */
  serving: ReadonlySet<string | undefined> | undefined
}

const REPEAT_REQUESTS = 5 * SECOND

/** `passed` is what the earlier stages have found. */
export function assessMonitor(
  evaluation: Evaluation,
  given: MonitorPolicy,
  passed: ReportDraft & { observations: Observations | undefined },
  previous: Monitored | undefined,
): Monitored {
  const { now } = evaluation
  const releases = passed.releases.map(({ namespace, name }) => ({ namespace, name }))
  const policy = {
    ...given,
    releases,
    stableFor: 0,
    allowRollback: true,
    waitFor: [],
    expect: [],
    maxDowntime: undefined,
  }
  const seen = assessReadiness(evaluation, policy, (previous ?? passed).observations)
  const context = {
    ...evaluation,
    policy: { ...policy, maxDowntime: given.maxDowntime },
    observations: seen.observations,
  }
  const startedAt = previous?.startedAt ?? now
  const workloads = new Map(previous?.workloads)
  const [replaced, watched] = [seen.judged.filter(isReplaced), seen.judged.filter((each) => !isReplaced(each))]

  const results = watched.flatMap(({ id, verdict, objects }): FurtherResult[] =>
    verdict.problem
      ? [{ release: id, outcome: 'pass', problems: [verdict.problem] }]
      : objects.flatMap((object) => lookAt(object, workloads, context) ?? []),
  )
  const isOf = (some: AssessedRelease[], row: Subject) =>
    some.some(({ id }) => releaseKey(id) === releaseKey(releaseIdOf(row)))
  const troubled = new Set(results.flatMap(({ rows = [] }) => rows.map(subjectKey)))
  const looked = addResults<Readiness>(
    {
      ...seen,
      ...passed,
      outcome: 'pass',
      actions: [],
      observations: seen.observations,
      judged: seen.judged.map((judged) => ({ ...judged, outcome: 'pass', onlyUnreadable: false })),
      objects: [
        ...passed.objects.filter((row) => isOf(replaced, row) || row.check === 'test'),
        ...seen.objects
          .filter((row) => isOf(watched, row) && !troubled.has(subjectKey(row)))
          .map((row) => ({ ...row, blocking: false })),
      ],
      findings: [...passed.findings, ...replaced.map(replacedFinding)],
      secrets: seen.secrets,
    },
    results,
  )
  const requests = repeatRequests(looked, replaced, context, previous?.requests)
  const lasted = formatDuration(Math.min(now - startedAt, given.monitor))
  const monitored = addResults(looked, [...requests.values()])
  const when = `Everything had passed ${formatDuration(now - startedAt)} before.`
  return {
    ...monitored,
    findings: monitored.findings.map((finding) =>
      finding.level === 'error' ? { ...finding, details: [...(finding.details ?? []), when] } : finding,
    ),
    success: `${passed.success}. It stayed up for ${lasted}${watched.length ? '' : ', until somebody else changed it'}`,
    startedAt,
    isOver: !watched.length || now - startedAt >= given.monitor,
    requests,
    workloads,
  }
}

const isReplaced = ({ verdict }: AssessedRelease): boolean => verdict.state !== 'ready' && verdict.state !== 'unknown'

const isScaledToZero = ({ live }: JudgedObject): boolean => valueAt(live, 'spec', 'replicas') === 0

const replacedFinding = ({ id, verdict }: AssessedRelease): RankedFinding => ({
  ...releaseSubject(id),
  level: 'notice',
  code: 'monitor-ended-early',
  rank: RANK.release,
  message: joinMessage('is no longer monitored', verdict.reason),
})

/** Brings the object's entry in `workloads` up to date. */
function lookAt(
  object: JudgedObject,
  workloads: Map<string, Workload>,
  context: WaitContext<MonitorPolicy>,
): FurtherResult | undefined {
  const { ref, live, verdict, rollout, ignored, causes } = object
  const { snapshot, now, observations, policy } = context
  const { release } = rollout
  if (ignored) return undefined
  const pods = lastingPods(object, snapshot)
  const problem = verdict.problem ?? (pods.ok ? undefined : pods.problem)
  if (problem || !pods.ok) return { release, outcome: 'pass', problems: problem ? [problem] : [] }
  const trouble = (outcome: 'wait' | 'fail', finding: RankedFinding, secrets: string[] = []): FurtherResult => ({
    release,
    outcome,
    secrets,
    findings: [finding],
    rows: [
      {
        ...subjectOf(release, ref),
        state: outcome === 'fail' ? 'failed' : 'waiting',
        reason: finding.message,
        blocking: true,
      },
    ],
  })

  const key = refKey(ref)
  const uids = pods.value.map(({ metadata }) => metadata.uid)
  const hasReadyPod = pods.value.some(isPodReady)
  const known = workloads.get(key) ?? {
    lastExitAt: latest(pods.value.flatMap(containersOf).map(lastExitAt)) ?? 0,
    serving: undefined,
  }
  workloads.set(key, hasReadyPod ? { ...known, serving: new Set(uids) } : known)

  const crash = latestCrash(pods.value, known.lastExitAt + 1, context)
  if (crash) return trouble('fail', crashFinding(object, crash), crash.secrets)

  const { serving } = known
  if (!serving || hasReadyPod || readyPodsOf(live) || isScaledToZero(object)) return undefined
  // A pod that takes another's place gets as long to start as the first one had.
  const isMoving = !uids.some((uid) => serving.has(uid)) || causes.some(({ code }) => code === 'node-not-ready')
  const limit = isMoving ? Math.max(policy.timeout, policy.grace) : policy.grace
  const down = now - observations.since(`unready ${key}`, now)
  const [cause] = objectFindings(object, true)
  const message = joinMessage(`has had no ready pod for ${formatDuration(down)}`, cause?.message)
  return trouble(down >= Math.min(limit, policy.maxDowntime ?? limit) ? 'fail' : 'wait', {
    ...cause,
    ...subjectOf(release, ref),
    level: 'error',
    code: 'workload-went-down',
    rank: RANK.cause + 1,
    message,
  })
}

/** A request that has passed is sent again after a while. One that cannot be sent says nothing against the release. */
function repeatRequests(
  looked: Readiness,
  replaced: AssessedRelease[],
  context: WaitContext<MonitorPolicy>,
  previous: Requests = new Map(),
): Requests {
  const due = [...previous].map(([key, result]): [string, SmokeResult] => {
    const { passed, release, attempt } = result
    const isFresh = passed && context.now - (attempt?.at ?? 0) < REPEAT_REQUESTS
    return [key, isFresh ? result : { release, outcome: 'pass', attempt }]
  })
  const judged = looked.judged.map((each) =>
    replaced.some(({ id }) => id === each.id) ? { ...each, outcome: 'wait' as const } : each,
  )
  const results = assessRequests({ ...looked, judged }, context, new Map(due), 'this version')
  const mayHaveNoPod = judged.some(({ objects }) => objects.some(isScaledToZero))
  const isUnsent = ({ failure }: SmokeResult) =>
    failure?.code === 'smoke-target-invalid' || (failure?.code === 'smoke-target-not-found' && mayHaveNoPod)
  return new Map([...results].filter(([, result]) => !isUnsent(result)))
}
