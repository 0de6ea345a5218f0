import { distance } from 'fastest-levenshtein'
import { releaseKey, type ReleaseId } from '../helm/release.js'
import { metadataOf } from '../kube/object.js'
import { bestEffort } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import { listUpTo } from '../text/words.js'
import { SOURCE_KINDS, sourceIdOf, sourceRefOf } from './source.js'

/** The namespaces to search if the credentials may not list HelmReleases and Applications across the cluster. */
const HOMES = ['argocd', 'flux-system']
const MAX_TYPOS = 2

/** For a release that was not found: the HelmReleases and Applications of that name, or of nearly that name. */
export function sourceSuggestions(snapshot: Snapshot, id: ReleaseId, typos = MAX_TYPOS): string[] {
  const asked = sourceRefOf(id)
  const sources = SOURCE_KINDS.flatMap((kind) => {
    const listIn = (namespace: string) => bestEffort(snapshot.list({ ...metadataOf(kind), optional: true }, namespace))
    return listIn('') ?? [...new Set([id.namespace, ...HOMES])].flatMap((namespace) => listIn(namespace) ?? [])
  })
  const similar = sources.filter(
    ({ metadata }) => distance(metadata.name, asked?.name ?? id.name) <= (asked ? typos : 0),
  )
  const beside = similar.filter(({ metadata }) => metadata.namespace === id.namespace)
  const spellings = (beside.length ? beside : similar).map(sourceIdOf).map(releaseKey)
  return spellings.length ? [`did you mean release: ${listUpTo(spellings)}?`] : []
}
