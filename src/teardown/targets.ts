import type { Context } from '../decision/context.js'
import type { Settings } from '../decision/settings.js'
import type { Finding } from '../findings/finding.js'
import { isPattern, matchesRelease, readNewest, type History } from '../helm/history.js'
import {
  declarationsOf,
  emptyInventory,
  hasInventory,
  inventoryOf,
  mergeInventories,
  resolveDeclarations,
  type Declarations,
  type Inventory,
} from '../helm/inventory.js'
import {
  isNamedBySource,
  releaseFromManifest,
  releaseKey,
  sameRelease,
  type Release,
  type ReleaseId,
} from '../helm/release.js'
import { isExcluded, refuseAmbiguousExclude, selectHistories } from '../helm/selection.js'
import { notFoundIn, suggestions } from '../helm/suggestions.js'
import { ruleOutTiller } from '../helm/tiller.js'
import { isPresent, uniqueBy } from '../kube/collections.js'
import { refKey, type ObjectRef } from '../kube/object.js'
import {
  attempt,
  gather,
  giveUp,
  isPermanent,
  need,
  problemOf,
  readAll,
  together,
  type Problem,
} from '../kube/result.js'
import { abandonedNamespaces } from './abandoned-namespaces.js'
import { readExcerpts } from './older-revisions.js'
import { checkProtections, type Protections } from './protections.js'

/** A release that is to go, and what has been learnt of it so far. */
export interface TeardownTarget {
  inventory: Inventory
  /** Its newest revision when it was chosen, or else the manifest file. */
  release?: Release
  /** Why the release cannot be torn down, such as a record that cannot be read. */
  problem?: Problem
  /** Every object that has been seen to be its own, or that may be. */
  tracked: ObjectRef[]
  /** Whether there was anything to delete, as opposed to a release that was already absent. */
  existed: boolean
  /** Whether a record or an object has proved that there is such a release, as none does for a misspelt name. */
  proven: boolean
  /** Whether the last search for more of its objects was complete. */
  searched: boolean
  /** Warnings of what the uninstall takes from others. They are kept, since that can be seen only beforehand. */
  warnings: Finding[]
  /** When this run first wanted to uninstall it, on the server's clock. */
  plannedAt?: number
  /** This run has seen another Helm run the release's delete hooks. */
  sawHooksRun: boolean
}

export interface Targets extends Protections {
  chosen: TeardownTarget[]
  /**
   * The releases that are left alone, as younger than `older-than`, as busy, or as part of a namespace that is either.
   */
  young: ReleaseId[]
  /** Findings about the namespaces that match and have no release. */
  abandoned: Finding[]
}

/**
 * Chooses the releases to tear down, and builds the inventory of each from its records. The caller keeps the result, so
 * that a release that appears during the run is never swept up. Throws if the releases cannot be listed, or if one that
 * must exist is not found.
 */
export function selectTargets(context: Context): Targets {
  const { settings, now, snapshot, busy = [] } = context
  const { olderThan } = settings
  // Without discovery, a cluster-scoped object would be filed under a namespace.
  const [found] = together(
    () => readAll(settings.releases, (pattern) => matches(pattern, context)),
    snapshot.apiResources(),
  )
  const candidates = uniqueBy(found.flat(), ({ inventory }) => releaseKey(inventory))
  const isDue = ({ inventory: { deployedAt = Infinity }, problem }: TeardownTarget) =>
    olderThan === undefined || problem !== undefined || now - deployedAt >= olderThan
  const inUse = candidates.filter(
    (each) => busy.includes(releaseKey(each.inventory)) || !(isDue(each) || hasUnknownAge(each)),
  )
  const activeNamespaces = new Set(inUse.map(({ inventory }) => inventory.namespace))
  const chosen = candidates.filter((each) => {
    const { inventory } = each
    return (
      !inUse.includes(each) && !(activeNamespaces.has(inventory.namespace) && goesWithNamespace(inventory, settings))
    )
  })
  const inventoriesOf = (targets: TeardownTarget[]) => targets.map(({ inventory }) => inventory)
  return {
    ...checkProtections(inventoriesOf(chosen), settings, snapshot),
    chosen,
    young: inventoriesOf(candidates.filter((each) => !chosen.includes(each))),
    abandoned: abandonedNamespaces(inventoriesOf(candidates), context),
  }
}

/**
 * Whether the step removes the release's namespace with whatever is in it, by a pattern whose name is `*`. Such a
 * namespace goes whole or not at all, so that a preview which is in use does not lose a database that is seldom
 * deployed.
 */
