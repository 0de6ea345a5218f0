import { durationOf, type Context } from '../decision/context.js'
import { waiting, type Verdict } from '../decision/verdict.js'
import type { Pod } from '../kube/kinds.js'
import type { KubeObject } from '../kube/object.js'
import { containersOf, isPodReady, type PodContainer } from '../kube/pods.js'
import { formatDuration } from '../text/duration.js'
import { checkLiveness } from './liveness.js'
import { checkReplaced } from './replaced-container.js'
import { checkUptime } from './uptime.js'

/**
 * Why a workload is not to be trusted yet, even if its controller calls it ready. A controller's counts lag behind its
 * pods, and a pod's status behind its containers.
 */
export function checkPods(workload: KubeObject, pods: Pod[], context: Context): Verdict | undefined {
  const { stableFor, waits } = context.settings
  if (!pods.length) return workload.kind === 'Pod' ? undefined : waiting('has no running pod')
  // Without a wait a duration cannot be timed, and asking for one must not weaken the check.
  const byUptime = stableFor === 'auto' || (!waits && stableFor > 0)
  const young = byUptime ? pods.map((pod) => checkUptime(pod, context)).find(Boolean) : undefined
  const ofContainers = (check: (pod: Pod, container: PodContainer, context: Context) => Verdict | undefined) =>
    pods.flatMap((pod) => containersOf(pod).map((container) => check(pod, container, context))).find(Boolean)
  // This is checked before the pods are ready, so that their events are at hand by the time the last one is.
  const dying = byUptime && waits ? ofContainers(checkLiveness) : undefined

  const unready = pods.find((pod) => !isPodReady(pod))
  if (unready) return waiting(`pod ${unready.metadata.name} is not ready`)
  return (workload.kind === 'Pod' ? ofContainers(checkReplaced) : undefined) ?? young ?? dying
}

/**
 * Returns `waiting` until the object has been ready for an explicit `stable-for`. A restart or a new pod between two
 * evaluations starts the clock again.
 */
export function checkStableFor(key: string, pods: Pod[], verdict: Verdict, context: Context): Verdict | undefined {
  const { settings } = context
  if (settings.stableFor === 'auto' || !settings.waits) return undefined
  const runs = pods
    .map((pod) => [pod.metadata.uid, ...containersOf(pod).map(({ status }) => status?.restartCount)].join())
    .sort()
  const held = durationOf(`ready ${key} ${runs.join()}`, context)
  return held < settings.stableFor
    ? waiting(`${verdict.reason}, for ${formatDuration(held)} of the ${formatDuration(settings.stableFor)} asked`)
    : undefined
}
