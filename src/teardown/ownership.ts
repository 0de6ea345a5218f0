// Deleting what is not ours is the worst that this program can do. Every such decision is made here.
import { isRecord } from '../helm/history.js'
import { claimPatternsOf, hasKeepPolicy, type ClaimPattern, type Entry, type Inventory } from '../helm/inventory.js'
import { isHook } from '../helm/manifest.js'
import { annotatedRelease, otherOwner } from '../helm/release.js'
import { isPresent, memoize } from '../model/collections.js'
import {
  CustomResourceDefinition,
  Endpoints,
  Namespace,
  PersistentVolumeClaim,
  Pod,
  StatefulSet,
} from '../model/kinds.js'
import { createdAt, isKind, kindOf, metadataOf, namespaceOf, refKey, refOf, type KubeObject } from '../model/object.js'
import { claimsOf, isActive } from '../model/pods.js'
import { all, mapResult, ok, type Result } from '../model/result.js'
import { fromLabels, selects } from '../model/selector.js'
import type { Snapshot } from '../model/snapshot.js'

/** The evidence that an object is the release's, strongest first. */
export type Tie = Entry['source'] | 'descendant' | 'claim' | 'annotation' | 'label'

export interface Ownership {
  tie: Tie
  /** It is meant to stay. */
  kept: boolean
  /** Why it must not be deleted, though it is not kept. */
  spared?: string | undefined
  /** For a descendant, the live object whose fate it shares. Without one, the garbage collector has it. */
  root?: KubeObject | undefined
}

const NOT_OURS = ok(undefined)
const MAX_GENERATIONS = 10
const RELEASE_LABELS = ['app.kubernetes.io/instance', 'release']

const indexOf = memoize(({ namespace, entries, uids }: Inventory) => ({
  namespaces: new Set(['', namespace, ...entries.map((entry) => entry.namespace)]),
  entries: new Map(entries.map((entry) => [refKey(entry), entry])),
  uids: new Set(uids),
}))

/** Whether, and how, an object belongs to the release. */
export function ownershipOf(
  object: KubeObject,
  inventory: Inventory,
  snapshot: Snapshot,
  generation = 0,
): Result<Ownership | undefined> {
  if (isRecord(object) || otherOwner(object, inventory) || generation > MAX_GENERATIONS) return NOT_OURS
  const entry = indexOf(inventory).entries.get(refKey(refOf(object)))
  const ours = (tie: Tie, kept = false): Result<Ownership> =>
    mapResult(reasonToSpare(object, tie, inventory, snapshot), (spared) => ({
      tie,
      spared,
      kept: kept || (tie !== 'manifest' && (hasKeepPolicy(object) || isKind(object, CustomResourceDefinition))),
    }))

  if (entry?.source === 'manifest') return ours('manifest', entry.kept)
  if (object.metadata.ownerReferences?.length) return byDescent(object, inventory, snapshot, generation)
  if (entry?.source === 'crds') return ours('crds', true)
  if (entry?.source === 'history' && annotatedRelease(object)) return ours('history', entry.kept)
  if (entry?.source === 'hook' && isOwnHook(object, entry, inventory)) return ours('hook', entry.kept)
  if (entry?.source === 'hook' && isHook(object) && isLabelled(object, inventory)) {
    return ok({
      tie: 'hook',
      kept: hasKeepPolicy(object),
      spared: 'it is newer than the last run of that hook which is on record',
    })
  }
  if (annotatedRelease(object)) return ours('annotation', entry?.kept)
  // A hook that the records do not vouch for is a neighbour's. Endpoints only copy the labels of their Service.
  if ((isHook(object) && inventory.entries.length > 0) || isKind(object, Endpoints)) return NOT_OURS

  const pattern = inventory.claims.find((claims) => isClaimOf(claims, object))
  if (pattern ? labelledForAnother(object, inventory, pattern) : !isLabelled(object, inventory)) return NOT_OURS
  const claimed = claimedByAnother(object, inventory, snapshot)
  if (!claimed.ok) return claimed
  return claimed.value ? NOT_OURS : ours(pattern ? 'claim' : 'label', pattern?.kept ?? entry?.kept)
}

const releaseLabels = ({ metadata }: KubeObject): string[] =>
  RELEASE_LABELS.map((key) => metadata.labels?.[key]).filter(isPresent)

/** Labels that disagree prove nothing. Nor do those in a foreign namespace, which may have its own release of this name. */
function isLabelled(object: KubeObject, inventory: Inventory): boolean {
  const named = releaseLabels(object)
  return (
    named.length > 0 &&
    named.every((value) => value === inventory.name) &&
    indexOf(inventory).namespaces.has(namespaceOf(object))
  )
}

/** Whatever labels our own chart puts on its claims are ours. */
function labelledForAnother({ metadata }: KubeObject, { name }: Inventory, pattern: ClaimPattern): boolean {
  return RELEASE_LABELS.some((key) => ![undefined, name, pattern.labels[key]].includes(metadata.labels?.[key]))
}

