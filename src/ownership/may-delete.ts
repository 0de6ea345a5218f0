// Deleting what is not ours is the worst that this program can do. Every delete is allowed here, or not at all.
// docs/reference/teardown.md has these rules as a table.
import type { DeleteAction, Precondition } from '../decision/action.js'
import { hasInventory, hasKeepPolicy, type Inventory } from '../helm/inventory.js'
import { isHook } from '../helm/manifest.js'
import {
  annotatedRelease,
  deletePoliciesOf,
  isOwnedBy,
  ownerKey,
  type Hook,
  type ReleaseId,
  type StoredRelease,
} from '../helm/release.js'
import { isHelm } from '../kube/field-managers.js'
import {
  ConfigMap,
  CustomResourceDefinition,
  isBuiltIn,
  Namespace,
  Pod,
  Secret,
  type StatefulSet,
} from '../kube/kinds.js'
import {
  createdAt,
  describeObject,
  isKind,
  isTerminating,
  kindOf,
  namespaceOf,
  uidOf,
  writtenAt,
  type Kind,
  type KubeObject,
} from '../kube/object.js'
import { controllerOf, isOutdated, isPodReady } from '../kube/pods.js'
import { SECOND } from '../text/duration.js'
import { listUpTo } from '../text/words.js'
import { isOutsideNamespace, isWorkloadOrClaim, type Grounds, type Link, type OwnedObject } from './grounds.js'
import {
  appliedBy,
  declaredManager,
  gitOpsOwner,
  isAnnotatedByAnother,
  isOfHelmRelease,
  labelledBy,
} from './managers.js'

export type DeleteRule =
  'manifest' | 'earlier-revision' | 'hook' | 'claim' | 'annotations' | 'labels' | 'namespace' | 'test' | 'stuck-pod'

/** `reason` completes "it is not deleted because". */
type Proof = { allowed: true; rule: DeleteRule } | { allowed: false; reason: string }

export type Decision = { allowed: true; rule: DeleteRule; action: DeleteAction } | { allowed: false; reason: string }

export interface ObjectGrounds extends Grounds {
  inventory: Inventory
  ignored: boolean
  /** `uninstalling-next`: it is installed, and this run will uninstall it as soon as the object has gone. */
  release: 'gone' | 'uninstalling-next' | 'maybe-installed'
}

export interface NamespaceGrounds {
  link: 'namespace'
  /** The releases of this run whose namespace it is. They have all gone. */
  releases: Inventory[]
  /** Whether any of them was seen to exist, as a misspelt name never is. */
  seen: boolean
  /** The releases that have a record in the namespace now. */
  installed: ReleaseId[]
  contents: KubeObject[]
  /** The objects that match `ignore` and would be lost with the namespace. */
  ignored: string[]
  /** What is left of `releases`. */
  remaining: OwnedObject[]
}

/** The grounds for deleting a test hook. Helm's record must show that a `helm test` which we stopped had started it. */
export interface TestGrounds {
  link: 'test'
  hook: Hook
  runStartedAt: number
}

/** The grounds for deleting a pod of the StatefulSet `owner`, after a `rollback` that this run has made or caused. */
export interface StuckPodGrounds {
  link: 'stuck-pod'
  owner: StatefulSet
  rollback: StoredRelease
}

type AnyGrounds = ObjectGrounds | NamespaceGrounds | TestGrounds | StuckPodGrounds

const allow = (rule: DeleteRule): Proof => ({ allowed: true, rule })
const refuse = (reason: string) => ({ allowed: false, reason }) as const

/**
 * Decides whether an object may be deleted, and refuses unless a named rule allows it. Returns the delete action with
 * its rule, or the reason for the refusal. It reads nothing: the caller supplies the `grounds`, and as `precondition`
 * the state of Helm's records in which it found them.
 */
export function mayDelete(object: KubeObject, grounds: AnyGrounds, precondition: Precondition): Decision {
  const proof = prove(object, grounds)
  return proof.allowed ? { ...proof, action: { type: 'delete', object, rule: proof.rule, precondition } } : proof
}

