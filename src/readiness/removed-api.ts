import { finding, type Finding } from '../findings/finding.js'
import { STORED_MANIFEST_FIX, unservedVersion } from '../helm/api-version.js'
import { bestEffort } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import type { JudgedObject } from './object.js'

/**
 * Warns of objects whose API version in the stored manifest the cluster has stopped serving. They keep running, but
 * Helm cannot upgrade the release.
 */
export function removedApiWarnings(objects: JudgedObject[], snapshot: Snapshot): Finding[] {
  return objects.flatMap((about) => {
    const { rollout, declared, ignored, hook } = about
    if (!declared || !rollout.appliedByHelm || ignored || hook) return []
    const unserved = bestEffort(() => unservedVersion(snapshot, declared.object))
    // A kind that is not served at all is reported as an object that does not exist.
    if (!unserved?.replacement) return []
    const message = `the stored manifest has it as ${declared.object.apiVersion}, which the cluster no longer serves, so the next helm upgrade will be refused`
    const fix = `${STORED_MANIFEST_FIX} Then use ${unserved.replacement} in the chart.`
    return finding('stored-api-removed', about, message, { fix, anchors: ['apiVersion'] })
  })
}
