import { distance } from 'fastest-levenshtein'
import { kindKey } from '../kube/object.js'
import { namesOf, splitKind } from '../kube/pattern.js'
import { bestEffort } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import { listUpTo } from '../text/words.js'
import { findHistories, type Driver } from './history.js'
import type { ReleaseId } from './release.js'

/** Returns hints for a release that was not found: the nearest names in its namespace, and the same name elsewhere. */
export function suggestions(snapshot: Snapshot, id: ReleaseId, driver: Driver): string[] {
  const beside = bestEffort(() => findHistories(snapshot, { namespace: id.namespace, name: '*' }, driver))
  const elsewhere = bestEffort(() => findHistories(snapshot, { namespace: '*', name: id.name }, driver)) ?? []
  const nearest = (beside ?? []).map(({ name }) => name).sort((a, b) => distance(a, id.name) - distance(b, id.name))
  return [
    ...(beside ? [nearest.length ? `the nearest there: ${listUpTo(nearest)}` : 'it has no releases at all'] : []),
    ...(elsewhere.length ? [`found in namespace ${listUpTo(elsewhere.map(({ namespace }) => namespace))}`] : []),
  ]
}

/** The served kind that one of kubectl's spellings brings closest, and how many edits away that is. */
export function nearestKind(snapshot: Snapshot, spelled: string): { kind: string; edits: number } | undefined {
  const { name, group } = splitKind(spelled)
  const candidates = (bestEffort(snapshot.apiResources())?.resources ?? []).map((resource) => ({
    kind: group ? kindKey(resource) : resource.kind,
    edits:
      Math.min(...namesOf(resource).map((each) => distance(each, name))) +
      (resource.group.startsWith(group) ? 0 : distance(resource.group, group)),
  }))
  return candidates.sort((a, b) => a.edits - b.edits)[0]
}

/** Says that the cluster does not serve a kind that the user has named, and suggests a similar one. */
export function describeUnserved(snapshot: Snapshot, spelled: string): string {
  const nearest = nearestKind(snapshot, spelled)
  // With more edits than that, it is another word.
  const isSimilar = nearest && nearest.edits <= spelled.length / 2
  return `the cluster serves no kind ${spelled}${isSimilar ? ` (the nearest is ${nearest.kind})` : ''}`
}

export const notFoundIn = (namespace: string, context: string, hints: string[]): string =>
  [`not found in namespace ${namespace} of context ${context}`, ...hints].join('; ')
