// A container whose liveness probe fails is "ready" until the kubelet has killed it.
import { isDeepStrictEqual } from 'node:util'
import type { Context } from '../decision/context.js'
import { waiting, type Verdict } from '../decision/verdict.js'
import { lastCrashOf } from '../diagnosis/crash.js'
import { probeFailure, probeTimes } from '../diagnosis/probe.js'
import { mayQuoteOutputOf } from '../diagnosis/read-secrets.js'
import { eventsOf, lastSeenAt, mayBeIncomplete, ofContainer } from '../kube/events.js'
import type { Container, Event, Pod, Probe } from '../kube/kinds.js'
import { conditionOf } from '../kube/object.js'
import type { PodContainer } from '../kube/pods.js'
import { attempt, isPermanent } from '../kube/result.js'
import { portOfProbe } from '../kube/services.js'
import { MINUTE, parseTimestamp, SECOND } from '../text/duration.js'
import { quotedOutput } from '../text/printable.js'
import { joinMessage } from '../text/words.js'

/** A probe whose first result comes later than this is not waited for. */
const LONGEST_WAIT = MINUTE
/** Timestamps are rounded down, and an event takes a moment to arrive. */
const SLACK = 2 * SECOND

/**
 * Returns `waiting` if a running container fails its liveness probe, or if the probe has yet to show that it passes.
 * Otherwise it returns undefined. Each failure leaves an event, so a healthy container normally waits only for the
 * first result.
 */
export function checkLiveness(pod: Pod, container: PodContainer, context: Context): Verdict | undefined {
  const { snapshot, now, settings } = context
  const { role, spec, status } = container
  const startedAt = parseTimestamp(status?.state?.running?.startedAt)
  if (!spec.livenessProbe || !startedAt) return undefined
  const { interval, firstResult, latestKill } = probeTimes(spec.livenessProbe)
  const readyAt = parseTimestamp(conditionOf(pod, 'Ready')?.lastTransitionTime) ?? 0
  // The liveness probe begins once the startup probe has passed, which is no later than the pod became ready.
  const age = now - Math.max(startedAt, spec.startupProbe ? readyAt - (firstResult - interval) : 0) - SLACK
  // Waiting for the probe must not make a healthy release time out.
  const longest = Math.min(LONGEST_WAIT, settings.timeout / 2)
  const killedBy = latestKill + (pod.spec?.terminationGracePeriodSeconds ?? 30) * SECOND
  const name = `${role} ${spec.name}`

  const events = attempt(() => eventsOf(snapshot, pod))
  const ofThisRun = ofContainer(events.ok ? events.value : [], spec.name).filter(
    (event) => lastSeenAt(event) >= startedAt,
  )
  const failure = probeFailure(ofThisRun, 'liveness')
  const isFailing = failure && now - lastSeenAt(failure) < interval + SLACK && !isSuperseded(failure, spec, readyAt)
  if (isFailing || ofThisRun.some((event) => event.reason === 'Killing' && isAfterProbe(event, startedAt))) {
    const output = mayQuoteOutputOf(snapshot, pod) && quotedOutput(failure?.message)
    return waiting(joinMessage(`${name} fails its liveness probe`, output), 'liveness-probe-failed')
  }
  if (age > killedBy) return undefined
  if (!events.ok && !isPermanent(events.problem)) {
    return waiting(joinMessage(`${name} has a liveness probe, whose events could not be read`, events.problem.message))
  }

  const wasKilled = lastCrashOf(pod, container, context)?.code === 'liveness-probe-failed'
  if (!wasKilled && (spec.readinessProbe || firstResult > longest)) return undefined
  const isSilenceProof = events.ok && !mayBeIncomplete(events.value)
  const provenAt = isSilenceProof ? firstResult : wasKilled ? killedBy : Math.min(killedBy, longest)
  const doubt = wasKilled
    ? 'was killed for failing its liveness probe, which'
    : 'has no readiness probe, and its liveness probe'
  return age < provenAt ? waiting(`${name} ${doubt} has yet to report`) : undefined
}

/** Whether a Killing event may be due to the probe. The kubelet also stops a container whose definition has changed. */
const isAfterProbe = (killing: Event, startedAt: number): boolean =>
  lastSeenAt(killing) > startedAt && !killing.message?.includes('definition changed')

/**
 * Whether the readiness probe has since passed where the liveness probe failed. An application fails both while it
 * starts, so such a failure is over.
 */
function isSuperseded(failure: Event, container: Container, readyAt: number): boolean {
  const { readinessProbe, livenessProbe } = container
  if (!readinessProbe || !livenessProbe || lastSeenAt(failure) > readyAt) return false
  const port = portOfProbe(container, livenessProbe)
  const wasClosed = port !== undefined && failure.message?.includes('connection refused') === true
  return (
    isDeepStrictEqual(actionOf(readinessProbe), actionOf(livenessProbe)) ||
    (wasClosed && port === portOfProbe(container, readinessProbe))
  )
}

const actionOf = ({ exec, httpGet, tcpSocket, grpc }: Probe) => ({ exec, httpGet, tcpSocket, grpc })