function prove(object: KubeObject, grounds: AnyGrounds): Proof {
  if (grounds.link === 'stuck-pod') return proveStuckPod(object, grounds)
  if (grounds.link === 'namespace') return proveNamespace(object, grounds)
  return grounds.link === 'test' ? proveTest(object, grounds) : proveObject(object, grounds)
}

/** Whether the object is certainly the release's. A dependent is if its root owner is, or if its owners have gone. */
export function isProven({ object, grounds }: OwnedObject, inventory: Inventory): boolean {
  if (grounds.link !== 'dependent') return proveOwnership(object, grounds.link, inventory).allowed
  return !grounds.root || isProven(grounds.root, inventory)
}

function proveObject(object: KubeObject, grounds: ObjectGrounds): Proof {
  const { link, inventory, kept, ignored, usedBy, sharedWith, holdsIgnored, release } = grounds
  const ownership = proveOwnership(object, link, inventory)
  if (!ownership.allowed) return ownership
  if (ignored) return refuse('it matches ignore')
  if (kept || hasKeepPolicy(object)) return refuse('it has a helm.sh/resource-policy')
  if (holdsOthers(object)) return refuse('deleting it would take other objects along')
  if (holdsIgnored) return refuse(`it would take ${holdsIgnored} along, which matches ignore`)
  if (sharedWith === 'unknown') {
    return refuse("another release may have it too, and Helm's records could not be read in all namespaces")
  }
  if (sharedWith) return refuse(`release ${ownerKey(sharedWith)} has it too`)
  if (usedBy) return refuse(`pod ${usedBy} uses it`)
  const goesBeforeOperator = release === 'uninstalling-next' && !isBuiltIn(kindOf(object))
  return release === 'gone' || goesBeforeOperator ? ownership : refuse('the release may still be installed')
}

const holdsOthers = (object: KubeObject): boolean =>
  isKind(object, Namespace) || isKind(object, CustomResourceDefinition)

function proveTest(object: KubeObject, { hook, runStartedAt }: TestGrounds): Proof {
  // The server's clock is known only to a second.
  if (!isHook(object) || createdAt(object) < runStartedAt - SECOND) return refuse('this run did not create it')
  if (holdsOthers(object)) return refuse('deleting it would take other objects along')
  const policy = hook.phase === 'Succeeded' ? 'hook-succeeded' : 'hook-failed'
  return deletePoliciesOf(hook).includes(policy) ? allow('test') : refuse('Helm would have kept it too')
}

function proveStuckPod(pod: KubeObject, { owner, rollback }: StuckPodGrounds): Proof {
  const isOwned = isOwnedBy(owner, rollback) && controllerOf(pod)?.uid === owner.metadata.uid
  if (!isKind(pod, Pod) || !isOwned) return refuse("it is not the release's")
  if (isPodReady(pod) || isTerminating(pod)) return refuse('it is not stuck')
  const hasLeft = owner.status?.observedGeneration === owner.metadata.generation && isOutdated(pod, owner)
  if (!hasLeft) return refuse('its StatefulSet has not left its revision')
  // A StatefulSet can make a pod of the revision that it has left again, and deleting that one too would never end.
  return createdAt(pod) <= (writtenAt(owner, isHelm) ?? rollback.record.storedAt)
    ? allow('stuck-pod')
    : refuse('it is newer than the rollback')
}

function proveOwnership(object: KubeObject, link: Link, inventory: Inventory): Proof {
  const guessed = ['annotations', 'labels', 'one-label'].includes(link)
  const manager = guessed ? (gitOpsOwner(object) ?? declaredManager(object)) : appliedBy(object)
  if (manager) return refuse(`it is managed by ${manager}`)
  switch (link) {
    case 'manifest':
      return annotatedRelease(object) ? allow('manifest') : refuse("it lacks Helm's ownership annotations")
    case 'history':
      return isReplicated(object, inventory) ? refuse('another program has copied it there') : allow('earlier-revision')
    case 'hook':
      return allow('hook')
    case 'claim':
      return allow('claim')
    case 'annotations':
      return proveByAnnotations(object, inventory)
    case 'labels':
      return proveByLabels(object, inventory)
    case 'one-label':
      return refuse("one label does not prove that it is the release's")
    case 'later-hook':
      return refuse('it is newer than the last run of that hook which is on record')
    case 'crds':
      return refuse('Helm never deletes what is in crds/')
    case 'dependent':
      return refuse('it goes with its owner')
  }
}

