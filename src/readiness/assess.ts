import { liveSecretValues } from '../diagnosis/logs.js'
import type { Assessment, CheckContext } from '../engine/assessment.js'
import { outcomeOfProblems, worstOf } from '../engine/outcome.js'
import { passes } from '../health/verdict.js'
import { releaseKey } from '../helm/release.js'
import { declaredNames, declaredSecrets } from '../helm/secrets.js'
import { isPresent, unique } from '../kube/collections.js'
import { Event, Secret } from '../kube/kinds.js'
import { kindKey, sameKind } from '../kube/object.js'
import { problemsOf } from '../kube/result.js'
import { runFinding, summarizeRelease, type RankedFinding } from '../report/draft.js'
import { problemFindings } from '../report/problems.js'
import { releaseSubject, type ObjectStatus } from '../report/report.js'
import { joinMessage, listUpTo, pluralize } from '../text/words.js'
import { isPastGrace, shouldFailEarly, siblingsOf } from './fail-early.js'
import { objectFindings, objectStatusOf, releaseFindings } from './findings.js'
import type { JudgedObject } from './object.js'
import { Observations } from './observations.js'
import type { ReadinessPolicy, WaitContext } from './policy.js'
import { judgeReleases, rolloutOf, type JudgedRelease } from './release.js'
import { judgeAwaited } from './wait-for.js'

export interface Readiness extends Assessment {
  judged: JudgedRelease[]
  observations: Observations
}

/** Whether the releases are up, and if not, why. */
export function assessReadiness(
  check: CheckContext,
  policy: ReadinessPolicy,
  previous: Observations | undefined,
): Readiness {
  const context: WaitContext<ReadinessPolicy> = { ...check, policy, observations: new Observations(previous) }
  const judged = judgeReleases(context)
  const objects = [...judged.flatMap(worthReporting), ...awaitedObjects(judged, context)]
  const gating = objects.filter(({ ignored }) => !ignored)
  const verdicts = [...judged, ...gating].map(({ verdict }) => verdict)
  const problems = [
    ...verdicts.flatMap(({ problem }) => problem ?? []),
    ...gating.flatMap(({ refusals = [] }) => refusals),
  ]

  const siblings = siblingsOf(objects)
  const failsEarly = new Set(gating.filter((object) => shouldFailEarly(object, siblings, context)))
  const failedReleases = judged.filter(
    ({ id, verdict }) => verdict.state === 'failed' || (verdict.blocked && isPastGrace(releaseKey(id), context)),
  )
  const hasFailed =
    failsEarly.size > 0 ||
    failedReleases.length > 0 ||
    (!policy.waits && verdicts.some(({ state }) => state === 'waiting' || state === 'failed'))

  return {
    outcome: worstOf([
      outcomeOfProblems(problems),
      hasFailed ? 'fail' : 'pass',
      verdicts.every(passes) ? 'pass' : 'wait',
    ]),
    actions: [],
    success: `${nameReleases(judged)} ready: ${pluralize(objects.length, 'object')}`,
    releases: judged.map(({ id, release, verdict }) =>
      release ? summarizeRelease(release) : { ...id, status: verdict.blocked ? 'not found' : 'unknown' },
    ),
    objects: [
      ...judged.flatMap(releaseStatus),
      ...objects.map((object) => objectStatusOf(object, policy.waits ? context.now : undefined)),
    ],
    findings: [
      ...problemFindings(problems),
      ...judged.flatMap(releaseFindings),
      ...objects.flatMap((object) => objectFindings(object, failsEarly.has(object))),
      ...unusedRules(objects, policy),
      ...(context.confirming ? unreadableEvents(gating, context) : []),
    ],
    secrets: secretsOf(judged, objects, context),
    publicNames: judged.flatMap(({ release }) => (release ? declaredNames(release) : [])),
    judged,
    observations: context.observations,
  }
}

export function nameReleases(judged: JudgedRelease[]): string {
  const [only] = judged
  if (!only || judged.length > 1) return `${judged.length} releases are`
  return `${only.id.name}${only.release?.record ? ` revision ${only.release.record.revision}` : ''} is`
}

/** A failed revision often never created its objects, which is not worth a finding. */
function worthReporting({ objects, verdict, releaseState }: JudgedRelease): JudgedObject[] {
  if (verdict.state !== 'failed' || releaseState?.state === 'stuck') return objects
  return objects.filter((object) => object.live || !object.verdict.blocked || object.causes.length)
}

/** They are made by the release, so there is no point in looking before it is there. */
function awaitedObjects(judged: JudgedRelease[], context: WaitContext): JudgedObject[] {
  const release = judged.find(
    (candidate) => candidate.release && candidate.releaseState?.state !== 'unexpected',
  )?.release
  return release
    ? context.policy.waitFor.map((pattern) =>
        judgeAwaited(
          { ...pattern, namespace: pattern.namespace ?? release.targetNamespace },
          rolloutOf(release),
          context,
        ),
      )
    : []
}

function releaseStatus({ id, verdict }: JudgedRelease): ObjectStatus[] {
  return passes(verdict)
    ? []
    : [{ ...releaseSubject(id), state: verdict.state, reason: verdict.reason, blocking: true }]
}

/** One file of rules may serve many charts, but a misspelt kind looks just the same. */
function unusedRules(objects: JudgedObject[], { rules }: ReadinessPolicy): RankedFinding[] {
  const kinds = new Set(objects.map(({ ref }) => kindKey(ref).toLowerCase()))
  const unused = [...(rules?.keys() ?? [])].filter((kind) => !kinds.has(kind))
  const message = `No object matches the rule for ${listUpTo(unused, 10)}`
  return objects.length && unused.length ? [runFinding('notice', message)] : []
}

function unreadableEvents(objects: JudgedObject[], { snapshot }: CheckContext): RankedFinding[] {
  const namespaces = unique(
    objects.filter(({ verdict, live }) => live && !passes(verdict)).map(({ ref }) => ref.namespace || 'default'),
  )
  const [problem] = problemsOf(namespaces.map((namespace) => snapshot.list(Event, namespace)))
  const message = joinMessage('Events could not be read, so a cause may be missing here', problem?.message)
  return problem ? [runFinding('warning', message)] : []
}

function secretsOf(judged: JudgedRelease[], objects: JudgedObject[], { snapshot }: CheckContext): string[] {
  const causes = objects.flatMap((object) => object.causes)
  const declared = judged.flatMap(({ release, releaseState }) =>
    [release, releaseState?.undone].filter(isPresent).flatMap(declaredSecrets),
  )
  // A controller may have filled in what the chart left empty.
  const own = causes.some(({ log, output }) => log ?? output)
    ? objects.filter(({ ref, live, declared }) => live && declared && sameKind(ref, Secret))
    : []
  const live = own.flatMap(({ ref }) => liveSecretValues(snapshot, ref))
  return [...declared, ...live, ...causes.flatMap(({ secrets = [] }) => secrets)]
}
