// A workload without a ready pod, for the report and for the input `max-downtime`.
import type { ReleaseActivity } from '../decision/assessment.js'
import { durationOf, type Context } from '../decision/context.js'
import { passes } from '../decision/verdict.js'
import { numberAt } from '../kube/json.js'
import { createdAt, describeRef, refKey, type KubeObject } from '../kube/object.js'
import type { JudgedObject } from './object.js'

/**
 * Counts the ready pods of every revision, except terminating ones. An Argo Rollout has the same field as a Deployment.
 */
export const readyPodsOf = (workload: KubeObject | undefined): number =>
  numberAt(workload, 'status', 'readyReplicas') ?? numberAt(workload, 'status', 'numberReady') ?? 0

export const isDown = ({ objects }: { objects: JudgedObject[] }): boolean =>
  objects.some(({ downtime }) => downtime !== undefined)

/** A workload that is scaled to zero on purpose passes, so it does not count as down. */
const hasNoReadyPod = ({ live, verdict, ignored }: JudgedObject): boolean =>
  live !== undefined && !ignored && !passes(verdict) && !readyPodsOf(live)

/**
 * Lists the workloads that existed before this revision, and whether each is down. A new workload has never served, so
 * it can have no downtime.
 */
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
