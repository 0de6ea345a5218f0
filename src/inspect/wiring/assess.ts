// Faults between objects that are each ready by themselves. They are checked without any input.
import { isIgnored, type Context } from '../../decision/context.js'
import { hasTag } from '../../findings/finding.js'
import { releaseIdOf } from '../../findings/report.js'
import { previousRevision } from '../../helm/previous.js'
import { releaseKey } from '../../helm/release.js'
import { gather } from '../../kube/result.js'
import type { AssessedRelease, Readiness } from '../../readiness/assess.js'
import { addResults, type FurtherResult } from '../../readiness/further-results.js'
import { rankAt } from '../../readiness/rank.js'
import { missingPorts } from './backends.js'
import { deployedObjects, toFinding, type DeployedObject, type Remark } from './inspection.js'
import { lostEntries } from './lost-entries.js'
import { urlOf } from './url.js'
import { asIgnored, warningsOn } from './warnings.js'

export function inspectWiring<R extends Readiness>(readiness: R, context: Context): R {
  const { snapshot, confirming } = context
  const results = readiness.judged.flatMap((judged) => inspectRelease(judged, context))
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
function inspectRelease(judged: AssessedRelease, context: Context): FurtherResult[] {
  const { snapshot, confirming, settings } = context
  const { id, release, history, releaseState, verdict } = judged
  if (!release || verdict.state !== 'ready') return []
  const objects = deployedObjects(judged.objects)
  const stored = releaseState?.release
  const faultsAmong = (some: DeployedObject[]) => [
    ...missingPorts(snapshot, some),
    ...(stored && history
      ? some.map((about) => lostEntries(about, stored, () => previousRevision(snapshot, history, stored)))
      : []),
  ]
  const { values: faults, problems } = gather(faultsAmong(objects))
  const isAboutIgnored = ({ about }: Remark) => about !== undefined && isIgnored(about.ref, context)
  const everything = deployedObjects(judged.objects.map((object) => ({ ...object, ignored: false })))
  const ignoredFaults =
    everything.length > objects.length ? asIgnored(faultsAmong(everything)).filter(isAboutIgnored) : []
  const warnings = confirming && judged.outcome === 'pass' ? warningsOn(judged, objects, snapshot, settings.mode) : []
  const findings = [
    ...faults.flat().map((fault) => ({ ...toFinding(fault, release, 'error'), rank: rankAt('decisive', true) })),
    ...[...ignoredFaults, ...warnings.filter((warning) => !isAboutIgnored(warning))].map((warning) =>
      toFinding(warning, release, 'warning'),
    ),
  ]
  return [
    {
      release: id,
      outcome: findings.some(({ level }) => level === 'error') ? 'fail' : 'pass',
      problems,
      findings,
    },
  ]
}
