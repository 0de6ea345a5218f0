import { because, type Cause } from '../decision/cause.js'
import { byPlace } from '../findings/finding.js'
import { groupBy, isPresent } from '../kube/collections.js'
import { eventsOf, isWarning, lastSeenAt } from '../kube/events.js'
import { isBuiltIn, Job, PersistentVolumeClaim, Pod } from '../kube/kinds.js'
import { createdAt, isKind, kindOf, metadataOf, namespaceOf, type KubeObject } from '../kube/object.js'
import { controllerOf, currentPods, isFinished, isPodReady, isWorkload } from '../kube/pods.js'
import { bestEffort } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import { quoted } from '../text/printable.js'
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
  const ofPods = isBuiltIn(kindOf(object)) ? [] : operatorPodCauses(object, context)
  const warning = bestEffort(() => eventsOf(context.snapshot, object))?.find(
    (event) => isWarning(event) && lastSeenAt(event) >= context.rolloutStartedAt,
  )
  if (!warning?.message || reason.includes(warning.message)) return ofPods
  return [
    ...ofPods,
    because('object-not-ready', joinMessage(reason, warning.reason, quoted(warning.message)), {
      key: 'event',
      place: 'probing',
    }),
  ]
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
  // A Job counts its own retries.
  const counted = isKind(workload, Job)
    ? [
        ...ofPods.map((c): Cause => (c.crash ? { ...c, severity: 'transient' } : c)),
        unfinishedCause(workload, pods, context),
      ]
    : ofPods
  const heldUp = [outdatedPodCause(workload, context), terminatingPodCause(workload, context)]
  return [creationCause(workload, pods, context), ...heldUp, ...counted].filter(isPresent)
}

/**
 * How an operator replaces its pods is not known, so those from before this rollout are reported but never end the
 * wait.
 */
function operatorPodCauses(resource: KubeObject, context: DiagnosisContext): Cause[] {
  const { snapshot, rolloutStartedAt } = context
  if (!namespaceOf(resource)) return []
  return (bestEffort(snapshot.list(Pod, namespaceOf(resource))) ?? [])
    .filter((pod) => !isPodReady(pod) && descendsFrom(snapshot, pod, new Set([resource.metadata.uid])))
    .flatMap((pod) =>
      podCauses(pod, context).map((c): Cause =>
        createdAt(pod) < rolloutStartedAt ? { ...c, severity: 'transient' } : c,
      ),
    )
}

/** Whether the object's chain of owners reaches one of the UIDs in `ancestors`. An unreadable owner ends the chain. */
export function descendsFrom(
  snapshot: Snapshot,
  object: KubeObject,
  ancestors: ReadonlySet<string | undefined>,
  generations = 5,
): boolean {
  const owners = object.metadata.ownerReferences ?? []
  if (owners.some(({ uid }) => ancestors.has(uid))) return true
  const owner = controllerOf(object) ?? owners[0]
  if (!owner || generations === 0) return false
  const parent = bestEffort(snapshot.get(metadataOf(kindOf(owner)), namespaceOf(object), owner.name))
  return parent?.metadata.uid === owner.uid && descendsFrom(snapshot, parent, ancestors, generations - 1)
}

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
