import { because, type Cause } from '../decision/cause.js'
import { firstSeenAt } from '../kube/events.js'
import type { Event, Pod } from '../kube/kinds.js'
import { environmentNeeds } from '../kube/needs.js'
import type { PodContainer } from '../kube/pods.js'
import { attempt } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import { quoted } from '../text/printable.js'
import { joinMessage } from '../text/words.js'
import { missingReference } from './references.js'
import { shortenRuntimeError } from './runtime-error.js'
import { explainStart } from './start.js'

/**
 * What the runtime refuses for good. Its other errors, such as "failed to reserve container name", pass by themselves.
 */
const REFUSED_BY_RUNTIME =
  /no command specified|no users found|unable to find (user|group)|no matching entries in|executable file|not a directory|seccomp|apparmor|invalid|relative path/i
/** The kubelet's own errors are lasting, except for these, which mean that it has yet to hear from the API server. */
const KUBELET_NOT_READY = /timed out|deadline exceeded|failed to sync|not yet been read|connection re/

const isLasting = (reason: string, message: string): boolean =>
  !KUBELET_NOT_READY.test(message) && (reason === 'CreateContainerConfigError' || REFUSED_BY_RUNTIME.test(message))

/**
 * Why the kubelet cannot create a container.
 * See https://github.com/kubernetes/kubernetes/blob/fbba6b47ad98/pkg/kubelet/kuberuntime/kuberuntime_container.go#L64-L70
 */
export function configurationCause(
  snapshot: Snapshot,
  pod: Pod,
  container: PodContainer,
  events: Event[],
): Cause | undefined {
  const { role, spec, status } = container
  const { reason, message = '' } = status?.state?.waiting ?? {}
  if (reason !== 'CreateContainerConfigError' && reason !== 'CreateContainerError') return undefined
  const cannotStart = `${role} ${spec.name} cannot start (${reason})`
  const reported = events.find((event) => event.message?.endsWith(message))
  const since = reported && firstSeenAt(reported)

  const missing = attempt(() => missingReference(snapshot, pod, environmentNeeds(spec), true))
  if (missing.ok && missing.value) {
    return { ...missing.value, since, message: joinMessage(cannotStart, missing.value.message) }
  }
  // The missing Secret or ConfigMap has arrived, and the kubelet has yet to try again.
  const supplied = missing.ok && /not found|couldn't find key/.test(message) && reason === 'CreateContainerConfigError'
  // CRI-O reports here what containerd reports as a start that failed.
  const start = message.startsWith('container create failed')
    ? explainStart(pod, container, message, snapshot)
    : undefined
  return because(
    'container-config-error',
    joinMessage(
      start ? `${role} ${spec.name} ${start.what} (${reason})` : cannotStart,
      quoted(shortenRuntimeError(message)),
    ),
    {
      key: `configuration ${spec.name}`,
      severity: !supplied && isLasting(reason, message) ? 'blocked' : 'transient',
      since,
      anchors: start?.anchors ?? (/runAsNonRoot/.test(message) ? ['runAsNonRoot', 'securityContext:'] : []),
      fix: start?.fix,
    },
  )
}
