import { Secret, type Event } from '../kube/kinds.js'
import {
  refKey,
  refOf,
  sameKind,
  splitApiVersion,
  type Kind,
  type KubeObject,
  type Labels,
  type ObjectRef,
} from '../kube/object.js'
import { attempt, failure, need, ok, type Access, type Result } from '../kube/result.js'
import type {
  ApiResource,
  ApiResources,
  DryRun,
  LogRequest,
  PodRequest,
  PodResponse,
  Snapshot,
  WatchedSnapshot,
} from '../kube/snapshot.js'
import { MINUTE, SECOND } from '../text/duration.js'
import { grantsList, reviewAccess, reviewRules } from './access-review.js'
import { Answers } from './answers.js'
import type { Client } from './client.js'
import { contentsFetcher, versionOf } from './contents.js'
import { Discovery } from './discovery.js'
import { sendDryRun } from './dry-run.js'
import { EventLists } from './event-lists.js'
import { excerptFetcher, type ExcerptRequest } from './excerpts.js'
import { KindLists } from './kind-lists.js'
import type { ListWatch, ListWatchListener } from './list-watch.js'
import { Logs } from './logs.js'
import { andThen, mapResult } from './results.js'

/** Verdicts also change with time alone, as when a grace period ends. */
const TICK = SECOND / 4
const POLL = { unwatched: SECOND, failures: 3 * SECOND, watched: 5 * SECOND, unfollowed: 15 * SECOND }
/** The intervals of a long wait. A load balancer may drop a silent watch, so even watched lists are reloaded. */
const LONG_POLL = { ...POLL, watched: 3 * MINUTE, unfollowed: Infinity }

type AskGit = (commit: string, ancestor: string) => Promise<boolean | undefined>

const NOTHING: readonly KubeObject[] = []

/**
 * A snapshot that fills itself on demand. A read of something that is not cached fails and is noted. All that was
 * noted is then fetched at once and the pure code is run again, until nothing is missing.
 */
export class LiveSnapshot implements WatchedSnapshot {
  #onChange: () => void = () => undefined
  /**
   * Watch events that are held back during an evaluation. On a busy cluster they would cause new reads faster than
   * those are fetched.
   */
  #buffered: (() => void)[] | undefined
  readonly #discovery: Discovery
  readonly #contents: Answers<KubeObject, KubeObject>
  readonly #logs: Logs
  readonly #excerpts: Answers<ExcerptRequest, unknown>
  readonly #events: EventLists
  readonly #kinds = new Map<string, KindLists>()
  readonly #removed = new Map<string, KubeObject>()
  /** Logs, requests to pods, dry runs and reviews of access. Each question stores its own answer. */
  readonly #others = new Answers<() => Promise<unknown>, unknown>((wanted) => wanted.map((ask) => ask()))
  #awaited: ReadonlySet<string> = new Set()
  #retriedAt = Date.now()
  /** How long the latest evaluation took. */
  #busyFor = 0

  readonly #listener: ListWatchListener = {
    onEvent: (apply) => {
      if (this.#buffered) return void this.#buffered.push(apply)
      apply()
      this.wake()
    },
    onDeleted: (object) => {
      if (!['Pod', 'Event'].includes(object.kind)) this.#removed.set(refKey(refOf(object)), object)
    },
    onFailure: ({ status }) => {
      // The kind may no longer be served.
      if (status === 404 || status === 503) this.#discovery.markStale()
    },
  }

  constructor(
    private readonly client: Client,
    private readonly logLines: number,
    private readonly askGit: AskGit = () => Promise.resolve(undefined),
    discovery = new Discovery(client),
  ) {
    this.#discovery = discovery
    this.#contents = new Answers(contentsFetcher(client, () => this.#listWatches()))
    this.#excerpts = new Answers(excerptFetcher(client))
    this.#events = new EventLists(client, this.#listener)
    this.#logs = new Logs(client, logLines)
  }

