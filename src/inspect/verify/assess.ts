import { isIgnored, type Context } from '../../decision/context.js'
import type { Settings } from '../../decision/settings.js'
import { describeDrift } from '../../diff/describe-drift.js'
import { driftOf, ignoredFields } from '../../diff/drift.js'
import { describesLiveObjects } from '../../helm/release-state.js'
import { otherOwner, releaseKey, type Release } from '../../helm/release.js'
import { gather, mapResult, ok, type Problem, type Result } from '../../kube/result.js'
import { readWhole, type Snapshot } from '../../kube/snapshot.js'
import { nameReleases, type Readiness } from '../../readiness/assess.js'
import { addResults, type FurtherResult } from '../../readiness/further-results.js'
import { joinMessage, pluralize } from '../../text/words.js'
import { deployedObjects, toFinding, type DeployedObject, type Inspection, type Remark } from '../wiring/inspection.js'
import { additions } from './additions.js'
import { droppedAccount } from './dropped-account.js'
import { labelsAtRisk } from './label-conventions.js'
import { earlierRevisions, leftByEarlier, prunedFields } from './left-over.js'
import { unmatchedSelectors } from './selectors.js'
import { overlappingSelectors, versionedSelectors } from './workload-selectors.js'

/** Adds what `verify` asks beyond readiness: is it as the chart wrote it, and do its selectors work? */
export function inspectForVerify<R extends Readiness>(readiness: R, context: Context): R {
  const { snapshot, settings } = context
  const results = readiness.judged.flatMap(({ release, objects, releaseState }) => {
    if (!release || (releaseState && !describesLiveObjects(releaseState))) return []
    const present = deployedObjects(objects)
    const inspections = checksFor(release, present, snapshot, settings).filter(({ strictness }) => strictness !== 'off')
    return inspections.map((inspection) => runCheck(inspection, release, context))
  })
  const verified = addResults(readiness, results)
  const warnings = verified.findings.filter(({ level }) => level === 'warning').length
  const facts = [pluralize(readiness.objects.length, 'object'), warnings && pluralize(warnings, 'warning')]
  return {
    ...verified,
    success: `${nameReleases(readiness.judged)} ${warnings ? 'ready' : 'sound'}: ${facts.filter(Boolean).join(', ')}`,
  }
}

/** Adds, in both modes, where a release that is ready runs something other than its chart through no person's doing. */
export function inspectApplied<R extends Readiness>(readiness: R, { snapshot, confirming, settings }: Context): R {
  const results = readiness.judged.flatMap(({ release, history, releaseState, objects, outcome }): FurtherResult[] => {
    if (!release || outcome !== 'pass') return []
    // Only the report needs the warnings.
    const compares = confirming && settings.drift !== 'off'
    const earlier = compares && history && releaseState ? earlierRevisions(snapshot, history, releaseState.release) : []
    const { values: remarks, problems } = gather(
      deployedObjects(objects).map((about) =>
        mapResult(droppedAccount(about, snapshot), (broken) =>
          broken.length || !compares
            ? broken
            : [...leftByEarlier(about, earlier, snapshot, settings.ignore), ...prunedFields(about, snapshot, settings)],
        ),
      ),
    )
    const findings = remarks.flat().map((remark) => toFinding(remark, release, 'warning'))
    return [{ release, outcome: findings.some(({ level }) => level === 'error') ? 'fail' : 'pass', findings, problems }]
  })
  return addResults(readiness, results)
}

function runCheck(inspection: Inspection, release: Release, context: Context): FurtherResult {
  const { values: remarks, problems } = gather(inspection.run())
  // An inspection that only warns cannot fail the step by being unreadable either.
  const isTolerated = (problem: Problem) => inspection.strictness === 'warn' && problem.type === 'forbidden'
  const refusal = problems.find(isTolerated)
  const issues: Remark[] = [
    ...remarks.flat(),
    ...(refusal
      ? [
          {
            level: inspection.unchecked,
            code: 'check-incomplete' as const,
            message: joinMessage(`${inspection.name} could not be checked in full`, refusal.message),
          },
        ]
      : []),
  ]
  const findings = issues
    .filter(({ about }) => !about || !isIgnored(about.ref, context))
    .map((issue) => toFinding(issue, release, inspection.strictness === 'fail' ? 'error' : 'warning'))
    .map((finding) => ({ ...finding, tags: ['asked' as const] }))
  const outcome = findings.some(({ level }) => level === 'error') ? 'fail' : 'pass'
  return { release, outcome, findings, problems: problems.filter((problem) => !isTolerated(problem)) }
}

function checksFor(release: Release, present: DeployedObject[], snapshot: Snapshot, settings: Settings): Inspection[] {
  const labels = () => [
    ...overlappingSelectors(present),
    ...versionedSelectors(present, release.record?.chart),
    ...labelsAtRisk(present),
  ]
  return [
    {
      name: 'drift',
      strictness: settings.drift,
      run: () =>
        present.flatMap((about) => [
          checkDrift(about, release, snapshot, settings),
          mapResult(readWhole(snapshot, about.live), (live) =>
            additions(about, live, ignoredFields(live, settings.ignore, snapshot)),
          ),
        ]),
    },
    // A Role does not reach the other namespaces that a NetworkPolicy names, and that is nothing to act on.
    {
      name: 'selectors',
      strictness: settings.audit,
      unchecked: 'notice',
      run: () => unmatchedSelectors(snapshot, present),
    },
    { name: 'labels', strictness: settings.audit, run: () => [ok(labels())] },
  ]
}

function checkDrift(
  about: DeployedObject,
  release: Release,
  snapshot: Snapshot,
  { ignore }: Settings,
): Result<Remark[]> {
  const owner = otherOwner(about.live, release)
  if (owner) {
    return ok([
      { about, code: 'drift-changed-owner', message: `has drifted: it now belongs to release ${releaseKey(owner)}` },
    ])
  }
  // Only of a deployed record is it known that Helm's last write was this manifest.
  const applied = release.record?.status === 'deployed'
  return mapResult(driftOf(snapshot, about.declared.object, about.live, ignore), (found) => {
    const drifts = found.filter(({ asApplied }) => !(applied && asApplied))
    const [first, ...more] = drifts.map((drift) => describeDrift(drift, about.ref.kind))
    const anchors =
      drifts[0]?.segments.flatMap((segment) => (typeof segment === 'string' ? `${segment}:` : [])).reverse() ?? []
    return first
      ? [{ about, code: 'drift-changed-field', anchors, message: `has drifted: ${first}`, details: more }]
      : []
  })
}
