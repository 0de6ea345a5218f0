// What a failed request means: whether it may pass by itself, and how to say it.
import { parseJson, stringAt } from '../kube/json.js'
import type { Access, Problem } from '../kube/result.js'
import { cutRaw } from '../secrets/redactor.js'
import { codeOf, messageOf, UserError } from '../text/errors.js'
import { quoted } from '../text/printable.js'
import { joinMessage } from '../text/words.js'
import type { Target } from './target.js'

const where = ({ server, context }: Target): string => `${server.origin} (context ${context})`

function describeAccess({ verb, group, resource, namespace, name }: Access): string {
  const what = [verb, group ? `${resource}.${group}` : resource, name].filter(Boolean).join(' ')
  return `${what} ${namespace ? `in namespace ${namespace}` : 'at the cluster scope'}`
}

const refusalOf = (user: string, access: Access | undefined): Problem => ({
  type: 'forbidden',
  status: 403,
  message: `${user} is not allowed to ${describeRequest(access)} (403 Forbidden)`,
  ...(access && { access }),
})

const describeRequest = (access: Access | undefined): string => (access ? describeAccess(access) : 'discover the API')

/** The user that RBAC's stock phrase names. Any other refusal is from a webhook or a policy. */
const refusedUserIn = (status: unknown): string | undefined =>
  /User "(.{0,300}?)" cannot/.exec(cutRaw(stringAt(status, 'message') ?? ''))?.[1]

/** Rewords RBAC's refusal of a request at the cluster scope as the refusal of that request in one namespace. */
export function refusalIn(namespace: string, refusal: Problem): Problem {
  const user = refusedUserIn(refusal.reply)
  return user && refusal.access ? refusalOf(user, { ...refusal.access, namespace }) : refusal
}

export function problemFromResponse(status: number, body: string, access: Access | undefined, target: Target): Problem {
  const said = cutRaw(stringAt(parseJson(body), 'message') ?? '')
  const doing = describeRequest(access)
  if (target.server.protocol === 'http:' && (status === 401 || body.includes('system:anonymous'))) {
    return {
      type: 'fatal',
      status,
      message: `the cluster at ${where(target)} wants credentials (HTTP ${status}), which are never sent over http: use an https URL`,
    }
  }
  if (status === 401) {
    return {
      type: 'fatal',
      status,
      message: `the cluster at ${where(target)} does not accept these credentials (401 Unauthorized)`,
    }
  }
  if (status === 403) {
    const user = refusedUserIn(parseJson(body))
    if (user) return refusalOf(user, access)
    return { type: 'forbidden', status, message: joinMessage(`not allowed to ${doing} (403 Forbidden)`, quoted(said)) }
  }
  // Every API server has the core group, whatever the namespace.
  if (status === 404 && access?.verb === 'list' && !access.group) {
    return {
      type: 'fatal',
      status,
      message: `${where(target)} is not a Kubernetes API server, or the path in its URL is wrong (404)`,
    }
  }
  const transient = status >= 500 || [404, 408, 409, 410, 429].includes(status)
  return {
    type: transient ? 'transient' : 'fatal',
    status,
    message: joinMessage(`cannot ${doing}`, `HTTP ${status}`, quoted(said)),
  }
}

export function problemFromError(
  error: unknown,
  access: Access | undefined,
  target: Target,
  reached: boolean,
): Problem {
  if (error instanceof UserError) return { type: 'fatal', message: error.message }
  const misconfigured = /CERT|SIGNATURE|ERR_SSL|EPROTO|ERR_INVALID_CHAR/.test(codeOf(error) ?? '')
  const doing = reached && access ? `cannot ${describeAccess(access)}` : `cannot reach the cluster at ${where(target)}`
  const why = isCutShort(error) ? 'the answer is cut short' : messageOf(error)
  return { type: misconfigured && !reached ? 'fatal' : 'transient', message: joinMessage(doing, why) }
}

/** Node says "unexpected end of file" when gzip data ends early, and only "aborted" when the connection does. */
const isCutShort = (error: unknown): boolean =>
  codeOf(error) === 'Z_BUF_ERROR' || (codeOf(error) === 'ECONNRESET' && messageOf(error) === 'aborted')

/** Whether nothing listens at the address, as opposed to a server that drops or delays a connection. */
export const isUnreachable = (error: unknown): boolean =>
  ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'EHOSTUNREACH', 'ENETUNREACH'].includes(codeOf(error) ?? '')
