import { summarizeRelease, type Assessment } from '../decision/assessment.js'
import type { Context } from '../decision/context.js'
import { worstOnceFinished } from '../decision/outcome.js'
import { merge, part, partOf, unreadable, type Part } from '../decision/part.js'
import type { Settings } from '../decision/settings.js'
import { finding } from '../findings/finding.js'
import type { ObjectStatus, ReleaseSummary } from '../findings/report.js'
import { countReleases, isRelease, rowOf, THE_RUN } from '../findings/subject.js'
import { ownerKey, releaseKey, targetNamespaceOf } from '../helm/release.js'
import { groupBy } from '../kube/collections.js'
import { attempt, type Problem } from '../kube/result.js'
import { listUpTo, pluralize } from '../text/words.js'
import type { TeardownContext } from './context.js'
import { judgeNamespace, noteNamespaces, type FirstSeen } from './namespace.js'
import { NO_PROTECTIONS } from './protections.js'
import { judgeTeardown } from './release.js'
import type { TeardownStatus } from './status.js'
import { selectTargets, settingsFor, type Targets, type TeardownTarget } from './targets.js'
import { judgeAwaitedGone } from './wait-for.js'

export interface Teardown extends Assessment {
  /** Absent until the releases could be read. */
  targets: Targets | undefined
  statuses: TeardownStatus[]
  /**
   * The releases that are confirmed to be gone. They are not checked again: their namespace may be going, and our
   * rights with it.
   */
  finished: ReadonlyMap<string, TeardownStatus>
  firstSeen: FirstSeen
}

const keyOf = ({ inventory }: TeardownTarget): string => releaseKey(inventory)

/** In a dry run, a release passes with its actions still to be carried out. */
const isStillToGo = ({ outcome, actions }: TeardownStatus): boolean =>
  outcome === 'wait' || (outcome === 'pass' && actions.length > 0)

/**
 * Decides whether the releases, their namespaces and the objects of `wait-for` are gone, what remains if not, and what
 * to write next. `previous` carries the targets, which are chosen only once. Failed reads are returned as problems. An
 * entry of `ignore` or `exclude` that is not understood is an error, and stops every write.
 */
export function assessTeardown(view: Context, previous: Teardown | undefined): Teardown {
  const { settings } = view
  const selection = attempt(() => previous?.targets ?? selectTargets(view))
  const targets = selection.ok ? selection.value : { chosen: [], young: [], abandoned: [], ...NO_PROTECTIONS }
  const finishedBefore = (target: TeardownTarget) => previous?.finished.get(keyOf(target))
  const busy = previous?.targets ? previous.statuses.filter(isStillToGo).map(({ target }) => target) : targets.chosen
  const unfinished = new Set(busy.map(({ inventory }) => ownerKey(inventory)))
  const context: TeardownContext = { ...view, unfinished, targets: targets.chosen }

  const judged = targets.chosen.map(
    (target) =>
      finishedBefore(target) ?? judgeTeardown(target, { ...context, settings: settingsFor(target, settings) }),
  )
  const releases = judged.filter(({ redeployed }) => !redeployed)
  const young = [
    ...targets.young,
    ...judged.filter(({ redeployed }) => redeployed).map(({ target }) => target.inventory),
  ]
  const isFinished = ({ outcome, target }: TeardownStatus) =>
    outcome !== 'wait' && (view.confirming || finishedBefore(target))

  const withNamespace = releases.filter(({ target }) => settingsFor(target, settings).deleteNamespace)
  const byNamespace = groupBy(withNamespace, ({ target }) => targetNamespaceOf(target.inventory))
  const firstSeen = noteNamespaces([...byNamespace.keys()], view.snapshot, previous?.firstSeen)
  const namespaces = [...byNamespace]
    .filter(([, within]) => within.every(({ outcome }) => outcome === 'pass'))
    .map(([name, within]) => ({ name, ...partOf(undefined, () => judgeNamespace(name, within, firstSeen, context)) }))
  // The objects of `wait-for` are not expected to go while their release stays.
  const allStay =
    settings.dryRun || (!releases.length && (!selection.ok || young.length > 0 || settings.exclude.length > 0))
  const inventories = releases.map(({ target }) => target.inventory)
  const awaited = allStay ? [] : judgeAwaitedGone(inventories, context)
  const parts: Part[] = [
    selection.ok ? part() : unreadable(selection.problem),
    ...(releases.length > 1 ? releases.map(namingProblems) : releases),
    ...namespaces,
    ...awaited,
  ]

  const emptied = new Set(namespaces.filter(({ outcome }) => outcome === 'pass').map(({ name }) => name))
  const gone = settings.dryRun ? 'would go' : 'gone'
  const merged = merge(parts, worstOnceFinished)
  const rows = merged.rows.map((o) =>
    emptied.has(o.namespace) && o.state !== gone ? { ...o, state: gone, reason: '' } : o,
  )
  const leftAlone = `Left alone, ${pluralize(young.length, 'release')} in use within older-than: ${listUpTo(young.map(releaseKey), 10)}`
  const teardown: Teardown = {
    ...merged,
    success: releases.length ? headline(releases, rows, settings) : whyNothingToDelete(young.length, settings),
    releases: releases.map((status) => summaryOf(status, settings)),
    judged: releases.map(({ target: { inventory }, outcome }) => {
      const others = [
        ...namespaces.filter(({ name }) => name === targetNamespaceOf(inventory)),
        ...awaited.filter(({ release }) => release === inventory),
      ]
      return { id: inventory, outcome: worstOnceFinished([outcome, ...others.map((other) => other.outcome)]) }
    }),
    rows,
    findings: [
      ...merged.findings.filter((each) => isRelease(each) || !emptied.has(each.namespace)),
      ...targets.abandoned,
      ...targets.unmatched,
      ...(young.length ? [finding('release-too-young', THE_RUN, leftAlone)] : []),
    ],
    targets: selection.ok ? { ...targets, young, chosen: releases.map(({ target }) => target) } : undefined,
    statuses: releases,
    finished: new Map(releases.filter(isFinished).map((status) => [keyOf(status.target), status])),
    firstSeen,
  }
  // With nothing to delete, a mistake does no harm: a kind may be unknown because an earlier run has removed its CRD.
  const hasWork = teardown.actions.length > 0 || targets.chosen.some(({ existed }) => existed)
  return targets.mistakes.length && hasWork ? refuse(teardown, targets.mistakes) : teardown
}

