import type { Cause } from '../decision/cause.js'
import { byPlace } from '../findings/finding.js'
import { groupBy, isPresent } from '../kube/collections.js'
import { fieldWrittenAt } from '../kube/field-managers.js'
import { isBuiltIn, Job, PersistentVolumeClaim, Pod } from '../kube/kinds.js'
import { createdAt, describeObject, isKind, kindOf, namespaceOf, uidOf, type KubeObject } from '../kube/object.js'
import { descendsFrom, LASTING_KINDS, ownedBy } from '../kube/owners.js'
import { controllerOf, currentPods, isFinished, isPodReady, isWorkload } from '../kube/pods.js'
import { bestEffort } from '../kube/result.js'
import { joinMessage } from '../text/words.js'
import type { DiagnosisContext } from './context.js'
import { creationCause } from './creation.js'
import { attachLog } from './logs.js'
import { explainByOldPod } from './old-pod.js'
import { outdatedPodCause } from './outdated-pod.js'
import { podCauses } from './pod.js'
import { explainExec } from './start.js'
import { claimCause } from './storage.js'
import { terminatingPodCause } from './terminating-pod.js'
import { unfinishedCause } from './unfinished.js'
import { eventCause } from './warning-events.js'

/**
 * Returns the causes of an object that is not ready, with their logs, the earliest step of a pod's life first. `reason`
 * is that of its verdict, and the list is empty if nothing more is known. What cannot be read is left out.
 */
export function diagnose(object: KubeObject, reason: string, context: DiagnosisContext): Cause[] {
  return merge(causesOf(object, reason, context))
    .sort(byPlace)
    .map((cause) => explainExec(attachLog(cause, context, context.deploy !== undefined)))
}

function causesOf(object: KubeObject, reason: string, context: DiagnosisContext): Cause[] {
  if (isWorkload(object)) return workloadCauses(object, context)
  if (isKind(object, PersistentVolumeClaim)) return [claimCause(context.snapshot, object)].filter(isPresent)
  return isBuiltIn(kindOf(object))
    ? [eventCause(object, reason, context)].filter(isPresent)
    : operatorCauses(object, context)
}

function workloadCauses(workload: KubeObject, context: DiagnosisContext): Cause[] {
  const pods = bestEffort(() => currentPods(context.snapshot, workload))
  if (!pods) return []
  const runsOnce = workload.kind === 'Job' || workload.kind === 'Pod'
  // A pod that was evicted before this rollout is only waiting to be collected.
  const relevant = pods.filter((pod) => runsOnce || !isFinished(pod) || createdAt(pod) >= context.rolloutStartedAt)
  const ofPods = relevant
    .flatMap((pod) => podCauses(pod, context))
    .map((cause) => explainByOldPod(cause, workload, context.snapshot))
  const counted = isKind(workload, Job)
    ? [...ofPods.map(retriedByJob), unfinishedCause(workload, pods, context)]
    : ofPods
  const heldUp = [outdatedPodCause(workload, context), terminatingPodCause(workload, context)]
  return [creationCause(workload, pods, context), ...heldUp, ...counted].filter(isPresent)
}

/**
 * The causes in the workloads and pods that a custom resource owns. How an operator replaces those is not known, so
 * what is older than this rollout never ends the wait, and a pod that had already ended is left out.
 */
function operatorCauses(resource: KubeObject, context: DiagnosisContext): Cause[] {
  const { snapshot, rolloutStartedAt } = context
  const namespace = namespaceOf(resource) || context.releaseNamespace
  if (!namespace) return []
  const workloads = LASTING_KINDS.flatMap((kind) => bestEffort(() => ownedBy(snapshot, resource, kind, namespace), []))
  const ofWorkloads = workloads.flatMap((workload) =>
    workloadCauses(workload, context).map((cause): Cause => {
      if (cause.pods?.length) return cause
      const isCurrent = (fieldWrittenAt(workload, 'spec') ?? createdAt(workload)) >= rolloutStartedAt
      const message = `its ${describeObject(workload)} ${cause.message}`
      return { ...cause, message, severity: isCurrent ? cause.severity : 'transient' }
    }),
  )

  const isBelow = (pod: Pod, owners: KubeObject[]) =>
    bestEffort(() => descendsFrom(snapshot, pod, new Set(owners.map(uidOf))))
  const ofOtherPods = (bestEffort(snapshot.list(Pod, namespace)) ?? [])
    .filter((pod) => !isPodReady(pod) && (!isFinished(pod) || createdAt(pod) >= rolloutStartedAt))
    .filter((pod) => isBelow(pod, [resource]) && !isBelow(pod, workloads))
    .flatMap((pod) => podCauses(pod, context).map((cause) => inJobOf(pod, cause)))
  return [...ofWorkloads, ...ofOtherPods].map((cause) =>
    isOfEarlierPods(cause, rolloutStartedAt) ? { ...cause, severity: 'transient' } : cause,
  )
}

/** An operator's Job, such as an analysis, is named, so that its pod is not taken for one of the application's. */
function inJobOf(pod: Pod, cause: Cause): Cause {
  const owner = controllerOf(pod)
  return owner?.kind === Job.kind
    ? { ...retriedByJob(cause), message: joinMessage(`its Job ${owner.name}`, cause.message) }
    : cause
}

/** A Job counts its own retries, so a crash of its pod does not end the wait. */
const retriedByJob = (cause: Cause): Cause => (cause.crash ? { ...cause, severity: 'transient' } : cause)

export const isOfEarlierPods = ({ pods = [] }: Cause, rolloutStartedAt: number): boolean =>
  pods.length > 0 && pods.every((pod) => createdAt(pod) < rolloutStartedAt)

/** Many pods with one cause make one finding, which describes the pod with the most restarts. */
function merge(causes: Cause[]): Cause[] {
  const weight = ({ crash, output }: Cause) =>
    crash ? crash.restarts * 2 + Number(crash.down) : Number(Boolean(output))
  const age = ({ pods: [pod] = [] }: Cause) => (pod ? createdAt(pod) : 0)
  const ordered = causes.toSorted((a, b) => weight(b) - weight(a) || age(b) - age(a))
  return [...groupBy(ordered, ({ key }) => key).values()].map((group) => ({
    ...group[0],
    pods: group.flatMap(({ pods = [] }) => pods),
  }))
}
