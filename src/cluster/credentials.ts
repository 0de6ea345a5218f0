import type { OutgoingHttpHeaders } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { listAt, objectAt, stringAt } from '../kube/json.js'
import { MINUTE, SECOND } from '../text/duration.js'
import { toBase64 } from '../text/encoding.js'
import { PluginFailure, runExecPlugin, type Credential } from './exec-plugin.js'
import { readInlineOrFile } from './kubeconfig.js'
import type { Target } from './target.js'

/** A credential plugin calls a cloud's API, which can fail for a moment. */
const PLUGIN_ATTEMPTS = 3
const PLUGIN_PAUSE = SECOND

/** Hands one credential to all requests, and gets the next when it expires or is refused. */
export class Credentials {
  #current: Promise<Credential> | undefined
  /** A failure to get a credential stands only for the requests under the deadline at which it happened. */
  #failedUnder: AbortSignal | undefined

  constructor(
    private readonly target: Target,
    private readonly env: NodeJS.ProcessEnv,
    /** Gives the signal that ends the present requests. */
    private readonly cutOff: () => AbortSignal,
  ) {}

  /**
   * Returns the current credential, or a new one if that has expired or is `refused`. Requests that ask together share
   * one run of a plugin.
   */
  async get(refused?: Credential): Promise<Credential> {
    const known = this.#current
    if (!known || (this.#failedUnder && this.#failedUnder !== this.cutOff())) return this.#renew()
    const credential = await known
    if (credential !== refused && (credential.expiresAt ?? Infinity) > Date.now()) return credential
    return this.#current === known || !this.#current ? this.#renew() : this.#current
  }

  #renew(): Promise<Credential> {
    const signal = this.cutOff()
    this.#failedUnder = undefined
    return (this.#current = this.#obtain().catch((error: unknown) => {
      this.#failedUnder = signal
      throw error
    }))
  }

  async #runPlugin(): Promise<Credential> {
    const signal = this.cutOff()
    for (let attempt = 1; ; attempt++) {
      try {
        return await runExecPlugin(this.target, this.env, signal)
      } catch (error) {
        if (!(error instanceof PluginFailure) || attempt === PLUGIN_ATTEMPTS || signal.aborted) throw error
        await sleep(PLUGIN_PAUSE)
      }
    }
  }

  async #obtain(): Promise<Credential> {
    const { user, server } = this.target
    // As in kubectl, no credentials are sent over plain HTTP, where anybody on the way could read them.
    // See https://github.com/kubernetes/client-go/blob/v0.36.3/tools/clientcmd/client_config.go#L230-L244
    if (server.protocol !== 'https:') return {}
    const [cert, key] = ['client-certificate', 'client-key'].map((name) => readInlineOrFile(user, name)?.toString())
    const token = readInlineOrFile(user, 'tokenFile')?.toString() ?? stringAt(user.fields, 'token')
    const username = stringAt(user.fields, 'username')
    // A projected service account token is rotated on disk.
    const expiresAt = user.fields.tokenFile ? Date.now() + MINUTE : undefined

    if (token) return { cert, key, expiresAt, authorization: `Bearer ${token.trim()}` }
    if (username) {
      return { cert, key, authorization: `Basic ${toBase64(`${username}:${stringAt(user.fields, 'password') ?? ''}`)}` }
    }
    if (user.fields.exec) {
      const given = await this.#runPlugin()
      return { ...given, cert: given.cert ?? cert, key: given.key ?? key }
    }
    if (!user.fields['auth-provider']) return { cert, key }
    const { authProviderHeader } = await import('./auth-provider.js')
    return { cert, key, authorization: await authProviderHeader(this.target) }
  }
}

export function impersonationHeaders({ user: { fields } }: Target): OutgoingHttpHeaders {
  const extras = Object.keys(objectAt(fields, 'as-user-extra')).map((key): [string, unknown[]] => [
    `impersonate-extra-${encodeURIComponent(key)}`,
    listAt(fields, 'as-user-extra', key),
  ])
  const headers: [string, unknown[]][] = [
    ['impersonate-user', fields.as ? [fields.as] : []],
    ['impersonate-uid', fields['as-uid'] ? [fields['as-uid']] : []],
    ['impersonate-group', listAt(fields, 'as-groups')],
    ...extras,
  ]
  return Object.fromEntries(
    headers.filter(([, values]) => values.length).map(([name, values]) => [name, values.map(String)]),
  )
}
