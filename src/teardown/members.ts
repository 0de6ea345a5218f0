import type { Entry } from '../helm/inventory.js'
import { otherOwner, type ReleaseId } from '../helm/release.js'
import { unique, uniqueBy } from '../model/collections.js'
import { Pod } from '../model/kinds.js'
import { isTerminating, metadataOf, refKey, refOf, type KubeObject, type Ref } from '../model/object.js'
import { isIgnored } from '../model/pattern.js'
import { problemsOf, type Problem, type Result } from '../model/result.js'
import { RANK, type RankedFinding } from '../report/assessment.js'
import { releaseSubject } from '../report/report.js'
import { some } from '../text/words.js'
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

type Look = Result<KubeObject | undefined> & { ref: Ref | Entry }

/** What is left of a release. Every kind is searched at first and before any answer; in between, what is known is watched. */
export function takeCensus(doomed: Doomed, { snapshot, policy, closing }: TeardownBench): Census {
  const { inventory, tracked } = doomed
  const known = uniqueBy([...inventory.entries, ...tracked], refKey)
  const looks = known.map((ref): Look => ({ ref, ...snapshot.get(metadataOf(ref), ref.namespace, ref.name) }))
  const namespaces = known.map(({ namespace }) => namespace)
  const search = closing || !doomed.searched ? searchFor(snapshot, inventory, namespaces) : undefined

  const found = [...looks.flatMap((look) => (look.ok && look.value) || []), ...(search?.objects ?? [])]
  const judged = uniqueBy(found, ({ metadata }) => metadata.uid).map((object) => ({
    object,
    ...ownershipOf(object, inventory, snapshot),
  }))
  const members = judged.flatMap(({ object, ...owned }) => {
    const ownership = owned.ok && owned.value
    const ref = refOf(object)
    return ownership ? { ...ownership, object, ref, ignored: isIgnored(policy.ignore, ref) } : []
  })

  const gating = looks.filter(({ ref }) => sourceOf(ref) !== 'crds' && !isIgnored(policy.ignore, ref))
  // Pods are what outlives an uninstall. Without the right to see them, "gone" would be a guess.
  const pods = search ? [snapshot.list(metadataOf(Pod), inventory.namespace)] : []
  const problems = problemsOf([...gating, ...judged, ...pods])

  const everSeen = new Set(tracked.map(refKey))
  const absent = looks.filter((look) => look.ok && !look.value).map(({ ref }) => ref)
  return {
    doomed: { ...remember(doomed, members), searched: search ? search.problems.length === 0 : doomed.searched },
    members,
    gone: absent.filter((ref) => sourceOf(ref) === 'manifest' || everSeen.has(refKey(ref))),
    adopted: looks.flatMap(({ ref, ...look }) => {
      const value = look.ok && look.value
      const owner = value && 'source' in ref && ref.source === 'manifest' && !ref.kept && otherOwner(value, inventory)
      return owner ? { ref, owner } : []
    }),
    problems: [...problems, ...(search?.problems ?? [])],
    unsearched: search?.unsearched ?? [],
  }
}

const sourceOf = (ref: Ref | Entry): Entry['source'] | undefined => ('source' in ref ? ref.source : undefined)

/** A cluster-scoped object with only the label may as well belong to a release of the same name in another namespace. */
export const isDoubtful = ({ tie, ref }: Member): boolean => tie === 'label' && !ref.namespace

function remember(doomed: Doomed, members: Member[]): Doomed {
  const { inventory, tracked, existed } = doomed
  const certain = members.filter((member) => !isDoubtful(member)).map(({ object }) => object)
  const uids = unique([...inventory.uids, ...certain.flatMap(({ metadata }) => metadata.uid ?? [])])
  return {
    ...doomed,
    inventory: { ...inventory, uids },
    tracked: uniqueBy([...tracked, ...members.map(({ ref }) => ref)], refKey),
    existed: existed || certain.some(isTerminating),
  }
}

/** What the census could not see. */
export function caveatsOf({ doomed: { inventory }, unsearched }: Census): RankedFinding[] {
  const partial = inventory.entries.length === 0
  const caveats = [
    partial &&
      "has no record, so the inventory is partial: only what has Helm's annotations or the release's labels can be found",
    unsearched.length > 0 && `was not looked for in ${some(unsearched, 5)}`,
  ]
  const level = partial && unsearched.length ? 'warning' : 'notice'
  return caveats.flatMap((message) =>
    message ? { ...releaseSubject(inventory), level, rank: RANK.note, message } : [],
  )
}
