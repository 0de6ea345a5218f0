// The input `max-downtime`.
import { passes } from '../health/verdict.js'
import { numberAt } from '../kube/json.js'
import { refKey, type KubeObject } from '../kube/object.js'
import type { JudgedObject } from './object.js'
import type { WaitContext } from './policy.js'

/** Of any revision, and without those that are terminating. An Argo Rollout counts as a Deployment does. */
export const readyPodsOf = (workload: KubeObject | undefined): number =>
  numberAt(workload, 'status', 'readyReplicas') ?? numberAt(workload, 'status', 'numberReady') ?? 0

export const isDown = ({ objects }: { objects: JudgedObject[] }): boolean =>
  objects.some(({ downtime }) => downtime !== undefined)

/** Gives a workload that has been without a ready pod for too long its `downtime`. */
export function measureDowntime(judged: JudgedObject, { policy, observations, now }: WaitContext): JudgedObject {
  const { maxDowntime, serving } = policy
  const { ref, live, verdict, ignored } = judged
  // One that is scaled to zero passes.
  const hasNone = live !== undefined && !ignored && !passes(verdict) && !readyPodsOf(live)
  if (maxDowntime === undefined || !hasNone || !serving?.has(refKey(ref))) return judged
  const downtime = now - observations.since(`down ${refKey(ref)}`, now)
  return downtime >= maxDowntime ? { ...judged, downtime } : judged
}
