import { withoutIgnored, type Context } from '../../decision/context.js'
import { part, type Part } from '../../decision/part.js'
import { countWarnings, withStrictness, type Strictness } from '../../decision/settings.js'
import { passes } from '../../decision/verdict.js'
import { describeDrift } from '../../diff/describe-drift.js'
import { driftOf, ignoredFields } from '../../diff/drift.js'
import { finding, type Finding } from '../../findings/finding.js'
import type { Level } from '../../findings/report.js'
import { describesLiveObjects } from '../../helm/release-state.js'
import { otherOwner, releaseKey, type Release } from '../../helm/release.js'
import { gather } from '../../kube/result.js'
import { readWhole } from '../../kube/snapshot.js'
import { addParts } from '../../readiness/parts.js'
import { nameReleases, withPauses, type Readiness } from '../../readiness/readiness.js'
import { joinMessage, pluralize } from '../../text/words.js'
import { deployedObjects, type DeployedObject } from '../deployed.js'
import { additions } from './additions.js'
import { droppedAccount } from './dropped-account.js'
import { labelsAtRisk } from './label-conventions.js'
import { earlierRevisions, leftByEarlier, prunedFields } from './left-over.js'
import { unmatchedSelectors } from './selectors.js'
import { overlappingSelectors, versionedSelectors } from './workload-selectors.js'

/**
 * Adds what `verify` checks beyond readiness: drift from the manifest, selectors and labels. The inputs `drift` and
 * `audit` decide whether a finding fails the step. A check that only warns may lack rights, and then says so.
 */
export function inspectForVerify<R extends Readiness>(readiness: R, context: Context): R {
  const parts = readiness.judged.flatMap(({ release, objects, releaseState }) =>
    !release || (releaseState && !describesLiveObjects(releaseState))
      ? []
      : inspectRelease(release, deployedObjects(objects), context),
  )
  const verified = addParts(readiness, parts)
  const warnings = countWarnings(verified.findings, context.settings)
  const facts = [pluralize(readiness.rows.length, 'object'), warnings && pluralize(warnings, 'warning')]
  const headline = `${nameReleases(readiness.judged)} ${warnings ? 'ready' : 'sound'}: ${facts.filter(Boolean).join(', ')}`
  return {
    ...verified,
    success: withPauses(headline, readiness.judged),
  }
}

function inspectRelease(release: Release, objects: DeployedObject[], context: Context): Part[] {
  const { snapshot, settings } = context

  /** There is one check for each thing to look at, so that one which cannot be read hides no other. */
  function run(name: string, strictness: Strictness, checks: (() => Finding[])[], unchecked: Level = 'warning'): Part {
    const { values, problems } = gather(strictness === 'off' ? [] : checks, (check) => check())
    // An inspection that only warns cannot fail the step by being unreadable either.
    const refusals = problems.filter(({ type }) => strictness === 'warn' && type === 'forbidden')
    const caveats = refusals.slice(0, 1).map(({ message }) =>
      finding('check-incomplete', { release }, joinMessage(`${name} could not be checked in full`, message), {
        level: unchecked,
      }),
    )
    return part({
      release,
      findings: [...withStrictness(withoutIgnored(values.flat(), context), strictness), ...caveats],
      problems: problems.filter((problem) => !refusals.includes(problem)),
    })
  }

  const drift = (about: DeployedObject) => [
    () => checkDrift(about, release, context),
    () => additions(about, readWhole(snapshot, about.live), ignoredFields(about.live, settings.ignore, snapshot)),
  ]
  const labels = () => [
    ...overlappingSelectors(objects),
    ...versionedSelectors(objects, release.record?.chart),
    ...labelsAtRisk(release, objects),
  ]
  return [
    run('drift', settings.drift, objects.flatMap(drift)),
    // A Role does not reach the other namespaces that a NetworkPolicy names, and that is nothing to act on.
    run('selectors', settings.audit, unmatchedSelectors(snapshot, objects), 'notice'),
    run('labels', settings.audit, [labels]),
  ]
}

/**
 * Adds where Helm has not left what the chart says: a dropped ServiceAccount, fields
 * of an earlier revision, or fields that the API server has pruned. It is not limited to `verify`.
 */
export function inspectApplied<R extends Readiness>(readiness: R, { snapshot, confirming, settings }: Context): R {
  const results = readiness.judged.flatMap(({ release, history, releaseState, objects, outcome }): Part[] => {
    if (!release) return []
    // Only the report needs the warnings.
    const compares = confirming && settings.drift !== 'off'
    const earlier = compares && history && releaseState ? earlierRevisions(snapshot, history, releaseState.release) : []
    if (outcome !== 'pass') {
      // What a failed revision has left may be why a revert fails.
      const failing = objects.filter(({ verdict }) => !passes(verdict))
      const failed = earlier.filter(({ hasFailed }) => hasFailed)
      const findings = deployedObjects(failing).flatMap((about) =>
        leftByEarlier(about, failed, snapshot, settings.ignore),
      )
      return [part({ release, findings })]
    }
    const { values: remarks, problems } = gather(deployedObjects(objects), (about) => {
      const broken = droppedAccount(about, snapshot)
      if (broken.length || !compares) return broken
      return [...leftByEarlier(about, earlier, snapshot, settings.ignore), ...prunedFields(about, snapshot, settings)]
    })
    return [part({ release, findings: remarks.flat(), problems })]
  })
  return addParts(readiness, results)
}

function checkDrift(about: DeployedObject, release: Release, { snapshot, settings }: Context): Finding[] {
  const owner = otherOwner(about.live, release)
  if (owner) {
    return [finding('drift-changed-owner', about, `has drifted: it now belongs to release ${releaseKey(owner)}`)]
  }
  // Only if the record is `deployed` is it known that Helm's last write was this manifest.
  const applied = release.record?.status === 'deployed'
  const drifts = driftOf(snapshot, about.declared.object, about.live, settings.ignore).filter(
    ({ asApplied }) => !(applied && asApplied),
  )
  const [first, ...details] = drifts.map((drift) => describeDrift(drift, about.ref.kind))
  const anchors = drifts[0]?.segments.flatMap((segment) => (typeof segment === 'string' ? `${segment}:` : [])).reverse()
  return first ? [finding('drift-changed-field', about, `has drifted: ${first}`, { anchors, details })] : []
}
