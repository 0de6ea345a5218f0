// Whether a failed revision has cost any service. "There was no outage" is said only where the cluster shows it.
import { fieldChanges, followsVersion } from '../../diff/field-changes.js'
import { pairUp, place } from '../../helm/pairs.js'
import type { Release, StoredRelease } from '../../helm/release.js'
import type { Pod } from '../../kube/kinds.js'
import { createdAt, refKey, trueConditionOf } from '../../kube/object.js'
import { LASTING_KINDS } from '../../kube/owners.js'
import { isActive } from '../../kube/pods.js'
import type { Snapshot } from '../../kube/snapshot.js'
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
 * `neverReady` has the keys of the objects that had not come up. If all had, the failed version itself has served.
 */
export function hasKeptServing(
  restored: AssessedRelease,
  failed: StoredRelease,
  neverReady: ReadonlySet<string>,
  snapshot: Snapshot,
): boolean {
  // A custom resource has no pods of its own, and neither has a Deployment that one drives, so they prove nothing.
  const mustHaveServed = restored.objects.filter(({ ref, verdict }) =>
    WORKLOADS.includes(ref.kind)
      ? verdict.state === 'ready' || verdict.driver
      : neverReady.has(refKey(ref)) && !NOT_IN_THE_WAY.includes(ref.kind),
  )
  if (!restored.release || !neverReady.size || !mustHaveServed.length) return false
  return (
    mustHaveServed.every(({ pods = [] }) => pods.some((pod) => isReadySince(pod, failed.record.storedAt))) &&
    !mayHaveCutOffTraffic(restored.release, failed, snapshot)
  )
}

function isReadySince(pod: Pod, time: number): boolean {
  const readyAt = parseTimestamp(trueConditionOf(pod, 'Ready')?.lastTransitionTime) ?? Infinity
  return isActive(pod) && createdAt(pod) <= time && readyAt <= time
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
