import { hasInventory, type Inventory } from '../helm/inventory.js'
import { targetNamespaceOf } from '../helm/release.js'
import { unique } from '../kube/collections.js'
import {
  ConfigMap,
  CronJob,
  DaemonSet,
  Deployment,
  Ingress,
  isBuiltIn,
  Job,
  PersistentVolumeClaim,
  Pod,
  ReplicaSet,
  Secret,
  Service,
  StatefulSet,
} from '../kube/kinds.js'
import { metadataOf, sameKind, type Kind, type KubeObject, type Labels, type ObjectRef } from '../kube/object.js'
import { isPermanent, type Problem } from '../kube/result.js'
import type { ApiResource, Snapshot } from '../kube/snapshot.js'

export interface Search {
  objects: KubeObject[]
  /** Until these lists can be read, nothing can be called gone. */
  problems: Problem[]
  /** Other kinds and APIs that these credentials or this cluster cannot show. */
  unsearched: string[]
}

/** What runs, serves or stores. The shipped read Role can list them all, and so can Kubernetes' own `edit`. */
const ESSENTIAL_KINDS: Kind[] = [
  ...[Pod, Deployment, ReplicaSet, StatefulSet, DaemonSet, Job, CronJob],
  ...[Service, Ingress, PersistentVolumeClaim, ConfigMap, Secret],
]

/** What the controller of each kind creates, and may outlive it. */
const DEPENDENT_KINDS = new Map<string, Kind[]>([
  ['Deployment', [ReplicaSet]],
  ['StatefulSet', [PersistentVolumeClaim]],
  ['CronJob', [Job]],
])

/** Whether a kind can be listed and deleted. Events, Endpoints and Nodes are skipped: they hold up no teardown. */
export const isWorthSearching = ({ kind, verbs }: ApiResource): boolean =>
  verbs.includes('list') && verbs.includes('delete') && !['Event', 'Endpoints', 'Node'].includes(kind)

interface Place {
  namespaced: boolean
  namespace: string
  hint?: Labels
  /** The kinds that must be readable here. No Role can be asked to list every kind. */
  required: Kind[]
}

function search(snapshot: Snapshot, places: Place[]): Search {
  const apiResources = snapshot.apiResources()
  if (!apiResources.ok) return { objects: [], problems: [apiResources.problem], unsearched: [] }
  const resources = apiResources.value.resources.filter(isWorthSearching)
  const found: Search = {
    objects: [],
    problems: [],
    unsearched: apiResources.value.unavailable.map((api) => `the unavailable API ${api}`),
  }
  for (const { namespaced, namespace, hint, required } of places) {
    for (const resource of resources.filter((candidate) => candidate.namespaced === namespaced)) {
      const list = snapshot.list(metadataOf(resource), namespace, hint)
      if (list.ok) for (const object of list.value) found.objects.push(object)
      else if (!isRefusalOfKind(list.problem) || required.some((kind) => sameKind(kind, resource))) {
        found.problems.push(list.problem)
      } else found.unsearched.push(namespace ? resource.plural : 'anything outside the namespace')
    }
  }
  return { ...found, unsearched: unique(found.unsearched) }
}

/** Whether the server refuses this kind for good, as opposed to a passing fault or credentials that have expired. */
const isRefusalOfKind = (problem: Problem): boolean =>
  isPermanent(problem) && problem.status !== undefined && problem.status !== 401

/** The metadata of everything in one namespace. */
export const searchNamespace = (snapshot: Snapshot, namespace: string): Search =>
  search(snapshot, [{ namespaced: true, namespace, required: ESSENTIAL_KINDS }])

/**
 * The metadata of everything that could be the release's. `known` are the objects that it is known to have.
 * `leftoversCount` says that an object which only this search can find would change the result.
 */
export function searchFor(
  snapshot: Snapshot,
  inventory: Inventory,
  known: ObjectRef[],
  leftoversCount: boolean,
): Search {
  const home = targetNamespaceOf(inventory)
  const requiredIn = (namespace: string): Kind[] => {
    if (namespace === home && (leftoversCount || !hasInventory(inventory))) return ESSENTIAL_KINDS
    const entries = inventory.entries.filter((entry) => entry.namespace === namespace)
    const mayHavePods =
      namespace === home || entries.some((entry) => !isBuiltIn(entry) || ['apps', 'batch'].includes(entry.group))
    return [...(mayHavePods ? [Pod] : []), ...entries.flatMap(({ kind }) => DEPENDENT_KINDS.get(kind) ?? [])]
  }
  const namespaces = unique([home, ...known.map(({ namespace }) => namespace)]).filter(Boolean)
  // Annotations cannot be selected on, but Helm sets this label wherever it sets them.
  const hint = { 'app.kubernetes.io/managed-by': 'Helm' }
  return search(snapshot, [
    ...namespaces.map((namespace) => ({ namespaced: true, namespace, required: requiredIn(namespace) })),
    { namespaced: false, namespace: '', required: [] },
    ...(hasInventory(inventory) ? [] : [{ namespaced: true, namespace: '', hint, required: [] }]),
  ])
}
