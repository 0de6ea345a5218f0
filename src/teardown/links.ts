// Finds how a live object is connected to a release. What that allows is decided in ownership/may-delete.ts.
import { isRecord } from '../helm/history.js'
import {
  claimPatternsOf,
  hasInventory,
  hasKeepPolicy,
  isClaimOf,
  type ClaimPattern,
  type Inventory,
  type InventoryEntry,
} from '../helm/inventory.js'
import { isHook } from '../helm/manifest.js'
import { annotatedRelease, otherOwner, targetNamespaceOf } from '../helm/release.js'
import { isPresent, memoize } from '../kube/collections.js'
import { CustomResourceDefinition, Endpoints, isBuiltIn, PersistentVolumeClaim, StatefulSet } from '../kube/kinds.js'
import {
  createdAt,
  isKind,
  kindOf,
  metadataOf,
  namespaceOf,
  refKey,
  refOf,
  uidOf,
  type Kind,
  type KubeObject,
} from '../kube/object.js'
import { domainOf } from '../kube/owners.js'
import { usersOf } from '../kube/pods.js'
import { need, readAll, unlessForbidden } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import { RELEASE_LABELS, type Grounds, type Link } from '../ownership/grounds.js'
import { isProven } from '../ownership/may-delete.js'

const MAX_GENERATIONS = 10

const indexOf = memoize((inventory: Inventory) => ({
  namespaces: new Set(['', targetNamespaceOf(inventory), ...inventory.entries.map((entry) => entry.namespace)]),
  entries: new Map(inventory.entries.map((entry) => [refKey(entry), entry])),
  uids: new Set(inventory.uids),
  operators: new Set(inventory.entries.filter((entry) => !isBuiltIn(entry)).map(domainOf)),
}))

/**
 * Returns how an object is linked to the release: by the inventory, its owners, annotations, name or labels. Returns
 * undefined if it has no link, is a Helm record, or is annotated for another release. Throws if its owners, or the
 * users of a PVC, have to be read and cannot be.
 */
export function groundsOf(
  object: KubeObject,
  inventory: Inventory,
  snapshot: Snapshot,
  generation = 0,
): Grounds | undefined {
  if (isRecord(object) || otherOwner(object, inventory) || generation > MAX_GENERATIONS) return undefined
  const entry = indexOf(inventory).entries.get(refKey(refOf(object)))
  // Helm goes by the keep policy in its manifest, and never deletes a CRD that is not in it.
  const linked = (link: Link, kept = entry?.kept ?? false): Grounds => ({
    link,
    usedBy: foreignUserOf(object, inventory, snapshot),
    kept: kept || (link !== 'manifest' && (hasKeepPolicy(object) || isKind(object, CustomResourceDefinition))),
  })

  if (entry?.source === 'manifest') return linked('manifest')
  if (object.metadata.ownerReferences?.length) return byOwners(object, inventory, snapshot, generation)
  if (entry?.source === 'crds') return linked('crds')
  if (entry?.source === 'history' && annotatedRelease(object)) return linked('history')
  if (entry?.source === 'hook' && isOwnHook(object, entry, inventory)) return linked('hook')
  if (entry?.source === 'hook' && isHook(object) && isLabelled(object, inventory)) return linked('later-hook')
  if (annotatedRelease(object)) return linked('annotations')
  // A hook that is not in the records is another release's. Endpoints only copy the labels of their Service.
  if ((isHook(object) && hasInventory(inventory)) || isKind(object, Endpoints)) return undefined

  const pattern = inventory.claims.find((claims) => isClaimOf(claims, object))
  if (pattern ? labelledForAnother(object, inventory, pattern) : !isLabelled(object, inventory)) return undefined
  if (isClaimOfAnother(object, inventory, snapshot)) return undefined
  return pattern ? linked('claim', pattern.kept) : linked(followsConvention(object) ? 'labels' : 'one-label')
}

const releaseLabels = ({ metadata }: KubeObject): string[] =>
  RELEASE_LABELS.map((key) => metadata.labels?.[key]).filter(isPresent)

/**
 * Whether the object's release labels all name this release. They do not count in a namespace where the release has
 * nothing, which may have its own release of this name.
 */
function isLabelled(object: KubeObject, inventory: Inventory): boolean {
  const named = releaseLabels(object)
  return (
    named.length > 0 &&
    named.every((value) => value === inventory.name) &&
    indexOf(inventory).namespaces.has(namespaceOf(object))
  )
}

function followsConvention({ metadata: { labels = {} } }: KubeObject): boolean {
  const isPair = (release: string, manager: string) =>
    release in labels && /^(helm|tiller)$/i.test(labels[manager] ?? '')
  return isPair('release', 'heritage') || isPair('app.kubernetes.io/instance', 'app.kubernetes.io/managed-by')
}

