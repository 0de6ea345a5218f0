import { Secret } from './kinds.js'
import { isKind, kindOf, type Kind, type KubeObject, type Labels, type Ref } from './object.js'

/** What a request needs from RBAC. */
export interface Access {
  verb: string
  group: string
  resource: string
  namespace: string
  name?: string | undefined
}

/** Why something could not be read or written. */
export interface Problem {
  /** `transient` may pass by itself; `forbidden` and `fatal` will not. */
  type: 'transient' | 'forbidden' | 'fatal'
  message: string
  access?: Access
  /** The HTTP status, if there was an answer. */
  status?: number
}

/** A value or the reason why it is not known. A `value` of `undefined` with no problem means "is not there". */
export type Reading<T> = { value: T; problem?: undefined } | { value?: undefined; problem: Problem }

/** A kind as the cluster serves it. */
export interface Resource {
  group: string
  version: string
  kind: string
  plural: string
  shortNames: string[]
  namespaced: boolean
  verbs: string[]
  hasStatus: boolean
}

export interface Catalog {
  /** One version of each kind. */
  resources: Resource[]
  /** Groups whose aggregated API server does not answer. */
  unavailable: string[]
}

export interface LogRequest {
  pod: KubeObject
  container: string
  /** The run before the present one. */
  previous: boolean
  /** Tells one run's log from the next. */
  run: string
}

/**
 * The cluster at one moment, as pure code sees it. Every question is answered at once.
 * `hint` holds labels that the wanted objects carry: it lets the answer be fetched cheaply, and filters nothing.
 */
export interface Snapshot {
  resource(kind: Kind): Reading<Resource | undefined>
  catalog(): Reading<Catalog>
  /** Of a Secret, only the metadata: see `body`. */
  get<T extends KubeObject>(kind: Kind<T>, namespace: string, name: string, hint?: Labels): Reading<T | undefined>
  /** At least the objects that match `hint`. An empty namespace means all of them. */
  list<T extends KubeObject>(kind: Kind<T>, namespace: string, hint?: Labels): Reading<readonly T[]>
  /** The whole of an object whose metadata came from `get` or `list`. */
  body(object: KubeObject): Reading<KubeObject>
  /** The last state of an object that has disappeared. */
  lastSeen(ref: Ref): KubeObject | undefined
  log(request: LogRequest): Reading<string>
  allowed(access: Access): Reading<boolean>
}

export const isPermanent = (problem: Problem): boolean => problem.type !== 'transient'

/** All the values, or the first problem. Reading everything before looking lets it be fetched together. */
export function all<T>(readings: Reading<T>[]): Reading<T[]> {
  const problem = readings.find((reading) => reading.problem)?.problem
  return problem ? { problem } : { value: readings.map((reading) => reading.value as T) }
}

export function mapReading<T, U>(reading: Reading<T>, change: (value: T) => U): Reading<U> {
  return reading.problem ? reading : { value: change(reading.value) }
}

/** For what is good to know but not needed: a refusal counts as `fallback`, while a failure stays a problem. */
export function unlessForbidden<T>(reading: Reading<T>, fallback: T): Reading<T> {
  return reading.problem?.type === 'forbidden' ? { value: fallback } : reading
}

/** Where an object of a manifest lives. A cluster-scoped one may name a namespace, which the server ignores. */
export function locate(snapshot: Snapshot, declared: KubeObject, defaultNamespace: string): Ref {
  const kind = kindOf(declared)
  const namespaced = snapshot.resource(kind).value?.namespaced ?? true
  const namespace = namespaced ? declared.metadata.namespace || defaultNamespace : ''
  return { group: kind.group, kind: kind.kind, namespace, name: declared.metadata.name }
}

/** The object with its contents: of a Secret, a snapshot holds only the metadata. */
export const whole = (snapshot: Snapshot, object: KubeObject): Reading<KubeObject> =>
  isKind(object, Secret) ? snapshot.body(object) : { value: object }
