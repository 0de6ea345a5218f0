import { firstSeenAt } from '../kube/events.js'
import type { Event, Pod } from '../kube/kinds.js'
import type { PodContainer } from '../kube/pods.js'
import type { Snapshot } from '../kube/snapshot.js'
import { quoted } from '../text/printable.js'
import { joinMessage } from '../text/words.js'
import type { Cause } from './cause.js'
import { environmentReferences, missingReference } from './references.js'

/**
 * Why the kubelet cannot create a container.
 * See https://github.com/kubernetes/kubernetes/blob/fbba6b47ad98/pkg/kubelet/kuberuntime/kuberuntime_container.go#L64-L70
 */
export function configurationCause(
  snapshot: Snapshot,
  pod: Pod,
  { role, spec, status }: PodContainer,
  events: Event[],
): Cause | undefined {
  const { reason, message = '' } = status?.state?.waiting ?? {}
  if (reason !== 'CreateContainerConfigError' && reason !== 'CreateContainerError') return undefined
  const cannotStart = `${role} ${spec.name} cannot start (${reason})`
  const reported = events.find((event) => event.message?.endsWith(message))
  const since = reported && firstSeenAt(reported)

  const missing = missingReference(snapshot, pod, environmentReferences(spec), true)
  if (missing.ok && missing.value) {
    return { ...missing.value, since, message: joinMessage(cannotStart, missing.value.message) }
  }
  // What it lacked has arrived, and the kubelet has yet to try again.
  const supplied = missing.ok && /not found|couldn't find key/.test(message) && reason === 'CreateContainerConfigError'
  return {
    key: `configuration ${spec.name}`,
    stage: 'configuration',
    severity: supplied || /timed out|deadline exceeded/.test(message) ? 'transient' : 'blocked',
    since,
    anchors: /runAsNonRoot/.test(message) ? ['runAsNonRoot', 'securityContext:'] : [],
    message: joinMessage(cannotStart, quoted(message)),
  }
}
