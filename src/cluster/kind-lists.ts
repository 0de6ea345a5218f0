import { groupBy, memoize } from '../kube/collections.js'
import { namespaceOf, type KubeObject, type Labels } from '../kube/object.js'
import { failure, isPermanent, ok, type Problem, type Result } from '../kube/result.js'
import type { ResourceScope } from './api.js'
import type { Client } from './client.js'
import { ListWatch, type ListWatchListener } from './list-watch.js'
import { NamespaceLists } from './namespace-lists.js'
import { RefusedKind } from './refused-kind.js'

/** From this many namespaces on, one list across the cluster is tried in place of one for each. */
const MANY_NAMESPACES = 5
/** The page limit of a list across the cluster, which is held in memory with other teams' objects in it. */
const MAX_PAGES = 10

const NOTHING: readonly never[] = []

/** A single object in another team's namespace fails the whole list with 500 if it cannot be converted or decrypted. */
const mayWorkInOneNamespace = (problem: Problem): boolean =>
  isPermanent(problem) || problem.status === 500 || problem.status === 504

const byNamespace = memoize((objects: readonly KubeObject[]) => groupBy(objects, namespaceOf))

/**
 * The cached objects of one kind. Metadata that is wanted in many namespaces comes from one list across the cluster,
 * unless that is forbidden or would take more requests.
 */
export class KindLists {
  readonly #namespaces = new Map<string, NamespaceLists>()
  #acrossCluster: ListWatch | undefined
  #mayListAcross: boolean
  #refused: RefusedKind | undefined

  constructor(
    private readonly client: Client,
    private readonly scope: Omit<ResourceScope, 'namespace'>,
    private readonly listener: ListWatchListener,
    private readonly isGrantedIn: (namespace: string) => Result<boolean>,
  ) {
    this.#mayListAcross = scope.metadataOnly
  }

  get listWatches(): ListWatch[] {
    return [this.#acrossCluster ?? [], ...[...this.#namespaces.values()].map((cache) => cache.listWatches)].flat()
  }

  get(namespace: string, name: string, hint: Labels): Result<KubeObject | undefined> {
    const across = this.#useAcrossCluster()
    if (!across) return this.#in(namespace).get(name, hint)
    if (across.problem) return failure(across.problem)
    const object = across.find(name, namespace)
    across.searched ||= !object
    return ok(object)
  }

  list(namespace: string, hint: Labels): Result<readonly KubeObject[]> {
    const across = this.#useAcrossCluster()
    if (!across) {
      const listIn = (within: string) => this.#in(within).list(hint)
      return this.#refused && namespace ? this.#refused.list(namespace, listIn) : listIn(namespace)
    }
    across.searched = true
    if (across.problem) return failure(across.problem)
    return ok(namespace ? (byNamespace(across.items).get(namespace) ?? NOTHING) : across.items)
  }

  fetchWanted(): Promise<void>[] {
    const caches = [...this.#namespaces.values()]
    const wanting = caches.filter(({ hasWanted }) => hasWanted)
    if (!this.#mayListAcross || wanting.length < MANY_NAMESPACES) return wanting.flatMap((cache) => cache.fetchWanted())
    for (const cache of wanting) cache.forgetWanted()
    const maxPages = Math.min(wanting.length / 2, MAX_PAGES)
    const scope = { ...this.scope, namespace: '' }
    this.#acrossCluster = new ListWatch(this.client, scope, { selector: [], verb: 'list', maxPages }, this.listener)
    return [this.#acrossCluster.load()]
  }

  dropUnused(): void {
    for (const cache of this.#namespaces.values()) cache.dropUnused()
    if (this.#acrossCluster?.used) return
    this.#acrossCluster?.stop()
    this.#acrossCluster = undefined
  }

  #useAcrossCluster(): ListWatch | undefined {
    const across = this.#acrossCluster
    if (across?.problem && mayWorkInOneNamespace(across.problem)) this.#mayListAcross = false
    if (across?.problem?.type === 'forbidden') this.#refused ??= new RefusedKind(across.problem, this.isGrantedIn)
    if (!across || !this.#mayListAcross) return undefined
    across.used = true
    return across
  }

  #in(namespace: string): NamespaceLists {
    const cache =
      this.#namespaces.get(namespace) ?? new NamespaceLists(this.client, { ...this.scope, namespace }, this.listener)
    this.#namespaces.set(namespace, cache)
    return cache
  }
}
