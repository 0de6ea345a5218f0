import { because, isFault, type Cause } from '../decision/cause.js'
import { classNameOf, classOf } from '../kube/claims.js'
import { eventsOf, firstSeenAt, isWarning } from '../kube/events.js'
import { PersistentVolumeClaim, type Event, type Pod } from '../kube/kinds.js'
import { volumeNeeds } from '../kube/needs.js'
import { isTerminating, namespaceOf } from '../kube/object.js'
import { claimsOf } from '../kube/pods.js'
import { attempt, bestEffort, isForbidden } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import { quoted } from '../text/printable.js'
import { joinMessage } from '../text/words.js'
import { missingReference } from './references.js'

/** Explains why a PersistentVolumeClaim is Pending. Returns undefined if it is Bound, Lost or Terminating. */
export function claimCause(snapshot: Snapshot, claim: PersistentVolumeClaim): Cause | undefined {
  if ((claim.status?.phase ?? 'Pending') !== 'Pending' || isTerminating(claim)) return undefined
  const { name } = claim.metadata
  const events = bestEffort(() => eventsOf(snapshot, claim)) ?? []
  const storageClass = attempt(() => classOf(snapshot, claim))
  const className = classNameOf(claim)
  const said = (events.find(isWarning) ?? events[0])?.message
  const provisioner = bestEffort(storageClass)?.provisioner
  const pending = (why: string | undefined): Cause =>
    because('pvc-pending', joinMessage(`PVC ${name} is Pending, not bound to a volume`, why), {
      key: `claim ${name.replace(/-\d+$/, '')}`,
      anchors: ['storageClassName', 'claimName'],
    })

  // A Role cannot grant StorageClasses, but the volume controller's events tell the same.
  const lacksClass = storageClass.ok ? !storageClass.value : said?.endsWith(`"${className}" not found`)
  if (className && lacksClass && !claim.spec?.volumeName) {
    const fix = 'Set storageClassName to a class that "kubectl get storageclass" lists.'
    return {
      ...pending(`StorageClass "${className}" not found`),
      code: 'storage-class-not-found',
      severity: 'blocked',
      missingObject: className,
      fix,
    }
  }
  const bindsOnFirstUse = storageClass.ok
    ? storageClass.value?.volumeBindingMode === 'WaitForFirstConsumer'
    : events[0]?.reason?.startsWith('WaitFor')
  // The scheduler writes this once it has chosen a node for the pod.
  const hasNode = claim.metadata.annotations?.['volume.kubernetes.io/selected-node'] !== undefined
  if (bindsOnFirstUse && !hasNode && !claim.spec?.volumeName && !events.some(isWarning)) {
    return { ...pending('it waits for its pod to be scheduled'), place: 'starting' }
  }
  return pending(quoted(said) ?? (provisioner && `waiting for provisioner ${provisioner}`))
}

/**
 * Returns the cause if a missing or Pending claim keeps the pod from being scheduled. Unreadable claims are skipped.
 */
export function unboundClaim(snapshot: Snapshot, pod: Pod): Cause | undefined {
  const claims = claimsOf(pod).map((name) => ({
    name,
    claim: snapshot.get(PersistentVolumeClaim, namespaceOf(pod), name),
  }))
  for (const { name, claim } of claims) {
    if (!claim.ok) continue
    if (!claim.value) {
      return because('pvc-not-found', `PersistentVolumeClaim "${name}" not found`, {
        key: `lacks claim ${name}`,
        severity: 'blocked',
        missingObject: name,
        anchors: ['claimName'],
        fix: `Create PersistentVolumeClaim ${name} in namespace ${namespaceOf(pod)}, or correct claimName.`,
      })
    }
    const cause = claimCause(snapshot, claim.value)
    if (cause && isFault(cause)) return cause
  }
  return undefined
}

/** Explains why a scheduled pod's volumes cannot be mounted. Returns undefined if nothing shows such a fault. */
export function mountCause(snapshot: Snapshot, pod: Pod, events: Event[]): Cause | undefined {
  const event = events.find(({ reason = '' }) =>
    ['FailedMount', 'FailedAttachVolume', 'FailedMapVolume'].includes(reason),
  )
  const missing = attempt(() => missingReference(snapshot, pod, volumeNeeds(pod), event !== undefined))
  if (missing.ok && missing.value) {
    const reported = events.find(
      ({ reason, message }) => reason === 'FailedMount' && message?.includes(`"${missing.value?.missingObject}"`),
    )
    return {
      ...missing.value,
      since: reported && firstSeenAt(reported),
      message: joinMessage('cannot mount a volume (FailedMount)', missing.value.message),
    }
  }
  if (!event) return undefined
  const unverified = isForbidden(missing) && /(secret|configmap) ".*" not found/.test(event.message ?? '')
  return because('volume-mount-failed', joinMessage(`cannot mount a volume (${event.reason})`, quoted(event.message)), {
    severity: unverified ? 'blocked' : 'transient',
    anchors: ['volumes:'],
  })
}