const goesWithNamespace = (release: ReleaseId, { deleteNamespace, releases }: Settings): boolean =>
  deleteNamespace && releases.some((pattern) => pattern.name === '*' && matchesRelease(pattern, release))

const hasUnknownAge = ({ release, inventory }: TeardownTarget): boolean =>
  !release && inventory.deployedAt === undefined

/**
 * The settings for one target. Under `older-than`, neither the leftovers nor the namespace of a release without a
 * record are deleted, because nothing says that it is old enough.
 */
export const settingsFor = (target: TeardownTarget, settings: Settings): Settings =>
  settings.olderThan !== undefined && hasUnknownAge(target)
    ? {
        ...settings,
        deleteNamespace: false,
        leftovers: settings.leftovers === 'delete' ? 'report' : settings.leftovers,
      }
    : settings

function matches(pattern: ReleaseId, context: Context): TeardownTarget[] {
  const { snapshot, settings, saved = [] } = context
  const histories = selectHistories(snapshot, pattern, settings)
  refuseAmbiguousExclude(pattern, histories, settings)
  const recorded = readAll(histories, (history) => fromHistory(history, context))
  if (isPattern(pattern)) {
    const known = saved.filter((id) => matchesRelease(pattern, id) && !isNamedBySource(id) && !isExcluded(id, settings))
    return [...recorded, ...known.map((id) => toTarget(id, context))]
  }
  if (recorded.length) return recorded
  const absent = toTarget(pattern, context)
  if (hasInventory(absent.inventory)) return [absent]
  const problem = problemOf(() => ruleOutTiller(snapshot, pattern))
  if (problem && !isPermanent(problem)) giveUp(problem)
  if (!problem && settings.mustExist) {
    const where = notFoundIn(pattern.namespace, settings.context, suggestions(snapshot, pattern, settings.driver))
    refuse(`${pattern.name} is ${where}`)
  }
  return [{ ...absent, problem }]
}

const refuse = (why: string): never =>
  giveUp({ type: 'fatal', code: 'release-not-found', message: `Nothing was uninstalled, because ${why}` })

function fromHistory(history: History, context: Context): TeardownTarget {
  const { snapshot, settings } = context
  if (settings.keepsToDriver && history.driver !== settings.driver) {
    refuse(`Helm finds ${history.name} only with HELM_DRIVER=${history.driver}`)
  }
  const newest = attempt(() => readNewest(snapshot, history))
  const records = history.revisions.slice(1).map(({ stored }) => stored)
  const { values: older, problems: unread } = gather(readExcerpts(snapshot, records), need)
  const problems = newest.ok ? unread : [newest.problem, ...unread]
  const transient = problems.find((problem) => !isPermanent(problem))
  if (transient) giveUp(transient)
  return {
    ...toTarget(history, context, newest.ok ? newest.value : undefined, older.filter(isPresent)),
    problem: problems[0],
  }
}

function toTarget(
  id: ReleaseId,
  { snapshot, settings, saved: inventories = [] }: Context,
  recorded?: Release,
  older: Declarations[] = [],
): TeardownTarget {
  const fromFile = settings.manifest && releaseFromManifest(recorded ?? id, settings.manifest)
  const release = recorded ?? fromFile
  const saved = inventories.filter((inventory) => sameRelease(inventory, id))
  const declared = [...(release ? [declarationsOf(release)] : []), ...older]
  const [latest, ...history] = declared
  const [newest = emptyInventory(id), ...earlier] = [
    ...(latest ? [resolveDeclarations(snapshot, latest)] : []),
    ...saved,
  ]
  // Beside a record, the objects of the file must go too.
  const listed = fromFile ? inventoryOf(snapshot, fromFile).entries : []
  const entries = uniqueBy([...newest.entries, ...listed], refKey)
  // Revisions are merged one at a time, so that a long history is never in memory whole.
  const withHistory = history.reduce<Inventory>(
    (merged, declarations) => mergeInventories(merged, resolveDeclarations(snapshot, declarations)),
    { ...newest, entries },
  )
  const hasRecord = recorded !== undefined || older.length > 0
  return {
    inventory: earlier.reduce(mergeInventories, withHistory),
    release,
    tracked: [],
    existed: hasRecord || (!fromFile && saved.some(({ gone }) => !gone)),
    proven: hasRecord || saved.some(({ deployedAt }) => deployedAt !== undefined),
    searched: false,
    warnings: [],
    sawHooksRun: false,
  }
}
