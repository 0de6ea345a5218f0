import { failed, idle, ready, unknown, waiting, type HealthRule } from '../decision/verdict.js'
import { eventsOf } from '../kube/events.js'
import { Pod, StorageClass, type PersistentVolumeClaim } from '../kube/kinds.js'
import { createdAt, namespaceOf } from '../kube/object.js'
import { claimsOf, isActive } from '../kube/pods.js'
import { isForbidden, mapResult, ok, type Result } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'

export const judgeClaim: HealthRule<PersistentVolumeClaim> = (claim, { snapshot }) => {
  const phase = claim.status?.phase ?? 'Pending'
  if (phase === 'Bound') return ready('is bound')
  if (phase === 'Lost') return { ...failed('is Lost: its volume no longer exists'), code: 'pvc-lost' }

  const lazy = bindsOnFirstUse(snapshot, claim)
  if (!lazy.ok) return unknown(lazy.problem)
  if (!lazy.value) return waiting('is Pending, not bound to a volume')
  const pods = snapshot.list(Pod, namespaceOf(claim))
  if (!pods.ok) return unknown(pods.problem)
  const user = pods.value.find((pod) => isActive(pod) && claimsOf(pod).includes(claim.metadata.name))
  return user
    ? waiting(`is Pending, not bound to a volume, and pod ${user.metadata.name} needs it`)
    : idle('will be bound when a pod first uses it')
}

function bindsOnFirstUse(snapshot: Snapshot, claim: PersistentVolumeClaim): Result<boolean> {
  // A claim that names its volume is bound at once, whatever its class.
  if (claim.spec?.volumeName) return ok(false)
  const storageClass = classOf(snapshot, claim)
  if (!isForbidden(storageClass)) {
    return mapResult(storageClass, (found) => found?.volumeBindingMode === 'WaitForFirstConsumer')
  }
  // A Role cannot grant StorageClasses, but the volume controller reports the same fact as an event.
  // See emitEventForUnboundDelayBindingClaim in https://github.com/kubernetes/kubernetes/blob/v1.34.0/pkg/controller/volume/persistentvolume/pv_controller.go
  return mapResult(eventsOf(snapshot, claim), ([newest]) => newest?.reason === 'WaitForFirstConsumer')
}

export const classNameOf = ({ metadata, spec }: PersistentVolumeClaim): string | undefined =>
  metadata.annotations?.['volume.beta.kubernetes.io/storage-class'] ?? spec?.storageClassName

/**
 * The class that it names, or the newest default if it names none. An empty name asks for no class.
 * See https://github.com/kubernetes/kubernetes/blob/791358f27231/pkg/volume/util/storageclass.go#L39-L85
 */
export function classOf(snapshot: Snapshot, claim: PersistentVolumeClaim): Result<StorageClass | undefined> {
  const name = classNameOf(claim)
  const isDefault = ({ metadata: { annotations = {} } }: StorageClass) =>
    ['kubernetes.io', 'beta.kubernetes.io'].some(
      (domain) => annotations[`storageclass.${domain}/is-default-class`] === 'true',
    )
  return mapResult(snapshot.list(StorageClass, ''), (classes) =>
    name === undefined
      ? classes.filter(isDefault).sort((a, b) => createdAt(b) - createdAt(a))[0]
      : classes.find(({ metadata }) => metadata.name === name),
  )
}
