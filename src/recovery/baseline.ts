// What the releases were like before the step changed them.
import { isFault } from '../diagnosis/cause.js'
import { releaseKey, type StoredRelease } from '../helm/release.js'
import { refKey } from '../kube/object.js'
import { currentPods, isActive, isPodReady, isWorkload } from '../kube/pods.js'
import type { Snapshot } from '../kube/snapshot.js'
import { readyPodsOf } from '../readiness/downtime.js'
import type { JudgedObject } from '../readiness/object.js'
import type { JudgedRelease } from '../readiness/release.js'

export interface Baseline {
  /** By `refKey`, the workloads that had a ready pod. */
  serving: ReadonlySet<string>
  /** By release, a revision that was failing although Helm calls it `deployed`. */
  failing: ReadonlyMap<string, StoredRelease>
}

export function baselineOf(judged: JudgedRelease[], snapshot: Snapshot): Baseline {
  const serving = judged.flatMap(({ objects }) => objects.filter(({ live }) => readyPodsOf(live)))
  const failing = judged.flatMap(({ releaseState, objects }) =>
    releaseState?.state === 'deployed' && objects.some((object) => isFailing(object, snapshot))
      ? releaseState.release
      : [],
  )
  return {
    serving: new Set(serving.map(({ ref }) => refKey(ref))),
    failing: new Map(failing.map((release) => [releaseKey(release), release])),
  }
}

/** One pod in trouble among ready ones says nothing against a revision, and nor does one that is starting. */
function isFailing({ live, ignored, verdict, causes }: JudgedObject, snapshot: Snapshot): boolean {
  if (!live || ignored || !isWorkload(live) || (verdict.state !== 'failed' && !causes.some(isFault))) return false
  const pods = currentPods(snapshot, live)
  return pods.ok && !pods.value.some((pod) => isActive(pod) && isPodReady(pod))
}
