/** What a request needs from RBAC. */
export interface Access {
  verb: string
  group: string
  resource: string
  namespace: string
  name?: string
}

type ProblemCode =
  | 'cluster-unavailable'
  | 'configuration-invalid'
  | 'lease-lost'
  | 'release-not-found'
  | 'release-record-damaged'
  | 'upgrade-field-conflict'

/** Why something could not be read or written. */
export interface Problem {
  /** `transient` may pass by itself; `forbidden` and `fatal` will not. */
  type: 'transient' | 'forbidden' | 'fatal'
  message: string
  /** For its finding, where `type` and `status` do not tell. */
  code?: ProblemCode
  /** Given where a report on several releases is to say which one it concerns. */
  release?: { namespace: string; name: string }
  access?: Access
  /** The HTTP status, if there was an answer. */
  status?: number
  /** The body of that answer, which from an API server is a Status. */
  reply?: unknown
}

/**
 * A value, or the reason why it is not known. The value cannot be touched before `ok` is checked, so an object that
 * could not be read is never mistaken for one that does not exist, which is `ok(undefined)`.
 */
export type Result<T> = { ok: true; value: T } | Failure

export interface Failure {
  ok: false
  problem: Problem
}

export const ok = <T>(value: T): Result<T> => ({ ok: true, value })

export const failure = (problem: Problem): Failure => ({ ok: false, problem })

export const isPermanent = (problem: Problem): boolean => problem.type !== 'transient'

export const isForbidden = (result: Result<unknown>): boolean => !result.ok && result.problem.type === 'forbidden'

export const isTransient = (result: Result<unknown>): boolean => !result.ok && result.problem.type === 'transient'

export const mapResult = <T, U>(result: Result<T>, change: (value: T) => U): Result<U> =>
  result.ok ? ok(change(result.value)) : result

export const andThen = <T, U>(result: Result<T>, next: (value: T) => Result<U>): Result<U> =>
  result.ok ? next(result.value) : result

/** Lets `use` see the value, if there is one, and gives the result back. */
export function whenRead<T>(result: Result<T>, use: (value: T) => unknown): Result<T> {
  if (result.ok) use(result.value)
  return result
}

/** For what the credentials need not be allowed to read. A server that fails is still a problem. */
export const unlessForbidden = <T>(result: Result<T>, fallback: T): Result<T> =>
  isForbidden(result) ? ok(fallback) : result

/** For what a decision can do without if it will never be readable. A server that fails is still a problem. */
export const unlessPermanent = <T>(result: Result<T>, fallback: T): Result<T> =>
  result.ok || isTransient(result) ? result : ok(fallback)

export const problemsOf = (results: readonly Result<unknown>[]): Problem[] =>
  results.flatMap((result) => (result.ok ? [] : result.problem))

/** What could be read, and why the rest could not. ESLint demands that both are used. */
export const gather = <T>(results: readonly Result<T>[]): { values: T[]; problems: Problem[] } => ({
  values: results.flatMap((result) => (result.ok ? [result.value] : [])),
  problems: problemsOf(results),
})

/** All the values, or the first problem. Asking for everything before looking lets it be fetched together. */
export function all<T>(results: readonly Result<T>[]): Result<T[]> {
  const values: T[] = []
  for (const result of results) {
    if (!result.ok) return result
    values.push(result.value)
  }
  return ok(values)
}

/** The items of all the lists, or the first problem. */
export const concat = <T>(results: readonly Result<readonly T[]>[]): Result<T[]> =>
  mapResult(all(results), (lists) => lists.flat())

/** True if one is known to be true. False only if all are known to be false. */
export const anyOf = (results: readonly Result<boolean>[]): Result<boolean> =>
  results.find((result) => result.ok && result.value) ?? mapResult(all(results), () => false)

/** Drops the problem. ESLint allows this only in files that can neither fail a step nor make it pass. */
export function bestEffort<T>(result: Result<T>): T | undefined
export function bestEffort<T, F>(result: Result<T>, fallback: F): T | F
export function bestEffort<T>(result: Result<T>, fallback?: unknown): unknown {
  return result.ok ? result.value : fallback
}
