import { findHistories, isPattern, matchesRelease, readRevision, type History } from '../helm/history.js'
import { emptyInventory, inventoryOf, mergeInventories, type Inventory } from '../helm/inventory.js'
import { declaredSecrets, releaseFromManifest, releaseKey, type Release, type ReleaseId } from '../helm/release.js'
import { ruleOutTiller } from '../helm/tiller.js'
import { uniqueBy } from '../model/collections.js'
import type { Ref } from '../model/object.js'
import {
  all,
  failure,
  isPermanent,
  isTransient,
  mapResult,
  ok,
  problemsOf,
  type Problem,
  type Result,
} from '../model/result.js'
import type { TeardownBench } from './policy.js'

/** A release that is to go, and what has been learnt of it so far. */
export interface Doomed {
  inventory: Inventory
  /** Its newest revision when it was chosen, if it still had one. */
  release?: Release | undefined
  secrets: string[]
  /** Why nothing can be done about it. */
  problem?: Problem | undefined
  /** Every object that has been seen to be its own. */
  tracked: Ref[]
  /** Whether there was anything to delete, as opposed to a release that was already absent. */
  existed: boolean
  /** Whether the last search for more of its objects was whole. */
  searched: boolean
}

export interface Selected {
  doomed: Doomed[]
  /** Left alone for being younger than `older-than`. */
  young: ReleaseId[]
}

/** Chosen once, so that a release that appears during the run is never swept up. */
export function select(bench: TeardownBench): Result<Selected> {
  const { policy, now, snapshot } = bench
  // Without discovery, a cluster-scoped object would be filed under a namespace.
  const found = all([
    ...policy.releases.map((pattern) => matches(pattern, bench)),
    mapResult(snapshot.catalog(), () => []),
  ])
  return mapResult(found, (lists) => {
    const candidates = uniqueBy(lists.flat(), ({ inventory }) => releaseKey(inventory))
    const { olderThan } = policy
    const isDue = ({ inventory: { deployedAt = Infinity }, problem }: Doomed) =>
      olderThan === undefined || problem !== undefined || now - deployedAt >= olderThan
    const young = candidates.filter((candidate) => !isDue(candidate) && candidate.release)
    return { doomed: candidates.filter(isDue), young: young.map(({ inventory }) => inventory) }
  })
}

function matches(pattern: ReleaseId, bench: TeardownBench): Result<Doomed[]> {
  const { snapshot, policy } = bench
  if (policy.manifest) return ok([doom(pattern, [releaseFromManifest(pattern, policy.manifest)], bench)])
  const histories = findHistories(snapshot, pattern, policy.driver)
  if (!histories.ok) return histories
  return mapResult(all(histories.value.map((history) => fromHistory(history, bench))), (recorded) => {
    if (isPattern(pattern)) {
      return [
        ...recorded,
        ...policy.saved.filter((saved) => matchesRelease(pattern, saved)).map((id) => doom(id, [], bench)),
      ]
    }
    if (recorded.length) return recorded
    const absent = doom(pattern, [], bench)
    return [
      {
        ...absent,
        problem: absent.inventory.entries.length
          ? undefined
          : problemsOf([ruleOutTiller(snapshot, pattern)]).find(isPermanent),
      },
    ]
  })
}

function fromHistory(history: History, bench: TeardownBench): Result<Doomed> {
  const revisions = history.revisions.map((revision) => readRevision(bench.snapshot, revision))
  const transient = problemsOf(revisions.filter(isTransient))[0]
  if (transient) return failure(transient)
  // An older record that is damaged only makes the inventory poorer.
  const releases = revisions.flatMap((revision) => (revision.ok ? revision.value : []))
  return ok({ ...doom(history, releases, bench), problem: problemsOf(revisions.slice(0, 1))[0] })
}

/** `revisions` come newest first. */
function doom(id: ReleaseId, revisions: Release[], { snapshot, policy }: TeardownBench): Doomed {
  const saved = policy.saved.filter((inventory) => releaseKey(inventory) === releaseKey(id))
  const [newest = emptyInventory(id), ...older] = [
    ...revisions.map((release) => inventoryOf(snapshot, release)),
    ...saved,
  ]
  const inventory = older.reduce(mergeInventories, newest)
  const [release] = revisions
  const existed = release ? Boolean(release.record) : saved.some(({ gone }) => !gone)
  return { inventory, release, secrets: revisions.flatMap(declaredSecrets), tracked: [], existed, searched: false }
}