function isOwnHook(object: KubeObject, { ranUntil = Infinity }: Entry, inventory: Inventory): boolean {
  const named = releaseLabels(object)
  return isHook(object) && createdAt(object) <= ranUntil && (!named.length || named.includes(inventory.name))
}

function isClaimOf({ namespace, prefix, labels }: ClaimPattern, object: KubeObject): boolean {
  const { name } = object.metadata
  const named = name.startsWith(prefix) && /^\d+$/.test(name.slice(prefix.length))
  return (
    named &&
    isKind(object, PersistentVolumeClaim) &&
    namespaceOf(object) === namespace &&
    selects(fromLabels(labels), object.metadata.labels)
  )
}

/** A StatefulSet does not appear among the owners of its claims. */
function claimedByAnother(object: KubeObject, inventory: Inventory, snapshot: Snapshot): Result<boolean> {
  if (!isKind(object, PersistentVolumeClaim)) return ok(false)
  const sets = snapshot.list(StatefulSet, namespaceOf(object))
  if (!sets.ok) return sets
  const claimants = sets.value.filter((set) =>
    claimPatternsOf(set, namespaceOf(set)).some((claims) => isClaimOf({ ...claims, labels: {} }, object)),
  )
  return mapResult(all(claimants.map((set) => ownershipOf(set, inventory, snapshot))), (found) =>
    found.some((owned) => !owned || owned.spared),
  )
}

/** An object with owners is ours if they all are. Its own labels count only once they have gone. */
function byDescent(
  object: KubeObject,
  inventory: Inventory,
  snapshot: Snapshot,
  generation: number,
): Result<Ownership | undefined> {
  const owners = object.metadata.ownerReferences ?? []
  const found = all(owners.map((owner) => snapshot.get(metadataOf(kindOf(owner)), namespaceOf(object), owner.name)))
  // An owner that may not be read is taken to be alive, and somebody else's.
  if (!found.ok) return found.problem.type === 'forbidden' ? NOT_OURS : found
  const living = found.value.filter(isPresent).filter(({ metadata }) => owners.some(({ uid }) => uid === metadata.uid))

  const [parent] = living
  if (!parent) {
    const recognised =
      owners.some((owner) => wasOurs(owner, object, inventory)) ||
      annotatedRelease(object) ||
      isLabelled(object, inventory)
    return recognised ? ok({ tie: 'descendant', kept: false }) : NOT_OURS
  }
  return mapResult(all(living.map((owner) => ownershipOf(owner, inventory, snapshot, generation + 1))), (parents) => {
    const [first] = parents
    if (!first || !parents.every(isPresent)) return undefined
    return {
      tie: 'descendant',
      kept: parents.some(({ kept }) => kept),
      root: first.tie === 'descendant' ? first.root : parent,
    }
  })
}

/** For an owner that has gone. A ReplicaSet is named after its Deployment, and a CronJob's Job after that. */
function wasOurs(
  owner: { apiVersion: string; kind: string; name: string; uid: string },
  dependent: KubeObject,
  inventory: Inventory,
): boolean {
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

function reasonToSpare(
  object: KubeObject,
  tie: Tie,
  inventory: Inventory,
  snapshot: Snapshot,
): Result<string | undefined> {
  const because = (value: string) => ok(value)
  const elsewhere = namespaceOf(object) !== inventory.namespace
  const manager = ['annotation', 'label'].includes(tie) && otherManager(object)
  if (hasKeepPolicy(object)) return because('it has a helm.sh/resource-policy')
  if (isKind(object, Namespace) || isKind(object, CustomResourceDefinition)) {
    return because('deleting it would take other objects along')
  }
  if (manager) return because(`it is managed by ${manager}`)
  if (tie === 'manifest' && !annotatedRelease(object)) return because("it lacks Helm's ownership annotations")
  if (tie === 'label' && elsewhere) return because("a label is no proof outside the release's namespace")
  if (tie === 'annotation' && elsewhere && inventory.entries.length) {
    return because('no revision had it, so it may be a copy')
  }
  return isKind(object, PersistentVolumeClaim) ? usedByAnother(object, inventory, snapshot) : ok(undefined)
}

function otherManager({ metadata: { labels = {}, annotations = {} } }: KubeObject): string | undefined {
  if (annotations['argocd.argoproj.io/tracking-id'] ?? labels['argocd.argoproj.io/instance']) return 'Argo CD'
  if (labels['kustomize.toolkit.fluxcd.io/name']) return 'Flux'
  return [labels['app.kubernetes.io/managed-by'], labels.heritage].find(
    (name) => name && !/^(helm|tiller)$/i.test(name),
  )
}

function usedByAnother(claim: KubeObject, inventory: Inventory, snapshot: Snapshot): Result<string | undefined> {
  const pods = snapshot.list(Pod, namespaceOf(claim))
  if (!pods.ok) return pods
  const users = pods.value.filter((pod) => isActive(pod) && claimsOf(pod).includes(claim.metadata.name))
  return mapResult(all(users.map((pod) => ownershipOf(pod, inventory, snapshot))), (found) => {
    const user = users.find((_, index) => !found[index] || found[index].kept || found[index].spared)
    return user && `pod ${user.metadata.name} uses it`
  })
}