  /**
   * Runs `assess` and fetches what it has missed, until nothing is missing. Lists that the last run did not read are
   * dropped from the cache. It throws `Unreadable` if `assess` lets a failed read escape.
   */
  async evaluate<T>(assess: () => T): Promise<T> {
    this.#buffered ??= []
    this.#discovery.start()
    for (;;) {
      for (const listWatch of this.#listWatches()) listWatch.used = listWatch.searched = false
      const startedAt = performance.now()
      const result = attempt(assess)
      this.#busyFor = performance.now() - startedAt
      const fetching = [this.#discovery, ...this.#answers(), ...this.#lists()].flatMap((cache) => cache.fetchWanted())
      if (!fetching.length) {
        for (const cache of this.#lists()) cache.dropUnused()
        return need(result)
      }
      await Promise.all(fetching)
    }
  }

  readFresh<T>(read: (snapshot: Snapshot) => T): Promise<T> {
    const fresh = new LiveSnapshot(this.client, this.logLines, this.askGit, this.#discovery)
    return fresh.evaluate(() => read(fresh))
  }

  /**
   * Resolves at the next change, or after a tick. Only the `awaited` kinds and the searched lists are watched, since
   * every answer is confirmed by a refresh. After a change it rests for as long as an evaluation takes, so that a burst
   * of changes to a large release cannot take all the CPU.
   */
  nextChange(awaited: ReadonlySet<string>, isLong = false): Promise<void> {
    this.#awaited = awaited
    for (const listWatch of this.#listWatches()) if (this.#isFollowed(listWatch)) listWatch.watch()
    this.#poll(isLong ? LONG_POLL : POLL)
    const buffered = this.#buffered ?? []
    this.#buffered = undefined
    for (const apply of buffered) apply()
    return new Promise((changed) => {
      const tick = setTimeout(changed, TICK)
      this.#onChange = () => {
        clearTimeout(tick)
        setTimeout(changed, Math.min(this.#busyFor, TICK))
      }
      if (buffered.length) this.wake()
    })
  }

  wake(): void {
    const onChange = this.#onChange
    this.#onChange = () => undefined
    onChange()
  }

  refresh(): Promise<void> {
    return this.#reload(this.#listWatches(), true)
  }

  /**
   * Reloads, in the background, the lists that have had no update for too long: a proxy can stall a watch without
   * closing it.
   */
  #poll(every: typeof POLL): void {
    const now = Date.now()
    const intervalOf = (listWatch: ListWatch) => {
      if (listWatch.problem?.type === 'forbidden') return every.unfollowed
      if (!this.#isFollowed(listWatch)) return listWatch.problem ? POLL.unfollowed : every.unfollowed
      return listWatch.watching ? every.watched : every.unwatched
    }
    const due = this.#listWatches().filter((c) => !c.loading && now - c.updatedAt >= intervalOf(c))
    void this.#reload(due, now - this.#retriedAt >= POLL.failures)
  }

  forgetAnswers(): void {
    this.#others.clear()
  }

  close(): void {
    for (const listWatch of this.#listWatches()) listWatch.stop()
    this.#logs.close()
  }

  resource(kind: Kind): Result<ApiResource | undefined> {
    return this.#discovery.resource(kind)
  }

  apiResources(): Result<ApiResources> {
    return this.#discovery.apiResources()
  }

  get<T extends KubeObject>(kind: Kind<T>, namespace: string, name: string, hint: Labels = {}): Result<T | undefined> {
    const found = this.#read(kind, namespace, undefined, (cache, within) => cache.get(within, name, hint))
    return found as Result<T | undefined>
  }

  list<T extends KubeObject>(kind: Kind<T>, namespace: string, hint: Labels = {}): Result<readonly T[]> {
    return this.#read(kind, namespace, NOTHING, (cache, within) => cache.list(within, hint)) as Result<readonly T[]>
  }

  events(namespace: string, name: string): Result<readonly Event[]> {
    return this.#events.about(namespace, name) as Result<readonly Event[]>
  }

  contents(object: KubeObject): Result<KubeObject> {
    return this.#contents.answer(versionOf(object), object)
  }

  excerpts<T>(objects: readonly KubeObject[], excerpt: (contents: KubeObject) => T): Result<T>[] {
    return objects.map((object) => this.#excerpts.answer(versionOf(object), { object, excerpt }) as Result<T>)
  }

  lastSeen(ref: ObjectRef): KubeObject | undefined {
    return this.#removed.get(refKey(ref))
  }

  log(request: LogRequest): Result<string> {
    const { pod, container, run } = request
    return this.#once(`log ${pod.metadata.uid} ${container} ${run}`, () => this.#logs.read(request))
  }

  keepLog(pod: KubeObject, container: string): void {
    this.#logs.keep(pod, container)
  }

  httpGet(request: PodRequest): Result<PodResponse> {
    const keyOf = (attempt: number) => JSON.stringify({ ...request, pod: request.pod.metadata.uid, attempt })
    this.#others.delete(keyOf(request.attempt - 2))
    return this.#once(keyOf(request.attempt), async () => {
      // The WebSocket library is loaded only here.
      const { getFromPod } = await import('./pod-request.js')
      return getFromPod(this.client, request)
    })
  }

  dryRun(request: DryRun): Result<unknown> {
    const { ref, apiVersion, strict, force } = request
    return andThen(this.resource({ ...splitApiVersion(apiVersion), kind: ref.kind }), (resource) =>
      resource
        ? this.#once(`dry run ${refKey(ref)} ${strict} ${force}`, () => sendDryRun(this.client, resource, request))
        : failure({ type: 'transient', message: `the cluster no longer serves ${ref.kind}` }),
    )
  }

  allowed(access: Access): Result<boolean> {
    return this.#once(JSON.stringify(access), () => reviewAccess(this.client, access))
  }

  contains(commit: string, ancestor: string): Result<boolean | undefined> {
    return this.#once(`git ${commit} ${ancestor}`, async () => ok(await this.askGit(commit, ancestor)))
  }

  #mayList(resource: ApiResource, namespace: string): Result<boolean> {
    const rules = this.#once(`rules ${namespace}`, () => reviewRules(this.client, namespace))
    return mapResult(rules, (granted) => grantsList(granted, resource))
  }

  #isFollowed({ searched, scope }: ListWatch): boolean {
    return searched || this.#awaited.has(scope.resource.kind)
  }

  async #reload(listWatches: ListWatch[], retry: boolean): Promise<void> {
    if (retry) {
      this.#retriedAt = Date.now()
      for (const answers of this.#answers()) answers.forgetFailures()
    }
    await Promise.all([retry && this.#discovery.refresh(), ...listWatches.map((listWatch) => listWatch.load())])
  }

  #once<T>(key: string, ask: () => Promise<Result<T>>): Result<T> {
    return this.#others.answer(key, async () => this.#others.set(key, await ask())) as Result<T>
  }

  #answers() {
    return [this.#contents, this.#excerpts, this.#others]
  }

  #lists(): (KindLists | EventLists)[] {
    return [...this.#kinds.values(), this.#events]
  }

  #listWatches(): ListWatch[] {
    return this.#lists().flatMap((cache) => cache.listWatches)
  }

  /** Reads from the kind's cache. The answer is `unserved` if the cluster has no such kind. */
  #read<T>(kind: Kind, namespace: string, unserved: T, read: (cache: KindLists, namespace: string) => Result<T>) {
    return andThen(this.resource(kind), (resource) => {
      if (!resource) return ok(unserved)
      const metadataOnly = kind.metadataOnly === true || sameKind(kind, Secret)
      const key = `${resource.group}/${resource.version}/${resource.plural}/${metadataOnly}`
      const cache =
        this.#kinds.get(key) ??
        new KindLists(this.client, { resource, metadataOnly }, this.#listener, (within) =>
          this.#mayList(resource, within),
        )
      this.#kinds.set(key, cache)
      return read(cache, resource.namespaced ? namespace : '')
    })
  }
}
