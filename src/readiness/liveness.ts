// Without a readiness probe, a container whose liveness probe fails is "ready" until the kubelet has killed it.
import { secretsOf } from '../diagnosis/logs.js'
import { probeFailure, probeTimes } from '../diagnosis/probe.js'
import { waiting, type Verdict } from '../health/verdict.js'
import { eventsOf, lastSeenAt, mayBeIncomplete, ofContainer } from '../kube/events.js'
import type { Pod } from '../kube/kinds.js'
import { conditionOf } from '../kube/object.js'
import type { PodContainer } from '../kube/pods.js'
import { MINUTE, parseTimestamp, SECOND } from '../text/duration.js'
import { quotedOutput } from '../text/printable.js'
import { joinMessage } from '../text/words.js'
import type { WaitContext } from './policy.js'

/** A probe whose first result comes later than this is not waited for. */
const LONGEST_WAIT = MINUTE
/** Timestamps are rounded down, and an event takes a moment to arrive. */
const SLACK = 2 * SECOND

/** A probe that fails leaves an event each time, so a healthy container has to wait only for the first result. */
export function checkLiveness(
  pod: Pod,
  { role, spec, status }: PodContainer,
  { snapshot, now, policy }: WaitContext,
): Verdict | undefined {
  const startedAt = parseTimestamp(status?.state?.running?.startedAt)
  if (spec.readinessProbe || !spec.livenessProbe || !startedAt) return undefined
  const { interval, firstResult, latestKill } = probeTimes(spec.livenessProbe)
  // It begins only once the startup probe has passed, which is when the pod became ready.
  const readyAt = spec.startupProbe && parseTimestamp(conditionOf(pod, 'Ready')?.lastTransitionTime)
  const age = now - Math.max(startedAt, (readyAt ?? 0) - (firstResult - interval)) - SLACK
  // A healthy release must not run into its timeout for this.
  const longest = Math.min(LONGEST_WAIT, (policy.timeout ?? Infinity) / 2)
  const stopping = (pod.spec?.terminationGracePeriodSeconds ?? 30) * SECOND
  if (firstResult > longest || age > latestKill + stopping) return undefined

  const name = `${role} ${spec.name}`
  const unproven = waiting(`${name} has no readiness probe, and its liveness probe has yet to report`)
  if (age < firstResult) return unproven
  const events = eventsOf(snapshot, pod)
  const withoutEvents = age < Math.min(latestKill + stopping, longest) ? unproven : undefined
  if (!events.ok) return withoutEvents
  const ofThisRun = ofContainer(events.value, spec.name).filter((event) => lastSeenAt(event) >= startedAt)
  const failure = probeFailure(ofThisRun, 'liveness')
  const isFailing = failure && now - lastSeenAt(failure) < interval + SLACK
  const isBeingKilled = ofThisRun.some((event) => event.reason === 'Killing' && lastSeenAt(event) > startedAt)
  if (!isFailing && !isBeingKilled) return mayBeIncomplete(events.value) ? withoutEvents : undefined
  return {
    ...waiting(
      joinMessage(`${name} fails its liveness probe`, secretsOf(snapshot, pod).ok && quotedOutput(failure?.message)),
    ),
    code: 'liveness-probe-failed',
  }
}
