import type { Context } from '../decision/context.js'
import type { Settings } from '../decision/settings.js'
import { sourceRefOf } from '../gitops/source.js'
import { releaseKey, type ReleaseId } from '../helm/release.js'
import { uniqueBy } from '../kube/collections.js'
import { orElse } from '../kube/result.js'
import { fromController } from './sources/controller.js'
import { fromManifest } from './sources/manifest.js'
import { fromRecords } from './sources/records.js'
import { notRead, type JudgedRelease, type ReleaseSource } from './sources/source.js'

export type { JudgedRelease }

function sourceOf(pattern: ReleaseId, { manifest }: Settings): ReleaseSource {
  const ref = sourceRefOf(pattern)
  return manifest ? fromManifest(manifest) : ref ? fromController(ref) : fromRecords
}

export const judgeReleases = (context: Context): JudgedRelease[] =>
  uniqueBy(
    context.settings.releases.flatMap((pattern) =>
      orElse(
        () => sourceOf(pattern, context.settings)(pattern, context),
        (problem) => notRead(pattern, problem),
      ),
    ),
    ({ id }) => releaseKey(id),
  )
