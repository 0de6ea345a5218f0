// Faults between objects that are each ready by themselves. They are checked without any input.
import { isIgnored, withoutIgnored, type Context } from '../../decision/context.js'
import { part, type Part } from '../../decision/part.js'
import { asWarning, isVague } from '../../findings/finding.js'
import { belongsTo } from '../../findings/subject.js'
import { gather } from '../../kube/result.js'
import { addParts } from '../../readiness/parts.js'
import type { AssessedRelease, Readiness } from '../../readiness/readiness.js'
import { deployedObjects, type DeployedObject } from '../deployed.js'
import { missingPorts } from './backends.js'
import { lostEntries } from './lost-entries.js'
import { urlOf } from './url.js'
import { asIgnored, warningsOn } from './warnings.js'

/**
 * Adds the faults between each release's objects, and its URL. A backend port that a Service lacks, or an entry that
 * Helm's patch has lost, can fail the release. All else is a warning, and is looked for only in a confirming
 * evaluation.
 */
export function inspectWiring<R extends Readiness>(readiness: R, context: Context): R {
  const { snapshot, confirming } = context
  const parts = readiness.judged.map((judged) => inspectRelease(judged, context))
  const faulty = parts.flatMap(({ release, outcome }) => (outcome === 'fail' && release) || [])
  const findings = readiness.findings.filter((each) => !(isVague(each) && faulty.some((id) => belongsTo(each, id))))
  const wired = addParts({ ...readiness, findings }, parts)
  // Only the report needs the URLs.
  if (!confirming) return wired
  const urls = readiness.judged.map(({ objects }) =>
    urlOf(
      snapshot,
      deployedObjects(objects).map(({ live }) => live),
    ),
  )
  return { ...wired, releases: wired.releases.map((summary, index) => ({ ...summary, url: urls[index] })) }
}

/**
 * Inspects a release without waiting for its pods. A fault is certain as soon as Helm has applied the manifest, and it
 * may be why the pods never become ready.
 */
function inspectRelease(judged: AssessedRelease, context: Context): Part {
  const { snapshot, confirming } = context
  const { id, release, history, releaseState, verdict } = judged
  if (!release || verdict.state !== 'ready') return part()
  const faultsAmong = (objects: DeployedObject[]) => (about: DeployedObject) => [
    ...missingPorts(snapshot, about, objects),
    ...(releaseState && history ? lostEntries(snapshot, about, releaseState.release, history) : []),
  ]
  const objects = deployedObjects(judged.objects)
  const { values: faults, problems } = gather(objects, faultsAmong(objects))

  const everything = deployedObjects(judged.objects.map((object) => ({ ...object, ignored: false })))
  const ignored = everything.filter(({ ref }) => isIgnored(ref, context))
  const warnings = confirming && judged.outcome === 'pass' ? warningsOn(judged, objects, context) : []
  const findings = [
    ...faults.flat().map((fault) => ({ ...fault, leads: true })),
    ...asIgnored(ignored, faultsAmong(everything)),
    ...withoutIgnored(warnings, context).map((warning) => asWarning(warning)),
  ]
  return part({ release: id, problems, findings })
}
