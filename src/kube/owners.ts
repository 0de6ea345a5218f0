import { DaemonSet, Deployment, StatefulSet } from './kinds.js'
import { isTerminating, kindOf, metadataOf, namespaceOf, uidOf, type Kind, type KubeObject } from './object.js'
import { controllerOf } from './pods.js'
import { need, readAll, unlessPermanent } from './result.js'
import type { Snapshot } from './snapshot.js'

const MAX_GENERATIONS = 5

/** One operator's API groups share a domain, as `kafka.strimzi.io` and `core.strimzi.io` do. */
export const domainOf = ({ group }: { group: string }): string => group.split('.').slice(-2).join('.')

export const isOwnerOf = (owner: KubeObject, { metadata }: KubeObject): boolean =>
  (metadata.ownerReferences ?? []).some(({ uid }) => uid === uidOf(owner))

/**
 * Whether the object is owned by one of the `ancestors`, which are UIDs, directly or through owners of the kinds that
 * `isFollowed` accepts. An owner that may not be read ends the chain, and any other failed read throws.
 */
export function descendsFrom(
  snapshot: Snapshot,
  object: KubeObject,
  ancestors: ReadonlySet<string | undefined>,
  isFollowed: (kind: Kind) => boolean = () => true,
): boolean {
  let child = object
  for (let generation = 0; generation <= MAX_GENERATIONS; generation++) {
    const owners = child.metadata.ownerReferences ?? []
    if (owners.some(({ uid }) => ancestors.has(uid))) return true
    const owner = controllerOf(child) ?? owners[0]
    if (!owner || !isFollowed(kindOf(owner))) return false
    const parent = unlessPermanent(snapshot.get(metadataOf(kindOf(owner)), namespaceOf(child), owner.name))
    if (parent?.metadata.uid !== owner.uid) return false
    child = parent
  }
  return false
}

/** The kinds of workload that an operator keeps running. Its Jobs and bare pods come and go by rules of its own. */
export const LASTING_KINDS: Kind[] = [Deployment, StatefulSet, DaemonSet]

/**
 * The objects of a kind that a custom resource owns in a namespace, directly or through other resources of its
 * operator. It costs one list, however many resources ask. Throws if that cannot be read.
 */
export function ownedBy(snapshot: Snapshot, resource: KubeObject, kind: Kind, namespace: string): KubeObject[] {
  const [uids, domain] = [new Set([uidOf(resource)]), domainOf(kindOf(resource))]
  const isOwned = (object: KubeObject) =>
    !isTerminating(object) && descendsFrom(snapshot, object, uids, (owner) => domainOf(owner) === domain)
  return readAll(need(snapshot.list(kind, namespace)), (object) => (isOwned(object) ? [object] : [])).flat()
}
