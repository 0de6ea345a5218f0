import { knownValues } from '../diagnosis/logs.js'
import type { Assessment, View } from '../engine/assessment.js'
import { outcomeOfProblems, worstOf } from '../engine/outcome.js'
import { passes } from '../health/verdict.js'
import { releaseKey } from '../helm/release.js'
import { declaredNames, declaredSecrets } from '../helm/secrets.js'
import { isPresent, unique } from '../kube/collections.js'
import { Event, Secret } from '../kube/kinds.js'
import { kindKey, sameKind } from '../kube/object.js'
import { problemsOf } from '../kube/result.js'
import { runFinding, summarize, type RankedFinding } from '../report/draft.js'
import { problemFindings } from '../report/problems.js'
import { releaseSubject, type ObjectStatus } from '../report/report.js'
import { chain, count, some } from '../text/words.js'
import { companyOf, isLost, outlastsGrace } from './fail-early.js'
import { objectFindings, releaseFindings, statusOf } from './findings.js'
import type { Judged } from './object.js'
import { Memory } from './observations.js'
import type { Bench, Policy } from './policy.js'
import { judgeReleases, rolloutOf, type JudgedRelease } from './release.js'
import { judgeAwaited } from './wait-for.js'

export interface Readiness extends Assessment {
  judged: JudgedRelease[]
  memory: Memory
}

/** Whether the releases are up, and if not, why. */
export function assessReadiness(view: View, policy: Policy, previous: Memory | undefined): Readiness {
  const bench: Bench<Policy> = { ...view, policy, memory: new Memory(previous) }
  const judged = judgeReleases(bench)
  const objects = [...judged.flatMap(worthReporting), ...awaitedObjects(judged, bench)]
  const gating = objects.filter(({ ignored }) => !ignored)
  const verdicts = [...judged, ...gating].map(({ verdict }) => verdict)
  const problems = [
    ...verdicts.flatMap(({ problem }) => problem ?? []),
    ...gating.flatMap(({ refusals = [] }) => refusals),
  ]

  const company = companyOf(objects)
  const lost = new Set(gating.filter((object) => isLost(object, company, bench)))
  const lostReleases = judged.filter(
    ({ id, verdict }) => verdict.state === 'failed' || (verdict.blocked && outlastsGrace(releaseKey(id), bench)),
  )
  const beyondHope =
    lost.size > 0 ||
    lostReleases.length > 0 ||
    (!policy.patient && verdicts.some(({ state }) => state === 'waiting' || state === 'failed'))

  return {
    outcome: worstOf([
      outcomeOfProblems(problems),
      beyondHope ? 'fail' : 'pass',
      verdicts.every(passes) ? 'pass' : 'wait',
    ]),
    actions: [],
    success: `${nameReleases(judged)} ready: ${count(objects.length, 'object')}`,
    releases: judged.map(({ id, release, verdict }) =>
      release ? summarize(release) : { ...id, status: verdict.blocked ? 'not found' : 'unknown' },
    ),
    objects: [
      ...judged.flatMap(releaseStatus),
      ...objects.map((object) => statusOf(object, policy.patient ? view.now : undefined)),
    ],
    findings: [
      ...problemFindings(problems),
      ...judged.flatMap(releaseFindings),
      ...objects.flatMap((object) => objectFindings(object, lost.has(object))),
      ...unusedRules(objects, policy),
      ...(view.closing ? unseenEvents(gating, view) : []),
    ],
    secrets: secretsOf(judged, objects, view),
    publicNames: judged.flatMap(({ release }) => (release ? declaredNames(release) : [])),
    judged,
    memory: bench.memory,
  }
}

export function nameReleases(judged: JudgedRelease[]): string {
  const [only] = judged
  if (!only || judged.length > 1) return `${judged.length} releases are`
  return `${only.id.name}${only.release?.record ? ` revision ${only.release.record.revision}` : ''} is`
}

/** That a failed revision never created its objects is no news. */
function worthReporting({ objects, verdict, standing }: JudgedRelease): Judged[] {
  if (verdict.state !== 'failed' || standing?.state === 'stuck') return objects
  return objects.filter((object) => object.live || !object.verdict.blocked || object.causes.length)
}

/** They are made by the release, so there is no point in looking before it is there. */
function awaitedObjects(judged: JudgedRelease[], bench: Bench): Judged[] {
  const release = judged.find((candidate) => candidate.release && candidate.standing?.state !== 'unexpected')?.release
  return release
    ? bench.policy.waitFor.map((pattern) =>
        judgeAwaited(
          { ...pattern, namespace: pattern.namespace ?? release.targetNamespace },
          rolloutOf(release),
          bench,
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
function unusedRules(objects: Judged[], { rules }: Policy): RankedFinding[] {
  const kinds = new Set(objects.map(({ ref }) => kindKey(ref).toLowerCase()))
  const unused = [...(rules?.keys() ?? [])].filter((kind) => !kinds.has(kind))
  const message = `No object matches the rule for ${some(unused, 10)}`
  return objects.length && unused.length ? [runFinding('notice', message)] : []
}

function unseenEvents(objects: Judged[], { snapshot }: View): RankedFinding[] {
  const namespaces = unique(
    objects.filter(({ verdict, live }) => live && !passes(verdict)).map(({ ref }) => ref.namespace || 'default'),
  )
  const [problem] = problemsOf(namespaces.map((namespace) => snapshot.list(Event, namespace)))
  const message = chain('Events could not be read, so a cause may be missing here', problem?.message)
  return problem ? [runFinding('warning', message)] : []
}

function secretsOf(judged: JudgedRelease[], objects: Judged[], { snapshot }: View): string[] {
  const causes = objects.flatMap((object) => object.causes)
  const declared = judged.flatMap(({ release, standing }) =>
    [release, standing?.abandoned].filter(isPresent).flatMap(declaredSecrets),
  )
  // A controller may have filled in what the chart left empty.
  const own = causes.some(({ log, output }) => log ?? output)
    ? objects.filter(({ ref, live, declared }) => live && declared && sameKind(ref, Secret))
    : []
  const live = own.flatMap(({ ref }) => knownValues(snapshot, ref))
  return [...declared, ...live, ...causes.flatMap(({ secrets = [] }) => secrets)]
}
