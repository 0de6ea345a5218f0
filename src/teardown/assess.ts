import { releaseKey } from '../helm/release.js'
import { groupBy } from '../model/collections.js'
import { isTerminating, metadataOf, refOf } from '../model/object.js'
import { isIgnored, resolveKind, type ObjectPattern } from '../model/pattern.js'
import { andThen, isPermanent, isTransient, ok, problemsOf } from '../model/result.js'
import { Memory } from '../readiness/memory.js'
import { RANK, summarize, type Assessment, type View } from '../report/assessment.js'
import { problemFindings } from '../report/problems.js'
import { NO_SUBJECT, subjectOf, type ReleaseSummary } from '../report/report.js'
import { count, some } from '../text/words.js'
import { holdOn } from './holds.js'
import { judgeNamespace } from './namespace.js'
import { NOTHING_TO_DO, type Part, type ReleasePart, type Write } from './part.js'
import type { TeardownBench, TeardownPolicy, Work } from './policy.js'
import { judgeTeardown } from './release.js'
import { select, type Selected } from './selection.js'

export interface Teardown extends Assessment {
  writes: Write[]
  /** Absent until the releases could be read. */
  selected: Selected | undefined
  /** The releases whose end has been confirmed. They are not looked at again: their namespace may be going, and our rights with it. */
  concluded: ReadonlyMap<string, ReleasePart>
  memory: Memory
}

/** Whether the releases are gone, what holds them if not, and what to write next. */
export function assessTeardown(
  view: View,
  policy: TeardownPolicy,
  work: Work,
  previous: Teardown | undefined,
): Teardown {
  const bench: TeardownBench = { ...view, policy, work, memory: new Memory(previous?.memory) }
  const selection = previous?.selected ? ok(previous.selected) : select(bench)
  const { doomed, young } = selection.ok ? selection.value : { doomed: [], young: [] }
  const releases = doomed.map(
    (chosen) => previous?.concluded.get(releaseKey(chosen.inventory)) ?? judgeTeardown(chosen, bench),
  )
  const isConcluded = (part: ReleasePart) =>
    part.state !== 'working' && (view.closing || previous?.concluded.has(releaseKey(part.doomed.inventory)))

  const namespaces = [...groupBy(policy.deleteNamespace ? releases : [], (part) => part.doomed.inventory.namespace)]
    .filter(([, within]) => within.every(({ state }) => state === 'done'))
    .map(([name, within]) => ({ name, ...judgeNamespace(name, within, bench) }))
  const awaited = doomed.length && !policy.dryRun ? policy.waitFor.map((pattern) => judgeAwaited(pattern, bench)) : []
  const parts: Part[] = [...releases, ...namespaces, ...awaited]
  const problems = [...problemsOf([selection]), ...parts.flatMap((part) => part.problems)]
  const states = new Set(parts.map(({ state }) => state))
  const working = states.has('working') || isTransient(selection)

  const emptied = new Set(namespaces.filter(({ state }) => state === 'done').map(({ name }) => name))
  const fate = policy.dryRun ? 'would go' : 'gone'
  const objects = parts
    .flatMap((part) => part.objects)
    .map((o) => (emptied.has(o.namespace) && o.state !== fate ? { ...o, state: fate, reason: '' } : o))
  const leftAlone = `${count(young.length, 'release')} younger than older-than: ${some(young.map(releaseKey), 10)}`
  return {
    outcome: working ? 'wait' : problems.some(isPermanent) ? 'error' : states.has('failed') ? 'fail' : 'pass',
    success: headline(
      releases,
      objects.map(({ state }) => state),
      policy,
    ),
    releases: releases.map((part) => summaryOf(part, policy)),
    objects,
    findings: [
      ...problemFindings(problems),
      ...parts
        .flatMap(({ findings }) => findings)
        .filter(({ kind, namespace }) => kind === 'Release' || !emptied.has(namespace)),
      ...(young.length
        ? [{ ...NO_SUBJECT, level: 'notice' as const, rank: RANK.note, message: `Left alone, ${leftAlone}` }]
        : []),
    ],
    secrets: releases.flatMap((part) => part.doomed.secrets),
    writes: parts.flatMap(({ writes }) => writes),
    selected: selection.ok ? { young, doomed: releases.map((part) => part.doomed) } : undefined,
    concluded: new Map(releases.filter(isConcluded).map((part) => [releaseKey(part.doomed.inventory), part])),
    memory: bench.memory,
  }
}

/** An object of `wait-for`. It is waited for, and never deleted. */
function judgeAwaited({ kind, namespace, name }: ObjectPattern, bench: TeardownBench): Part {
  const { snapshot, policy } = bench
  const found = andThen(resolveKind(snapshot, kind), (resource) =>
    resource ? snapshot.get(metadataOf(resource), namespace ?? policy.namespace, name) : ok(undefined),
  )
  if (!found.ok)
    return { ...NOTHING_TO_DO, state: isPermanent(found.problem) ? 'failed' : 'working', problems: [found.problem] }
  const object = found.value
  if (!object || isIgnored(policy.ignore, refOf(object))) return NOTHING_TO_DO
  const subject = subjectOf(policy.releases[0]?.name ?? '', refOf(object))
  const [state, reason] = isTerminating(object)
    ? ['terminating', holdOn(object, bench).reason]
    : ['present', 'is still there']
  const findings = [{ ...subject, level: 'error' as const, rank: RANK.cause, message: reason }]
  return { ...NOTHING_TO_DO, state: 'working', objects: [{ ...subject, state, reason, blocking: true }], findings }
}

function summaryOf(
  { state, doomed: { release, inventory, existed } }: ReleasePart,
  { dryRun }: TeardownPolicy,
): ReleaseSummary {
  const ended = !existed ? 'already absent' : dryRun ? 'would be deleted' : 'deleted'
  const summary = release ? summarize(release) : { name: inventory.name, namespace: inventory.namespace }
  return { ...summary, status: state === 'done' ? ended : 'not deleted' }
}

function headline(releases: ReleasePart[], states: string[], { dryRun }: TeardownPolicy): string {
  const [only] = releases
  if (!only) return 'No release matches, so there is nothing to delete'
  const [who, is, was] =
    releases.length === 1 ? [only.doomed.inventory.name, 'is', 'was'] : [`${releases.length} releases`, 'are', 'were']
  const existed = releases.some(({ doomed }) => doomed.existed)
  const what = !existed
    ? `${who} ${was} already absent`
    : dryRun
      ? `Dry run: ${who} would be deleted`
      : `${who} ${is} deleted`
  const shown = states.filter((state) => existed || state !== 'gone')
  const tally = [...groupBy(shown, (state) => state)].map(
    ([state, group]) => `${group.length} ${state === 'leftover' ? 'left over' : state}`,
  )
  return tally.length ? `${what} (objects: ${tally.join(', ')})` : what
}
