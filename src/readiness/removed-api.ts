import { RANK, type RankedFinding } from '../findings/finding.js'
import { subjectOf } from '../findings/report.js'
import { STORED_MANIFEST_FIX, unservedVersion } from '../helm/api-version.js'
import { bestEffort } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import type { JudgedObject } from './object.js'

/**
 * The objects run as before when the cluster drops their API version. It is Helm that can no longer read its manifest.
 */
export function removedApiWarnings(objects: JudgedObject[], snapshot: Snapshot): RankedFinding[] {
  return objects.flatMap(({ ref, rollout, declared, ignored, hook }): RankedFinding | [] => {
    if (!declared || !rollout.appliedByHelm || ignored || hook) return []
    const unserved = bestEffort(unservedVersion(snapshot, declared.object))
    // A kind that is not served at all is reported as an object that does not exist.
    if (!unserved?.replacement) return []
    const { object, template } = declared
    return {
      ...subjectOf(rollout.release, ref),
      level: 'warning',
      code: 'stored-api-removed',
      rank: RANK.note,
      message: `the stored manifest has it as ${object.apiVersion}, which the cluster no longer serves, so the next helm upgrade will be refused`,
      fix: `${STORED_MANIFEST_FIX} Then use ${unserved.replacement} in the chart.`,
      source: template ? { template, anchors: ['apiVersion'] } : undefined,
    }
  })
}
