// A workload without a ready pod, for the report and for the input `max-downtime`.
import type { ReleaseActivity } from '../decision/assessment.js'
import { durationOf, type Context } from '../decision/context.js'
import { passes, unknown } from '../decision/verdict.js'
import { substituteOf } from '../kube/drivers.js'
import { numberAt } from '../kube/json.js'
import { createdAt, describeRef, refKey, type KubeObject } from '../kube/object.js'
import { attempt } from '../kube/result.js'
import type { JudgedObject } from './object.js'

/**
 * Counts the ready pods of every revision, except terminating ones. An Argo Rollout has the same field as a Deployment.
 */
export const readyPodsOf = (workload: KubeObject | undefined): number =>
  numberAt(workload, 'status', 'readyReplicas') ?? numberAt(workload, 'status', 'numberReady') ?? 0

export const isDown = ({ objects }: { objects: JudgedObject[] }): boolean =>
  objects.some(({ downtime }) => downtime !== undefined)

/** A workload that is scaled to zero on purpose passes, so it does not count as down. */
export const hasNoReadyPod = ({ verdict, ignored, servingPods }: JudgedObject): boolean =>
  !ignored && !passes(verdict) && servingPods === 0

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

/** Counts the pods that serve for a workload, and gives it its `downtime` once it has had none for too long. */
export function measureDowntime(given: JudgedObject, context: Context): JudgedObject {
  const { maxDowntime } = context.settings
  const { ref, live, verdict } = given
  if (!live || passes(verdict)) return given
  const counted = attempt(() => readyPodsOf(live) + readyPodsOf(substituteOf(live, verdict.driver, context.snapshot)))
  if (!counted.ok) return { ...given, verdict: unknown(counted.problem) }
  const judged = { ...given, servingPods: counted.value }
  if (maxDowntime === undefined || !hasNoReadyPod(judged) || !context.serving?.has(refKey(ref))) return judged
  const downtime = durationOf(`down ${refKey(ref)}`, context)
  return downtime >= maxDowntime ? { ...judged, downtime } : judged
}
