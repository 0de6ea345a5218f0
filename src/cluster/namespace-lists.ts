import type { KubeObject, Labels } from '../kube/object.js'
import { failure, ok, type Result } from '../kube/result.js'
import { commonSelector, selects } from '../kube/selector.js'
import { NOT_FETCHED, type ResourceScope } from './api.js'
import type { Client } from './client.js'
import { ListWatch, type ListQuery, type ListWatchListener } from './list-watch.js'

/**
 * The cached objects of one kind in one namespace. It notes the reads that it cannot answer, and then fetches them
 * together with one list, narrowed by the labels that the wanted objects share.
 */
export class NamespaceLists {
  listWatches: ListWatch[] = []
  readonly #wantedNames = new Map<string, Labels>()
  #wantedLists: Labels[] = []

  constructor(
    private readonly client: Client,
    private readonly scope: ResourceScope,
    private readonly listener: ListWatchListener,
  ) {}

  get(name: string, hint: Labels): Result<KubeObject | undefined> {
    let missedByHint = false
    let refused: ListWatch | undefined
    for (const listWatch of this.listWatches) {
      const { query, problem } = listWatch
      if (query.name !== undefined && query.name !== name) continue
      const object = problem ? undefined : listWatch.find(name)
      if (!object && !selects(query.selector, hint)) continue
      if (problem?.type === 'forbidden' && query.verb === 'list') {
        refused = listWatch
      } else if (object || problem || !query.selector.length) {
        listWatch.used = true
        listWatch.searched ||= !object
        return problem ? failure(problem) : ok(object)
      } else {
        // It is not among those with its labels, but it may have lost them. Only a list without the selector proves
        // that it is absent.
        missedByHint = true
      }
    }
    if (refused) refused.used = true
    this.#wantedNames.set(name, missedByHint ? {} : hint)
    return NOT_FETCHED
  }

  list(hint: Labels): Result<readonly KubeObject[]> {
    const listWatch = this.listWatches.find(({ query }) => query.name === undefined && selects(query.selector, hint))
    if (!listWatch) {
      this.#wantedLists.push(hint)
      return NOT_FETCHED
    }
    listWatch.used = listWatch.searched = true
    return listWatch.problem ? failure(listWatch.problem) : ok(listWatch.items)
  }

  get hasWanted(): boolean {
    return this.#wantedNames.size > 0 || this.#wantedLists.length > 0
  }

  forgetWanted(): void {
    this.#wantedNames.clear()
    this.#wantedLists = []
  }

  /** Starts to fetch what was asked for and is not here. */
  fetchWanted(): Promise<void>[] {
    const added = this.#plan().map((query) => new ListWatch(this.client, this.scope, query, this.listener))
    this.forgetWanted()
    this.listWatches.push(...added)
    return added.map((listWatch) => listWatch.load())
  }

  dropUnused(): void {
    for (const listWatch of this.listWatches) if (!listWatch.used) listWatch.stop()
    this.listWatches = this.listWatches.filter(({ used }) => used)
  }

  #plan(): ListQuery[] {
    const names = [...this.#wantedNames.keys()]
    const lists = this.#wantedLists
    const byName = (verb: ListQuery['verb']) => names.map((name) => ({ selector: [], name, verb }))
    const byLabels = (hints: Labels[]): ListQuery[] =>
      hints.length ? [{ selector: commonSelector(hints), verb: 'list' }] : []

    if (this.listWatches.some(({ problem }) => problem?.type === 'forbidden')) {
      return [...byName('get'), ...byLabels(lists)]
    }
    if (names.length === 1 && !lists.length) return byName('list')
    return byLabels([...this.#wantedNames.values(), ...lists])
  }
}
