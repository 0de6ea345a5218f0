// Which releases an entry of the input `release` names. Nothing is judged here.
import type { Context } from '../decision/context.js'
import { blocked, waiting, type Verdict } from '../decision/verdict.js'
import { findSources, sourceIdOf, sourceRefOf } from '../gitops/source.js'
import { sourceSuggestions } from '../gitops/suggestions.js'
import { findHistories, type History } from '../helm/history.js'
import { isNamedBySource, releaseFromManifest, type Release, type ReleaseId } from '../helm/release.js'
import { isExcluded, selectHistories } from '../helm/selection.js'
import { notFoundIn, suggestions } from '../helm/suggestions.js'
import { ruleOutTiller } from '../helm/tiller.js'
import type { KubeObject } from '../kube/object.js'

/**
 * A release is known by a manifest file, by Helm's records, or by the HelmRelease or Application that is its `source`.
 */
export type Found = { fromFile: Release } | { history: History } | { source: KubeObject }

/**
 * Returns the releases that `pattern` names, or the one release of the input `manifest` if that is set. The list is
 * empty if nothing matches. Throws if Helm's records, or the HelmReleases or Applications, cannot be listed.
 */
export function findReleases(
  pattern: ReleaseId,
  { snapshot, settings }: Pick<Context, 'snapshot' | 'settings'>,
): Found[] {
  if (settings.manifest) return [{ fromFile: releaseFromManifest(pattern, settings.manifest) }]
  const ref = sourceRefOf(pattern)
  if (!ref) return selectHistories(snapshot, pattern, settings).map((history) => ({ history }))
  return findSources(snapshot, ref).flatMap((source) => (isExcluded(sourceIdOf(source), settings) ? [] : { source }))
}

/**
 * Returns the verdict on a pattern that matches no release, with hints at what may have been meant. Throws if the
 * release belongs to Helm 2's Tiller.
 */
export function whyNotFound(pattern: ReleaseId, { snapshot, settings, confirming }: Context): Verdict {
  const isSource = isNamedBySource(pattern)
  if (findHistories(snapshot, pattern, settings.driver).some((id) => isExcluded(id, settings))) {
    return blocked('matches only releases that exclude leaves out')
  }
  if (!isSource) ruleOutTiller(snapshot, pattern)
  const hints = confirming
    ? [...(isSource ? [] : suggestions(snapshot, pattern, settings.driver)), ...sourceSuggestions(snapshot, pattern)]
    : []
  // The expected commit may be the one that adds the source.
  const mayCome = isSource && settings.waits && settings.expect.length
  return (mayCome ? waiting : blocked)(notFoundIn(pattern.namespace, settings.context, hints))
}
