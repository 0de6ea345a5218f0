import { summarizeRelease, type Assessment, type ReleaseActivity } from '../decision/assessment.js'
import type { Context } from '../decision/context.js'
import { outcomeOfProblems, worstOf, type Outcome } from '../decision/outcome.js'
import { passes, type Verdict } from '../decision/verdict.js'
import { readForRedactor } from '../diagnosis/read-secrets.js'
import { finding, type Finding } from '../findings/finding.js'
import type { ObjectStatus, ReleaseSummary } from '../findings/report.js'
import { countReleases, rowOf, THE_RUN } from '../findings/subject.js'
import { sourceIdOf } from '../gitops/source.js'
import { ruleKeysOf } from '../health/judge.js'
import { isHelmError } from '../helm/errors.js'
import { onlyReleaseIn, releaseKey } from '../helm/release.js'
import { groupBy, unique, uniqueBy } from '../kube/collections.js'
import { eventsOf } from '../kube/events.js'
import { Secret } from '../kube/kinds.js'
import { namespaceOf, refKey, refOf, sameKind } from '../kube/object.js'
import { attempt, gather, problemOf, readAll, type Problem } from '../kube/result.js'
import { joinMessage, listUpTo, pluralize, shortCommit } from '../text/words.js'
import { lastingWorkloads } from './downtime.js'
import { excuseOf, excuseOfLateness } from './excuse.js'
import { isPastGrace, shouldFailEarly, siblingsOf } from './fail-early.js'
import { objectFindings, objectStatusOf } from './findings.js'
import { runsToFollow } from './follow.js'
import { namingMakers } from './makers.js'
import type { JudgedObject } from './object.js'
import { releaseFindings } from './release-findings.js'
import { judgeReleases } from './release.js'
import type { JudgedRelease } from './sources/source.js'
import { GAVE_UP_SOONER, hasStoppedServing, whileUsersAreAffected } from './urgency.js'
import { homesOfAwaited, judgeAwaited } from './wait-for.js'

export interface Readiness extends Assessment {
  success: string
  releases: ReleaseSummary[]
  judged: AssessedRelease[]
}

export interface AssessedRelease extends JudgedRelease, ReleaseActivity {
  /** The outcome of this release alone. */
  outcome: Outcome
  /** Part of the release could not be read, and all the rest passes. */
  onlyUnreadable: boolean
  /** Why the release's failure is no fault of its revision, if it is none. */
  excuse?: string
}

/**
 * Judges whether the releases and the objects of `wait-for` are up, and explains those that are not. The outcome is
 * `fail` once waiting cannot help, and `error` if a read has failed for good. It asks for no writes.
 */
export function assessReadiness(context: Context): Readiness {
  const { settings } = context
  const judged = judgeReleases(context)
  const awaited = awaitedObjects(judged, context)
  const objects = [...judged.flatMap(worthReporting), ...awaited]
  const gating = objects.filter(isGating)
  const siblings = siblingsOf(
    objects,
    judged.some(({ awaitsDeploy }) => awaitsDeploy),
  )
  readOwnSecrets(objects, context)
  const withMakers = namingMakers(objects)
  const awaitedBy = groupBy(awaited, ({ ref }) =>
    onlyReleaseIn(ref.namespace, judged, (each) => each.release ?? each.id),
  )
  const objectsOf = (release: JudgedRelease) => [...worthReporting(release), ...(awaitedBy.get(release) ?? [])]
  const excuses = new Map(judged.map((release) => [release, excusesOf(release, objectsOf(release), context)]))
  // An excused object does not end the wait while others may still show that the revision has a fault of its own.
  const mustWait = new Set([...excuses.values()].flatMap(({ excused, ofRelease }) => (ofRelease ? [] : excused)))
  const endsWait = (object: JudgedObject, patience: Context) =>
    isGating(object) && shouldFailEarly(object, siblings, patience) && !(settings.waits && mustWait.has(object))
  const hopeless = new Set(objects.filter((object) => endsWait(object, context)))
  // These would be waited for longer, if users were not affected.
  const urgentIn = (release: JudgedRelease) =>
    release.objects
      .filter((object) => !hopeless.has(object) && hasStoppedServing(object, context))
      .filter((object) => endsWait(object, whileUsersAreAffected(release, context)))
  const unexcused = judged.filter((release) => !excuses.get(release)?.ofRelease)
  const { values: urgentByRelease, problems: unreadRevisions } = gather(unexcused, urgentIn)
  const urgent = new Set(urgentByRelease.flat())
  const failsEarly = new Set([...hopeless, ...urgent])
  const scope = judged.every(({ isRemote }) => isRemote)
    ? 'by its controller alone'
    : pluralize(objects.length, 'object')

  return {
    outcome: outcomeOf(judged, objects, failsEarly, context),
    actions: [],
    success: withPauses(`${nameReleases(judged)} ready: ${scope}`, judged),
    releases: judged.map((release) => summaryOf(release, context)),
    problems: [...problemsIn(judged, gating), ...unreadRevisions],
    rows: [
      ...judged.flatMap(releaseStatus),
      ...objects.map((object) => objectStatusOf(object, settings.waits ? context.now : undefined)),
    ],
    findings: [
      ...judged.flatMap((release) => releaseFindings(release, context)),
      ...objects.flatMap((object) =>
        objectFindings(withUrgency(withMakers(object), urgent.has(object)), failsEarly.has(object)),
      ),
      ...unusedRules(objects, context),
      ...(context.confirming ? unreadableEvents(gating, context) : []),
    ],

    judged: judged.map((release) => ({
      ...release,
      workloads: lastingWorkloads(release.objects),
      runs: settings.followLogs ? runsToFollow(release, context) : [],
      outcome: outcomeOf([release], objectsOf(release), failsEarly, context),
      excuse: excuses.get(release)?.ofRelease,
      onlyUnreadable: isOnlyUnreadable([release, ...objectsOf(release).filter(isGating)]),
    })),
  }
}

