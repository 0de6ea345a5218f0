import http, { type IncomingMessage } from 'node:http'
import https from 'node:https'
import { isIP } from 'node:net'
import { checkServerIdentity, createSecureContext, type SecureContext } from 'node:tls'
import { memoize } from '../kube/collections.js'
import { stringAt } from '../kube/json.js'
import { formatDuration, parseTimestamp, SECOND } from '../text/duration.js'
import { messageOf, UserError } from '../text/errors.js'
import { Credentials, impersonationHeaders } from './credentials.js'
import type { Credential } from './exec-plugin.js'
import { readInlineOrFile } from './kubeconfig.js'
import { createAgent, hostOf } from './proxy.js'
import type { Target } from './target.js'

export interface HttpRequest {
  method: string
  path: string
  headers: Record<string, string>
  body?: string
  /** How long the server may stay silent, before or during its answer. */
  timeoutMs: number
  /** Whether the request holds its connection for long. If so, it uses a pool of its own, apart from the lists. */
  streaming: boolean
  signal: AbortSignal
}

/** One authenticated HTTP exchange with the API server. Knows nothing of Kubernetes' errors or of retries. */
export class Transport {
  /** Whether anything has ever answered. */
  reached = false
  #clockOffset = 0
  readonly #agents: { requests?: Promise<http.Agent>; streams?: Promise<http.Agent> } = {}
  readonly #credentials: Credentials

  constructor(
    readonly target: Target,
    private readonly env: NodeJS.ProcessEnv,
    cutOff: () => AbortSignal,
  ) {
    this.#credentials = new Credentials(target, env, cutOff)
  }

  /** The time on the server's clock, which wrote the timestamps that it is compared with. */
  now(): number {
    return Date.now() + this.#clockOffset
  }

  async send(httpRequest: HttpRequest): Promise<IncomingMessage> {
    const credential = await this.#credentials.get()
    const response = await this.#sendAs(credential, httpRequest)
    if (response.statusCode !== 401) return response
    response.resume()
    return this.#sendAs(await this.#credentials.get(credential), httpRequest)
  }

  /** Returns our credentials, proxy and TLS settings, for a library that opens its own connection. */
  async connectionOptions(path: string): Promise<https.RequestOptions> {
    return this.#optionsFor(await this.#credentials.get(), { path, headers: {}, streaming: true })
  }

  async close(): Promise<void> {
    for (const agent of await Promise.allSettled(Object.values(this.#agents))) {
      if (agent.status === 'fulfilled') agent.value.destroy()
    }
  }

  async #sendAs(
    credential: Credential,
    { method, path, headers, body, timeoutMs, streaming, signal }: HttpRequest,
  ): Promise<IncomingMessage> {
    const secure = this.target.server.protocol === 'https:'
    const options = { ...(await this.#optionsFor(credential, { path, headers, streaming })), method }
    signal.throwIfAborted()
    const sentAt = Date.now()
    return new Promise((done, fail) => {
      let answer: IncomingMessage | undefined
      const request = (secure ? https : http).request(options, (response) => {
        this.reached = true
        this.#setClock(response.headers.date, sentAt)
        clearTimeout(connecting)
        request.setTimeout(timeoutMs, silent)
        done((answer = response))
      })
      // A request that has no socket yet, as behind a stalled proxy, emits nothing when it is destroyed.
      const stop = (error: Error) => {
        fail(error)
        ;(answer ?? request).destroy(error)
      }
      const silent = () => {
        const code = request.socket?.connecting ? 'EHOSTUNREACH' : 'ETIMEDOUT'
        stop(Object.assign(new Error(`no answer in ${formatDuration(timeoutMs)}`), { code }))
      }
      const aborted = () => stop(new Error('no answer before the timeout'))
      const connecting = setTimeout(silent, timeoutMs).unref()
      signal.addEventListener('abort', aborted)
      request.on('close', () => {
        clearTimeout(connecting)
        signal.removeEventListener('abort', aborted)
      })
      request.on('error', fail).end(body)
    })
  }

  async #optionsFor(
    credential: Credential,
    { path, headers, streaming }: Pick<HttpRequest, 'path' | 'headers' | 'streaming'>,
  ): Promise<https.RequestOptions> {
    const { server } = this.target
    const { authorization } = credential
    return {
      agent: await (this.#agents[streaming ? 'streams' : 'requests'] ??= createAgent(this.target, this.env)),
      hostname: hostOf(server),
      port: server.port,
      // Rancher serves each cluster under a path.
      path: server.pathname.replace(/\/$/, '') + path,
      headers: {
        'user-agent': 'helm-gate',
        ...headers,
        ...impersonationHeaders(this.target),
        ...(authorization && { authorization }),
      },
      ...(server.protocol === 'https:' && this.#tlsOptions(credential)),
    }
  }

  readonly #tlsOptions = memoize(
    ({ cert, key }: Credential): https.RequestOptions & { secureContext: SecureContext } => {
      const { cluster, server } = this.target
      const name = stringAt(cluster.fields, 'tls-server-name') ?? hostOf(server)
      const ca = readInlineOrFile(cluster, 'certificate-authority')
      try {
        return {
          // Go trusts every certificate in the bundle. OpenSSL by itself trusts only a root.
          secureContext: createSecureContext({ ca, cert, key, allowPartialTrustChain: true }),
          // The pool tells connections apart by this, so a renewed certificate gets new ones.
          cert,
          servername: isIP(name) ? '' : name,
          checkServerIdentity: (_, certificate) => checkServerIdentity(name, certificate),
          rejectUnauthorized: cluster.fields['insecure-skip-tls-verify'] !== true,
        }
      } catch (error) {
        throw new UserError(`The kubeconfig's client certificate or key is not usable: ${messageOf(error)}`)
      }
    },
  )

  /** The Date header counts whole seconds, so the offset moves only as far as an answer proves it wrong. */
  #setClock(header: string | undefined, sentAt: number): void {
    const date = parseTimestamp(header)
    if (date) this.#clockOffset = Math.min(Math.max(this.#clockOffset, date - Date.now()), date + SECOND - sentAt)
  }
}
