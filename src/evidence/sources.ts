// What there is to know of one release: its history, its objects, what they have made, and their events.
import { expectedLabels } from '../helm/manifest.js'
import { targetNamespaceOf, type Release, type StoredRelease } from '../helm/release.js'
import { groupBy, unique, uniqueBy } from '../kube/collections.js'
import { newestFirst } from '../kube/events.js'
import { Event, isBuiltIn, Job, PersistentVolumeClaim, Pod, ReplicaSet } from '../kube/kinds.js'
import {
  isKind,
  kindOf,
  namespaceOf,
  refKey,
  refOf,
  uidOf,
  type Kind,
  type KubeObject,
  type ObjectRef,
} from '../kube/object.js'
import { descendsFrom } from '../kube/owners.js'
import { claimsOf, isWorkload, podTemplateOf, selectorLabels } from '../kube/pods.js'
import { attempt, bestEffort, type Problem, type Read } from '../kube/result.js'
import { readWhole, resolveRef, type Snapshot } from '../kube/snapshot.js'

export interface Sources {
  release: Release
  /** The revisions in Helm's history, newest first. */
  revisions: StoredRelease[]
  objects: KubeObject[]
  /** The events about the release's objects, oldest first. */
  events: Event[]
  /** What could not be read. */
  problems: Problem[]
}

/**
 * Reads a release's live objects, the ReplicaSets, Jobs and pods that descend from them, those pods' claims, and the
 * events about all of these. What cannot be read goes into `problems`, and the rest is still returned.
 */
export function sourcesOf(snapshot: Snapshot, release: Release, revisions: StoredRelease[]): Sources {
  const problems: Problem[] = []
  const read = <T>(wanted: Read<T | readonly T[] | undefined>): T[] => {
    const result = attempt(wanted)
    if (!result.ok) problems.push(result.problem)
    return result.ok ? ([result.value ?? []].flat() as T[]) : []
  }
  const declared = [...release.objects, ...release.hooks].map(({ object }) => ({
    object,
    ref: resolveRef(snapshot, object, targetNamespaceOf(release)),
  }))
  const own = declared
    .flatMap(({ object, ref }) =>
      read(snapshot.get(kindOf(object), ref.namespace, ref.name, expectedLabels(object, Boolean(release.record)))),
    )
    .flatMap((live) => read(() => readWhole(snapshot, live)))

  const makers = own.filter((owner) => namespaceOf(owner) && (!isBuiltIn(kindOf(owner)) || podTemplateOf(owner)))
  const made = [...groupBy(makers, namespaceOf)].flatMap(([namespace, owners]) => {
    const kinds: Kind[] = [ReplicaSet, ...(owners.some(({ kind }) => kind === 'CronJob') ? [Job] : []), Pod]
    // An operator's pods can have any labels.
    const hints = owners.map((owner) => (isBuiltIn(kindOf(owner)) ? selectorLabels(owner) : {}))
    const lists = kinds.flatMap((kind) =>
      uniqueBy(
        hints.map((hint) => snapshot.list(kind, namespace, hint)),
        (list) => list.ok && list.value,
      ),
    )
    const known = new Set(owners.map(uidOf))
    // A ReplicaSet or a Job comes before its pods, so those need no lookup.
    return lists
      .flatMap(read<KubeObject>)
      .filter((object) => bestEffort(() => descendsFrom(snapshot, object, known)) && known.add(object.metadata.uid))
  })
  const claims = [...own, ...made]
    .filter((object) => isKind(object, Pod))
    .flatMap((pod) =>
      claimsOf(pod).flatMap((name) => read(snapshot.get(PersistentVolumeClaim, namespaceOf(pod), name))),
    )

  const objects = uniqueBy([...own, ...made, ...claims], (object) => refKey(refOf(object)))
  const refs = [...declared.map(({ ref }) => ref), ...objects.map(refOf)]
  const workloads = declared.filter(({ object }) => isWorkload(object)).map(({ ref }) => ref)
  const events = unique(refs.map(({ namespace }) => namespace || 'default'))
    .flatMap((namespace) => read(snapshot.list(Event, namespace)))
    .filter(concerns(refs, workloads))
  return { release, revisions, objects, events: newestFirst(events).reverse(), problems }
}

/**
 * What a controller adds to its own name to name a pod: an ordinal, or one or two words without vowels.
 * See https://github.com/kubernetes/apimachinery/blob/v0.34.0/pkg/util/rand/rand.go
 */
const GENERATED = /(-\d+|(-[bcdfghjklmnpqrstvwxz24-9]{5,10}){1,2})$/

/** Matches events by the object's name, so that those of a pod that has been deleted are among them. */
function concerns(refs: ObjectRef[], workloads: ObjectRef[]): (event: Event) => boolean {
  const known = new Set(refs.map(({ kind, namespace, name }) => `${kind}/${namespace}/${name}`))
  const owners = new Set(workloads.map(({ namespace, name }) => `${namespace}/${name}`))
  return ({ involvedObject: { kind = '', namespace = '', name = '' } }) =>
    known.has(`${kind}/${namespace}/${name}`) ||
    (['Pod', 'ReplicaSet'].includes(kind) && owners.has(`${namespace}/${name.replace(GENERATED, '')}`))
}