const withUrgency = (object: JudgedObject, isUrgent: boolean): JudgedObject =>
  isUrgent ? { ...object, remarks: [...(object.remarks ?? []), GAVE_UP_SOONER] } : object

const isGating = ({ ignored }: JudgedObject): boolean => !ignored

/**
 * The objects that fail for no fault of the revision. The release has an excuse too, if nothing else is wrong with it.
 */
function excusesOf(release: JudgedRelease, objects: JudgedObject[], context: Context) {
  const failing = objects.filter((object) => isGating(object) && !passes(object.verdict))
  const excuses = failing.map((object) => excuseOf(object, context, release))
  const hasOwnError = release.verdict.state === 'failed' && !isHelmError(release.verdict.reason, 'consequence')
  // Helm may have given up on a pod that has come up since.
  const lateness = release.verdict.state === 'failed' ? excuseOfLateness(objects, context) : undefined
  return {
    excused: failing.filter((_, index) => excuses[index]),
    ofRelease: !hasOwnError && excuses.every(Boolean) ? (excuses[0] ?? lateness) : undefined,
  }
}

const problemsIn = (releases: JudgedRelease[], gating: JudgedObject[]): Problem[] => [
  ...[...releases, ...gating].flatMap(({ verdict }) => verdict.problem ?? []),
  ...gating.flatMap(({ refusals = [] }) => refusals),
]

function outcomeOf(
  releases: JudgedRelease[],
  objects: JudgedObject[],
  failsEarly: ReadonlySet<JudgedObject>,
  context: Context,
): Outcome {
  const gating = objects.filter(isGating)
  const verdicts = [...releases, ...gating].map(({ verdict }) => verdict)
  const failedReleases = releases.filter(
    ({ id, verdict }) => verdict.state === 'failed' || (verdict.blocked && isPastGrace(releaseKey(id), context)),
  )
  const hasFailed =
    failedReleases.length > 0 ||
    gating.some((object) => failsEarly.has(object)) ||
    (!context.settings.waits && verdicts.some(({ state }) => state === 'waiting' || state === 'failed'))
  return worstOf([
    outcomeOfProblems(problemsIn(releases, gating)),
    hasFailed ? 'fail' : 'pass',
    verdicts.every(passes) ? 'pass' : 'wait',
  ])
}

function isOnlyUnreadable(judged: { verdict: Verdict }[]): boolean {
  const open = judged.filter(({ verdict }) => !passes(verdict))
  return open.length > 0 && open.every(({ verdict }) => verdict.state === 'unknown')
}

