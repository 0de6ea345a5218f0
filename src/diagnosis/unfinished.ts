// A Job that is still at work, or that was when its deadline stopped it. Its last lines say how far it got.
import { because, type Cause } from '../decision/cause.js'
import type { Job, Pod } from '../kube/kinds.js'
import { conditionOf, isTerminating } from '../kube/object.js'
import { containersOf, isFinished } from '../kube/pods.js'
import { formatDuration, MINUTE, parseTimestamp, SECOND } from '../text/duration.js'
import type { DiagnosisContext } from './context.js'

const runningContainer = (pod: Pod): string | undefined =>
  containersOf(pod).find(({ role, status }) => role !== 'sidecar' && status?.state?.running)?.spec.name

export const isAtWork = (pod: Pod): boolean => !isFinished(pod) && runningContainer(pod) !== undefined

export const stillRunning = (pod: Pod): Cause =>
  because('object-not-ready', 'is still running', {
    key: 'unfinished',
    pods: [pod],
    container: runningContainer(pod) ?? '',
    run: { previous: false, id: 'unfinished', ended: false },
    place: 'starting',
  })

/**
 * Returns a cause for a Job that is still running, or was when its deadline stopped it. Shortly before the deadline, it
 * asks the snapshot to keep the pod's log.
 */
export function unfinishedCause(job: Job, pods: Pod[], context: DiagnosisContext): Cause | undefined {
  const { snapshot, now, earlier = [] } = context
  const limit = (job.spec?.activeDeadlineSeconds ?? Infinity) * SECOND
  if (['Failed', 'FailureTarget'].some((type) => conditionOf(job, type)?.reason === 'DeadlineExceeded')) {
    const stopped = [...earlier.flatMap((cause) => cause.pods ?? []), ...pods.filter(isTerminating)].find(
      runningContainer,
    )
    return stopped && stoppedAtDeadline(stopped, runningContainer(stopped), limit)
  }
  const pod = pods.find(isAtWork)
  const cause = pod && stillRunning(pod)
  // At the deadline, the Job controller deletes the pod.
  const endsSoon = (parseTimestamp(job.status?.startTime) ?? now) + limit - now < MINUTE
  if (pod && cause?.container && endsSoon) snapshot.keepLog(pod, cause.container)
  return cause
}

/**
 * The cause for a pod that its deadline stopped. `limit` is the Job's or the pod's `activeDeadlineSeconds`, in
 * milliseconds.
 */
export const stoppedAtDeadline = (pod: Pod, container: string | undefined, limit: number): Cause =>
  because('object-not-ready', `was still running at its deadline of ${formatDuration(limit)} (DeadlineExceeded)`, {
    key: 'deadline',
    anchors: ['activeDeadlineSeconds'],
    fix: 'Find out what it was waiting for, or raise activeDeadlineSeconds.',
    pods: [pod],
    container: container ?? '',
    run: { previous: false, id: 'deadline', ended: true, wasCutOff: true },
    place: 'running',
  })
