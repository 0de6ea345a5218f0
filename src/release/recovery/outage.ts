// Whether a failed revision has cost any service. "There was no outage" is said only where the cluster shows it.
import { fieldChanges, followsVersion } from '../../diff/field-changes.js'
import { pairUp, place } from '../../helm/pairs.js'
import type { Release, StoredRelease } from '../../helm/release.js'
import { Deployment, type Pod } from '../../kube/kinds.js'
import { createdAt, isKind, refKey, trueConditionOf, type KubeObject } from '../../kube/object.js'
import { LASTING_KINDS } from '../../kube/owners.js'
import { isActive } from '../../kube/pods.js'
import type { Snapshot } from '../../kube/snapshot.js'
import type { JudgedObject } from '../../readiness/object.js'
import type { AssessedRelease } from '../../readiness/readiness.js'
import { parseTimestamp } from '../../text/duration.js'

const WORKLOADS = LASTING_KINDS.map(({ kind }) => kind)

/** A change to any other kind, such as a Service or a NetworkPolicy, may keep traffic from pods that are ready. */
const NOT_IN_THE_WAY = [
  ...WORKLOADS,
  ...['Job', 'CronJob', 'ConfigMap', 'Secret', 'PersistentVolumeClaim', 'ServiceAccount'],
  ...['HorizontalPodAutoscaler', 'PodDisruptionBudget'],
]

/**
 * Whether the old pods have served throughout a failed revision. `restored` is the release after its rollback, and
 * `notReady` has the keys of the objects that had not come up. Without one, the failed version itself has served.
 */
export function hasKeptServing(
  restored: AssessedRelease,
  failed: StoredRelease,
  notReady: ReadonlySet<string>,
  snapshot: Snapshot,
): boolean {
  const since = failed.record.storedAt
  // Of a custom resource that was not ready, or of a Deployment that one drives, it is not known what has served.
  const mustHaveServed = restored.objects.filter(({ ref, verdict }) =>
    WORKLOADS.includes(ref.kind)
      ? verdict.state === 'ready' || verdict.driver
      : notReady.has(refKey(ref)) && !NOT_IN_THE_WAY.includes(ref.kind),
  )
  const isOld = (pod: Pod) => isActive(pod) && createdAt(pod) <= since && hasHeldSince(pod, 'Ready', since)
  const hasServed = ({ ref, live, pods = [] }: JudgedObject) =>
    pods.some(isOld) || (!notReady.has(refKey(ref)) && live !== undefined && wasAlwaysAvailable(live, since))
  if (!restored.release || !notReady.size || !mustHaveServed.length) return false
  return mustHaveServed.every(hasServed) && !mayHaveCutOffTraffic(restored.release, failed, snapshot)
}

const hasHeldSince = (object: KubeObject, condition: string, since: number): boolean =>
  (parseTimestamp(trueConditionOf(object, condition)?.lastTransitionTime) ?? Infinity) <= since

/**
 * Whether a Deployment that has rolled forth and back had a ready pod all the while. It counts as available without one
 * if `maxUnavailable` covers all its replicas.
 */
function wasAlwaysAvailable(workload: KubeObject, since: number): boolean {
  if (!isKind(workload, Deployment)) return false
  const { replicas = 1, strategy } = workload.spec ?? {}
  const { maxUnavailable = 0, maxSurge = 1 } = strategy?.rollingUpdate ?? {}
  const unavailable =
    typeof maxUnavailable === 'number' ? maxUnavailable : Math.floor((replicas * parseInt(maxUnavailable)) / 100)
  // If both limits come to zero, the controller allows one pod to be unavailable.
  const mayLose = unavailable || (parseInt(String(maxSurge)) ? 0 : 1)
  return mayLose < replicas && hasHeldSince(workload, 'Available', since)
}

function mayHaveCutOffTraffic(restored: Release, failed: Release, snapshot: Snapshot): boolean {
  const { pairs, dropped } = pairUp(
    place(snapshot, restored, restored.objects),
    place(snapshot, failed, failed.objects),
  )
  const changed = pairs.filter(
    ({ before, declared }) => !before || !fieldChanges(before.object, declared.object).every(followsVersion),
  )
  return [...dropped, ...changed].some(({ ref }) => !NOT_IN_THE_WAY.includes(ref.kind))
}
