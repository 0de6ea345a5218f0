import type { Inventory } from '../helm/inventory.js'
import { unique } from '../model/collections.js'
import { metadataOf, type KubeObject, type Labels } from '../model/object.js'
import { isPermanent, isTransient, problemsOf, type Problem } from '../model/result.js'
import type { Resource, Snapshot } from '../model/snapshot.js'

export interface Search {
  objects: KubeObject[]
  /** Failures that may pass. Until they do, nothing can be called gone. */
  problems: Problem[]
  /** Kinds and APIs that these credentials or this cluster cannot show. */
  unsearched: string[]
}

/** Kinds that never hold anything up, and that only mirror other objects. */
const isWorthSearching = ({ kind, verbs }: Resource): boolean =>
  verbs.includes('list') && verbs.includes('delete') && !['Event', 'Endpoints', 'Node'].includes(kind)

interface Place {
  namespaced: boolean
  namespace: string
  hint?: Labels
}

function search(snapshot: Snapshot, places: Place[]): Search {
  const catalog = snapshot.catalog()
  if (!catalog.ok) return { objects: [], problems: [catalog.problem], unsearched: [] }
  const resources = catalog.value.resources.filter(isWorthSearching)
  const lists = places.flatMap(({ namespaced, namespace, hint }) =>
    resources
      .filter((resource) => resource.namespaced === namespaced)
      .map((resource) => ({
        name: namespace ? resource.plural : 'anything outside the namespace',
        ...snapshot.list(metadataOf(resource), namespace, hint),
      })),
  )
  const refused = lists.filter((list) => !list.ok && isPermanent(list.problem))
  return {
    objects: lists.flatMap((list) => (list.ok ? list.value : [])),
    problems: problemsOf(lists.filter(isTransient)),
    unsearched: unique([
      ...catalog.value.unavailable.map((api) => `the unavailable API ${api}`),
      ...refused.map(({ name }) => name),
    ]),
  }
}

/** The metadata of everything in one namespace. */
export const searchNamespace = (snapshot: Snapshot, namespace: string): Search =>
  search(snapshot, [{ namespaced: true, namespace }])

/** The metadata of everything that could be the release's. `namespaces` are those in which it is known to have objects. */
export function searchFor(snapshot: Snapshot, inventory: Inventory, namespaces: string[]): Search {
  return search(snapshot, [
    ...unique([inventory.namespace, ...namespaces])
      .filter(Boolean)
      .map((namespace) => ({ namespaced: true, namespace })),
    { namespaced: false, namespace: '' },
    // Annotations cannot be selected on, but Helm sets this label wherever it sets them.
    ...(inventory.entries.length
      ? []
      : [{ namespaced: true, namespace: '', hint: { 'app.kubernetes.io/managed-by': 'Helm' } }]),
  ])
}
