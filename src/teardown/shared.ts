// Helm does not mark a hook with its release, so only the records show that two releases have the same one.
import { findHistories, isUninstalled, type History } from '../helm/history.js'
import { resolveDeclarations, type Inventory } from '../helm/inventory.js'
import { isHook } from '../helm/manifest.js'
import { releaseKey, sameRelease, targetNamespaceOf } from '../helm/release.js'
import { groupBy, memoize, unique } from '../kube/collections.js'
import { namespaceOf, refKey, refOf, type KubeObject } from '../kube/object.js'
import { attempt, isPermanent, need, problemOf, readAll, type Result } from '../kube/result.js'
import { isOutsideNamespace } from '../ownership/grounds.js'
import type { TeardownContext } from './context.js'
import { readExcerpts } from './older-revisions.js'

/** Gives a function that finds another installed release whose manifest or hooks name an object of this one. */
export function sharerFinder(
  inventory: Inventory,
  context: TeardownContext,
): (object: KubeObject) => Inventory | 'unknown' | undefined {
  const othersIn = (namespaces: string[]) => {
    let others: Result<Inventory[]> | undefined
    return () => (others ??= attempt(() => otherReleases(unique(namespaces), inventory, context)))
  }
  const [everywhere, nearby] = [othersIn(['*']), othersIn([inventory.namespace, targetNamespaceOf(inventory)])]
  return (object) => {
    // A hook may name any namespace, so all records are read for one. If they cannot be, those of the release's own
    // namespaces have to do for an object there.
    const isNear = !isOutsideNamespace(object, inventory) && (!isHook(object) || staysUnreadable(everywhere()))
    if (!isNear && staysUnreadable(everywhere())) return 'unknown'
    const key = refKey(refOf(object))
    return need(isNear ? nearby() : everywhere()).find((other) => keysOf(other).has(key))
  }
}

/** Whether a retry is pointless. One Secret that cannot be decrypted, in any namespace, fails the list with 500. */
const staysUnreadable = (result: Result<unknown>): boolean =>
  !result.ok && (isPermanent(result.problem) || result.problem.status === 500)

const keysOf = memoize(({ entries }: Inventory) => new Set(entries.map(refKey)))

/** While an upgrade is under way or has failed, the last deployed revision still runs. */
const liveRecordsOf = ({ revisions }: History) =>
  revisions.filter(({ status }, index) => index === 0 || status === 'deployed').map(({ stored }) => stored)

function otherReleases(
  namespaces: string[],
  ours: Inventory,
  { snapshot, settings, targets }: TeardownContext,
): Inventory[] {
  const known = new Map(targets.map(({ inventory }) => [releaseKey(inventory), inventory]))
  const histories = readAll(namespaces, (namespace) =>
    findHistories(snapshot, { namespace, name: '*' }, settings.driver),
  ).flat()
  const others = histories.filter((history) => !sameRelease(history, ours) && !isUninstalled(history))
  const records = others.filter((history) => !known.has(releaseKey(history))).flatMap(liveRecordsOf)
  const read = [...groupBy(records, (record) => `${record.kind}/${namespaceOf(record)}`).values()]
    .flatMap((group) => readExcerpts(snapshot, group))
    // On a busy cluster, other people's records go while they are read.
    .filter((result) => problemOf(result)?.status !== 404)
    .flatMap((result) => need(result) ?? [])
  return [
    ...read.map((excerpt) => resolveDeclarations(snapshot, excerpt)),
    ...others.flatMap((history) => known.get(releaseKey(history)) ?? []),
  ]
}
