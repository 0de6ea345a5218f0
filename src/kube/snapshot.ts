import { Secret, type Event, type Pod } from './kinds.js'
import { isKind, kindOf, metadataOf, type Kind, type KubeObject, type Labels, type ObjectRef } from './object.js'
import { bestEffort, need, type Access, type Result } from './result.js'

/** A kind as the cluster serves it. */
export interface ApiResource {
  group: string
  version: string
  kind: string
  plural: string
  /** The singular name, which old API servers leave out. */
  singular?: string
  shortNames: string[]
  namespaced: boolean
  verbs: string[]
  hasStatus: boolean
}

export interface ApiResources {
  /** One version of each kind. */
  resources: ApiResource[]
  /** Groups whose aggregated API server does not answer. */
  unavailable: string[]
}

/** How much of a failed run's log is searched for its error. It is also the most that `log-lines` can ask for. */
export const SEARCHED_LINES = 1000

export interface LogRequest {
  pod: KubeObject
  container: string
  /** Read the log of the container's previous run, as `kubectl logs --previous` does. */
  previous: boolean
  /** Tells one run's log from the next. */
  run: string
  /** How many of its last lines to read, if not as many as the input `log-lines` says. */
  lines?: number
}

/** A write that the server checks and does not store. */
export interface DryRun {
  ref: ObjectRef
  apiVersion: string
  /** `apply` is server-side apply, and the last two are patches. */
  method: 'create' | 'apply' | 'strategic-merge' | 'merge'
  body: unknown
  /** Refuse fields that the schema does not have. */
  strict: boolean
  /** Take over fields that others manage. */
  force?: boolean
}

export interface PodPort {
  pod: Pod
  port: number
}

/** An HTTP GET to a port of a pod, through the API server's port-forward. */
export interface PodRequest extends PodPort {
  secure: boolean
  /** By name, in lower case. */
  headers: { host: string } & Record<string, string>
  path: string
  /** The number of the try. A request is sent once for each number. */
  attempt: number
}

export type PodResponse =
  | { type: 'answer'; status: number; statusText: string; location: string | undefined; body: string }
  | { type: 'refused' }
  | { type: 'no-answer'; error: string }

/**
 * The cluster at one moment, as pure code sees it. Every read returns at once.
 * `hint` holds labels that the wanted objects carry: it lets the answer be fetched cheaply, and filters nothing.
 */
export interface Snapshot {
  resource(kind: Kind): Result<ApiResource | undefined>
  apiResources(): Result<ApiResources>
  /** For a Secret it gives only the metadata: see `contents`. */
  get<T extends KubeObject>(kind: Kind<T>, namespace: string, name: string, hint?: Labels): Result<T | undefined>
  /** At least the objects that match `hint`. An empty namespace means all of them. */
  list<T extends KubeObject>(kind: Kind<T>, namespace: string, hint?: Labels): Result<readonly T[]>
  /** At least the events about objects of that name. */
  events(namespace: string, name: string): Result<readonly Event[]>
  /** The whole of an object whose metadata came from `get` or `list`. */
  contents(object: KubeObject): Result<KubeObject>
  /**
   * Reads a part of each object, for objects of one kind and namespace whose contents are too large to keep. Each
   * object has one excerpt, which is made once.
   */
  excerpts<T>(objects: readonly KubeObject[], excerpt: (contents: KubeObject) => T): Result<T>[]
  /**
   * The last known state of an object that has disappeared, unless it is a pod or an event. If that is also its final
   * one, it has a `deletionTimestamp`.
   */
  lastSeen(ref: ObjectRef): KubeObject | undefined
  log(request: LogRequest): Result<string>
  /** Reads a container's log as it is written, so that `log` still has it once the pod has been deleted. */
  keepLog(pod: KubeObject, container: string): void
  /** A problem means that the request did not get as far as the pod. */
  httpGet(request: PodRequest): Result<PodResponse>
  /** Sends a write as a dry run. If the API server refuses it, the refusal is the result's problem. */
  dryRun(request: DryRun): Result<unknown>
  allowed(access: Access): Result<boolean>
  /**
   * Whether a commit, or a ref of the remote, contains `ancestor`. It is undefined if Git in the workspace cannot tell.
   */
  contains(commit: string, ancestor: string): Result<boolean | undefined>
}

/** A snapshot that follows the cluster, as the loop needs it. */
export interface WatchedSnapshot extends Snapshot {
  /** The result of `assess`, once the snapshot holds all that it reads. */
  evaluate<T>(assess: () => T): Promise<T>
  /** Runs `read` on lists that are fetched for it now, and leaves this snapshot as it is. */
  readFresh<T>(read: (snapshot: Snapshot) => T): Promise<T>
  /** Reads everything in use again, whatever the watches said. */
  refresh(): Promise<void>
  /** Makes logs, requests to pods and the like be fetched anew. */
  forgetAnswers(): void
  /**
   * Watches the `awaited` kinds and whatever was searched, and resolves when an evaluation may have another result. A
   * wait that `isLong` leaves more to the watches.
   */
  nextChange(awaited: ReadonlySet<string>, isLong?: boolean): Promise<void>
  /** Makes `nextChange` resolve. */
  wake(): void
}

/**
 * Where an object of a manifest lives. A cluster-scoped one may name a namespace, which the server ignores.
 * While discovery fails, a kind counts as namespaced: reading the object then fails for the same reason.
 */
export function resolveRef(snapshot: Snapshot, declared: KubeObject, defaultNamespace: string): ObjectRef {
  const kind = kindOf(declared)
  const namespaced = bestEffort(snapshot.resource(kind))?.namespaced ?? true
  const namespace = namespaced ? declared.metadata.namespace || defaultNamespace : ''
  return { group: kind.group, kind: kind.kind, namespace, name: declared.metadata.name }
}

export const getObject = (snapshot: Snapshot, ref: ObjectRef): KubeObject | undefined =>
  need(snapshot.get(ref, ref.namespace, ref.name))

/** The object's metadata alone, which is cheaper to list. */
export const getMetadata = (snapshot: Snapshot, ref: ObjectRef): KubeObject | undefined =>
  need(snapshot.get(metadataOf(ref), ref.namespace, ref.name))

/** The object with its contents: of a Secret, a snapshot holds only the metadata. */
export const readWhole = (snapshot: Snapshot, object: KubeObject): KubeObject =>
  isKind(object, Secret) ? need(snapshot.contents(object)) : object

/** The object with its contents, if it exists. */
export function getWhole(snapshot: Snapshot, ref: ObjectRef): KubeObject | undefined {
  const object = getObject(snapshot, ref)
  return object && readWhole(snapshot, object)
}
