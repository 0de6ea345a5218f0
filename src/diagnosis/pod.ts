import { because, type Cause } from '../decision/cause.js'
import { describeCondition } from '../decision/verdict.js'
import { isPresent } from '../kube/collections.js'
import { eventsOf, isWarning, ofContainer } from '../kube/events.js'
import type { Event, Pod } from '../kube/kinds.js'
import { conditionOf, createdAt, isTerminating, trueConditionOf } from '../kube/object.js'
import { containersOf, isPodReady, type PodContainer } from '../kube/pods.js'
import { bestEffort } from '../kube/result.js'
import { SECOND } from '../text/duration.js'
import { quoted } from '../text/printable.js'
import { joinMessage } from '../text/words.js'
import { configurationCause } from './configuration.js'
import type { DiagnosisContext } from './context.js'
import { crashCause } from './crash.js'
import { imageCause } from './image.js'
import { nodeCause, wasMarkedNotReady } from './node.js'
import { probeCause } from './probe.js'
import { explainPullSecrets } from './pull-secrets.js'
import { shortenRuntimeError } from './runtime-error.js'
import { memoryUnitCause } from './start.js'
import { mountCause, unboundClaim } from './storage.js'
import { stoppedAtDeadline } from './unfinished.js'

const YOUNG = 15 * SECOND

/** Why one pod is not up. Empty if nothing is wrong with it. */
export function podCauses(pod: Pod, context: DiagnosisContext): Cause[] {
  const untroubled = isPodReady(pod) && containersOf(pod).every(({ status }) => !status?.restartCount)
  if (untroubled || isTerminating(pod) || pod.status?.phase === 'Succeeded') return []
  return causesOf(pod, context).map((cause) => ({ ...cause, pods: [pod] }))
}

function causesOf(pod: Pod, context: DiagnosisContext): Cause[] {
  const { phase, reason, message } = pod.status ?? {}
  if (phase === 'Failed' && reason === 'DeadlineExceeded' && pod.spec?.activeDeadlineSeconds) {
    const cutOff = containersOf(pod).find(
      ({ role, status }) => role !== 'sidecar' && status?.state?.terminated?.exitCode,
    )
    if (cutOff) {
      return [
        { ...stoppedAtDeadline(pod, cutOff.spec.name, pod.spec.activeDeadlineSeconds * SECOND), code: 'pod-stopped' },
      ]
    }
  }
  // The pod was evicted, or its node refused to admit it.
  if (phase === 'Failed' && reason) {
    return [
      because('pod-stopped', joinMessage(`its pod was stopped (${reason})`, quoted(message)), {
        key: reason,
        anchors: ['resources:'],
      }),
    ]
  }
  if (!pod.spec?.nodeName) return [schedulingCause(pod, context)]

  const events = needsEvents(pod, context) ? (bestEffort(() => eventsOf(context.snapshot, pod)) ?? []) : []
  const causes = containersOf(pod)
    .map((container) => containerCause(pod, container, events, context))
    .filter(isPresent)
  if (isPodReady(pod) || causes.some(({ place }) => place === 'configuration' || place === 'running')) return causes
  const onNode = suspectsNode(pod, events, context) ? nodeCause(context.snapshot, pod, events) : undefined
  if (onNode) return [onNode]
  return causes.length ? causes : [sidecarCause(pod) ?? stalledCause(pod, stillOpen(pod, events), context)]
}

/** Nodes are large and many, so one is read only on a hint, or for the report of a pod that has had time to start. */
function suspectsNode(pod: Pod, [newest]: Event[], { now, confirming }: DiagnosisContext): boolean {
  const isUnclaimed = !pod.status?.containerStatuses
  return (
    newest?.reason === 'NodeNotReady' ||
    wasMarkedNotReady(pod) ||
    ((confirming || isUnclaimed) && now - createdAt(pod) > YOUNG)
  )
}

/** The reasons of the events that mark progress in a pod's start. */
const PROGRESS = ['SuccessfulAttachVolume', 'Pulling', 'Pulled', 'Created', 'Started']

/** Drops the events from before the pod's latest progress, because nothing else marks a warning as resolved. */
function stillOpen(pod: Pod, events: Event[]): Event[] {
  const progress = events.findIndex(({ reason = '' }) => PROGRESS.includes(reason))
  const open = progress < 0 ? events : events.slice(0, progress + 1)
  // Its volumes are mounted and its sandbox is up, even if the events that say so were dropped.
  return trueConditionOf(pod, 'PodReadyToStartContainers')
    ? open.filter(({ reason = '' }) => !/Mount|Volume|SandBox/.test(reason))
    : open
}

