import { setMaxListeners } from 'node:events'
import type { IncomingMessage } from 'node:http'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import { gunzipSync } from 'node:zlib'
import pLimit from 'p-limit'
import { parseJson } from '../kube/json.js'
import { failure, ok, type Access, type Problem, type Result } from '../kube/result.js'
import { MINUTE, SECOND } from '../text/duration.js'
import { isUnreachable, problemFromError, problemFromResponse } from './problems.js'
import type { Target } from './target.js'
import { Transport, type HttpRequest } from './transport.js'

/**
 * How long each attempt may stay silent: short at first, so that a hung request costs little, then enough for a slow
 * server.
 */
const TIMEOUTS_MS = [3, 5, 10, 30].map((seconds) => seconds * SECOND)
const MAX_CONCURRENT = 32
/** An API server that has just restarted refuses requests until it has loaded its roles. */
const WARM_UP = 5 * SECOND

/** The problem of a request that the deadline has cut off. It names no request, so that the report says it once. */
const CUT_SHORT: Problem = { type: 'transient', message: 'the search of the cluster was cut short by the timeout' }

export interface ApiRequest {
  path: string
  query?: Record<string, string | number | boolean | undefined>
  access?: Access
  method?: 'POST' | 'PUT' | 'PATCH' | 'DELETE'
  body?: unknown
  contentType?: string
  accept?: string
  /** How long each attempt may stay silent. There are at most as many attempts as entries. */
  timeoutsMs?: number[]
  /** Aborts the request, in place of the client's `cutOff`. */
  signal?: AbortSignal
}

export interface ClientOptions {
  env: NodeJS.ProcessEnv
  /** How long to keep trying an address where nothing has ever listened. */
  connectWithin: number
}

export interface RequestLimits {
  /** Aborts when the time is up. The last evaluation may still make requests after that. */
  expired: AbortSignal
  /** Ends every request. */
  cutOff: AbortSignal
}

const NEVER = new AbortController().signal

/** Requests to the API server, retried while that can help. A failure is a `Problem`, never an exception. */
export class Client {
  readonly transport: Transport
  limits: RequestLimits = { expired: NEVER, cutOff: NEVER }
  readonly #queue = pLimit(MAX_CONCURRENT)
  readonly #startedAt = Date.now()
  #disconnectedAt = 0
  #lastFailure: Problem | undefined

  constructor(
    readonly target: Target,
    private readonly options: ClientOptions,
  ) {
    this.transport = new Transport(target, options.env, () => this.limits.cutOff)
  }

  /** Sets the limits of all later requests. */
  limit(limits: RequestLimits): void {
    setMaxListeners(0, limits.cutOff)
    this.limits = limits
    this.#lastFailure = undefined
  }

  /**
   * Sends a request, retries it while that can help, and returns the parsed answer or the problem. `parse` returns
   * `undefined` for an answer that is not what was asked for, such as a proxy's login page.
   */
  async read<T>(request: ApiRequest, parse: (text: string) => T | undefined): Promise<Result<T>> {
    const signal = request.signal ?? this.limits.cutOff
    const attempts = request.timeoutsMs ?? TIMEOUTS_MS
    let earlier: Problem | undefined
    for (let attempt = 0; ; attempt++) {
      const { result, retryAfter } = await this.#queue(() =>
        this.#attempt(request, parse, attempts[attempt] ?? 0, signal),
      )
      if (result.ok) return result
      const { problem } = result
      // The timeout explains less than the failures that led up to it.
      if (signal.aborted && problem.type === 'transient') {
        return failure(earlier ?? this.#lastFailure ?? (this.transport.reached ? CUT_SHORT : problem))
      }
      earlier = problem
      if (!this.#worthRetrying(problem)) return result
      // A request with timeouts of its own is one that the verdict can do without.
      if (!request.timeoutsMs) this.#lastFailure = problem
      if (attempt === attempts.length - 1) return result
      const backOff = problem.type === 'transient' ? 100 * 2 ** attempt : SECOND
      await sleep(retryAfter ?? backOff, undefined, { signal }).catch(() => undefined)
    }
  }

  json<T>(request: ApiRequest, isExpected: (value: unknown) => value is T): Promise<Result<T>> {
    return this.read(request, (text) => {
      const value = parseJson(text)
      return isExpected(value) ? value : undefined
    })
  }

  /** Hands over each line of a watch or a log, and resolves with its HTTP status (0 if it had none) when it ends. */
  async stream(request: ApiRequest, signal: AbortSignal, onLine: (line: string) => void): Promise<number> {
    let status = 0
    try {
      const response = await this.#send(request, { timeoutMs: 10 * MINUTE, signal, streaming: true })
      status = response.statusCode ?? 0
      for await (const line of createInterface({ input: response })) {
        if (status === 200) onLine(line)
      }
    } catch {
      // The next poll lists everything again, so a broken watch needs no report.
    }
    return status
  }

  async #attempt<T>(
    request: ApiRequest,
    parse: (text: string) => T | undefined,
    timeoutMs: number,
    signal: AbortSignal,
  ): Promise<{ result: Result<T>; retryAfter?: number }> {
    const { connectWithin } = this.options
    try {
      const response = await this.#send(request, { timeoutMs, signal, streaming: false })
      const bytes = Buffer.concat((await response.toArray()) as Buffer[])
      const text = (response.headers['content-encoding'] === 'gzip' ? gunzipSync(bytes) : bytes).toString()
      const status = response.statusCode ?? 0
      if (status >= 300) {
        const wait = Number(response.headers['retry-after']) * SECOND
        const result = failure({
          ...problemFromResponse(status, text, request.access, this.target),
          reply: parseJson(text),
        })
        return wait > 0 ? { result, retryAfter: Math.min(wait, MINUTE) } : { result }
      }
      const value = parse(text)
      if (value === undefined) throw new Error('the answer is cut short, or not from a Kubernetes API server')
      return { result: ok(value) }
    } catch (error) {
      const { reached } = this.transport
      const problem = problemFromError(error, request.access, this.target, reached)
      if (!signal.aborted) this.#disconnectedAt = Date.now()
      const unreachable = !reached && isUnreachable(error) && Date.now() - this.#startedAt >= connectWithin
      return { result: failure(unreachable ? { ...problem, type: 'fatal', code: 'cluster-unavailable' } : problem) }
    }
  }

  #worthRetrying({ type, status }: Problem): boolean {
    if (status === 401 || status === 403) return Date.now() - this.#disconnectedAt < WARM_UP
    return type === 'transient' && ![404, 409, 410].includes(status ?? 0)
  }

  #send(
    request: ApiRequest,
    manner: Pick<HttpRequest, 'timeoutMs' | 'signal' | 'streaming'>,
  ): Promise<IncomingMessage> {
    const given = Object.entries(request.query ?? {}).filter(([, value]) => value !== undefined && value !== '')
    const query = new URLSearchParams(given.map(([key, value]): [string, string] => [key, String(value)])).toString()
    const body = request.body === undefined ? undefined : JSON.stringify(request.body)
    const content = body && {
      'content-type': request.contentType ?? 'application/json',
      'content-length': String(Buffer.byteLength(body)),
    }
    return this.transport.send({
      method: request.method ?? 'GET',
      path: query ? `${request.path}?${query}` : request.path,
      headers: {
        accept: request.accept ?? 'application/json',
        ...content,
        ...(!manner.streaming && { 'accept-encoding': 'gzip' }),
      },
      body,
      ...manner,
    })
  }
}
