import { runDurationOf } from '../diagnosis/crash.js'
import { waiting, type Verdict } from '../health/verdict.js'
import type { Pod } from '../kube/kinds.js'
import type { KubeObject } from '../kube/object.js'
import { containersOf, isPodReady, type PodContainer } from '../kube/pods.js'
import { formatDuration, MINUTE, parseTimestamp, SECOND } from '../text/duration.js'
import { checkLiveness } from './liveness.js'
import type { WaitContext } from './policy.js'

/** Five seconds, and one more because a start time is rounded down. */
const MIN_UPTIME = 6 * SECOND

/**
 * Why a workload that its controller calls ready is not to be trusted yet. A controller's counts lag behind its pods,
 * and a container without a readiness probe is "ready" from its start until it exits.
 */
export function checkPods(workload: KubeObject, pods: Pod[], context: WaitContext): Verdict | undefined {
  const { now, policy } = context
  if (!pods.length) return workload.kind === 'Pod' ? undefined : waiting('has no running pod')
  const unready = pods.find((pod) => !isPodReady(pod))
  if (unready) return waiting(`pod ${unready.metadata.name} is not ready`)

  // Without a wait a duration cannot be timed, and asking for one must not weaken the check.
  const byUptime = policy.stableFor === 'auto' || (!policy.waits && policy.stableFor > 0)
  const young = byUptime
    ? pods.flatMap(containersOf).find((container) => isTooYoung(container, now, policy.waits))
    : undefined
  if (young) return waiting(`${young.role} ${young.spec.name} has no readiness probe and has only just started`)
  if (!byUptime || !policy.waits) return undefined
  return pods
    .flatMap((pod) => containersOf(pod).map((container) => checkLiveness(pod, container, context)))
    .find(Boolean)
}

function isTooYoung({ role, spec, status }: PodContainer, now: number, waits: boolean): boolean {
  if (role === 'init container' || spec.readinessProbe || !status?.state?.running) return false
  const ranFor = now - (parseTimestamp(status.state.running.startedAt) ?? 0)
  const crash = status.lastState?.terminated
  // A container that crashed soon after its start has to run for longer than it did then.
  if (crash && runDurationOf(crash) < MINUTE) return ranFor < runDurationOf(crash) + MIN_UPTIME
  return waits && ranFor < MIN_UPTIME
}

/** For an explicit `stable-for`. A restart or a new pod between two evaluations starts the clock again. */
export function checkStableFor(
  key: string,
  pods: Pod[],
  verdict: Verdict,
  { now, observations, policy }: WaitContext,
): Verdict | undefined {
  if (policy.stableFor === 'auto' || !policy.waits) return undefined
  const runs = pods
    .map((pod) => [pod.metadata.uid, ...containersOf(pod).map(({ status }) => status?.restartCount)].join())
    .sort()
  const held = now - observations.since(`ready ${key} ${runs.join()}`, now)
  return held < policy.stableFor
    ? waiting(`${verdict.reason}, for ${formatDuration(held)} of the ${formatDuration(policy.stableFor)} asked`)
    : undefined
}
