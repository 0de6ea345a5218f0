import { memoize } from './collections.js'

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
  /** The code of the problem's finding, where `type` and `status` do not tell. */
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

/** What `need` throws. Only `attempt` catches it. */
export class Unreadable extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message)
  }
}

/** A first evaluation meets the same problem thousands of times, and a stack trace is costly. */
const errorFor = memoize((problem: Problem) => new Unreadable(problem))

/** Ends the decision up to the nearest `attempt`. */
export function giveUp(problem: Problem): never {
  throw errorFor(problem)
}

/** Returns the value of a read that succeeded. Otherwise it throws `Unreadable`, which `attempt` catches. */
export const need = <T>(result: Result<T>): T => (result.ok ? result.value : giveUp(result.problem))

/** An answer of the snapshot, or a function that needs some. */
export type Read<T> = Result<T> | (() => T)

/** Runs `read`, and turns an `Unreadable` that it throws into a failure. Any other error is thrown on. */
export function attempt<T>(read: Read<T>): Result<T> {
  if (typeof read !== 'function') return read
  try {
    return ok(read())
  } catch (error) {
    if (error instanceof Unreadable) return failure(error.problem)
    throw error
  }
}

/** What `read` gives, or what `otherwise` makes of its problem. ESLint demands that `otherwise` takes the problem. */
export function orElse<T, U>(read: Read<T>, otherwise: (problem: Problem) => U): T | U {
  const result = attempt(read)
  return result.ok ? result.value : otherwise(result.problem)
}

/** Returns `fallback` if the read is forbidden. Any other problem is thrown on. */
export const unlessForbidden = <T, F = undefined>(read: Read<T>, fallback?: F): T | NoInfer<F> =>
  orElse(read, (problem) => (problem.type === 'forbidden' ? (fallback as F) : giveUp(problem)))

/** Returns `fallback` if the read can never succeed. A transient problem is thrown on. */
export const unlessPermanent = <T, F = undefined>(read: Read<T>, fallback?: F): T | NoInfer<F> =>
  orElse(read, (problem) => (isPermanent(problem) ? (fallback as F) : giveUp(problem)))

/** Drops the problem. ESLint allows this only in files that can neither fail a step nor make it pass. */
export function bestEffort<T, F = undefined>(read: Read<T>, fallback?: F): T | NoInfer<F> {
  const result = attempt(read)
  return result.ok ? result.value : (fallback as F)
}

export function problemOf(read: Read<unknown>): Problem | undefined {
  const result = attempt(read)
  return result.ok ? undefined : result.problem
}

/** What could be read of each item, and why the rest could not. ESLint demands that both are used. */
export function gather<T, U>(items: readonly T[], read: (item: T) => U): { values: U[]; problems: Problem[] } {
  const results = items.map((item) => attempt(() => read(item)))
  return {
    values: results.flatMap((result) => (result.ok ? [result.value] : [])),
    problems: results.flatMap((result) => (result.ok ? [] : result.problem)),
  }
}

/** As `map`, but it asks for every item before it gives up, so that all are fetched together. */
export function readAll<T, U>(items: readonly T[], read: (item: T) => U): U[] {
  const { values, problems } = gather(items, read)
  return problems[0] ? giveUp(problems[0]) : values
}

/** The values of several reads, which are fetched together. */
export const together = <T extends unknown[]>(...reads: { [K in keyof T]: Read<T[K]> }): T =>
  readAll(reads, (read) => need(attempt(read))) as T

/** Whether `read` is truthy for some item. If it is for none and an item could not be read, that problem is thrown. */
export function anyOf<T>(items: readonly T[], read: (item: T) => unknown): boolean {
  const { values, problems } = gather(items, read)
  return values.some(Boolean) || (problems[0] ? giveUp(problems[0]) : false)
}

/** Lets `use` see the value, if there is one, and gives the result back. */
export function whenRead<T>(result: Result<T>, use: (value: T) => unknown): Result<T> {
  if (result.ok) use(result.value)
  return result
}
