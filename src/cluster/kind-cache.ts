import type { KubeObject, Labels } from '../kube/object.js'
import { failure, ok, type Result } from '../kube/result.js'
import { covering, selects } from '../kube/selector.js'
import { NOT_YET, type Scope } from './api.js'
import type { Client } from './client.js'
import { Collection, type Listener, type Query } from './list-watch.js'

/**
 * All that is known of one kind in one namespace. It notes the questions that it cannot answer, and then answers them
 * together with one list, narrowed by the labels that the wanted objects share.
 */
export class Shelf {
  collections: Collection[] = []
  readonly #wantedNames = new Map<string, Labels>()
  #wantedLists: Labels[] = []

  constructor(
    private readonly client: Client,
    private readonly scope: Scope,
    private readonly listener: Listener,
  ) {}

  get(name: string, hint: Labels): Result<KubeObject | undefined> {
    let missedByHint = false
    let refused: Collection | undefined
    for (const collection of this.collections) {
      const { query, problem } = collection
      if (query.name !== undefined && query.name !== name) continue
      const object = problem ? undefined : collection.find(name)
      if (!object && !selects(query.selector, hint)) continue
      if (problem?.type === 'forbidden' && query.verb === 'list') {
        refused = collection
      } else if (object || problem || !query.selector.length) {
        collection.used = true
        collection.searched ||= !object
        return problem ? failure(problem) : ok(object)
      } else {
        // Not among those with its labels, but it may have lost them: only a wider look proves that it is absent.
        missedByHint = true
      }
    }
    if (refused) refused.used = true
    this.#wantedNames.set(name, missedByHint ? {} : hint)
    return NOT_YET
  }

  list(hint: Labels): Result<readonly KubeObject[]> {
    const collection = this.collections.find(({ query }) => query.name === undefined && selects(query.selector, hint))
    if (!collection) {
      this.#wantedLists.push(hint)
      return NOT_YET
    }
    collection.used = collection.searched = true
    return collection.problem ? failure(collection.problem) : ok(collection.items)
  }

  /** Starts to fetch what was asked for and is not here. */
  fetchWanted(): Promise<void>[] {
    const added = this.#plan().map((query) => new Collection(this.client, this.scope, query, this.listener))
    this.#wantedNames.clear()
    this.#wantedLists = []
    this.collections.push(...added)
    return added.map((collection) => collection.load())
  }

  dropUnused(): void {
    for (const collection of this.collections) if (!collection.used) collection.stop()
    this.collections = this.collections.filter(({ used }) => used)
  }

  #plan(): Query[] {
    const names = [...this.#wantedNames.keys()]
    const lists = this.#wantedLists
    const byName = (verb: Query['verb']) => names.map((name) => ({ selector: [], name, verb }))
    const byLabels = (hints: Labels[]): Query[] => (hints.length ? [{ selector: covering(hints), verb: 'list' }] : [])

    if (this.collections.some(({ problem }) => problem?.type === 'forbidden')) {
      return [...byName('get'), ...byLabels(lists)]
    }
    if (names.length === 1 && !lists.length) return byName('list')
    return byLabels([...this.#wantedNames.values(), ...lists])
  }
}
