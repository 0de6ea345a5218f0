// A container reads its variables, and files that are mounted with subPath, only when it starts.
import { isDeepStrictEqual } from 'node:util'
import { changesData, fieldChanges } from '../../diff/field-changes.js'
import { finding, type Finding } from '../../findings/finding.js'
import { readRevision, type History } from '../../helm/history.js'
import { declaredIn, previousRevision } from '../../helm/previous.js'
import type { StoredRelease } from '../../helm/release.js'
import { unique } from '../../kube/collections.js'
import { fieldWrittenAt, specWrittenAt } from '../../kube/field-managers.js'
import { valueAt } from '../../kube/json.js'
import { isBuiltIn, Secret, type Pod } from '../../kube/kinds.js'
import { hasReloader, readAtStart, type Need } from '../../kube/needs.js'
import { createdAt, sameKind, type ObjectRef } from '../../kube/object.js'
import { isOwnerOf } from '../../kube/owners.js'
import { containersOf, currentPods, isActive } from '../../kube/pods.js'
import { bestEffort } from '../../kube/result.js'
import { getMetadata, type Snapshot } from '../../kube/snapshot.js'
import { targetOf } from '../../readiness/makers.js'
import { latest, parseTimestamp, SECOND } from '../../text/duration.js'
import { listUpTo, pluralize, shellLine } from '../../text/words.js'
import type { DeployedObject } from '../deployed.js'

/** What one running container read when it started. */
interface Use extends Need {
  pod: Pod
  startedAt: number
}

/**
 * Warns of workloads whose running containers still have values of a ConfigMap or Secret that this revision has
 * changed, or that a custom resource of the release has rewritten. What cannot be read is not warned of.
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
  const resources = objects.filter(({ ref }) => !isBuiltIn(ref))
  return restartable.flatMap((about) => {
    const { ref, live } = about
    const uses = bestEffort(() => currentPods(snapshot, live), [])
      .filter(isActive)
      .flatMap(usesOf)
    const sourceOf = ({ kind, name }: Use) => ({ ...kind, namespace: ref.namespace, name })
    const changed = uses.filter((use) => isOutdated(snapshot, sourceOf(use), use, release, history))
    const rewritten = uses.filter(
      (use) =>
        resources.length > 0 &&
        bestEffort(() => wasRewritten(snapshot, sourceOf(use), use, resources, release, history)),
    )
    return [
      ...describeStale(
        about,
        changed,
        'this revision changed',
        'are still',
        'To have every upgrade do that, put a checksum of the values into an annotation of the pod template.',
      ),
      ...describeStale(
        about,
        rewritten,
        'an operator has rewritten',
        'may still be',
        'A controller such as Reloader can do that whenever the Secret changes.',
      ),
    ]
  })
}

function describeStale(
  about: DeployedObject,
  stale: Use[],
  who: string,
  certainty: 'are still' | 'may still be',
  remedy: string,
): Finding[] {
  const [{ ref }, [first]] = [about, stale]
  if (!first) return []
  const sources = unique(stale.map(({ kind, name }) => `${kind.kind} ${name}`))
  const pods = unique(stale.map(({ pod }) => pod)).length
  const message = `${who} ${listUpTo(sources)}, but ${pluralize(pods, 'pod')} from before that ${pods > 1 ? 'were' : 'was'} not replaced, and the old values ${certainty} in use`
  const snippet = shellLine(
    'kubectl',
    'rollout',
    'restart',
    `${ref.kind.toLowerCase()}/${ref.name}`,
    '-n',
    ref.namespace,
  )
  return [
    finding('config-not-reloaded', about, message, { anchors: [first.name], fix: `Restart it. ${remedy}`, snippet }),
  ]
}

/** How soon after Helm's write an operator has copied a resource's new labels to its Secret. */
const TO_COPY_LABELS = 10 * SECOND

/**
 * Whether a Secret that one of the `resources` makes was written after the container started. Its contents are not
 * read.
 */
function wasRewritten(
  snapshot: Snapshot,
  source: ObjectRef,
  use: Use,
  resources: DeployedObject[],
  release: StoredRelease,
  history: History,
): boolean {
  const secret = sameKind(source, Secret) ? getMetadata(snapshot, source) : undefined
  if (!secret) return false
  const maker = resources.find(
    ({ ref, live }) =>
      (ref.namespace === source.namespace && targetOf(live) === source.name) || isOwnerOf(live, secret),
  )
  if (!maker) return false
  const fields = use.keys.length ? use.keys.map((key) => ['data', key]) : [['data']]
  const rewrittenAt = latest(fields.map((field) => fieldWrittenAt(secret, ...field))) ?? 0
  if (rewrittenAt <= use.startedAt) return false

  // The time is that of any write, and a new chart version changes the labels of everything.
  const sinceHelm = rewrittenAt - specWrittenAt(maker.live)
  if (sinceHelm < 0 || sinceHelm > TO_COPY_LABELS) return true
  const previous = previousRevision(snapshot, history, release)
  return !isDeepStrictEqual(
    valueAt(previous && declaredIn(previous, maker.ref), 'spec'),
    valueAt(maker.declared.object, 'spec'),
  )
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
    return before !== undefined && changesData(fieldChanges(before, now), use.keys)
  }
  if (!differsIn(bestEffort(() => previousRevision(snapshot, history, release)))) return false
  // A rollback may only have brought back the values that the container started with.
  const atStart = history.revisions.slice(1).find(({ stored }) => createdAt(stored) <= use.startedAt)
  return atStart ? differsIn(bestEffort(() => readRevision(snapshot, atStart))) : !release.record.isRollback
}