/** A replicated Secret or ConfigMap keeps the annotations of its original, which belongs to `release`. */
const isReplicated = (object: KubeObject, release: ReleaseId): boolean =>
  [Secret, ConfigMap].some((kind: Kind) => isKind(object, kind)) &&
  isOutsideNamespace(object, release) &&
  isAnnotatedByAnother(object)

function proveByAnnotations(object: KubeObject, inventory: Inventory): Proof {
  if (isOutsideNamespace(object, inventory) && (namespaceOf(object) || hasInventory(inventory))) {
    return refuse("it is outside the release's namespace and in no known revision, so it may be a copy")
  }
  if (!hasInventory(inventory) && isOfHelmRelease(object)) {
    return refuse('it is managed by a Flux HelmRelease, whose record may be in another namespace')
  }
  return allow('annotations')
}

function proveByLabels(object: KubeObject, inventory: Inventory): Proof {
  if (isOutsideNamespace(object, inventory)) return refuse("labels are no proof outside the release's namespace")
  const manager = labelledBy(object)
  return manager ? refuse(`it is managed by ${manager}`) : allow('labels')
}

function proveNamespace(
  namespace: KubeObject,
  { releases, seen, installed, contents, ignored, remaining }: NamespaceGrounds,
): Proof {
  const { name } = namespace.metadata
  if (name === 'default' || name.startsWith('kube-')) return refuse('it belongs to Kubernetes itself')
  if (ignored.length) return refuse(`ignore names ${listUpTo(ignored, 10)}, which would be lost`)
  const ours = new Set(releases.map(ownerKey))
  const [neighbour] = installed
  if (neighbour) {
    return refuse(
      ours.has(ownerKey(neighbour))
        ? `release ${neighbour.name} has been installed again`
        : `it holds another release, ${neighbour.name}`,
    )
  }

  const uidsOf = (chosen: OwnedObject[]) => new Set(chosen.map(({ object }) => object.metadata.uid))
  const kept = uidsOf(remaining.filter(({ grounds }) => grounds.kept))
  const staying = [namespace, ...contents].filter((object) => !isTerminating(object))
  for (const object of staying) {
    const [owner, manager] = [annotatedRelease(object), appliedBy(object)]
    const what = object === namespace ? 'it' : `it holds ${describeObject(object)}, which`
    if (hasKeepPolicy(object) || kept.has(object.metadata.uid)) {
      return refuse(`${what} is kept by helm.sh/resource-policy`)
    }
    if (owner && !ours.has(ownerKey(owner)) && !isReplicated(object, owner)) {
      return refuse(`${what} belongs to another release, ${ownerKey(owner)}`)
    }
    if (manager) return refuse(`${what} is managed by ${manager}`)
  }
  if (seen) return allow('namespace')

  const proven = uidsOf(remaining.filter((owned) => releases.some((release) => isProven(owned, release))))
  const unproven = staying.filter((object) => isWorkloadOrClaim(object) && !proven.has(object.metadata.uid))
  if (!unproven.length) return allow('namespace')
  // A pod is named only if what made it is not.
  const uids = new Set(unproven.map(uidOf))
  const topmost = unproven.filter(({ metadata }) => !metadata.ownerReferences?.some(({ uid }) => uids.has(uid)))
  const names = listUpTo(topmost.map(describeObject), 10)
  return refuse(
    `no release ${listUpTo(releases.map((release) => release.name))} was found there, and it holds ${names}`,
  )
}
