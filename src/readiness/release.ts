import type { Context } from '../decision/context.js'
import { awaitsDeploy } from '../decision/deploy-state.js'
import { failed, ready } from '../decision/verdict.js'
import { describeMismatch } from '../helm/expectation.js'
import { isPattern, isUninstalled, matchesRelease } from '../helm/history.js'
import { isNamedBySource, releaseKey, sameRelease, type Release, type ReleaseId } from '../helm/release.js'
import { uniqueBy } from '../kube/collections.js'
import { orElse } from '../kube/result.js'
import { findReleases, whyNotFound } from './find.js'
import { judgeObjects, judgeUndone } from './revision.js'
import { judgeSource } from './sources/controller.js'
import { judgeHistory } from './sources/records.js'
import { notDeployed, notRead, type JudgedRelease } from './sources/source.js'

/**
 * Judges every release that the input `release` names, each once. An entry whose releases cannot be read gets the
 * verdict `unknown`, and the other entries are still judged.
 */
export function judgeReleases(context: Context): JudgedRelease[] {
  const judged = context.settings.releases.flatMap((pattern) =>
    orElse(
      () => judgeMatches(pattern, context),
      (problem) => notRead(pattern, problem),
    ),
  )
  return uniqueBy(judged, ({ id }) => releaseKey(id))
}

/**
 * The releases that one entry of the input `release` names. If there is none, the entry itself is judged as missing.
 */
function judgeMatches(pattern: ReleaseId, context: Context): JudgedRelease[] {
  const isDeploying = awaitsDeploy(undefined, context.deploy)
  // Only Helm's records can show how far the deploy command has got.
  if (isDeploying && (context.settings.manifest ?? isNamedBySource(pattern))) return [notDeployed(pattern)]
  const present = findReleases(pattern, context).flatMap((found) => {
    if ('fromFile' in found) return judgeFile(pattern, found.fromFile, context)
    // The controller makes the revisions, and not the command.
    if ('source' in found) return judgeSource(found.source, { ...context, deploy: undefined })
    return isPattern(pattern) && isUninstalled(found.history) ? [] : judgeHistory(found.history, context)
  })
  const judged = [...present, ...(isNamedBySource(pattern) ? [] : judgeVanished(pattern, present, context))]
  if (judged.length) return judged
  return [isDeploying ? notDeployed(pattern) : { id: pattern, verdict: whyNotFound(pattern, context), objects: [] }]
}

function judgeFile(id: ReleaseId, release: Release, context: Context): JudgedRelease {
  const differs = describeMismatch(release, context.settings.expect)
  return differs
    ? {
        id,
        release,
        verdict: failed(`the manifest is not the one asked about: ${differs}`, 'revision-unexpected'),
        objects: [],
      }
    : { id, release, verdict: ready('is read from a manifest file'), objects: judgeObjects(release, context) }
}

/** The releases that were being judged, and whose records have gone since. */
const judgeVanished = (pattern: ReleaseId, present: JudgedRelease[], context: Context): JudgedRelease[] =>
  [...context.observations.revisions.values()]
    .filter((release) => matchesRelease(pattern, release) && !present.some(({ id }) => sameRelease(id, release)))
    .map((release) => ({
      id: release,
      release,
      verdict: failed(`revision ${release.record.revision} was uninstalled during the wait`, 'release-uninstalled'),
      objects: judgeUndone(release, 'uninstalled', context),
    }))
