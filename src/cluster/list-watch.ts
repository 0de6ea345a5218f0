import { parseJson, valueAt } from '../kube/json.js'
import { namespaceOf, type KubeObject } from '../kube/object.js'
import type { Problem, Result } from '../kube/result.js'
import { formatSelector, type Selector } from '../kube/selector.js'
import {
  escapeField,
  fillTypeMeta,
  getOne,
  hasName,
  listAll,
  NOT_FETCHED,
  requestFor,
  type ListResult,
  type ResourceScope,
} from './api.js'
import type { Client } from './client.js'
import { mapResult } from './results.js'

export interface ListQuery {
  selector: Selector
  name?: string
  /** The field that has the name, if not the object's own. */
  nameField?: string
  /** A longer list fails with `TOO_MANY`. */
  maxPages?: number
  /** `get` reads one object where listing is forbidden. */
  verb: 'list' | 'get'
}

export interface ListWatchListener {
  /** A watch event has arrived. `apply` puts it into the cache. */
  onEvent(apply: () => void): void
  onDeleted(object: KubeObject): void
  onFailure(problem: Problem): void
}

const keyOf = (object: KubeObject): string => `${namespaceOf(object)}/${object.metadata.name}`

/** The answer to one query: loaded by a list, and kept current between loads by a watch. */
export class ListWatch {
  problem: Problem | undefined = NOT_FETCHED.problem
  /** Whether the latest evaluation read this list. */
  used = true
  /** Whether that evaluation read it as a list, or looked in it for an object that is missing. */
  searched = false
  /** When it was last loaded, or changed by a watch event. */
  updatedAt = 0
  /** The resource version of the contents, from which a watch starts. */
  resourceVersion: string | undefined
  #objects = new Map<string, KubeObject>()
  /** The contents as an array, which stays the same until they change, so that indexes over it can be memoized. */
  #items: readonly KubeObject[] | undefined
  #watch: AbortController | undefined
  #watchRefused = false
  /** The latest load, while it is under way. */
  #loading: Promise<Result<ListResult>> | undefined

  constructor(
    private readonly client: Client,
    readonly scope: ResourceScope,
    readonly query: ListQuery,
    private readonly listener: ListWatchListener,
  ) {}

  get items(): readonly KubeObject[] {
    return (this.#items ??= [...this.#objects.values()])
  }

  get watching(): boolean {
    return this.#watch !== undefined
  }

  find(name: string, namespace = this.scope.namespace): KubeObject | undefined {
    return this.#objects.get(`${namespace}/${name}`)
  }

  has(object: KubeObject): boolean {
    return this.#objects.get(keyOf(object))?.metadata.uid === object.metadata.uid
  }

  get loading(): boolean {
    return this.#loading !== undefined
  }

  /** Lists the objects again, and keeps any failure in `problem`. If loads overlap, only the last to start counts. */
  async load(): Promise<void> {
    const loading = (this.#loading = this.#fetch())
    const listing = await loading
    if (this.#loading !== loading) return
    this.#loading = undefined
    this.problem = listing.ok ? undefined : listing.problem
    this.updatedAt = Date.now()
    if (!listing.ok) {
      this.stop()
      return this.listener.onFailure(listing.problem)
    }
    const before = this.#objects
    this.#objects = new Map(listing.value.items.map((object) => [keyOf(object), object]))
    this.#items = undefined
    this.resourceVersion = listing.value.resourceVersion

    const gone = [...before].filter(([key]) => !this.#objects.has(key)).map(([, object]) => object)
    gone.forEach((object) => this.listener.onDeleted(object))
    const differs = (object: KubeObject) =>
      before.get(keyOf(object))?.metadata.resourceVersion !== object.metadata.resourceVersion
    // The list differs from what the watch had delivered. The list is right, so a new watch must start from it.
    if (gone.length || this.items.some(differs)) this.stop()
  }

  /** Starts a watch, unless one is running. A watch that ends is not replaced before the next load. */
  watch(): void {
    const { resourceVersion } = this
    if (this.#watch || this.#watchRefused || this.problem || !resourceVersion) return
    const watch = (this.#watch = new AbortController())
    const request = {
      ...requestFor('watch', this.scope),
      query: { ...this.#selectors(), watch: true, resourceVersion },
    }
    const onLine = (line: string) =>
      this.listener.onEvent(() => {
        if (this.#watch === watch) this.#apply(parseJson(line))
      })
    void this.client.stream(request, watch.signal, onLine).then((status) => {
      this.#watchRefused = status === 403 || status === 405
      if (this.#watch !== watch) return
      this.stop()
      this.resourceVersion = undefined
    })
  }

  stop(): void {
    this.#watch?.abort()
    this.#watch = undefined
  }

  async #fetch(): Promise<Result<ListResult>> {
    const { verb, name = '', maxPages } = this.query
    if (verb === 'list') return listAll(this.client, this.scope, this.#selectors(), maxPages)
    return mapResult(await getOne(this.client, this.scope, name), (object) => ({ items: object ? [object] : [] }))
  }

  #selectors() {
    const { selector, name, nameField = 'metadata.name' } = this.query
    return { labelSelector: formatSelector(selector), fieldSelector: name && `${nameField}=${escapeField(name)}` }
  }

  #apply(event: unknown): void {
    const object = valueAt(event, 'object')
    // An error, such as 410 Gone, has no name and ends the stream.
    if (!hasName(object)) return
    if (valueAt(event, 'type') === 'DELETED') {
      this.#objects.delete(keyOf(object))
      // Unlike an object that a list no longer has, this is its final state. The timestamp says so.
      object.metadata.deletionTimestamp ??= new Date().toISOString()
      this.listener.onDeleted(fillTypeMeta(object, this.scope.resource))
    } else {
      this.#objects.set(keyOf(object), fillTypeMeta(object, this.scope.resource))
    }
    this.resourceVersion = object.metadata.resourceVersion
    this.#items = undefined
    this.updatedAt = Date.now()
  }
}
