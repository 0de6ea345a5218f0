import type { KubeObject } from '../kube/object.js'
import { failure, ok, type Result } from '../kube/result.js'
import { TOO_MANY } from './api.js'
import type { Client } from './client.js'
import { coreResource } from './discovery.js'
import { ListWatch, type ListQuery, type ListWatchListener } from './list-watch.js'

/**
 * A namespace's events are listed together again once it has this many per-object lists for each page allowed before.
 */
const RETRY_FACTOR = 10

/**
 * Events have no labels to narrow a list by. Those of a namespace are listed together while that takes fewer requests
 * than a list for each object that needs them. So other people's events add no requests.
 */
export class EventLists {
  readonly #lists = new Map<string, ListWatch>()
  /** The namespaces whose events are listed for each object, with the number of pages that they exceed. */
  readonly #crowded = new Map<string, number>()
  #wanted: ListWatch[] = []

  constructor(
    private readonly client: Client,
    private readonly listener: ListWatchListener,
  ) {}

  get listWatches(): ListWatch[] {
    return [...this.#lists.values()]
  }

  about(namespace: string, name: string): Result<readonly KubeObject[]> {
    const whole = this.#lists.get(namespace)
    if (whole?.problem === TOO_MANY.problem) {
      this.#crowded.set(namespace, whole.query.maxPages ?? 1)
      this.#lists.delete(namespace)
    }
    const listWatch = this.#crowded.has(namespace)
      ? this.#list(`${namespace}/${name}`, namespace, { name, nameField: 'involvedObject.name' })
      : this.#list(namespace, namespace, { maxPages: 1 })
    listWatch.used = listWatch.searched = true
    return listWatch.problem ? failure(listWatch.problem) : ok(listWatch.items)
  }

  fetchWanted(): Promise<void>[] {
    for (const [namespace, pages] of this.#crowded) {
      const single = [...this.#lists].filter(([, { scope }]) => scope.namespace === namespace)
      if (single.length < pages * RETRY_FACTOR) continue
      for (const [key] of single) this.#drop(key)
      this.#crowded.delete(namespace)
      this.#list(namespace, namespace, { maxPages: single.length })
    }
    return this.#wanted.splice(0).map((listWatch) => listWatch.load())
  }

  dropUnused(): void {
    for (const [key, { used }] of this.#lists) if (!used) this.#drop(key)
  }

  #drop(key: string): void {
    const dropped = this.#lists.get(key)
    dropped?.stop()
    this.#lists.delete(key)
    this.#wanted = this.#wanted.filter((listWatch) => listWatch !== dropped)
  }

  #list(key: string, namespace: string, query: Partial<ListQuery>): ListWatch {
    const known = this.#lists.get(key)
    if (known) return known
    const scope = { resource: coreResource('Event'), namespace, metadataOnly: false }
    const listWatch = new ListWatch(this.client, scope, { selector: [], verb: 'list', ...query }, this.listener)
    this.#lists.set(key, listWatch)
    this.#wanted.push(listWatch)
    return listWatch
  }
}
