import { failed, idle, ready, waiting, type HealthRule } from '../decision/verdict.js'
import { classOf } from '../kube/claims.js'
import { eventsOf } from '../kube/events.js'
import type { PersistentVolumeClaim } from '../kube/kinds.js'
import { usersOf } from '../kube/pods.js'
import { unlessForbidden } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'

export const judgeClaim: HealthRule<PersistentVolumeClaim> = (claim, { snapshot }) => {
  const phase = claim.status?.phase ?? 'Pending'
  if (phase === 'Bound') return ready('is bound')
  if (phase === 'Lost') return failed('is Lost: its volume no longer exists', 'pvc-lost')

  if (!bindsOnFirstUse(snapshot, claim)) return waiting('is Pending, not bound to a volume')
  const [user] = usersOf(snapshot, claim)
  return user
    ? waiting(`is Pending, not bound to a volume, and pod ${user.metadata.name} needs it`)
    : idle('will be bound when a pod first uses it')
}

function bindsOnFirstUse(snapshot: Snapshot, claim: PersistentVolumeClaim): boolean {
  // A claim that names its volume is bound at once, whatever its class.
  if (claim.spec?.volumeName) return false
  const byClass = unlessForbidden(() => classOf(snapshot, claim)?.volumeBindingMode === 'WaitForFirstConsumer')
  // A Role cannot grant StorageClasses, but the volume controller reports the same fact as an event.
  // See emitEventForUnboundDelayBindingClaim in https://github.com/kubernetes/kubernetes/blob/v1.34.0/pkg/controller/volume/persistentvolume/pv_controller.go
  return byClass ?? eventsOf(snapshot, claim)[0]?.reason === 'WaitForFirstConsumer'
}
