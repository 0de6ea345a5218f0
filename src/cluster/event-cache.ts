import type { KubeObject } from '../kube/object.js'
import { failure, ok, type Result } from '../kube/result.js'
import { TOO_MANY } from './api.js'
import type { Client } from './client.js'
import { coreResource } from './discovery.js'
import { ListWatch, type ListQuery, type ListWatchListener } from './list-watch.js'

/**
 * Events have no labels to narrow a list by. Those of a namespace are listed together while they fit in one page, and
 * otherwise for each object, so that other people's events add no requests.
 */
export class EventCache {
  readonly #lists = new Map<string, ListWatch>()
  readonly #crowded = new Set<string>()
  readonly #wanted: ListWatch[] = []

  constructor(
    private readonly client: Client,
    private readonly listener: ListWatchListener,
  ) {}

  get listWatches(): ListWatch[] {
    return [...this.#lists.values()]
  }

  about(namespace: string, name: string): Result<readonly KubeObject[]> {
    if (this.#lists.get(namespace)?.problem === TOO_MANY.problem) this.#crowded.add(namespace)
    const listWatch = this.#crowded.has(namespace)
      ? this.#list(`${namespace}/${name}`, namespace, { name, nameField: 'involvedObject.name' })
      : this.#list(namespace, namespace, { maxPages: 1 })
    listWatch.used = listWatch.searched = true
    return listWatch.problem ? failure(listWatch.problem) : ok(listWatch.items)
  }

  fetchWanted(): Promise<void>[] {
    return this.#wanted.splice(0).map((listWatch) => listWatch.load())
  }

  dropUnused(): void {
    for (const [key, listWatch] of this.#lists) {
      if (listWatch.used) continue
      listWatch.stop()
      this.#lists.delete(key)
    }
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
