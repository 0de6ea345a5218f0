import { because, type Cause } from '../decision/cause.js'
import { stringAt } from '../kube/json.js'
import { Pod } from '../kube/kinds.js'
import { kubectl, namespaceOf, refOf, type KubeObject } from '../kube/object.js'
import { controllerOf, isOfDeployment, selectorLabels } from '../kube/pods.js'
import { bestEffort } from '../kube/result.js'
import { parseTimestamp, SECOND } from '../text/duration.js'
import { joinMessage, listUpTo } from '../text/words.js'
import type { DiagnosisContext } from './context.js'
import { nodeCause } from './node.js'

/** A pod's deletion timestamp is the end of its grace period, after which a kubelet needs a moment. */
const OVERDUE = 15 * SECOND

/** These controllers make no new pod until the old one is gone. */
const waitsForOldPods = (workload: KubeObject): boolean =>
  ['StatefulSet', 'DaemonSet'].includes(workload.kind) || stringAt(workload, 'spec', 'strategy', 'type') === 'Recreate'

/**
 * Returns a cause if an old pod is still Terminating after its grace period, and its controller waits for it. The cause
 * has an excuse, because the pod would hold up a rollback too.
 */
export function terminatingPodCause(workload: KubeObject, { snapshot, now }: DiagnosisContext): Cause | undefined {
  if (!waitsForOldPods(workload)) return undefined
  const { name, uid } = workload.metadata
  const isOwn = (pod: Pod) => controllerOf(pod)?.uid === uid || isOfDeployment(pod, name)
  const pods = snapshot.list(Pod, namespaceOf(workload), selectorLabels(workload))
  const pod = bestEffort(pods)?.find(
    (each) => now - (parseTimestamp(each.metadata.deletionTimestamp) ?? now) > OVERDUE && isOwn(each),
  )
  if (!pod) return undefined

  const stuck = `pod ${pod.metadata.name} is still Terminating, and is not replaced until it is gone`
  const onNode = pod.spec?.nodeName ? nodeCause(snapshot, pod, []) : undefined
  if (onNode) return { ...onNode, pods: [pod], message: joinMessage(stuck, onNode.message) }
  const finalizers = listUpTo(pod.metadata.finalizers ?? [])
  return because(
    finalizers ? 'finalizer-pending' : 'object-terminating',
    joinMessage(stuck, finalizers && `it waits for the finalizer ${finalizers}`),
    {
      key: 'terminating pod',
      pods: [pod],
      excuse: `pod ${pod.metadata.name} of an earlier revision has not gone, and would hold up a rollback too`,
      fix: `See what holds it up: ${kubectl('describe', refOf(pod))}`,
      place: 'creation',
    },
  )
}
