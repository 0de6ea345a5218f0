import type { Cause } from '../decision/cause.js'
import type { Context } from '../decision/context.js'
import { eventsOf, lastSeenAt, mayBeIncomplete, ofContainer } from '../kube/events.js'
import type { Container, ContainerStatus, Event, Pod } from '../kube/kinds.js'
import { writtenAt } from '../kube/object.js'
import { isFinished, type PodContainer } from '../kube/pods.js'
import { bestEffort } from '../kube/result.js'
import { MINUTE, parseTimestamp, SECOND } from '../text/duration.js'
import { quoted } from '../text/printable.js'
import { joinMessage, pluralize } from '../text/words.js'
import { probeFailure, probeTimes } from './probe.js'
import { shortenRuntimeError } from './runtime-error.js'
import { emptyMountAdvice, explainStart } from './start.js'

type Exit = NonNullable<NonNullable<ContainerStatus['state']>['terminated']>

/** How long a restarted container must outlast its crashed run before the crash stops being the explanation. */
const RECOVERY = 30 * SECOND
/** After a run of this length the kubelet forgets its back-off too. */
const LONG_RUN = 10 * MINUTE

const lastExitOf = ({ status }: PodContainer): Exit | undefined =>
  status?.state?.terminated ?? status?.lastState?.terminated

/**
 * Explains a container's last exit, such as an OOM kill, a failed probe or an error code. Returns undefined if the
 * container was meant to end, or has recovered since.
 */
export function crashCause(pod: Pod, container: PodContainer, events: Event[], context: Context): Cause | undefined {
  const { role, spec, status } = container
  const exit = lastExitOf(container)
  if (!status || !exit) return undefined
  const policy = pod.spec?.restartPolicy ?? 'Always'
  const meantToEnd = role === 'init container' || (role === 'container' && policy !== 'Always')
  if (exit.exitCode === 0 && meantToEnd) return undefined
  // A sidecar is stopped once the pod's work is over.
  if (role === 'sidecar' && isFinished(pod)) return undefined
  const runningFor = context.now - (parseTimestamp(status.state?.running?.startedAt) ?? context.now)
  if (runningFor > Math.min(runDurationOf(exit), LONG_RUN) + RECOVERY) return undefined
  const cause = causeOfExit(pod, container, events, context)
  // A readiness probe vouches for the new run, except against what the liveness probe tests.
  const isVouchedFor = status.state?.running && status.ready && spec.readinessProbe
  return isVouchedFor && cause?.code !== 'liveness-probe-failed' ? undefined : cause
}

/** When a container that is meant to keep running last ended, unless that was its node's doing. */
export function lastExitAt(container: PodContainer): number | undefined {
  const exit = lastExitOf(container)
  const isNodes = ['Unknown', 'ContainerStatusUnknown'].includes(exit?.reason ?? '')
  return container.role === 'init container' || isNodes ? undefined : parseTimestamp(exit?.finishedAt)
}

/** Explains a container's last exit, even if it is ready again. A plain exit with code 0 is no crash. */
export function lastCrashOf(pod: Pod, container: PodContainer, context: Context): Cause | undefined {
  if (!lastExitOf(container)) return undefined
  const { name } = container.spec
  const cause = causeOfExit(
    pod,
    container,
    ofContainer(bestEffort(() => eventsOf(context.snapshot, pod)) ?? [], name),
    context,
  )
  return cause && cause.code !== 'container-completed' ? { ...cause, pods: [pod], container: name } : undefined
}

function causeOfExit(
  pod: Pod,
  container: PodContainer,
  events: Event[],
  { snapshot, now }: Context,
): Cause | undefined {
  const { role, spec, status } = container
  const exit = lastExitOf(container)
  if (!status || !exit || wasResized(pod, spec, exit, events)) return undefined
  const { waiting, terminated } = status.state ?? {}
  const neverRan = NEVER_RAN.includes(exit.reason ?? '')
  const { what, ...explanation } = neverRan
    ? explainStart(pod, container, exit.message, snapshot)
    : explain(container, exit, events)
  return {
    key: `crash ${spec.name}`,
    place: 'running',
    severity: 'crashing',
    message: joinMessage(
      `${role} ${spec.name} ${what}${describeRestarts(status)}`,
      neverRan && quoted(shortenRuntimeError(exit.message)),
    ),
    crash: {
      restarts: status.restartCount,
      // A container that has been created for its next run waits without a reason.
      down: Boolean(terminated ?? waiting?.reason),
      startedAt: parseTimestamp(exit.startedAt) ?? parseTimestamp(exit.finishedAt) ?? now,
    },
    run: neverRan
      ? undefined
      : { previous: !terminated, id: `${exit.containerID ?? exit.finishedAt} ${!terminated}`, ended: true },
    ...(explanation.code === 'container-crashed' && { fix: emptyMountAdvice(pod, container, snapshot) }),
    ...explanation,
  }
}

/** From the second restart on the kubelet backs off, though the status says so only between two runs. */
function describeRestarts({ restartCount, state }: ContainerStatus): string {
  const backsOff = restartCount >= 2 || state?.waiting?.reason === 'CrashLoopBackOff'
  const facts = [backsOff && 'CrashLoopBackOff', restartCount && pluralize(restartCount, 'restart')].filter(Boolean)
  return facts.length ? ` (${facts.join(', ')})` : ''
}

const NEVER_RAN = ['StartError', 'ContainerCannotRun']

export const runDurationOf = ({ startedAt, finishedAt }: Exit): number => {
  const [start, finish] = [parseTimestamp(startedAt), parseTimestamp(finishedAt)]
  return start && finish ? finish - start : 0
}

