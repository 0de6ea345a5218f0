import { lengthOf } from '../diagnosis/crash.js'
import { waiting, type Verdict } from '../health/verdict.js'
import type { Pod } from '../kube/kinds.js'
import type { KubeObject } from '../kube/object.js'
import { containersOf, isPodReady, type PodContainer } from '../kube/pods.js'
import { formatDuration, MINUTE, SECOND, timeOf } from '../text/duration.js'
import type { Bench } from './policy.js'

/** Five seconds, and one more because a start time is rounded down. */
const PROBATION = 6 * SECOND

/**
 * Why a workload that its controller calls ready is not to be trusted yet. A controller's counts trail its pods, and a
 * container without a readiness probe is "ready" from its first instant until it dies.
 */
export function doubtAbout(workload: KubeObject, pods: Pod[], { now, policy }: Bench): Verdict | undefined {
  if (!pods.length) return workload.kind === 'Pod' ? undefined : waiting('has no running pod')
  const unready = pods.find((pod) => !isPodReady(pod))
  if (unready) return waiting(`pod ${unready.metadata.name} is not ready`)

  const unproven =
    policy.stableFor === 'auto'
      ? pods.flatMap(containersOf).find((container) => isUnproven(container, now, policy.patient))
      : undefined
  return unproven && waiting(`${unproven.role} ${unproven.spec.name} has no readiness probe and has only just started`)
}

function isUnproven({ role, spec, status }: PodContainer, now: number, patient: boolean): boolean {
  if (role === 'init container' || spec.readinessProbe || !status?.state?.running) return false
  const ranFor = now - (timeOf(status.state.running.startedAt) ?? 0)
  const crash = status.lastState?.terminated
  // One that died young has to outlive its last run.
  if (crash && lengthOf(crash) < MINUTE) return ranFor < lengthOf(crash) + PROBATION
  return patient && ranFor < PROBATION
}

/** For an explicit `stable-for`. A restart or a new pod between two looks starts the clock again. */
export function notStableYet(
  key: string,
  pods: Pod[],
  verdict: Verdict,
  { now, memory, policy }: Bench,
): Verdict | undefined {
  if (policy.stableFor === 'auto' || !policy.patient) return undefined
  const runs = pods
    .map((pod) => [pod.metadata.uid, ...containersOf(pod).map(({ status }) => status?.restartCount)].join())
    .sort()
  const held = now - memory.since(`ready ${key} ${runs.join()}`, now)
  return held < policy.stableFor
    ? waiting(`${verdict.reason}, for ${formatDuration(held)} of the ${formatDuration(policy.stableFor)} asked`)
    : undefined
}