/** A new pod that is simply starting has nothing useful in its events, so most waits need not fetch any. */
function needsEvents(pod: Pod, { now, confirming, deploy }: DiagnosisContext): boolean {
  const isTroubled = ({ status }: PodContainer) =>
    Boolean(status?.restartCount || status?.state?.terminated?.exitCode || status?.state?.waiting?.message)
  return confirming || deploy !== undefined || now - createdAt(pod) > YOUNG || containersOf(pod).some(isTroubled)
}

function containerCause(
  pod: Pod,
  container: PodContainer,
  podEvents: Event[],
  context: DiagnosisContext,
): Cause | undefined {
  const { snapshot } = context
  const { name } = container.spec
  const events = ofContainer(podEvents, name)
  const pull = imageCause(pod, container, events)
  const cause =
    (pull && explainPullSecrets(pull, pod, events, snapshot)) ??
    configurationCause(snapshot, pod, container, events) ??
    crashCause(pod, container, events, context) ??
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
    return because('pod-starting', 'its pod is Pending, and has no node yet')
  }
  const shownAs = scheduled.reason === 'SchedulingGated' ? scheduled.reason : 'FailedScheduling'
  const message = joinMessage(
    `its pod is Pending and cannot be scheduled (${shownAs})`,
    quoted(said) ?? scheduled.reason,
  )
  if (said?.includes('Insufficient')) {
    return because('insufficient-resources', message, {
      key: 'scheduling',
      anchors: ['requests:', 'resources:'],
      fix: 'Lower resources.requests, or add a node with room for them.',
    })
  }
  return because('pod-unschedulable', message, {
    key: 'scheduling',
    anchors: ['nodeSelector', 'affinity', 'tolerations'],
  })
}

/** Explains a pod that cannot complete, because one container keeps running after another has done its work. */
function sidecarCause(pod: Pod): Cause | undefined {
  const containers = containersOf(pod).filter(({ role }) => role === 'container')
  const done = containers.find(({ status }) => status?.state?.terminated?.exitCode === 0)?.spec.name
  const running = containers.find(({ status }) => status?.state?.running)?.spec.name
  if (!done || !running || !['Never', 'OnFailure'].includes(pod.spec?.restartPolicy ?? '')) return undefined
  return because(
    'job-held-by-sidecar',
    `container ${done} has completed, but container ${running} is still running, which keeps the pod from ending`,
    {
      container: running,
      excuse:
        done === containers[0]?.spec.name
          ? `pod ${pod.metadata.name} has done its work, and only container ${running} keeps it from ending`
          : undefined,
      fix: `If ${running} is a sidecar, make it an init container with restartPolicy: Always (Kubernetes 1.29), or have it exit when ${done} does.`,
    },
  )
}

/**
 * The kubelet only names a readiness gate that is closed. The gate's own condition says why, if its controller has set
 * one.
 */
function describeClosedGate(pod: Pod): string | undefined {
  const closed = (pod.spec?.readinessGates ?? [])
    .map(({ conditionType }) => conditionOf(pod, conditionType))
    .find((condition) => condition && condition.status !== 'True')
  return closed && joinMessage(`its pod waits for the readiness gate ${closed.type}`, describeCondition(closed))
}

/** Explains a scheduled pod that is not ready, when none of its containers gives a reason. */
function stalledCause(pod: Pod, events: Event[], { snapshot }: DiagnosisContext): Cause {
  const started = containersOf(pod).some(({ status }) => status?.state && !status.state.waiting)
  if (started) {
    const ready = conditionOf(pod, 'Ready')
    const message = joinMessage('its pod is not ready', quoted(ready?.message))
    return ready?.reason === 'ReadinessGatesNotReady'
      ? because('readiness-gate-not-ready', describeClosedGate(pod) ?? message, {
          key: 'starting',
          anchors: ['readinessGates'],
        })
      : because('pod-starting', message, { key: 'starting' })
  }
  const newest = events.find((event) =>
    isWarning(event) ? event.reason !== 'FailedScheduling' : event.reason === 'Pulling',
  )
  const hasFailed = newest !== undefined && isWarning(newest)
  const known = (hasFailed ? memoryUnitCause(pod) : undefined) ?? mountCause(snapshot, pod, events)
  if (known) return known
  const state = hasFailed
    ? `cannot be set up (ContainerCreating, ${newest.reason})`
    : 'is being created (ContainerCreating)'
  return because(
    hasFailed ? 'pod-setup-failed' : 'pod-starting',
    joinMessage(`its pod ${state}`, quoted(shortenRuntimeError(newest?.message))),
    { key: 'starting', place: hasFailed ? 'scheduling' : 'starting' },
  )
}
