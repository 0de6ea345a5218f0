// Faults between objects that are each ready by themselves. They are checked without any input.
import type { Evaluation } from '../engine/assessment.js'
import { previousRevision } from '../helm/previous.js'
import { releaseKey } from '../helm/release.js'
import { isIgnored, type ObjectPattern } from '../kube/pattern.js'
import { bestEffort, ok, problemsOf } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import type { AssessedRelease, Readiness } from '../readiness/assess.js'
import { rankAt } from '../readiness/rank.js'
import { hasTag } from '../report/draft.js'
import { releaseIdOf } from '../report/report.js'
import { joinMessage } from '../text/words.js'
import { foreignBackendWarnings, missingPorts } from './backends.js'
import { addedInstallHooks, selectedHooks } from './hooks.js'
import { deployedObjects, toFinding, type Remark, type DeployedObject } from './inspection.js'
import { ingressWarnings } from './ingress.js'
import { lostEntries } from './lost-entries.js'
import { residue } from './residue.js'
import { addResults, type FurtherResult } from '../readiness/further-results.js'
import { serviceWarnings } from './services.js'
import { staleConfiguration } from './stale-configuration.js'
import { urlOf } from './url.js'

export interface WiringPolicy {
  mode: string
  ignore: readonly ObjectPattern[]
}

export function inspectWiring<R extends Readiness>(readiness: R, context: Evaluation, policy: WiringPolicy): R {
  const { snapshot, confirming } = context
  const results = readiness.judged.flatMap((judged) => inspectRelease(judged, context, policy))
  const faulty = results.flatMap(({ release, outcome }) => (release && outcome === 'fail' ? releaseKey(release) : []))
  const findings = readiness.findings.filter(
    (finding) => !(hasTag(finding, 'starting') && faulty.includes(releaseKey(releaseIdOf(finding)))),
  )
  const wired = addResults({ ...readiness, findings }, results)
  // Only the report needs it.
  if (!confirming) return wired
  const urls = readiness.judged.map(({ objects }) =>
    urlOf(
      snapshot,
      deployedObjects(objects).map(({ live }) => live),
    ),
  )
  return { ...wired, releases: wired.releases.map((summary, index) => ({ ...summary, url: urls[index] })) }
}

/** A fault is certain as soon as Helm has applied the manifest, and it may be why the pods never become ready. */
function inspectRelease(
  judged: AssessedRelease,
  { snapshot, confirming }: Evaluation,
  policy: WiringPolicy,
): FurtherResult[] {
  const { id, release, history, releaseState, verdict } = judged
  if (!release || verdict.state !== 'ready') return []
  const objects = deployedObjects(judged.objects)
  const stored = releaseState?.release
  const faultsAmong = (some: DeployedObject[]) => [
    ok(missingPorts(snapshot, some)),
    ...(stored && history
      ? some.map((about) => lostEntries(about, stored, () => previousRevision(snapshot, history, stored)))
      : []),
  ]
  const results = faultsAmong(objects)
  const faults = results.flatMap((result) => (result.ok ? result.value : []))
  const isAboutIgnored = ({ about }: Remark) => about !== undefined && isIgnored(policy.ignore, about.ref, snapshot)
  // An ignored object is reported, and cannot fail the step by being unreadable either.
  const everything = deployedObjects(judged.objects.map((object) => ({ ...object, ignored: false })))
  const ignoredFaults = faultsAmong(everything.length > objects.length ? everything : [])
    .flatMap((result) => bestEffort(result) ?? [])
    .filter(isAboutIgnored)
    .map((fault): Remark => ({ ...fault, level: 'warning', message: joinMessage('ignored', fault.message) }))
  const warnings = confirming && judged.outcome === 'pass' ? warningsOn(judged, objects, snapshot, policy) : []
  const findings = [
    ...faults.map((fault) => ({ ...toFinding(fault, release, 'error'), rank: rankAt('decisive', true) })),
    ...[...ignoredFaults, ...warnings.filter((warning) => !isAboutIgnored(warning))].map((warning) =>
      toFinding(warning, release, 'warning'),
    ),
  ]
  return [
    {
      release: id,
      outcome: findings.some(({ level }) => level === 'error') ? 'fail' : 'pass',
      problems: problemsOf(results),
      findings,
    },
  ]
}

/** What cannot be read is not warned of. */
function warningsOn(
  { release, history, releaseState }: AssessedRelease,
  objects: DeployedObject[],
  snapshot: Snapshot,
  { mode }: WiringPolicy,
): Remark[] {
  const warnings = [
    ...foreignBackendWarnings(snapshot, objects),
    ...ingressWarnings(snapshot, objects),
    ...serviceWarnings(snapshot, objects, mode !== 'verify'),
    ...(release ? selectedHooks(snapshot, objects, release) : []),
  ]
  if (!history || !releaseState) return warnings
  const previous = bestEffort(previousRevision(snapshot, history, releaseState.release))
  return [
    ...warnings,
    ...(previous ? addedInstallHooks(snapshot, releaseState.release, previous) : []),
    ...staleConfiguration(snapshot, objects, releaseState.release, history),
    ...(mode === 'verify' ? residue(snapshot, releaseState.release, history) : []),
  ]
}
