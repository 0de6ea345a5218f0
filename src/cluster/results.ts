// The answers of the API server stay `Result`s here, because they are cached, also when they are problems.
import { ok, type Result } from '../kube/result.js'

export const mapResult = <T, U>(result: Result<T>, change: (value: T) => U): Result<U> =>
  result.ok ? ok(change(result.value)) : result

export const andThen = <T, U>(result: Result<T>, next: (value: T) => Result<U>): Result<U> =>
  result.ok ? next(result.value) : result

export const isTransient = (result: Result<unknown>): boolean => !result.ok && result.problem.type === 'transient'
