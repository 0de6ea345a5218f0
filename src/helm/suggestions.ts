import { distance } from 'fastest-levenshtein'
import { kindKey } from '../kube/object.js'
import { bestEffort } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import { listUpTo } from '../text/words.js'
import { findHistories, type Driver } from './history.js'
import type { ReleaseId } from './release.js'

/** The nearest names in its namespace, and the same name elsewhere, as far as they may be listed. */
export function suggestions(snapshot: Snapshot, id: ReleaseId, driver: Driver): string[] {
  const beside = bestEffort(findHistories(snapshot, { namespace: id.namespace, name: '*' }, driver))
  const elsewhere = bestEffort(findHistories(snapshot, { namespace: '*', name: id.name }, driver)) ?? []
  const nearest = (beside ?? []).map(({ name }) => name).sort((a, b) => distance(a, id.name) - distance(b, id.name))
  return [
    ...(beside ? [nearest.length ? `the nearest there: ${listUpTo(nearest)}` : 'it has no releases at all'] : []),
    ...(elsewhere.length ? [`found in namespace ${listUpTo(elsewhere.map(({ namespace }) => namespace))}`] : []),
  ]
}

/** For a kind that a user has named and that the cluster does not serve. */
export function describeUnserved(snapshot: Snapshot, spelled: string): string {
  const kinds = (bestEffort(snapshot.apiResources())?.resources ?? []).map((resource) =>
    spelled.includes('.') ? kindKey(resource) : resource.kind,
  )
  const distanceTo = (kind: string) => distance(kind.toLowerCase(), spelled.toLowerCase())
  const [nearest] = kinds.sort((a, b) => distanceTo(a) - distanceTo(b))
  return `the cluster serves no kind ${spelled}${nearest ? ` (the nearest is ${nearest})` : ''}`
}
