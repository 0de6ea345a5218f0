import { isIgnored } from '../decision/context.js'
import { finding, type Finding } from '../findings/finding.js'
import type { FindingCode } from '../findings/table.js'
import { hasInventory, type Inventory, type InventoryEntry } from '../helm/inventory.js'
import { isHook } from '../helm/manifest.js'
import { unique, uniqueBy } from '../kube/collections.js'
import { isTerminating, namespaceOf, refKey, refOf, uidOf, type KubeObject, type ObjectRef } from '../kube/object.js'
import { attempt, gather, giveUp, need, orElse, type Problem } from '../kube/result.js'
import { getMetadata } from '../kube/snapshot.js'
import {
  isOutsideNamespace,
  isWorkloadOrClaim,
  type Grounds,
  type Link,
  type OwnedObject,
} from '../ownership/grounds.js'
import { appliedBy, gitOpsOwner, isAnnotatedByAnother, isAnnotatedByHelm } from '../ownership/managers.js'
import { isProven } from '../ownership/may-delete.js'
import { listUpTo } from '../text/words.js'
import type { TeardownContext } from './context.js'
import { ignoredBelow } from './ignored.js'
import { groundsOf } from './links.js'
import { searchFor } from './search.js'
import { sharerFinder } from './shared.js'
import type { TeardownTarget } from './targets.js'

export interface ScannedObject extends OwnedObject {
  ref: ObjectRef
  ignored: boolean
  /** It looks like the release's, and is more likely somebody else's. It is reported, and fails nothing. */
  likelyForeign: boolean
}

/** What is left of a release. */
export interface Scan {
  /** The target, with what this scan has learnt. */
  target: TeardownTarget
  owned: ScannedObject[]
  /** Objects that may be the release's, and whose owners or users these credentials may not read. */
  unknown: { object: KubeObject; problem: Problem }[]
  /** The live objects that `helm uninstall` would delete, whoever has them now. */
  inManifest: KubeObject[]
  gone: ObjectRef[]
  problems: Problem[]
  unsearched: string[]
}

/**
 * Finds the live objects that are, or may be, the release's. Every kind is searched at first and in each confirming
 * evaluation. In between, only the known objects are read. Failed reads go into `problems`, which make the scan
 * incomplete, or into `unknown`.
 */
export function scanRelease(target: TeardownTarget, context: TeardownContext): Scan {
  const { snapshot, settings, confirming } = context
  const { inventory, tracked } = target
  const known = uniqueBy<ObjectRef & Partial<InventoryEntry>>([...inventory.entries, ...tracked], refKey)
  const isGating = (ref: (typeof known)[number]) => ref.source !== 'crds' && !isIgnored(ref, context)
  const { values, problems: unread } = gather(known, (ref) =>
    // An object that cannot hold up the teardown cannot do so by being unreadable either.
    orElse(
      () => [{ ref, live: getMetadata(snapshot, ref) }],
      (problem) => (isGating(ref) ? giveUp(problem) : []),
    ),
  )
  const reads = values.flat()
  const present = (chosen: typeof reads) => chosen.flatMap(({ live }) => live ?? [])
  const search =
    confirming || !target.searched ? searchFor(snapshot, inventory, known, settings.leftovers !== 'report') : undefined

  const problems = [...unread, ...(search?.problems ?? [])]
  const owned: ScannedObject[] = []
  const unknown: Scan['unknown'] = []
  const objects = uniqueBy([...present(reads), ...(search?.objects ?? [])], uidOf)
  const examine = examinerOf(target, objects, context)
  for (const object of objects) {
    const grounds = attempt(() => examine(object))
    const ref = refOf(object)
    const ignored = isIgnored(ref, context)
    if (!grounds.ok) {
      if (grounds.problem.type !== 'forbidden') problems.push(grounds.problem)
      else if (!ignored) unknown.push({ object, problem: grounds.problem })
    } else if (grounds.value) {
      const found = { object, grounds: grounds.value }
      owned.push({ ...found, ref, ignored, likelyForeign: isLikelyForeign(found, inventory) })
    }
  }

  const everSeen = new Set(tracked.map(refKey))
  const absent = reads.filter(({ live }) => !live).map(({ ref }) => ref)
  return {
    target: { ...remember(target, owned, unknown), searched: search ? !search.problems.length : target.searched },
    owned,
    unknown,
    inManifest: present(reads.filter(({ ref }) => ref.source === 'manifest' && !ref.kept)),
    gone: absent.filter((ref) => ref.source === 'manifest' || everSeen.has(refKey(ref))),
    problems,
    unsearched: search?.unsearched ?? [],
  }
}

