import { awaitsDeploy } from '../../decision/deploy-state.js'
import { failed, ready, type Verdict } from '../../decision/verdict.js'
import { describeMismatch } from '../../helm/expectation.js'
import type { ManifestObject } from '../../helm/manifest.js'
import { releaseFromManifest } from '../../helm/release.js'
import { judgeObjects } from '../revision.js'
import { notDeployed, type ReleaseSource } from './source.js'

export const fromManifest =
  (manifest: ManifestObject[]): ReleaseSource =>
  (id, context) => {
    if (awaitsDeploy(undefined, context.deploy)) return [notDeployed(id)]
    const release = releaseFromManifest(id, manifest)
    const differs = describeMismatch(release, context.settings.expect)
    const verdict: Verdict = differs
      ? { ...failed(`the manifest is not the one asked about: ${differs}`), code: 'revision-unexpected' }
      : ready('is read from a manifest file')
    return [{ id, verdict, release, objects: differs ? [] : judgeObjects(release, context) }]
  }
