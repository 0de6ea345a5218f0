// The kubelet pulls without a Secret of `imagePullSecrets` that is not there, and reports only the registry's refusal.
import type { Cause } from '../decision/cause.js'
import { lastSeenAt } from '../kube/events.js'
import { Secret, type Event, type Pod } from '../kube/kinds.js'
import { createdAt, namespaceOf } from '../kube/object.js'
import type { Snapshot } from '../kube/snapshot.js'

/**
 * Refines a denied pull: it names a missing Secret of `imagePullSecrets`, or makes the cause transient if one was
 * created after the refusal. `events` are the container's, newest first.
 */
export function explainPullSecrets(cause: Cause, pod: Pod, events: Event[], snapshot: Snapshot): Cause {
  if (cause.code !== 'image-pull-denied') return cause
  const secrets = (pod.spec?.imagePullSecrets ?? []).flatMap(({ name }) => {
    const found = name ? snapshot.get(Secret, namespaceOf(pod), name) : undefined
    return name && found?.ok ? { name, live: found.value } : []
  })
  const refusal = events.find(({ message }) => message?.startsWith('Failed to pull image'))
  const isUntried = secrets.some(({ live }) => live && refusal && createdAt(live) >= lastSeenAt(refusal))
  if (isUntried) return { ...cause, severity: 'transient' }
  const missing = secrets.find(({ live }) => !live)?.name
  if (!missing) return cause
  return {
    ...cause,
    missingObject: missing,
    message: `${cause.message}; Secret "${missing}" of its imagePullSecrets not found`,
    fix: `Create Secret ${missing} in namespace ${namespaceOf(pod)}, or correct its name.`,
  }
}
