import {
  deployedObjects,
  toFinding,
  type Check,
  type CheckFinding,
  type DeployedObject,
  type Strictness,
} from '../checks/check.js'
import { outcomeOfProblems, worstOf } from '../engine/outcome.js'
import { describesLiveObjects } from '../helm/release-state.js'
import { otherOwner, releaseKey, type Release } from '../helm/release.js'
import { secretValues } from '../helm/secrets.js'
import { isIgnored, type ObjectPattern } from '../kube/pattern.js'
import { mapResult, ok, problemsOf, type Problem, type Result } from '../kube/result.js'
import { withSecretData, type Snapshot } from '../kube/snapshot.js'
import { nameReleases, type Readiness } from '../readiness/assess.js'
import type { RankedFinding } from '../report/draft.js'
import { problemFindings } from '../report/problems.js'
import { joinMessage, pluralize } from '../text/words.js'
import { additions } from './additions.js'
import { describeDrift } from './describe-drift.js'
import { driftOf, ignoredFields } from './drift.js'
import { describeLabelConvention } from './label-conventions.js'
import { unmatchedSelectors } from './selectors.js'
import { overlappingSelectors, versionedSelectors } from './workload-selectors.js'

export interface VerifyPolicy {
  ignore: readonly ObjectPattern[]
  drift: Strictness
  audit: Strictness
}

/** Adds what `verify` asks beyond readiness: is it as the chart wrote it, and do its selectors work? */
export function withVerifyChecks<R extends Readiness>(readiness: R, snapshot: Snapshot, policy: VerifyPolicy): R {
  const findings: RankedFinding[] = []
  const problems: Problem[] = []
  const secrets: string[] = []
  for (const { release, objects, releaseState } of readiness.judged) {
    if (!release || (releaseState && !describesLiveObjects(releaseState))) continue
    const present = deployedObjects(objects)
    const checks = checksFor(release, present, snapshot, policy)
    for (const check of checks.filter(({ strictness }) => strictness !== 'off')) {
      const results = check.run()
      // A check that only warns cannot fail the step by being unreadable either.
      const isTolerated = (problem: Problem) => check.strictness === 'warn' && problem.type === 'forbidden'
      problems.push(...problemsOf(results).filter((problem) => !isTolerated(problem)))
      const refusal = problemsOf(results).find(isTolerated)
      const issues: CheckFinding[] = [
        ...results.flatMap((result) => (result.ok ? result.value : [])),
        ...(refusal
          ? [
              {
                level: check.unchecked,
                message: joinMessage(`${check.name} could not be checked in full`, refusal.message),
              },
            ]
          : []),
      ]
      findings.push(
        ...issues
          .filter(({ about }) => !about || !isIgnored(policy.ignore, about.ref))
          .map((issue) => toFinding(issue, release, check.strictness === 'fail' ? 'error' : 'warning')),
      )
    }
    if (policy.drift !== 'off') {
      const bodies = present
        .filter(({ live }) => live.kind === 'Secret')
        .map(({ live }) => withSecretData(snapshot, live))
      secrets.push(...bodies.flatMap((body) => (body.ok ? secretValues(body.value) : [])))
    }
  }

  const warnings = [...readiness.findings, ...findings].filter(({ level }) => level === 'warning').length
  const failed = findings.some(({ level }) => level === 'error')
  const facts = [pluralize(readiness.objects.length, 'object'), warnings && pluralize(warnings, 'warning')]
  return {
    ...readiness,
    outcome: worstOf([readiness.outcome, outcomeOfProblems(problems), failed ? 'fail' : 'pass']),
    success: `${nameReleases(readiness.judged)} ${warnings ? 'ready' : 'sound'}: ${facts.filter(Boolean).join(', ')}`,
    findings: [...readiness.findings, ...problemFindings(problems), ...findings],
    secrets: [...readiness.secrets, ...secrets],
  }
}

function checksFor(release: Release, present: DeployedObject[], snapshot: Snapshot, policy: VerifyPolicy): Check[] {
  const labels = () => [
    ...overlappingSelectors(present),
    ...versionedSelectors(present, release.record?.chart),
    ...describeLabelConvention(present),
  ]
  return [
    {
      name: 'drift',
      strictness: policy.drift,
      run: () =>
        present.flatMap((about) => [
          checkDrift(about, release, snapshot, policy),
          mapResult(withSecretData(snapshot, about.live), (live) =>
            additions(about, live, ignoredFields(live, policy.ignore)),
          ),
        ]),
    },
    // A Role does not reach the other namespaces that a NetworkPolicy names, and that is nothing to act on.
    {
      name: 'selectors',
      strictness: policy.audit,
      unchecked: 'notice',
      run: () => unmatchedSelectors(snapshot, present),
    },
    { name: 'labels', strictness: policy.audit, run: () => [ok(labels())] },
  ]
}

function checkDrift(
  about: DeployedObject,
  release: Release,
  snapshot: Snapshot,
  { ignore }: VerifyPolicy,
): Result<CheckFinding[]> {
  const owner = otherOwner(about.live, release)
  if (owner) return ok([{ about, message: `has drifted: it now belongs to release ${releaseKey(owner)}` }])
  // Only of a deployed record is it known that Helm's last write was this manifest.
  const applied = release.record?.status === 'deployed'
  return mapResult(driftOf(snapshot, about.declared.object, about.live, ignore), (found) => {
    const drifts = found.filter(({ asApplied }) => !(applied && asApplied))
    const [first, ...more] = drifts.map((drift) => describeDrift(drift, about.ref.kind))
    const anchors =
      drifts[0]?.segments.flatMap((segment) => (typeof segment === 'string' ? `${segment}:` : [])).reverse() ?? []
    return first ? [{ about, anchors, message: `has drifted: ${first}`, details: more }] : []
  })
}
