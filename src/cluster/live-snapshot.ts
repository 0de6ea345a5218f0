import { Secret } from '../kube/kinds.js'
import { refKey, refOf, sameKind, type Kind, type KubeObject, type Labels, type Ref } from '../kube/object.js'
import { andThen, isTransient, ok, type Access, type Result } from '../kube/result.js'
import type { Catalog, LogRequest, Resource, Snapshot } from '../kube/snapshot.js'
import { SECOND } from '../text/duration.js'
import { reviewAccess } from './access-review.js'
import { NOT_YET } from './api.js'
import type { Client } from './client.js'
import { Bodies } from './content-cache.js'
import { Discovery } from './discovery.js'
import { Shelf } from './kind-cache.js'
import type { Collection, Listener } from './list-watch.js'
import { fetchLog } from './logs.js'

const POLL = { unwatched: SECOND, failures: 3 * SECOND, watched: 5 * SECOND, aside: 15 * SECOND }

const NOTHING: readonly never[] = []

/**
 * A snapshot that fills itself on demand. Pure code asks what it likes; what is not here yet reads as unknown and is
 * noted. `settle` fetches all that was noted at once and runs the code again, until nothing is missing.
 */
export class LiveSnapshot implements Snapshot {
  #onChange: () => void = () => undefined
  /** News that waits while a look is taken. On a busy cluster it would raise new questions faster than they are answered. */
  #held: (() => void)[] | undefined
  readonly #discovery: Discovery
  readonly #bodies: Bodies
  readonly #shelves = new Map<string, Shelf>()
  readonly #removed = new Map<string, KubeObject>()
  readonly #answers = new Map<string, Result<unknown>>()
  readonly #questions = new Map<string, () => Promise<Result<unknown>>>()
  #awaited: ReadonlySet<string> = new Set()
  #retriedAt = Date.now()

  readonly #listener: Listener = {
    heard: (apply) => {
      if (this.#held) return void this.#held.push(apply)
      apply()
      this.wake()
    },
    removed: (object) => {
      if (object.kind === 'Job') this.#removed.set(refKey(refOf(object)), object)
    },
    failed: ({ status }) => {
      // The kind may no longer be served.
      if (status === 404 || status === 503) this.#discovery.doubt()
    },
  }

  constructor(
    private readonly client: Client,
    private readonly logLines: number,
    discovery = new Discovery(client),
  ) {
    this.#discovery = discovery
    this.#bodies = new Bodies(client)
  }

