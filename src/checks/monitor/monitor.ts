// The input `monitor`: the releases have passed, but do they stay up? Only what is the revision's own fault counts.
import type { Assessment } from '../../decision/assessment.js'
import { contextFor, withSettings, type Context } from '../../decision/context.js'
import { part, partOf, unreadable, type Part } from '../../decision/part.js'
import { finding, type Finding } from '../../findings/finding.js'
import type { Subject } from '../../findings/report.js'
import { belongsTo, subjectKey } from '../../findings/subject.js'
import { describeRef, refKey } from '../../kube/object.js'
import { addParts } from '../../readiness/parts.js'
import { assessReadiness, type AssessedRelease, type Readiness } from '../../readiness/readiness.js'
import { formatDuration, SECOND } from '../../text/duration.js'
import { joinMessage, listUpTo } from '../../text/words.js'
import { assessRequests, type Requests } from '../checks.js'
import type { SmokeResult } from '../smoke/request.js'
import { isScaledToZero, isTakenOver, monitorWorkload, type Workload } from './workload.js'

export interface Monitored extends Readiness {
  /** When monitoring began, on the API server's clock. */
  startedAt: number
  /** The time of `monitor` is up, or no revision is left to monitor. */
  isOver: boolean
  requests: Requests
  workloads: ReadonlyMap<string, Workload>
}

const REPEAT_REQUESTS = 5 * SECOND

/**
 * Checks that the releases of `passed`, the result of the earlier stages, stay up. It fails if a container crashes, a
 * workload stays without a ready pod, or a request of `smoke` keeps failing. A release that somebody else replaces is
 * dropped. A pass is final only with `isOver`.
 */
export function assessMonitor(given: Context, passed: Assessment, previous: Monitored | undefined): Monitored {
  const { now } = given
  const { monitor, maxDowntime } = given.settings
  const releases = (passed.releases ?? []).map(({ namespace, name }) => ({ namespace, name }))
  const context = withSettings(contextFor('monitor', given), { releases })
  const seen = assessReadiness(context)
  const startedAt = previous?.startedAt ?? now
  const workloads = new Map(previous?.workloads)
  const results = seen.judged
    .filter((each) => !whyReplaced(each, workloads))
    .flatMap((release): Part[] => {
      const { id, verdict, objects } = release
      if (verdict.problem) return [unreadable(verdict.problem, id)]
      const limited = withSettings(context, { maxDowntime })
      return objects.map((object) => partOf(id, () => monitorWorkload(object, release, workloads, limited)))
    })
  const replaced = seen.judged.filter((each) => whyReplaced(each, workloads))
  const watched = seen.judged.filter((each) => !replaced.includes(each))
  const isOf = (some: AssessedRelease[], row: Subject) => some.some(({ id }) => belongsTo(row, id))
  const troubled = new Set(results.flatMap(({ rows }) => rows.map(subjectKey)))
  const looked = addParts<Readiness>(
    {
      ...seen,
      ...passed,
      outcome: 'pass',
      actions: [],
      judged: seen.judged.map((judged) => ({ ...judged, outcome: 'pass', onlyUnreadable: false, excuse: undefined })),
      rows: [
        ...passed.rows.filter((row) => isOf(replaced, row) || row.check === 'test'),
        ...seen.rows
          .filter((row) => isOf(watched, row) && !troubled.has(subjectKey(row)))
          .map((row) => ({ ...row, blocking: false })),
      ],
      findings: [...passed.findings, ...replaced.map((each) => replacedFinding(each, workloads))],
    },
    results,
  )
  const requests = repeatRequests(looked, replaced, context, previous?.requests)
  const lasted = formatDuration(Math.min(now - startedAt, monitor))
  const monitored = addParts(looked, [...requests.values()])
  const when = `Everything had passed ${formatDuration(now - startedAt)} before.`
  return {
    ...monitored,
    findings: monitored.findings.map((finding) =>
      finding.level === 'error' ? { ...finding, details: [...(finding.details ?? []), when] } : finding,
    ),
    success: `${passed.success}. ${describeStay(lasted, watched, replaced)}`,
    startedAt,
    isOver: !watched.length || now - startedAt >= monitor,
    requests,
    workloads,
  }
}

/** Says how somebody else has replaced the revision, with Helm or by changing a workload, if anybody has. */
function whyReplaced({ verdict, objects }: AssessedRelease, workloads: Monitored['workloads']): string | undefined {
  if (verdict.state !== 'ready' && verdict.state !== 'unknown') return verdict.reason
  const changed = objects.find(({ ref }) => isTakenOver(workloads.get(refKey(ref))))?.ref
  return changed && `somebody has changed the pods of ${describeRef(changed)}, which no longer run this revision`
}

const replacedFinding = (release: AssessedRelease, workloads: Monitored['workloads']): Finding =>
  finding(
    'monitor-ended-early',
    { release: release.id },
    joinMessage('is no longer monitored', whyReplaced(release, workloads)),
  )

function describeStay(lasted: string, watched: AssessedRelease[], replaced: AssessedRelease[]): string {
  if (!watched.length) return `It stayed up for ${lasted}, until somebody else changed it`
  if (!replaced.length) return `It stayed up for ${lasted}`
  return `Somebody else has changed ${listUpTo(replaced.map(({ id }) => id.name))} since, and the rest stayed up for ${lasted}`
}

/** A request that has passed is sent again after a while. One that cannot be sent says nothing against the release. */
function repeatRequests(
  looked: Readiness,
  replaced: AssessedRelease[],
  context: Context,
  previous: Requests = new Map(),
): Requests {
  const due = [...previous].map(([key, result]): [string, SmokeResult] => {
    const { passed, release, attempt, reached } = result
    const isFresh = passed && context.now - (attempt?.at ?? 0) < REPEAT_REQUESTS
    return [key, isFresh ? result : { ...part({ release }), attempt, reached }]
  })
  const judged = looked.judged.map((each) =>
    replaced.some(({ id }) => id === each.id) ? { ...each, outcome: 'wait' as const } : each,
  )
  const results = assessRequests({ ...looked, judged }, context, new Map(due), 'this version')
  const mayHaveNoPod = judged.some(({ objects }) => objects.some(({ live }) => isScaledToZero(live)))
  const isUnsent = ({ failure }: SmokeResult) =>
    failure?.code === 'smoke-target-invalid' || (failure?.code === 'smoke-target-not-found' && mayHaveNoPod)
  return new Map([...results].filter(([, result]) => !isUnsent(result)))
}
