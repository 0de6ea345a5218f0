import type { Result } from '../kube/result.js'
import { NOT_FETCHED } from './api.js'
import { isTransient } from './results.js'

/** Fetches the answers to several questions, which it may ask together, and stores each with `set`. */
export type Fetch<Question, T> = (wanted: Question[], answers: Answers<Question, T>) => Promise<unknown>[]

/**
 * The cache for what is read once and not watched. It notes each question that it cannot answer, for the next round of
 * fetching.
 */
export class Answers<Question, T> extends Map<string, Result<T>> {
  readonly #wanted = new Map<string, Question>()

  constructor(private readonly fetch: Fetch<Question, T>) {
    super()
  }

  answer(key: string, question: Question): Result<T> {
    if (!this.has(key)) this.#wanted.set(key, question)
    return this.get(key) ?? NOT_FETCHED
  }

  fetchWanted(): Promise<unknown>[] {
    const wanted = [...this.#wanted.values()]
    this.#wanted.clear()
    return this.fetch(wanted, this)
  }

  /** Drops the transient failures, so that those questions are asked again. */
  forgetFailures(): void {
    for (const [key, answer] of this) if (isTransient(answer)) this.delete(key)
  }
}
