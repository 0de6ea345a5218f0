import { isPresent } from '../kube/collections.js'
import { eventsOf, isWarning } from '../kube/events.js'
import type { Event, Pod } from '../kube/kinds.js'
import { conditionOf, createdAt, isTerminating } from '../kube/object.js'
import { containersOf, isPodReady, type PodContainer } from '../kube/pods.js'
import { bestEffort } from '../kube/result.js'
import { SECOND } from '../text/duration.js'
import { quoted } from '../text/printable.js'
import { joinMessage } from '../text/words.js'
import type { Cause, DiagnosisContext } from './cause.js'
import { configurationCause } from './configuration.js'
import { crashCause } from './crash.js'
import { imageCause } from './image.js'
import { probeCause } from './probe.js'
import { mountCause, unboundClaim } from './storage.js'

const YOUNG = 15 * SECOND

/** Why one pod is not up. Empty if nothing is wrong with it. */
export function podCauses(pod: Pod, context: DiagnosisContext): Cause[] {
  const untroubled = isPodReady(pod) && containersOf(pod).every(({ status }) => !status?.restartCount)
  if (untroubled || isTerminating(pod) || pod.status?.phase === 'Succeeded') return []
  return causesOf(pod, context).map((cause) => ({ ...cause, pods: [pod] }))
}

function causesOf(pod: Pod, context: DiagnosisContext): Cause[] {
  const { phase, reason, message } = pod.status ?? {}
  // Evicted, or turned away by its node.
  if (phase === 'Failed' && reason) {
    return [
      {
        key: reason,
        stage: 'running',
        severity: 'transient',
        anchors: ['resources:'],
        message: joinMessage(`its pod was stopped (${reason})`, quoted(message)),
      },
    ]
  }
  if (!pod.spec?.nodeName) return [schedulingCause(pod, context)]

  const events = needsEvents(pod, context) ? (bestEffort(eventsOf(context.snapshot, pod)) ?? []) : []
  const causes = containersOf(pod)
    .map((container) => containerCause(pod, container, events, context))
    .filter(isPresent)
  if (causes.length || isPodReady(pod)) return causes
  return [stalledCause(pod, events, context)]
}

/** A new pod that is simply starting has nothing useful in its events, so most waits need not fetch any. */
function needsEvents(pod: Pod, { now, confirming, podsMayVanish }: DiagnosisContext): boolean {
  const isTroubled = ({ status }: PodContainer) =>
    Boolean(status?.restartCount || status?.state?.terminated?.exitCode || status?.state?.waiting?.message)
  return confirming || podsMayVanish || now - createdAt(pod) > YOUNG || containersOf(pod).some(isTroubled)
}

function containerCause(
  pod: Pod,
  container: PodContainer,
  podEvents: Event[],
  { snapshot, now }: DiagnosisContext,
): Cause | undefined {
  const { name } = container.spec
  const events = podEvents.filter(({ involvedObject }) => involvedObject.fieldPath?.endsWith(`{${name}}`) ?? true)
  const cause =
    imageCause(container, events) ??
    configurationCause(snapshot, pod, container, events) ??
    crashCause(pod, container, events, now) ??
    probeCause(container, events)
  return cause && { ...cause, container: name }
}

function schedulingCause(pod: Pod, { snapshot }: DiagnosisContext): Cause {
  const scheduled = conditionOf(pod, 'PodScheduled')
  const said = scheduled?.message?.replace(/\.? (no new claims to deallocate, )?preemption: .*/s, '')
  // A claim that waits for its first consumer is unbound because the pod has no node, not the other way round.
  const claim = !said || /volume|claim/i.test(said) ? unboundClaim(snapshot, pod) : undefined
  if (claim) return claim
  if (scheduled?.status !== 'False') {
    return {
      key: 'starting',
      stage: 'starting',
      severity: 'transient',
      message: 'its pod is Pending, and has no node yet',
    }
  }
  const shownAs = scheduled.reason === 'SchedulingGated' ? scheduled.reason : 'FailedScheduling'
  const advice = /Insufficient/.test(said ?? '')
    ? { anchors: ['requests:', 'resources:'], fix: 'Lower resources.requests, or add a node with room for them.' }
    : { anchors: ['nodeSelector', 'affinity', 'tolerations'] }
  return {
    key: 'scheduling',
    stage: 'scheduling',
    severity: 'transient',
    ...advice,
    message: joinMessage(`its pod is Pending and cannot be scheduled (${shownAs})`, quoted(said) ?? scheduled.reason),
  }
}

/** For a pod on a node whose containers give no reason. */
function stalledCause(pod: Pod, events: Event[], { snapshot }: DiagnosisContext): Cause {
  const started = containersOf(pod).some(({ status }) => status?.state && !status.state.waiting)
  if (started) {
    const ready = conditionOf(pod, 'Ready')
    const stage = ready?.reason === 'ReadinessGatesNotReady' ? 'probing' : 'starting'
    return {
      key: 'starting',
      stage,
      severity: 'transient',
      anchors: ['readinessGates'],
      message: joinMessage('its pod is not ready', quoted(ready?.message)),
    }
  }
  const mount = mountCause(snapshot, pod, events)
  if (mount) return mount
  const newest = events.find((event) =>
    isWarning(event) ? event.reason !== 'FailedScheduling' : event.reason === 'Pulling',
  )
  const stage = newest && isWarning(newest) ? 'scheduling' : 'starting'
  return {
    key: 'starting',
    stage,
    severity: 'transient',
    message: joinMessage('its pod is being created (ContainerCreating)', quoted(newest?.message)),
  }
}
