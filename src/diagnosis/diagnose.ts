import { groupBy, isPresent } from '../kube/collections.js'
import { eventsOf, isWarning, lastSeenAt } from '../kube/events.js'
import { isBuiltIn, PersistentVolumeClaim, Pod } from '../kube/kinds.js'
import { createdAt, isKind, kindOf, metadataOf, namespaceOf, type KubeObject } from '../kube/object.js'
import { controllerOf, currentPods, isFinished, isPodReady, isWorkload } from '../kube/pods.js'
import { bestEffort } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import { quoted } from '../text/printable.js'
import { chain } from '../text/words.js'
import { byStage, type Cause, type Inquiry } from './cause.js'
import { creationCause } from './creation.js'
import { withEvidence } from './logs.js'
import { abandonedPod } from './outdated-pod.js'
import { podCauses } from './pod.js'
import { claimCause } from './storage.js'

/** Why an object is not ready, the earliest stage first. Empty if its verdict is all that is known. */
export function diagnose(object: KubeObject, reason: string, inquiry: Inquiry): Cause[] {
  return merge(causesOf(object, reason, inquiry))
    .sort(byStage)
    .map((cause) => withEvidence(cause, inquiry))
}

function causesOf(object: KubeObject, reason: string, inquiry: Inquiry): Cause[] {
  if (isWorkload(object)) return workloadCauses(object, inquiry)
  if (isKind(object, PersistentVolumeClaim)) return [claimCause(inquiry.snapshot, object)]
  const ofPods = isBuiltIn(kindOf(object)) ? [] : operatorPodCauses(object, inquiry)
  const warning = bestEffort(eventsOf(inquiry.snapshot, object))?.find(
    (event) => isWarning(event) && lastSeenAt(event) >= inquiry.rolloutAt,
  )
  if (!warning?.message || reason.includes(warning.message)) return ofPods
  return [
    ...ofPods,
    {
      key: 'event',
      stage: 'probing',
      outlook: 'open',
      message: chain(reason, warning.reason, quoted(warning.message)),
    },
  ]
}

function workloadCauses(workload: KubeObject, inquiry: Inquiry): Cause[] {
  const pods = bestEffort(currentPods(inquiry.snapshot, workload))
  if (!pods) return []
  const runsOnce = workload.kind === 'Job' || workload.kind === 'Pod'
  // A pod that was evicted before this rollout is only waiting to be collected.
  const relevant = pods.filter((pod) => runsOnce || !isFinished(pod) || createdAt(pod) >= inquiry.rolloutAt)
  const ofPods = relevant.flatMap((pod) => podCauses(pod, inquiry))
  // A Job counts its own retries.
  const counted = workload.kind === 'Job' ? ofPods.map((c): Cause => (c.crash ? { ...c, outlook: 'open' } : c)) : ofPods
  return [creationCause(workload, pods, inquiry), abandonedPod(workload, inquiry), ...counted].filter(isPresent)
}

/** How an operator replaces its pods is not known, so those from before this rollout explain and never decide. */
function operatorPodCauses(resource: KubeObject, inquiry: Inquiry): Cause[] {
  const { snapshot, rolloutAt } = inquiry
  if (!namespaceOf(resource)) return []
  return (bestEffort(snapshot.list(Pod, namespaceOf(resource))) ?? [])
    .filter((pod) => !isPodReady(pod) && descendsFrom(snapshot, pod, resource))
    .flatMap((pod) =>
      podCauses(pod, inquiry).map((c): Cause => (createdAt(pod) < rolloutAt ? { ...c, outlook: 'open' } : c)),
    )
}

function descendsFrom(snapshot: Snapshot, object: KubeObject, ancestor: KubeObject, generations = 5): boolean {
  const owners = object.metadata.ownerReferences ?? []
  if (owners.some(({ uid }) => uid === ancestor.metadata.uid)) return true
  const owner = controllerOf(object) ?? owners[0]
  if (!owner || generations === 0) return false
  const parent = bestEffort(snapshot.get(metadataOf(kindOf(owner)), namespaceOf(object), owner.name))
  return parent?.metadata.uid === owner.uid && descendsFrom(snapshot, parent, ancestor, generations - 1)
}

/** Many pods with one cause are one finding, told by the pod that is furthest gone. */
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
