// Who has deleted an object. The API server does not say, but a controller that deletes leaves an event.
import { because, type Cause } from '../decision/cause.js'
import { lastSeenAt, newestFirst } from '../kube/events.js'
import { Event } from '../kube/kinds.js'
import type { ObjectRef } from '../kube/object.js'
import { bestEffort } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import { quoted } from '../text/printable.js'
import { joinMessage } from '../text/words.js'

const REMOVES = /delet|evict|preempt|prun/i

/**
 * Returns a cause that says who deleted the object, or undefined if no event tells. Events before `since`, when the
 * object is known to have been wanted, are ignored.
 */
export function deletionCause(snapshot: Snapshot, ref: ObjectRef, since: number): Cause | undefined {
  const { kind, namespace, name } = ref
  const isAboutIt = ({ involvedObject }: Event) => involvedObject.kind === kind && involvedObject.name === name
  const namesIt = ({ message = '' }: Event) => {
    const words = message.toLowerCase().split(/[^a-z\d.-]+/)
    return words.includes(name) && words.includes(kind.toLowerCase())
  }
  // An event about the object itself may report what that object has deleted, as a Job's does for its pods.
  const tells = (event: Event) =>
    isAboutIt(event)
      ? REMOVES.test(event.reason ?? '') && event.reason !== 'SuccessfulDelete'
      : REMOVES.test(event.message ?? '') && namesIt(event)
  const event = newestFirst(bestEffort(snapshot.list(Event, namespace || 'default')) ?? []).find(
    (each) => lastSeenAt(each) >= since && !each.reason?.startsWith('Failed') && tells(each),
  )
  if (!event) return undefined
  const { involvedObject: other, source, reportingComponent, reason, message } = event
  const who = isAboutIt(event) ? reportingComponent || source?.component : `${other.kind} ${other.name}`
  const wasAdopted = kind === 'Pod' && reason === 'SuccessfulDelete'
  return because(
    'object-not-ready',
    joinMessage(`was deleted${who ? ` by ${quoted(who)}` : ''} (${quoted(reason)})`, quoted(message)),
    {
      key: 'deleted',
      anchors: wasAdopted ? ['labels:'] : [],
      fix: wasAdopted
        ? 'That controller took the pod for one of its own. Give the pod labels that its selector does not match.'
        : undefined,
      place: 'creation',
    },
  )
}
