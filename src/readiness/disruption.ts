// Pods that the cluster or a person has taken away from a workload, as a drain, a preemption or `kubectl delete` does.
import type { Cause } from '../decision/cause.js'
import type { PodHistory } from '../decision/observations.js'
import { numberAt } from '../kube/json.js'
import type { Pod } from '../kube/kinds.js'
import { trueConditionOf, uidOf, type KubeObject } from '../kube/object.js'
import { isActive, isFinished, isPodReady, revisionOf } from '../kube/pods.js'

type Uids = ReadonlySet<string | undefined>

/** Pods that a workload has lost, and has yet to recover from. */
export interface Loss {
  pods: Uids
  /** No pod has been ready yet, so the revision may be broken too. Its new pods will tell. */
  isInDoubt: boolean
}

/**
 * A pod that exceeds its own storage limit is evicted too, but that is its own fault, and it does not get the
 * condition.
 * See https://kubernetes.io/docs/concepts/workloads/pods/disruptions/#pod-disruption-conditions
 */
export const isEvicted = (pod: Pod): boolean =>
  pod.status?.phase !== 'Succeeded' &&
  (trueConditionOf(pod, 'DisruptionTarget') !== undefined ||
    (pod.status?.reason === 'Evicted' && !pod.status.message?.includes('limit')))

export const isAboutLostPods = ({ pods = [] }: Cause, lost: Uids | undefined): boolean =>
  pods.length > 0 && pods.every(({ metadata }) => lost?.has(metadata.uid))

const uidsOf = (pods: Pod[]) => pods.map(uidOf)

/**
 * Updates the history of a workload's pods, noting which were lost since the previous evaluation. `pods` are those of
 * the current rollout. A new rollout starts a new history, because it replaces pods on purpose.
 */
export function trackPods(workload: KubeObject, pods: Pod[], earlier: PodHistory | undefined, now: number): PodHistory {
  const { uid, generation } = workload.metadata
  const runsOnce = workload.kind === 'Job' || workload.kind === 'Pod'
  const isObserved = runsOnce || numberAt(workload, 'status', 'observedGeneration') === generation
  // A Deployment that is scaled and changed at once counts as observed before it has its new ReplicaSet.
  const version = runsOnce ? `${uid}` : `${uid} ${generation} ${revisionOf(workload)} ${isObserved}`
  const before = earlier?.version === version && isObserved ? earlier : undefined

  const active = new Set(uidsOf(pods.filter(isActive)))
  const endedByItself = uidsOf(pods.filter((pod) => isFinished(pod) && !isEvicted(pod)))
  // A Job's own controller deletes its pods when it fails, so only an eviction counts there.
  const newlyLost = runsOnce
    ? uidsOf(pods.filter(isEvicted))
    : [...(before?.active ?? [])].filter((pod) => !active.has(pod) && !endedByItself.includes(pod))
  const survivors = newlyLost.length && !before?.lost.size ? (before?.active ?? []) : []
  return {
    version,
    active,
    lost: new Set([...(before?.lost ?? []), ...newlyLost]),
    established: new Set([...(before?.established ?? []), ...survivors, ...uidsOf(pods.filter(isPodReady))]),
    lostAt: before?.lostAt ?? (newlyLost.length ? now : undefined),
    hasBeenReady: before?.hasBeenReady === true || pods.some(isPodReady),
  }
}

/**
 * Returns the loss that explains why a workload is not ready, which it does only if every unready pod replaces a lost
 * one. If no pod has ever been ready, a scheduled replacement gets `timeout` to start, and then the loss stops
 * counting.
 */
export function lossOf(history: PodHistory, pods: Pod[], now: number, timeout: number): Loss | undefined {
  const { lost, established, lostAt, hasBeenReady } = history
  const unready = pods.filter((pod) => isActive(pod) && !isPodReady(pod) && !isEvicted(pod))
  if (lostAt === undefined || unready.some(({ metadata }) => established.has(metadata.uid))) return undefined
  const isInDoubt = !hasBeenReady && unready.some(({ spec }) => spec?.nodeName)
  return isInDoubt && now - lostAt >= timeout ? undefined : { pods: lost, isInDoubt }
}
