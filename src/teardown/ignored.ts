// What `ignore` names must not be lost with something else: its namespace, its owner or its claim.
import { isRecord } from '../helm/history.js'
import type { Inventory } from '../helm/inventory.js'
import { PersistentVolume, PersistentVolumeClaim } from '../kube/kinds.js'
import {
  describeRef,
  isKind,
  isTerminating,
  metadataOf,
  namespaceOf,
  refOf,
  sameKind,
  type KubeObject,
} from '../kube/object.js'
import { describeKind, matchesAny, namesKind, type ObjectPattern } from '../kube/pattern.js'
import { all, andThen, anyOf, concat, isForbidden, mapResult, ok, type Result } from '../kube/result.js'
import type { ApiResource, Snapshot } from '../kube/snapshot.js'
import { isGlob, matchesGlob } from '../text/glob.js'
import type { TeardownContext } from './context.js'
import { evidenceFor } from './ownership.js'
import { isWorthSearching } from './search.js'

const namesVolumes = (ignore: ObjectPattern[], snapshot: Snapshot): boolean =>
  ignore.some(({ kind }) => namesKind(kind, describeKind(PersistentVolume, snapshot)))

/** Names the object if it is ignored, or the ignored volume that is bound to it. */
function ignoredPartOf(object: KubeObject, ignore: ObjectPattern[], snapshot: Snapshot): Result<string | undefined> {
  const { name } = object.metadata
  if (matchesAny(ignore, refOf(object), snapshot)) return ok(`${object.kind} ${name}`)
  if (!isKind(object, PersistentVolumeClaim) || !namesVolumes(ignore, snapshot)) return ok(undefined)
  return mapResult(snapshot.get(PersistentVolumeClaim, namespaceOf(object), name), (claim) => {
    const volume = { ...PersistentVolume, namespace: '', name: claim?.spec?.volumeName ?? '' }
    return volume.name && matchesAny(ignore, volume, snapshot) ? describeRef(volume) : undefined
  })
}

/** By the UID of each of the objects, the ignored one that deleting it would take along. */
export function ignoredBelow(
  objects: KubeObject[],
  { settings, snapshot }: TeardownContext,
): Result<Map<string | undefined, string>> {
  const byUid = new Map(objects.map((object) => [object.metadata.uid, object]))
  const below = new Map<string | undefined, string>()
  const mark = (object: KubeObject | undefined, name: string | undefined) => {
    if (!object || !name || isTerminating(object) || below.has(object.metadata.uid)) return
    below.set(object.metadata.uid, name)
    for (const { uid } of object.metadata.ownerReferences ?? []) mark(byUid.get(uid), name)
  }
  return mapResult(all(objects.map((object) => ignoredPartOf(object, settings.ignore, snapshot))), (names) => {
    objects.forEach((object, index) => mark(object, names[index]))
    return below
  })
}

/** Whether Helm or the garbage collector is going to delete it. `installed` says that Helm has yet to run. */
export function goesWithRelease(
  object: KubeObject,
  inventory: Inventory,
  installed: boolean,
  snapshot: Snapshot,
): Result<boolean> {
  const found = evidenceFor(object, inventory, snapshot)
  if (isForbidden(found)) return ok(false)
  return mapResult(found, (grounds) => {
    if (!grounds || grounds.kept) return false
    const top = grounds.root ?? { object, grounds }
    return (
      isTerminating(top.object) || top.grounds.link === 'dependent' || (installed && top.grounds.link === 'manifest')
    )
  })
}

/** Kubernetes and Helm make these themselves, so a wildcard such as `cm/*` does not mean them. */
const isPlumbing = (object: KubeObject): boolean =>
  isRecord(object) ||
  ['ConfigMap/kube-root-ca.crt', 'ServiceAccount/default'].includes(`${object.kind}/${object.metadata.name}`)

/** Names the ignored objects of a namespace that would outlive the releases. It needs to list every kind that is named. */
export function ignoredIn(
  namespace: string,
  releases: Inventory[],
  installed: boolean,
  { settings, snapshot }: TeardownContext,
): Result<string[]> {
  const ignore = settings.ignore.filter(({ field }) => !field)
  const here = ignore.filter((pattern) => matchesGlob(pattern.namespace ?? '*', namespace))
  const isNamed = (resource: ApiResource) =>
    here.some(({ kind }) => namesKind(kind, resource) && (!isGlob(kind) || isWorthSearching(resource))) ||
    (sameKind(resource, PersistentVolumeClaim) && namesVolumes(ignore, snapshot))
  const outliving = (object: KubeObject): Result<string[]> => {
    const patterns = isPlumbing(object) ? ignore.filter(({ name }) => !isGlob(name)) : ignore
    return andThen(ignoredPartOf(object, patterns, snapshot), (name) => {
      if (!name || isTerminating(object)) return ok([])
      const goes = anyOf(releases.map((release) => goesWithRelease(object, release, installed, snapshot)))
      return mapResult(goes, (isGoing) => (isGoing ? [] : [name]))
    })
  }
  return andThen(snapshot.apiResources(), ({ resources }) => {
    const kinds = resources.filter((resource) => resource.namespaced && isNamed(resource))
    const listed = concat(kinds.map((kind) => snapshot.list(metadataOf(kind), namespace)))
    return andThen(listed, (objects) => concat(objects.map(outliving)))
  })
}
