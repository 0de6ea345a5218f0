// Whether a pod's response is the one that was asked for, and if not, how to say that.
import type { SmokeRequest } from '../../decision/smoke-request.js'
import { containerPortsOf, describePorts } from '../../kube/services.js'
import type { PodRequest, PodResponse } from '../../kube/snapshot.js'
import { quoted } from '../../text/printable.js'

export interface JudgedResponse {
  passed: boolean
  message: string
  fix?: string
}

export function judgeResponse(request: SmokeRequest, { pod, port }: PodRequest, response: PodResponse): JudgedResponse {
  switch (response.type) {
    case 'refused':
      return {
        passed: false,
        message: `nothing listens on port ${port} of pod ${pod.metadata.name}, whose containers declare ${describePorts(containerPortsOf(pod))}`,
        fix: "Make the Service's targetPort the port that the application listens on. A port-forward needs it to listen on localhost too, as it does on 0.0.0.0.",
      }
    case 'no-answer':
      return {
        passed: false,
        message: `got no ${request.secure ? 'HTTPS' : 'HTTP'} answer from port ${port}: ${quoted(withoutOpenSslPlace(response.error))}`,
        fix: /SSL|TLS|EPROTO|Parse Error|socket hang up/.test(response.error)
          ? `If the port speaks ${request.secure ? 'plain HTTP, write http' : 'TLS, write https'}://.`
          : undefined,
      }
    case 'answer':
      return judgeAnswer(request, response)
  }
}

/** OpenSSL wraps its reason in a code and a line of its own source. */
const withoutOpenSslPlace = (error: string): string => /SSL routines:[^:]*:([^:]+)/.exec(error)?.[1] ?? error

function judgeAnswer(
  { status: wanted, contains, headers }: SmokeRequest,
  { status, statusText, location, body }: Extract<PodResponse, { type: 'answer' }>,
): JudgedResponse {
  const answered = ['answered', status, quoted(statusText)].filter(Boolean).join(' ')
  if (wanted ? status !== wanted : status < 200 || status > 299) {
    // The query of a redirect to a login page may hold a token.
    const target = location && status >= 300 && status < 400 && quoted(location.replace(/[?#].*/s, ''))
    const mayCheckHost = [400, 421].includes(status) && !headers.host
    return {
      passed: false,
      message: `${answered}${target ? ` with a redirect to ${target}` : ''}, not ${wanted ?? '2xx'}`,
      fix: target
        ? `Redirects are not followed. Request the path that it leads to, or add status=${status}.`
        : mayCheckHost
          ? 'If the application checks the Host header, add header="Host: NAME" to the request.'
          : undefined,
    }
  }
  if (contains === undefined) return { passed: true, message: answered }
  const passed = body.includes(contains)
  return { passed, message: `${answered}, ${passed ? 'with' : 'but without'} "${quoted(contains)}"` }
}
