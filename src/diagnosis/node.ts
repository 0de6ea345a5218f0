import { because, type Cause } from '../decision/cause.js'
import { Node, type Event, type Pod } from '../kube/kinds.js'
import { conditionOf } from '../kube/object.js'
import { containersOf } from '../kube/pods.js'
import type { Snapshot } from '../kube/snapshot.js'
import { quoted } from '../text/printable.js'
import { joinMessage, shellLine } from '../text/words.js'

/**
 * Whether the node controller has marked the pod as not ready, over the head of a kubelet that is silent.
 * See MarkPodsNotReady in https://github.com/kubernetes/kubernetes/blob/v1.34.0/pkg/controller/util/node/controller_utils.go
 */
export const wasMarkedNotReady = (pod: Pod): boolean =>
  conditionOf(pod, 'Ready')?.status === 'False' &&
  !conditionOf(pod, 'Ready')?.reason &&
  containersOf(pod).every(({ status }) => status?.ready)

/**
 * Returns a cause if the pod's node is down or gone, which makes the pod's own status stale. `events` are the pod's,
 * newest first.
 */
export function nodeCause(snapshot: Snapshot, pod: Pod, events: Event[]): Cause | undefined {
  const name = pod.spec?.nodeName ?? ''
  const node = snapshot.get(Node, '', name)
  const ready = node.ok && node.value ? conditionOf(node.value, 'Ready') : undefined
  if (node.ok && !node.value && pod.status?.containerStatuses && !wasMarkedNotReady(pod)) return undefined
  // A Role cannot grant access to nodes, so without it the pod's events and conditions decide.
  const isDown = node.ok ? ready?.status !== 'True' : events[0]?.reason === 'NodeNotReady' || wasMarkedNotReady(pod)
  if (!isDown) return undefined
  return because(
    'node-not-ready',
    joinMessage(
      `its node ${name} ${node.ok && !node.value ? 'does not exist' : 'is not ready (NodeNotReady)'}`,
      quoted(ready?.message),
    ),
    {
      key: `node ${name}`,
      excuse: `node ${name} is down, which is no fault of the revision`,
      fix: `Start from the node's conditions: ${shellLine('kubectl', 'describe', 'node', name)}`,
    },
  )
}
