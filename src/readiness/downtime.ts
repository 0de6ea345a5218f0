// A workload without a ready pod, for the report and for the input `max-downtime`.
import type { ReleaseActivity } from '../decision/assessment.js'
import { durationOf, type Context } from '../decision/context.js'
import { passes } from '../decision/verdict.js'
import { numberAt } from '../kube/json.js'
import { createdAt, describeRef, refKey, type KubeObject } from '../kube/object.js'
import type { JudgedObject } from './object.js'

/** Of any revision, and without those that are terminating. An Argo Rollout counts as a Deployment does. */
export const readyPodsOf = (workload: KubeObject | undefined): number =>
  numberAt(workload, 'status', 'readyReplicas') ?? numberAt(workload, 'status', 'numberReady') ?? 0

export const isDown = ({ objects }: { objects: JudgedObject[] }): boolean =>
  objects.some(({ downtime }) => downtime !== undefined)

/** One that is scaled to zero passes. */
const hasNoReadyPod = ({ live, verdict, ignored }: JudgedObject): boolean =>
  live !== undefined && !ignored && !passes(verdict) && !readyPodsOf(live)

/** One that this revision has brought has never served. */
export const lastingWorkloads = (objects: JudgedObject[]): NonNullable<ReleaseActivity['workloads']> =>
  objects
    .filter(
      ({ ref, live, rollout }) =>
        /^(Deployment|StatefulSet|DaemonSet|Rollout)$/.test(ref.kind) && live && createdAt(live) < rollout.startedAt,
    )
    .map((judged) => ({
      label: describeRef(judged.ref),
      isDown: hasNoReadyPod(judged) && judged.verdict.state !== 'unknown',
    }))

/** Gives a workload that has been without a ready pod for too long its `downtime`. */
export function measureDowntime(judged: JudgedObject, context: Context): JudgedObject {
  const { maxDowntime } = context.settings
  const { ref } = judged
  if (maxDowntime === undefined || !hasNoReadyPod(judged) || !context.serving?.has(refKey(ref))) return judged
  const downtime = durationOf(`down ${refKey(ref)}`, context)
  return downtime >= maxDowntime ? { ...judged, downtime } : judged
}
