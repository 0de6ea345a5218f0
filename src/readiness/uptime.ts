// A container without a readiness probe is "ready" from its start until its node reports that it has ended.
import type { Context } from '../decision/context.js'
import { waiting, type Verdict } from '../decision/verdict.js'
import { runDurationOf } from '../diagnosis/crash.js'
import type { Pod } from '../kube/kinds.js'
import { writtenAt } from '../kube/object.js'
import { containersOf, type PodContainer } from '../kube/pods.js'
import { MINUTE, parseTimestamp, SECOND } from '../text/duration.js'

const UPTIME = 5 * SECOND
/** Timestamps are rounded down. */
const ROUNDING = SECOND
/**
 * A node takes longer to report an exit than a start, because its runtime tidies up first. See docs/measurements.md.
 */
const EXIT_DELAY_FACTOR = 3
const LONGEST_EXIT_DELAY = 25 * SECOND

/**
 * Returns `waiting` if a container without a readiness probe has not run long enough to be trusted. Call it in every
 * evaluation, because it measures how late the node reports each start.
 */
export function checkUptime(pod: Pod, context: Context): Verdict | undefined {
  const { now, observations } = context
  const watchedSince = observations.since(`pod ${pod.metadata.uid}`, now)
  const [young] = containersOf(pod).filter((container) => isTooYoung(pod, container, watchedSince, context))
  return young && waiting(`${young.role} ${young.spec.name} has no readiness probe and has only just started`)
}

function isTooYoung(pod: Pod, { role, spec, status }: PodContainer, watchedSince: number, context: Context): boolean {
  const { now, observations, settings } = context
  const startedAt = parseTimestamp(status?.state?.running?.startedAt)
  if (role === 'init container' || spec.readinessProbe || !startedAt) return false
  const seenAt = observations.since(`running ${pod.metadata.uid} ${spec.name} ${startedAt}`, now)
  const reportedAt = seenAt > watchedSince ? seenAt : Math.min(seenAt, startStoredAt(pod) ?? startedAt)
  // Allowing for a slow node must not make a healthy release time out.
  const longest = settings.waits ? Math.min(LONGEST_EXIT_DELAY, settings.timeout / 4) : 0
  const exitDelay = Math.max(ROUNDING, Math.min(EXIT_DELAY_FACTOR * (reportedAt - startedAt), longest))
  const provenFor = now - startedAt - exitDelay

  const crash = status?.lastState?.terminated
  // A container that crashed soon after its start has to run for longer than it did then.
  if (crash && runDurationOf(crash) < MINUTE) return provenFor < runDurationOf(crash) + UPTIME
  return settings.waits && provenFor < UPTIME
}

/** The last change of a pod's status is the start of a container, unless a probe or a gate has made it ready since. */
function startStoredAt(pod: Pod): number | undefined {
  if (
    pod.spec?.readinessGates?.length ||
    containersOf(pod).some(({ spec }) => spec.readinessProbe ?? spec.startupProbe)
  ) {
    return undefined
  }
  const storedAt = writtenAt(pod, ({ subresource }) => subresource === 'status')
  return storedAt && storedAt + ROUNDING
}
