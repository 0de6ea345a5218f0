import { dig, parseJson } from '../kube/json.js'
import { namespaceOf, type KubeObject } from '../kube/object.js'
import { mapResult, type Problem, type Result } from '../kube/result.js'
import { formatSelector, type Selector } from '../kube/selector.js'
import { escapeField, getOne, hasName, listAll, NOT_YET, requestFor, typed, type Listing, type Scope } from './api.js'
import type { Client } from './client.js'

export interface Query {
  selector: Selector
  name?: string
  /** `get` reads one object where listing is forbidden. */
  verb: 'list' | 'get'
}

export interface Listener {
  /** A watch has brought news, which `apply` takes in. */
  heard(apply: () => void): void
  removed(object: KubeObject): void
  failed(problem: Problem): void
}

const keyOf = (object: KubeObject): string => `${namespaceOf(object)}/${object.metadata.name}`

/** The answer to one query: loaded by a list, and kept current between loads by a watch. */
export class Collection {
  problem: Problem | undefined = NOT_YET.problem
  /** Whether the latest assessment read it. */
  used = true
  /** Whether that asked for more than objects which are there: for one that is not, or for a list. */
  searched = false
  /** When a list or the watch last said something. */
  heardAt = 0
  /** The moment that the contents show. */
  resourceVersion: string | undefined
  #objects = new Map<string, KubeObject>()
  /** The same array until the contents change, so that indexes over it can be remembered. */
  #items: readonly KubeObject[] | undefined
  #watch: AbortController | undefined
  #watchRefused = false
  /** The latest load, while it is under way. */
  #loading: Promise<Result<Listing>> | undefined

  constructor(
    private readonly client: Client,
    readonly scope: Scope,
    readonly query: Query,
    private readonly listener: Listener,
  ) {}

  get items(): readonly KubeObject[] {
    return (this.#items ??= [...this.#objects.values()])
  }

  get watching(): boolean {
    return this.#watch !== undefined
  }

  find(name: string): KubeObject | undefined {
    return this.#objects.get(`${this.scope.namespace}/${name}`)
  }

  has(object: KubeObject): boolean {
    return this.#objects.get(keyOf(object))?.metadata.uid === object.metadata.uid
  }

  get loading(): boolean {
    return this.#loading !== undefined
  }

  /** Of loads that overlap, only the last to start counts. */
  async load(): Promise<void> {
    const loading = (this.#loading = this.#fetch())
    const listing = await loading
    if (this.#loading !== loading) return
    this.#loading = undefined
    this.problem = listing.ok ? undefined : listing.problem
    this.heardAt = Date.now()
    if (!listing.ok) {
      this.stop()
      return this.listener.failed(listing.problem)
    }
    const before = this.#objects
    this.#objects = new Map(listing.value.items.map((object) => [keyOf(object), object]))
    this.#items = undefined
    this.resourceVersion = listing.value.resourceVersion

    const gone = [...before].filter(([key]) => !this.#objects.has(key)).map(([, object]) => object)
    gone.forEach((object) => this.listener.removed(object))
    const differs = (object: KubeObject) =>
      before.get(keyOf(object))?.metadata.resourceVersion !== object.metadata.resourceVersion
    // The watch is silent, behind or ahead. Either way the list is the truth, and a new watch takes up from it.
    if (gone.length || this.items.some(differs)) this.stop()
  }

  /** Does nothing if a watch runs already. One that ends is not replaced before the next load. */
  watch(): void {
    const { resourceVersion } = this
    if (this.#watch || this.#watchRefused || this.problem || !resourceVersion) return
    const watch = (this.#watch = new AbortController())
    const request = {
      ...requestFor('watch', this.scope),
      query: { ...this.#selectors(), watch: true, resourceVersion },
    }
    const onLine = (line: string) =>
      this.listener.heard(() => {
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

  async #fetch(): Promise<Result<Listing>> {
    const { verb, name = '' } = this.query
    if (verb === 'list') return listAll(this.client, this.scope, this.#selectors())
    return mapResult(await getOne(this.client, this.scope, name), (object) => ({ items: object ? [object] : [] }))
  }

  #selectors() {
    const { selector, name } = this.query
    return { labelSelector: formatSelector(selector), fieldSelector: name && `metadata.name=${escapeField(name)}` }
  }

  #apply(event: unknown): void {
    const object = dig(event, 'object')
    // An error, such as 410 Gone, has no name and ends the stream.
    if (!hasName(object)) return
    if (dig(event, 'type') === 'DELETED') {
      this.#objects.delete(keyOf(object))
      this.listener.removed(typed(object, this.scope.resource))
    } else {
      this.#objects.set(keyOf(object), typed(object, this.scope.resource))
    }
    this.resourceVersion = object.metadata.resourceVersion
    this.#items = undefined
    this.heardAt = Date.now()
  }
}
