// A container reads its variables, and files that are mounted with subPath, only when it starts.
import { finding, type Finding } from '../../findings/finding.js'
import { readRevision, type History } from '../../helm/history.js'
import { declaredIn, previousRevision } from '../../helm/previous.js'
import type { StoredRelease } from '../../helm/release.js'
import { groupBy, unique } from '../../kube/collections.js'
import { objectAt } from '../../kube/json.js'
import type { Pod } from '../../kube/kinds.js'
import { hasReloader, readAtStart, type Need } from '../../kube/needs.js'
import { createdAt, type KubeObject, type ObjectRef } from '../../kube/object.js'
import { containersOf, currentPods, isActive } from '../../kube/pods.js'
import { bestEffort } from '../../kube/result.js'
import type { Snapshot } from '../../kube/snapshot.js'
import { parseTimestamp } from '../../text/duration.js'
import { fromBase64 } from '../../text/encoding.js'
import { listUpTo, pluralize, shellLine } from '../../text/words.js'
import type { DeployedObject } from '../deployed.js'

/** What one running container read when it started. */
interface Use extends Need {
  pod: Pod
  startedAt: number
}

/**
 * Warns of workloads whose running containers still have values of a ConfigMap or Secret that this revision has
 * changed. What cannot be read is not warned of.
 */
export function staleConfiguration(
  snapshot: Snapshot,
  objects: DeployedObject[],
  release: StoredRelease,
  history: History,
): Finding[] {
  const restartable = objects.filter(
    ({ ref, live }) => ref.group === 'apps' && ref.kind !== 'ReplicaSet' && !hasReloader(live),
  )
  return restartable.flatMap((about) => {
    const { ref, live } = about
    const isStale = (use: Use) =>
      isOutdated(snapshot, { ...use.kind, namespace: ref.namespace, name: use.name }, use, release, history)
    const stale = (bestEffort(() => currentPods(snapshot, live)) ?? []).filter(isActive).flatMap(usesOf).filter(isStale)
    if (!stale.length) return []
    const sources = groupBy(stale, ({ kind, name }) => `${kind.kind} ${name}`)
    const pods = unique(stale.map(({ pod }) => pod)).length
    return finding(
      'config-not-reloaded',
      about,
      `this revision changed ${listUpTo([...sources.keys()])}, but ${pluralize(pods, 'pod')} from before that ${pods > 1 ? 'were' : 'was'} not replaced, and the old values are still in use`,
      {
        anchors: stale.map(({ name }) => name).slice(0, 1),
        fix: 'Restart it. To have every upgrade do that, put a checksum of the values into an annotation of the pod template.',
        snippet: shellLine(
          'kubectl',
          'rollout',
          'restart',
          `${ref.kind.toLowerCase()}/${ref.name}`,
          '-n',
          ref.namespace,
        ),
      },
    )
  })
}

const usesOf = (pod: Pod): Use[] =>
  containersOf(pod).flatMap(({ spec, status }) => {
    const startedAt = parseTimestamp(status?.state?.running?.startedAt)
    return startedAt ? readAtStart(pod, spec).map((reference) => ({ ...reference, pod, startedAt })) : []
  })

function isOutdated(
  snapshot: Snapshot,
  source: ObjectRef,
  use: Use,
  release: StoredRelease,
  history: History,
): boolean {
  const now = declaredIn(release, source)
  const { storedAt } = release.record
  if (!now || use.startedAt > storedAt || createdAt(use.pod) >= storedAt) return false
  const differsIn = (earlier: StoredRelease | undefined) => {
    const before = earlier && declaredIn(earlier, source)
    return before !== undefined && differ(valuesOf(before), valuesOf(now), use.keys)
  }
  if (!differsIn(bestEffort(() => previousRevision(snapshot, history, release)))) return false
  // A rollback may only have brought back the values that the container started with.
  const atStart = history.revisions.slice(1).find(({ stored }) => createdAt(stored) <= use.startedAt)
  return atStart ? differsIn(bestEffort(() => readRevision(snapshot, atStart))) : !release.record.isRollback
}

function valuesOf(object: KubeObject): Map<string, string> {
  const decode = object.kind === 'Secret' ? fromBase64 : String
  const entries = (field: string, read: (value: string) => string) =>
    Object.entries(objectAt(object, field)).map(([key, value]) => [key, read(String(value))] as const)
  return new Map([...entries('data', decode), ...entries('binaryData', fromBase64), ...entries('stringData', String)])
}

/** Whether one of the `keys` has changed. An empty list means that the container reads all keys. */
const differ = (before: Map<string, string>, now: Map<string, string>, keys: string[]): boolean =>
  (keys.length ? keys : [...before.keys(), ...now.keys()]).some((key) => before.get(key) !== now.get(key))
