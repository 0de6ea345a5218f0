import type { ReadinessPolicy, WaitContext } from '../decision/settings.js'
import { sourceRefOf } from '../gitops/source.js'
import { releaseKey, type ReleaseId } from '../helm/release.js'
import { uniqueBy } from '../kube/collections.js'
import { fromController } from './sources/controller.js'
import { fromManifest } from './sources/manifest.js'
import { fromRecords } from './sources/records.js'
import type { JudgedRelease, ReleaseSource } from './sources/source.js'

export type { JudgedRelease }

function sourceOf(pattern: ReleaseId, { manifest }: ReadinessPolicy): ReleaseSource {
  const ref = sourceRefOf(pattern)
  return manifest ? fromManifest(manifest) : ref ? fromController(ref) : fromRecords
}

export const judgeReleases = (context: WaitContext<ReadinessPolicy>): JudgedRelease[] =>
  uniqueBy(
    context.policy.releases.flatMap((pattern) => sourceOf(pattern, context.policy)(pattern, context)),
    ({ id }) => releaseKey(id),
  )