/** Whether a PVC's labels name another release. A value that our own chart puts on its claims does not count. */
function labelledForAnother({ metadata }: KubeObject, { name }: Inventory, pattern: ClaimPattern): boolean {
  return RELEASE_LABELS.some((key) => ![undefined, name, pattern.labels[key]].includes(metadata.labels?.[key]))
}

function isOwnHook(object: KubeObject, { ranUntil = Infinity }: InventoryEntry, inventory: Inventory): boolean {
  const named = releaseLabels(object)
  return isHook(object) && createdAt(object) <= ranUntil && (!named.length || named.includes(inventory.name))
}

/** The first of the objects that is not proven to go with the release. */
const firstForeign = (objects: KubeObject[], inventory: Inventory, snapshot: Snapshot): KubeObject | undefined =>
  readAll(objects, (object) => {
    const grounds = groundsOf(object, inventory, snapshot)
    return grounds && !grounds.kept && isProven({ object, grounds }, inventory) ? undefined : object
  }).find(isPresent)

/** Whether somebody else's StatefulSet makes a PVC of this name. Its claims need not list it among their owners. */
function isClaimOfAnother(object: KubeObject, inventory: Inventory, snapshot: Snapshot): boolean {
  if (!isKind(object, PersistentVolumeClaim)) return false
  const makesIt = (set: KubeObject) =>
    claimPatternsOf(set, namespaceOf(set)).some((claims) => isClaimOf({ ...claims, labels: {} }, object))
  return (
    firstForeign(need(snapshot.list(StatefulSet, namespaceOf(object))).filter(makesIt), inventory, snapshot) !==
    undefined
  )
}

const foreignUserOf = (object: KubeObject, inventory: Inventory, snapshot: Snapshot): string | undefined =>
  isKind(object, PersistentVolumeClaim)
    ? firstForeign(usersOf(snapshot, object), inventory, snapshot)?.metadata.name
    : undefined

type Owner = NonNullable<KubeObject['metadata']['ownerReferences']>[number]

/** An object with owners is the release's if they all are. Its own labels count only once the owners have gone. */
function byOwners(
  object: KubeObject,
  inventory: Inventory,
  snapshot: Snapshot,
  generation: number,
): Grounds | undefined {
  const owners = object.metadata.ownerReferences ?? []
  const recognised =
    owners.some((owner) => isInInventory(owner, object, inventory)) ||
    annotatedRelease(object) !== undefined ||
    isLabelled(object, inventory)
  const readOwners = () =>
    readAll(owners, (owner) => need(snapshot.get(metadataOf(kindOf(owner)), namespaceOf(object), owner.name)))
  // A shared namespace is full of objects whose owners we may not read, and that nothing connects to the release.
  const couldBeOurs = recognised || owners.some((owner) => couldDescendFromRelease(kindOf(owner), inventory))
  const found = couldBeOurs ? readOwners() : unlessForbidden(readOwners, [])

  const living = found.filter(isPresent).filter((owner) => owners.some(({ uid }) => uid === uidOf(owner)))
  const [parent] = living
  if (!parent) return recognised ? { link: 'dependent', kept: false } : undefined
  const parents = readAll(living, (owner) => groundsOf(owner, inventory, snapshot, generation + 1))
  const [first] = parents
  if (!first || !parents.every(isPresent)) return undefined
  const root = first.link === 'dependent' ? first.root : { object: parent, grounds: first }
  return { link: 'dependent', kept: parents.some(({ kept }) => kept), root }
}

/** Whether an operator could have made this kind for the release. Operators make built-in kinds and their own. */
function couldDescendFromRelease(kind: Kind, inventory: Inventory): boolean {
  const { operators } = indexOf(inventory)
  return isBuiltIn(kind) ? operators.size > 0 && kind.kind !== 'Node' : operators.has(domainOf(kind))
}

/**
 * Whether an owner reference names an object of the release, even one that has gone. A ReplicaSet is recognised by the
 * name of its Deployment, and a Job by that of its CronJob.
 */
function isInInventory(owner: Owner, dependent: KubeObject, inventory: Inventory): boolean {
  const { entries, uids } = indexOf(inventory)
  const listed = (kind: string, name: string) =>
    entries.has(refKey({ group: kindOf(owner).group, kind, namespace: namespaceOf(dependent), name }))
  const hash = `-${dependent.metadata.labels?.['pod-template-hash']}`
  return (
    uids.has(owner.uid) ||
    listed(owner.kind, owner.name) ||
    (owner.kind === 'ReplicaSet' &&
      owner.name.endsWith(hash) &&
      listed('Deployment', owner.name.slice(0, -hash.length))) ||
    (owner.kind === 'Job' && listed('CronJob', owner.name.replace(/-\d+$/, '')))
  )
}