/**
 * Returns a function that finds an object's grounds. For an object that helm-gate might delete, it adds who else would
 * miss it: another release that has it too, or an ignored object that would go along.
 */
function examinerOf({ inventory, release }: TeardownTarget, objects: KubeObject[], context: TeardownContext) {
  const { snapshot, settings } = context
  const findSharer = sharerFinder(inventory, context)
  const below = attempt(() => ignoredBelow(settings.leftovers === 'delete' ? objects : [], context))
  return (object: KubeObject): Grounds | undefined => {
    const grounds = groundsOf(object, inventory, snapshot)
    if (!grounds || grounds.kept || settings.leftovers === 'report' || isTerminating(object)) return grounds
    const goesAnyway = grounds.link === 'dependent' || (grounds.link === 'manifest' && release?.record !== undefined)
    if (goesAnyway || !(isHook(object) || isProven({ object, grounds }, inventory))) return grounds
    return { ...grounds, sharedWith: findSharer(object), holdsIgnored: need(below).get(uidOf(object)) }
  }
}

function isLikelyForeign({ object, grounds: { link, root } }: OwnedObject, inventory: Inventory): boolean {
  if (root) return isLikelyForeign(root, inventory)
  if (link === 'manifest' || link === 'dependent') return false
  // A chart can set Argo CD's label too, so that counts only on what Helm did not write.
  const markedByGitOps =
    ['annotations', 'labels', 'one-label'].includes(link) && gitOpsOwner(object) && !isAnnotatedByHelm(object)
  if (appliedBy(object) ?? markedByGitOps) return true
  // A release of the same name in another namespace puts the same labels on its cluster-scoped objects.
  if (link === 'labels') return !namespaceOf(object)
  // `release: web` is also how a Prometheus picks its monitors and dashboards.
  if (link === 'one-label') return !isWorkloadOrClaim(object)
  if (!namespaceOf(object) || !isOutsideNamespace(object, inventory) || isTerminating(object)) return false
  return link === 'annotations' ? !isAnnotatedByHelm(object) : link === 'history' && isAnnotatedByAnother(object)
}

function remember(target: TeardownTarget, owned: ScannedObject[], unknown: Scan['unknown']): TeardownTarget {
  const { inventory, tracked, existed, proven } = target
  const certain = owned.filter(({ likelyForeign }) => !likelyForeign)
  const uids = unique([...inventory.uids, ...certain.flatMap(({ object }) => object.metadata.uid ?? [])])
  // A manifest file names its hooks whatever release it is given for.
  const provesName = (found: OwnedObject) =>
    isProven(found, inventory) && (found.grounds.root ?? found).grounds.link !== 'hook'
  const showsRelease = ({ object, grounds: { link, kept } }: OwnedObject) =>
    isTerminating(object) || (link === 'annotations' && !kept)
  return {
    ...target,
    inventory: { ...inventory, uids },
    tracked: uniqueBy([...tracked, ...[...owned, ...unknown].map(({ object }) => refOf(object))], refKey),
    proven: proven || owned.some(provesName),
    existed: existed || certain.some(showsRelease),
  }
}

/** The objects with this link that are neither meant to stay nor on their way out. */
export const remainingWith = (link: Link, { owned }: Scan): ScannedObject[] =>
  owned.filter(({ object, grounds }) => grounds.link === link && !grounds.kept && !isTerminating(object))

/** What the scan could not see. */
export function scanLimitFindings({ target: { inventory }, unsearched }: Scan): Finding[] {
  const partial = !hasInventory(inventory)
  const level = partial && unsearched.length ? 'warning' : 'notice'
  const caveat = (code: FindingCode, message: string): Finding =>
    finding(code, { release: inventory }, message, { level, place: 'note' })
  const noRecord =
    "has no record, so the inventory is partial: only what has Helm's annotations or the release's labels can be found"
  return [
    ...(partial ? [caveat('inventory-partial', noRecord)] : []),
    ...(unsearched.length ? [caveat('search-incomplete', `was not looked for in ${listUpTo(unsearched, 5)}`)] : []),
  ]
}
