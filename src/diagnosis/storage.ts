import { classNameOf, classOf } from '../health/claim.js'
import { eventsOf, firstSeenAt, isWarning } from '../model/events.js'
import { PersistentVolumeClaim, type Event, type Pod } from '../model/kinds.js'
import { namespaceOf } from '../model/object.js'
import { claimsOf } from '../model/pods.js'
import type { Snapshot } from '../model/snapshot.js'
import { chain } from '../text/words.js'
import type { Cause } from './cause.js'
import { missingReference, volumeReferences } from './references.js'

export function claimCause(snapshot: Snapshot, claim: PersistentVolumeClaim): Cause {
  const { name } = claim.metadata
  const events = eventsOf(snapshot, claim).value ?? []
  const storageClass = classOf(snapshot, claim)
  const className = classNameOf(claim)
  const said = (events.find(isWarning) ?? events[0])?.message
  const why =
    className && !storageClass.problem && !storageClass.value
      ? `StorageClass "${className}" not found`
      : (said ?? (storageClass.value && `waiting for provisioner ${storageClass.value.provisioner}`))
  return {
    key: `claim ${name.replace(/-\d+$/, '')}`,
    stage: 'storage',
    outlook: 'open',
    anchors: ['storageClassName', 'claimName'],
    message: chain(`claim ${name} is not bound`, why),
  }
}

/** For a pod that has no node: the claim that keeps it from getting one. */
export function unboundClaim(snapshot: Snapshot, pod: Pod): Cause | undefined {
  const claims = claimsOf(pod).map((name) => ({
    name,
    reading: snapshot.get(PersistentVolumeClaim, namespaceOf(pod), name),
  }))
  for (const { name, reading } of claims) {
    if (reading.problem) continue
    if (!reading.value) {
      return {
        key: `lacks claim ${name}`,
        stage: 'storage',
        outlook: 'blocked',
        lacks: name,
        anchors: ['claimName'],
        message: `PersistentVolumeClaim "${name}" not found`,
      }
    }
    if (reading.value.status?.phase !== 'Bound') return claimCause(snapshot, reading.value)
  }
  return undefined
}

/** For a pod that has a node, and no container yet. */
export function mountCause(snapshot: Snapshot, pod: Pod, events: Event[]): Cause | undefined {
  const failure = events.find(({ reason = '' }) =>
    ['FailedMount', 'FailedAttachVolume', 'FailedMapVolume'].includes(reason),
  )
  const missing = missingReference(snapshot, pod, volumeReferences(pod), failure !== undefined)
  if (missing.value) {
    const reported = events.find(
      (event) => event.reason === 'FailedMount' && event.message?.includes(`"${missing.value?.lacks}"`),
    )
    return {
      ...missing.value,
      since: reported && firstSeenAt(reported),
      message: chain('cannot mount a volume', missing.value.message),
    }
  }
  if (!failure) return undefined
  const unverified =
    missing.problem?.type === 'forbidden' && /(secret|configmap) ".*" not found/.test(failure.message ?? '')
  return {
    key: 'mount',
    stage: 'storage',
    outlook: unverified ? 'blocked' : 'open',
    anchors: ['volumes:'],
    message: chain('cannot mount a volume', failure.message),
  }
}