/** Whether the exit code is that of SIGKILL or SIGTERM. */
const wasKilled = ({ exitCode }: Exit): boolean => exitCode === 137 || exitCode === 143

/**
 * Whether the kubelet stopped the container to resize it. The event may have been dropped, so the write to the `resize`
 * subresource in `managedFields` counts too.
 */
function wasResized(pod: Pod, { resizePolicy = [] }: Container, exit: Exit, events: Event[]): boolean {
  if (exit.reason === 'OOMKilled' || !(wasKilled(exit) || exit.exitCode === 0)) return false
  const [startedAt = 0, finishedAt = 0] = [exit.startedAt, exit.finishedAt].map(parseTimestamp)
  const isInThatRun = (time = -1) => time >= startedAt && time <= finishedAt + SECOND
  const isToldOf = (event: Event) =>
    event.message?.includes('resize requires restart') && isInThatRun(lastSeenAt(event))
  return (
    events.some(isToldOf) ||
    (resizePolicy.some(({ restartPolicy }) => restartPolicy === 'RestartContainer') &&
      isInThatRun(writtenAt(pod, ({ subresource }) => subresource === 'resize')))
  )
}

/**
 * The probe that could have failed often enough in that run. A liveness probe begins when the startup probe has passed.
 */
function probeThatFits({ startupProbe, livenessProbe }: Container, exit: Exit): 'startup' | 'liveness' | undefined {
  const ranFor = runDurationOf(exit)
  const [startup, liveness] = [startupProbe, livenessProbe].map((probe) => probe && probeTimes(probe))
  const outlastedStartup = !startup || ranFor > startup.latestKill + MINUTE || ranFor < startup.earliestKill
  if (!outlastedStartup) return 'startup'
  return liveness && ranFor >= liveness.earliestKill ? 'liveness' : undefined
}

/**
 * Guesses which probe had the container killed, from how long it ran. A server that handles SIGTERM exits with code 0,
 * which counts only if the timing fits and events may be missing.
 */
function likelyKiller(container: Container, exit: Exit, events: Event[]): string | undefined {
  const fits = probeThatFits(container, exit)
  if (wasKilled(exit)) return fits
  const probe = fits && container[`${fits}Probe`]
  const isInWindow = probe && runDurationOf(exit) <= probeTimes(probe).latestKill + 5 * SECOND
  return exit.exitCode === 0 && isInWindow && (!events.length || mayBeIncomplete(events)) ? fits : undefined
}

function explain(
  { spec, status }: PodContainer,
  exit: Exit,
  events: Event[],
): { what: string } & Pick<Cause, 'code' | 'fix' | 'anchors' | 'output'> {
  if (exit.reason === 'OOMKilled') {
    const limit = spec.resources?.limits?.memory
    return limit
      ? {
          code: 'container-oom-killed',
          what: `is OOMKilled at its memory limit of ${limit}`,
          anchors: ['memory:', 'resources:'],
          fix: 'Raise resources.limits.memory, or make it use less.',
        }
      : {
          code: 'container-oom-killed',
          what: 'is OOMKilled: it has no memory limit, so its node ran out',
          anchors: ['resources:'],
          fix: 'Set resources.requests.memory to what it needs, so that it gets a node with room for it.',
        }
  }
  const inThatRun = events.filter((event) => lastSeenAt(event) >= (parseTimestamp(exit.startedAt) ?? 0))
  // The kubelet drops a pod's events after a burst of 25, so a later kill of the same kind may have none.
  const telling = wasKilled(exit) || exit.exitCode === 0 ? events : inThatRun
  const hookFailure = telling.find(({ reason }) => reason === 'FailedPostStartHook')
  if (hookFailure ?? status?.state?.waiting?.reason?.startsWith('PostStartHookError')) {
    return {
      code: 'post-start-hook-failed',
      what: 'is killed because its postStart hook fails (FailedPostStartHook)',
      anchors: ['postStart', 'lifecycle:'],
      fix: 'Check what lifecycle.postStart runs. It starts together with the container, which may not be listening yet.',
      output:
        status?.state?.waiting?.reason === 'PostStartHookError' ? status.state.waiting.message : hookFailure?.message,
    }
  }
  // See computePodActions in https://github.com/kubernetes/kubernetes/blob/v1.34.0/pkg/kubelet/kuberuntime/kuberuntime_manager.go
  const killerIn = (some: Event[]) =>
    some
      .map(({ reason, message }) => reason === 'Killing' && /failed (liveness|startup) probe/.exec(message ?? '')?.[1])
      .find(Boolean)
  const named = killerIn(inThatRun)
  const killer = killerIn(telling) || likelyKiller(spec, exit, events)
  if (killer) {
    return {
      code: killer === 'startup' ? 'startup-probe-failed' : 'liveness-probe-failed',
      what: `is killed${named ? '' : ` with exit code ${exit.exitCode}, most likely`} for failing its ${killer} probe`,
      anchors: [`${killer}Probe`],
      fix: `Check what ${killer}Probe tests. If the container only needs longer to start, allow for that in a startupProbe.`,
      output: probeFailure(events, killer)?.message,
    }
  }
  const what =
    exit.exitCode === 0 ? 'exits with code 0, but is meant to keep running' : `exits with code ${exit.exitCode}`
  const code = exit.exitCode === 0 ? 'container-completed' : 'container-crashed'
  // With this policy the message is the log's tail, which is fetched anyway.
  return { code, what, output: spec.terminationMessagePolicy === 'FallbackToLogsOnError' ? undefined : exit.message }
}
