import { otherOwner, type ReleaseId } from '../helm/release.js'
import { isPresent, unique, uniqueBy } from '../model/collections.js'
import { Pod } from '../model/kinds.js'
import { isTerminating, metadataOf, namespaceOf, refKey, refOf, type KubeObject, type Ref } from '../model/object.js'
import { isIgnored } from '../model/pattern.js'
import type { Problem } from '../model/snapshot.js'
import { ownershipOf, type Ownership } from './ownership.js'
import type { TeardownBench } from './policy.js'
import { searchFor } from './search.js'
import type { Doomed } from './selection.js'

/** A live object of the release. */
export interface Member extends Ownership {
  object: KubeObject
  ref: Ref
  ignored: boolean
}

export interface Census {
  /** With what this look has added. */
  doomed: Doomed
  members: Member[]
  gone: Ref[]
  /** In the newest manifest, but another release's now. */
  adopted: { ref: Ref; owner: ReleaseId }[]
  problems: Problem[]
  unsearched: string[]
}

/** What is left of a release. Every kind is searched at first and before any answer; in between, what is known is watched. */
export function takeCensus(doomed: Doomed, { snapshot, policy, closing }: TeardownBench): Census {
  const { inventory, tracked } = doomed
  const known = uniqueBy([...inventory.entries, ...tracked], refKey)
  const looks = known.map((ref) => ({ ref, ...snapshot.get(metadataOf(ref), ref.namespace, ref.name) }))
  const search =
    closing || !doomed.searched
      ? searchFor(
          snapshot,
          inventory,
          known.map(({ namespace }) => namespace),
        )
      : undefined
  const candidates = uniqueBy(
    [...looks.map(({ value }) => value).filter(isPresent), ...(search?.objects ?? [])],
    ({ metadata }) => metadata.uid,
  )
  const judged = candidates.map((object) => ({ object, ...ownershipOf(object, inventory, snapshot) }))

  const members = judged.flatMap(({ object, value }) =>
    value ? { ...value, object, ref: refOf(object), ignored: isIgnored(policy.ignore, refOf(object)) } : [],
  )
  const mustStayReadable = ({ ref, problem }: (typeof looks)[number]) =>
    !('source' in ref && ref.source === 'crds') && !isIgnored(policy.ignore, ref) && problem
  const problems = [
    ...looks.map(mustStayReadable),
    ...judged.map(({ problem }) => problem),
    ...(search?.problems ?? []),
    // Pods are what outlives an uninstall. Without the right to see them, "gone" would be a guess.
    search && snapshot.list(metadataOf(Pod), inventory.namespace).problem,
  ].filter((problem): problem is Problem => Boolean(problem))

  const everSeen = new Set(tracked.map(refKey))
  const newest = new Set(inventory.entries.filter(({ source }) => source === 'manifest').map(refKey))
  const kept = new Set(inventory.entries.filter((entry) => entry.kept).map(refKey))
  const certain = members.filter(({ tie, ref }) => tie !== 'label' || ref.namespace === inventory.namespace)
  return {
    doomed: {
      ...doomed,
      inventory: {
        ...inventory,
        uids: unique([...inventory.uids, ...certain.flatMap(({ object }) => object.metadata.uid ?? [])]),
      },
      tracked: uniqueBy([...tracked, ...members.map(({ ref }) => ref)], refKey),
      existed:
        doomed.existed ||
        certain.some(({ object }) => isTerminating(object) && namespaceOf(object) === inventory.namespace),
      searched: search ? search.problems.length === 0 : doomed.searched,
    },
    members,
    gone: looks
      .filter(({ ref, value, problem }) => !value && !problem && (everSeen.has(refKey(ref)) || newest.has(refKey(ref))))
      .map(({ ref }) => ref),
    adopted: looks.flatMap(({ ref, value }) => {
      const owner = value && newest.has(refKey(ref)) && !kept.has(refKey(ref)) && otherOwner(value, inventory)
      return owner ? { ref, owner } : []
    }),
    problems,
    unsearched: search?.unsearched ?? [],
  }
}
