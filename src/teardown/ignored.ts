// What `ignore` names must not be lost with something else: its namespace, its owner or its claim.
import type { Context } from '../decision/context.js'
import { isRecord } from '../helm/history.js'
import type { Inventory } from '../helm/inventory.js'
import { stringAt } from '../kube/json.js'
import { PersistentVolume, PersistentVolumeClaim } from '../kube/kinds.js'
import {
  describeObject,
  describeRef,
  isKind,
  isTerminating,
  metadataOf,
  refOf,
  sameKind,
  type KubeObject,
} from '../kube/object.js'
import { describeKind, matchesAny, namesKind, type ObjectPattern } from '../kube/pattern.js'
import { anyOf, need, readAll, unlessForbidden } from '../kube/result.js'
import { getObject, type ApiResource, type Snapshot } from '../kube/snapshot.js'
import { isGlob, matchesGlob } from '../text/glob.js'
import type { TeardownContext } from './context.js'
import { groundsOf } from './links.js'
import { isWorthSearching } from './search.js'

const namesVolumes = (ignore: ObjectPattern[], snapshot: Snapshot): boolean =>
  ignore.some(({ kind }) => namesKind(kind, describeKind(PersistentVolume, snapshot)))

/** Names the object if it is ignored, or the ignored volume that is bound to it. */
function ignoredPartOf(object: KubeObject, ignore: ObjectPattern[], snapshot: Snapshot): string | undefined {
  if (matchesAny(ignore, refOf(object), snapshot)) return describeObject(object)
  if (!isKind(object, PersistentVolumeClaim) || !namesVolumes(ignore, snapshot)) return undefined
  const name = stringAt(getObject(snapshot, refOf(object)), 'spec', 'volumeName') ?? ''
  const volume = { ...PersistentVolume, namespace: '', name }
  return name && matchesAny(ignore, volume, snapshot) ? describeRef(volume) : undefined
}

/** Maps the UID of each object to the name of an ignored object that deleting it would take along, if any. */
export function ignoredBelow(
  objects: KubeObject[],
  { settings, snapshot }: TeardownContext,
): Map<string | undefined, string> {
  const byUid = new Map(objects.map((object) => [object.metadata.uid, object]))
  const below = new Map<string | undefined, string>()
  const mark = (object: KubeObject | undefined, name: string | undefined) => {
    if (!object || !name || isTerminating(object) || below.has(object.metadata.uid)) return
    below.set(object.metadata.uid, name)
    for (const { uid } of object.metadata.ownerReferences ?? []) mark(byUid.get(uid), name)
  }
  readAll(objects, (object) => mark(object, ignoredPartOf(object, settings.ignore, snapshot)))
  return below
}

/** Whether Helm or the garbage collector is going to delete the object. `installed` says that Helm has yet to run. */
export function goesWithRelease(
  object: KubeObject,
  inventory: Inventory,
  installed: boolean,
  snapshot: Snapshot,
): boolean {
  const grounds = unlessForbidden(() => groundsOf(object, inventory, snapshot))
  if (!grounds || grounds.kept) return false
  const top = grounds.root ?? { object, grounds }
  return isTerminating(top.object) || top.grounds.link === 'dependent' || (installed && top.grounds.link === 'manifest')
}

/** Kubernetes and Helm make these themselves, so a wildcard such as `cm/*` does not mean them. */
const isPlumbing = (object: KubeObject): boolean =>
  isRecord(object) ||
  ['ConfigMap/kube-root-ca.crt', 'ServiceAccount/default'].includes(`${object.kind}/${object.metadata.name}`)

/**
 * Names the ignored objects of a namespace that would outlive the releases, and so be lost with the namespace. It lists
 * every kind that `ignore` names, and throws if it cannot.
 */
export function ignoredIn(
  namespace: string,
  releases: Inventory[],
  installed: boolean,
  { settings, snapshot }: Context,
): string[] {
  const ignore = settings.ignore.filter(({ field }) => !field)
  const here = ignore.filter((pattern) => matchesGlob(pattern.namespace ?? '*', namespace))
  const isNamed = (resource: ApiResource) =>
    here.some(({ kind }) => namesKind(kind, resource) && (!isGlob(kind) || isWorthSearching(resource))) ||
    (sameKind(resource, PersistentVolumeClaim) && namesVolumes(ignore, snapshot))
  const kinds = need(snapshot.apiResources()).resources.filter((resource) => resource.namespaced && isNamed(resource))
  const objects = readAll(kinds, (kind) => need(snapshot.list(metadataOf(kind), namespace))).flat()
  return readAll(objects, (object) => {
    const name = ignoredPartOf(
      object,
      isPlumbing(object) ? ignore.filter((pattern) => !isGlob(pattern.name)) : ignore,
      snapshot,
    )
    if (!name || isTerminating(object)) return []
    return anyOf(releases, (release) => goesWithRelease(object, release, installed, snapshot)) ? [] : name
  }).flat()
}