const refuse = (teardown: Teardown, mistakes: Problem[]): Teardown => ({
  ...teardown,
  outcome: 'error',
  actions: [],
  releases: teardown.releases?.map((summary) => ({ ...summary, status: 'not deleted' })),
  judged: teardown.statuses.map(({ target }) => ({ id: target.inventory, outcome: 'error' })),
  rows: [],
  findings: [],
  problems: mistakes,
})

/** Among several releases, the report says which one could not be read or changed. */
function namingProblems(status: TeardownStatus): Part {
  const { target, rows, problems } = status
  const { inventory: release } = target
  const [first] = rows.some(isRelease) ? [] : problems
  return {
    ...status,
    problems: problems.map((problem) => ({ ...problem, release })),
    rows: first ? [rowOf({ release }, 'unknown', first.message, true), ...rows] : rows,
  }
}

function summaryOf(
  { outcome, target: { release, inventory, existed } }: TeardownStatus,
  { dryRun }: Settings,
): ReleaseSummary {
  const ended = !existed ? 'already absent' : dryRun ? 'would be deleted' : 'deleted'
  const summary = release ? summarizeRelease(release) : { name: inventory.name, namespace: inventory.namespace }
  return { ...summary, status: outcome === 'pass' ? ended : 'not deleted' }
}

function whyNothingToDelete(young: number, { exclude }: Settings): string {
  const why = young
    ? `Only ${pluralize(young, 'release')} in use within older-than ${young === 1 ? 'matches' : 'match'}`
    : `No release matches${exclude.length ? ' that exclude does not leave out' : ''}`
  return `${why}, so there is nothing to delete`
}

function headline(releases: TeardownStatus[], objects: ObjectStatus[], { dryRun }: Settings): string {
  const [only] = releases.length === 1 ? releases : []
  const [who, is, was] = only
    ? [only.target.inventory.name, 'is', 'was']
    : [countReleases(releases.map(({ target }) => target.inventory)), 'are', 'were']
  const existed = releases.some(({ target }) => target.existed)
  const what = !existed
    ? `${who} ${was} already absent`
    : dryRun
      ? `Dry run: ${who} would be deleted`
      : `${who} ${is} deleted`
  const shown = objects.map(({ state }) => state).filter((state) => existed || state !== 'gone')
  const tally = [...groupBy(shown, (state) => state)].map(
    ([state, group]) => `${group.length} ${state === 'leftover' ? 'left over' : state}`,
  )
  return tally.length ? `${what} (objects: ${tally.join(', ')})` : what
}
