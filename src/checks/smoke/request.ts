// One request of the input `smoke`. It is sent again until it passes, or until `grace` is over.
import { because, type Cause } from '../../decision/cause.js'
import { withSettings, type Context } from '../../decision/context.js'
import { outcomeOfProblems, type Outcome } from '../../decision/outcome.js'
import { part, type Part } from '../../decision/part.js'
import type { SmokeRequest } from '../../decision/smoke-request.js'
import { attachLog } from '../../diagnosis/logs.js'
import { mayQuoteOutputOf } from '../../diagnosis/read-secrets.js'
import { finding, type Finding } from '../../findings/finding.js'
import type { ObjectStatus } from '../../findings/report.js'
import { rowOf, THE_RUN } from '../../findings/subject.js'
import type { Pod } from '../../kube/kinds.js'
import { attempt, isPermanent, type Problem } from '../../kube/result.js'
import { containerPortsOf } from '../../kube/services.js'
import type { PodPort, PodRequest } from '../../kube/snapshot.js'
import { isPastGrace } from '../../readiness/fail-early.js'
import type { Readiness } from '../../readiness/readiness.js'
import { GAVE_UP_SOONER, whileUsersAreAffected } from '../../readiness/urgency.js'
import { cutRaw } from '../../secrets/redactor.js'
import { SECOND } from '../../text/duration.js'
import { quotedExcerpt } from '../../text/printable.js'
import { joinMessage } from '../../text/words.js'
import { isProbed, whyOutOfReach } from './reach.js'
import { judgeResponse } from './response.js'
import { isDeclared, isOutsideReleases, NOT_A_PUBLIC_HOST, targetOf, type ServicePlace } from './target.js'

export interface SmokeResult extends Part {
  /** The latest attempt, and when its response came. */
  attempt?: { number: number; at: number } | undefined
  passed?: true
  /** The port that has answered, in this attempt or an earlier one. */
  reached?: PodPort
  failure?: Failure
}

interface Failure extends Pick<Finding, 'code' | 'message' | 'details' | 'fix' | 'log'> {
  /** The request got a 5xx or no answer, which no version means to give. */
  isOutage?: boolean
}

/** After a rollback, a request may be meant for the version that has failed. Only no answer or a 5xx then counts. */
export type Asking = 'this version' | 'earlier version'

const RETRY_AFTER = SECOND

export const requestKey = (request: SmokeRequest, { namespace }: ServicePlace): string =>
  JSON.stringify({ ...request, namespace })

/**
 * Sends one request once its release has passed everything else, and judges the response. A wrong answer is retried for
 * `grace`, and then fails. A mistake in the input, or a port that no port-forward can reach, is an error and says
 * nothing against the release. `previous` is the result of the last evaluation.
 */