function summaryOf(
  { id, release, releaseState, history, verdict, awaitsDeploy, sync }: JudgedRelease,
  { deploy }: Context,
): ReleaseSummary {
  if (sync) {
    const helm = release?.record
      ? summarizeRelease(releaseState?.undone ?? release)
      : { ...id, status: SYNC_STATUSES[sync.stage] }
    return { ...helm, source: releaseKey(sourceIdOf(sync.source)), commit: sync.commit }
  }
  if (release) return summarizeRelease((deploy && releaseState?.undone) ?? release)
  if (awaitsDeploy) return { ...id, status: history?.revisions[0].status ?? 'not found' }
  return { ...id, status: verdict.state === 'unknown' ? 'unknown' : 'not found' }
}

const SYNC_STATUSES = { behind: 'not synced', applying: 'syncing', applied: 'synced', failed: 'failed' }

/** Begins a headline with its subject and verb, such as "shop revision 3 is". */
export function nameReleases(judged: JudgedRelease[]): string {
  const [only] = judged
  if (!only || judged.length > 1) return `${countReleases(judged.map(({ id }) => id))} are`
  const { id, release, sync } = only
  const revision = release?.record && `revision ${release.record.revision}`
  const commit = sync?.commit && `at commit ${shortCommit(sync.commit)}`
  return [(sync ? sourceIdOf(sync.source) : id).name, commit ?? revision, 'is'].filter(Boolean).join(' ')
}

/** Ends a passing headline by saying where the rollouts stand that wait for a person. */
export function withPauses(headline: string, judged: JudgedRelease[]): string {
  const pauses = judged.flatMap(({ objects }) =>
    objects.filter(isGating).flatMap(({ verdict }) => verdict.pause?.where ?? []),
  )
  return [headline, ...unique(pauses)].join('. ')
}

/** A failed revision often never created its objects, which is not worth a finding. */
function worthReporting({ objects, verdict, releaseState }: JudgedRelease): JudgedObject[] {
  if (verdict.state !== 'failed' || releaseState?.state === 'stuck') return objects
  return objects.filter((object) => object.live || !object.verdict.blocked || object.causes.length)
}

/** Judges the objects of `wait-for`. They come from the release, so they are not looked for before it exists. */
function awaitedObjects(judged: JudgedRelease[], context: Context): JudgedObject[] {
  const { settings } = context
  const present = judged.flatMap(({ release, releaseState }) =>
    release && releaseState?.state !== 'unexpected' ? release : [],
  )
  const awaited = homesOfAwaited(present, settings).flatMap(({ release, namespace }) =>
    settings.waitFor.map((pattern) => {
      const placed = { ...pattern, namespace: pattern.namespace ?? namespace }
      return judgeAwaited(placed, onlyReleaseIn(placed.namespace, present, (id) => id) ?? release, context)
    }),
  )
  return uniqueBy(awaited, ({ ref }) => refKey(ref))
}

function releaseStatus({ id, verdict, sync }: JudgedRelease): ObjectStatus[] {
  return passes(verdict)
    ? []
    : [rowOf({ release: id, ref: sync && refOf(sync.about) }, verdict.state, verdict.reason, true)]
}

/**
 * Reports the health rules that match no object. That is no error, since one file may serve many charts, but it may
 * reveal a misspelt kind.
 */
function unusedRules(objects: JudgedObject[], { settings: { rules }, snapshot }: Context): Finding[] {
  if (!rules) return []
  const kinds = new Set(objects.flatMap(({ ref }) => ruleKeysOf(ref, snapshot)))
  const unused = [...rules.keys()].filter((kind) => !kinds.has(kind))
  const message = `No object matches the rule for ${listUpTo(unused, 10)}`
  return objects.length && unused.length ? [finding('health-rule-unused', THE_RUN, message)] : []
}

function unreadableEvents(objects: JudgedObject[], { snapshot }: Context): Finding[] {
  const troubled = objects.flatMap(({ verdict, live }) => (live && !passes(verdict) ? live : []))
  const problem = problemOf(() => readAll(uniqueBy(troubled, namespaceOf), (object) => eventsOf(snapshot, object)))
  const message = joinMessage('Events could not be read, so a cause may be missing here', problem?.message)
  return problem ? [finding('events-unreadable', THE_RUN, message)] : []
}

/** A controller may have filled in a Secret that the chart left empty. Reading it teaches the redactor its values. */
function readOwnSecrets(objects: JudgedObject[], { snapshot }: Context): void {
  if (!objects.some(({ causes }) => causes.some(({ log, output }) => log ?? output))) return
  const own = objects.filter(({ ref, live, declared }) => live && declared && sameKind(ref, Secret))
  attempt(() =>
    readForRedactor(
      snapshot,
      own.map(({ ref }) => ref),
    ),
  )
}