  /** The result of `assess` on a snapshot that holds all that it asks for. What it no longer asks for is let go. */
  async settle<T>(assess: () => T): Promise<T> {
    this.#held ??= []
    this.#discovery.start()
    for (;;) {
      for (const collection of this.#collections()) collection.used = collection.searched = false
      const result = assess()
      const fetching = [
        ...this.#discovery.fetchWanted(),
        ...this.#bodies.fetchWanted(this.#collections()),
        ...[...this.#shelves.values()].flatMap((shelf) => shelf.fetchWanted()),
        ...[...this.#questions].map(async ([key, ask]) => this.#answers.set(key, await ask())),
      ]
      this.#questions.clear()
      if (!fetching.length) {
        for (const shelf of this.#shelves.values()) shelf.dropUnused()
        return result
      }
      await Promise.all(fetching)
    }
  }

  /** Runs `read` on lists that are fetched for it now, and leaves this snapshot as it is. */
  readFresh<T>(read: (snapshot: Snapshot) => T): Promise<T> {
    const fresh = new LiveSnapshot(this.client, this.logLines, this.#discovery)
    return fresh.settle(() => read(fresh))
  }

  /** Lets the watches' news in until the next look, and calls back once, as soon as there is any. */
  listen(onChange: () => void): void {
    const held = this.#held ?? []
    this.#held = undefined
    this.#onChange = onChange
    for (const apply of held) apply()
    if (held.length) this.wake()
  }

  wake(): void {
    const onChange = this.#onChange
    this.#onChange = () => undefined
    onChange()
  }

  /** Reads everything in use again, whatever the watches said. */
  refresh(): Promise<void> {
    return this.#reload(this.#collections(), true)
  }

  /**
   * Watches what the wait hangs on: the `awaited` kinds, and whatever was searched. Objects that are there and fine
   * need no watch, since every answer is confirmed by a refresh.
   */
  follow(awaited: ReadonlySet<string>): void {
    this.#awaited = awaited
    for (const collection of this.#collections()) if (this.#isFollowed(collection)) collection.watch()
  }

  /** Reads again, in the background, what has not been heard of for too long: proxies let watches go silent. */
  poll(): void {
    const now = Date.now()
    const intervalOf = (collection: Collection) => {
      if (!this.#isFollowed(collection) || collection.problem?.type === 'forbidden') return POLL.aside
      return collection.watching ? POLL.watched : POLL.unwatched
    }
    const due = this.#collections().filter((c) => !c.loading && now - c.heardAt >= intervalOf(c))
    void this.#reload(due, now - this.#retriedAt >= POLL.failures)
  }

  close(): void {
    for (const collection of this.#collections()) collection.stop()
  }

  resource(kind: Kind): Result<Resource | undefined> {
    return this.#discovery.resource(kind)
  }

  catalog(): Result<Catalog> {
    return this.#discovery.catalog()
  }

  get<T extends KubeObject>(kind: Kind<T>, namespace: string, name: string, hint: Labels = {}): Result<T | undefined> {
    const shelf = this.#shelf(kind, namespace)
    return andThen(shelf, (served) => served?.get(name, hint) ?? ok(undefined)) as Result<T | undefined>
  }

  list<T extends KubeObject>(kind: Kind<T>, namespace: string, hint: Labels = {}): Result<readonly T[]> {
    const shelf = this.#shelf(kind, namespace)
    if (!shelf.ok) return shelf
    return (shelf.value?.list(hint) ?? ok(NOTHING)) as Result<readonly T[]>
  }

  body(object: KubeObject): Result<KubeObject> {
    return this.#bodies.get(object)
  }

  lastSeen(ref: Ref): KubeObject | undefined {
    return this.#removed.get(refKey(ref))
  }

  log(request: LogRequest): Result<string> {
    const { pod, container, run } = request
    return this.#once(`log ${pod.metadata.uid} ${container} ${run}`, () =>
      fetchLog(this.client, request, this.logLines),
    )
  }

  allowed(access: Access): Result<boolean> {
    return this.#once(JSON.stringify(access), () => reviewAccess(this.client, access))
  }

  #isFollowed({ searched, scope }: Collection): boolean {
    return searched || this.#awaited.has(scope.resource.kind)
  }

  async #reload(collections: Collection[], retry: boolean): Promise<void> {
    if (retry) {
      this.#retriedAt = Date.now()
      this.#bodies.forgetFailures()
      for (const [key, answer] of this.#answers) if (isTransient(answer)) this.#answers.delete(key)
    }
    await Promise.all([retry && this.#discovery.refresh(), ...collections.map((collection) => collection.load())])
  }

  #once<T>(key: string, ask: () => Promise<Result<T>>): Result<T> {
    if (!this.#answers.has(key)) this.#questions.set(key, ask)
    return (this.#answers.get(key) ?? NOT_YET) as Result<T>
  }

  #collections(): Collection[] {
    return [...this.#shelves.values()].flatMap((shelf) => shelf.collections)
  }

  /** None if the cluster does not serve the kind. */
  #shelf(kind: Kind, asked: string): Result<Shelf | undefined> {
    const served = this.resource(kind)
    if (!served.ok) return served
    const resource = served.value
    if (!resource) return ok(undefined)
    const namespace = resource.namespaced ? asked : ''
    const metadataOnly = kind.metadataOnly === true || sameKind(kind, Secret)
    const key = `${resource.group}/${resource.version}/${resource.plural}/${namespace}/${metadataOnly}`
    const shelf =
      this.#shelves.get(key) ?? new Shelf(this.client, { resource, namespace, metadataOnly }, this.#listener)
    this.#shelves.set(key, shelf)
    return ok(shelf)
  }
}