export function assessRequest(
  request: SmokeRequest,
  place: ServicePlace,
  readiness: Readiness,
  context: Context,
  previous: SmokeResult | undefined,
  asking: Asking,
): SmokeResult {
  if (previous?.passed) return previous
  const { snapshot, now } = context
  const { judged } = readiness
  const { namespace, owner } = place
  const about = { release: owner?.id, ref: { group: '', kind: 'Request', namespace, name: request.url } }
  const base = { ...part({ release: owner?.id }), attempt: previous?.attempt, reached: previous?.reached }
  const row = (state: string, reason: string): ObjectStatus[] => [
    { ...rowOf(about, state, reason, !['ready', 'idle', 'differs'].includes(state)), check: 'request' },
  ]
  const failing = (outcome: Outcome, failure: Failure): SmokeResult => ({
    ...base,
    outcome,
    failure,
    rows: row(outcome === 'wait' ? 'waiting' : 'failed', failure.message),
    findings: [finding(failure.code, about, failure.message, failure)],
  })
  const key = requestKey(request, place)
  function retrying(failure: Failure, then: Outcome = 'fail'): SmokeResult {
    if (isPastGrace(key, context)) return failing(then, failure)
    const affectsUsers = failure.isOutage && then === 'fail' && context.passedBefore?.has(key)
    if (!owner || !affectsUsers) return failing('wait', failure)
    const patience = attempt(() => whileUsersAreAffected(owner, context))
    if (!patience.ok) return { ...failing('wait', failure), problems: [patience.problem] }
    return isPastGrace(`outage ${key}`, patience.value)
      ? failing(then, { ...failure, details: [...(failure.details ?? []), GAVE_UP_SOONER] })
      : failing('wait', failure)
  }
  const excused = (message: string): SmokeResult => ({
    ...base,
    passed: true,
    rows: row('differs', message),
    findings: [finding('request-differs-after-rollback', about, message)],
  })
  const unreadable = (problem: Problem): SmokeResult =>
    // A passing fault of the cluster does not undo what the pod has answered, or start its grace again.
    previous?.failure && previous.failure.code !== 'smoke-target-invalid' && !isPermanent(problem)
      ? retrying(previous.failure)
      : { ...base, outcome: outcomeOfProblems([problem]), problems: [problem], rows: row('unknown', problem.message) }

  // An unsent request need not block the step, because the release that it waits for already does.
  if ((owner ?? readiness).outcome !== 'pass') {
    return { ...base, rows: row('idle', 'has not been sent') }
  }
  const target = attempt(() => targetOf(snapshot, request, place, judged))
  if (!target.ok) {
    const mayBePublic = target.problem.type === 'forbidden' && isOutsideReleases(place, judged)
    return {
      ...unreadable(target.problem),
      ...(mayBePublic && {
        findings: [finding('smoke-target-invalid', THE_RUN, NOT_A_PUBLIC_HOST, { level: 'warning', place: 'note' })],
      }),
    }
  }
  if (target.value.type !== 'pod') {
    const { type, ...words } = target.value
    const notFound: Failure = { ...words, code: 'smoke-target-not-found', isOutage: true }
    if (type === 'no-pod') return retrying(notFound)
    if (type === 'broken') return failing('fail', notFound)
    if (asking === 'earlier version') return excused(words.message)
    const invalid: Failure = { ...words, code: 'smoke-target-invalid' }
    if (type === 'unusable') return failing('error', invalid)
    const wasThere = attempt(() => isDeclared(snapshot, request, place, judged))
    if (!wasThere.ok) return unreadable(wasThere.problem)
    // What no revision has is a mistake in the line, and says nothing against the release.
    const [outcome, failure] = wasThere.value ? (['fail', notFound] as const) : (['error', invalid] as const)
    const mayCome = type === 'no-service' && (wasThere.value || context.timeLeft > 0)
    return mayCome ? retrying(failure, outcome) : failing(outcome, failure)
  }

  const { pod, port, servicePort } = target.value
  const last = previous?.attempt
  const thisTry = last && now - last.at < RETRY_AFTER ? last : { number: (last?.number ?? 0) + 1, at: now }
  const { secure, path, headers } = request
  const host = servicePort === (secure ? 443 : 80) ? request.host : `${request.host}:${servicePort}`
  const sent: PodRequest = { pod, port, secure, headers: { host, ...headers }, path, attempt: thisTry.number }
  const response = snapshot.httpGet(sent)
  if (!response.ok) return { ...unreadable(response.problem), attempt: thisTry }
  const reached = response.value.type === 'answer' ? { pod, port } : base.reached
  const { passed, message, fix } = judgeResponse(request, sent, response.value)
  if (passed) {
    const caveat = isProbed({ pod, port }, now) ? '' : " (on the pod's localhost)"
    return { ...base, passed, attempt: thisTry, reached, rows: row('ready', message + caveat) }
  }
  const outOfReach = attempt(
    () => response.value.type === 'refused' && !reached && whyOutOfReach(sent, thisTry.number, context),
  )
  if (!outOfReach.ok) return { ...unreadable(outOfReach.problem), attempt: thisTry }
  if (outOfReach.value) {
    const { isCertain, ...words } = outOfReach.value
    // It must not end as a timeout, which is held against the release.
    const impatient = withSettings(context, { failFast: true })
    const isOver = isCertain || isPastGrace(key, impatient) || context.timeLeft <= 0
    return { ...failing(isOver ? 'error' : 'wait', { ...words, code: 'port-out-of-reach' }), attempt: thisTry }
  }
  const isOutage = response.value.type !== 'answer' || response.value.status >= 500
  if (asking === 'earlier version' && !isOutage) return excused(message)

  const body = response.value.type === 'answer' ? response.value.body : ''
  const { excerpt, log, unreadableNote } = podOutput(pod, port, body, context)
  const forHost = headers.host ? `, for the host ${headers.host}` : ''
  const details = [
    `GET to port ${port} of pod ${pod.metadata.name}${forHost}`,
    ...(unreadableNote ? [unreadableNote] : []),
  ]
  const failure: Failure = {
    code: 'smoke-request-failed',
    message: joinMessage(message, quotedExcerpt(excerpt)),
    fix,
    log,
    details,
    isOutage,
  }
  return { ...retrying(failure), attempt: thisTry, reached }
}

/** The start of the body, and the log of the container that has the port. */
function podOutput(
  pod: Pod,
  port: number,
  body: string,
  context: Context,
): Partial<Cause> & { excerpt: string | undefined } {
  const container =
    containerPortsOf(pod).find(({ number }) => number === port)?.container ?? pod.spec?.containers[0]?.name
  const cause: Cause = because('smoke-request-failed', '', {
    pods: [pod],
    container: container ?? '',
    run: { previous: false, id: 'request', ended: false },
  })

  const excerpt = mayQuoteOutputOf(context.snapshot, pod) ? cutRaw(body.trim()) : undefined
  return { ...attachLog(cause, context), excerpt }
}
