import { parseTimestamp } from '../text/duration.js'
import { groupBy, memoize } from './collections.js'
import type { Event } from './kinds.js'
import { createdAt, nameOf, namespaceOf, uidOf, type KubeObject } from './object.js'
import { need } from './result.js'
import type { Snapshot } from './snapshot.js'

export const firstSeenAt = (event: Event): number =>
  parseTimestamp(event.firstTimestamp) ?? parseTimestamp(event.eventTime) ?? createdAt(event)

export const lastSeenAt = (event: Event): number =>
  parseTimestamp(event.series?.lastObservedTime) ?? parseTimestamp(event.lastTimestamp) ?? firstSeenAt(event)

/** Timestamps count whole seconds, so ties are common. The resource version is the best guess at their order. */
export const newestFirst = (events: readonly Event[]): Event[] =>
  events.toSorted(
    (a, b) => lastSeenAt(b) - lastSeenAt(a) || Number(b.metadata.resourceVersion) - Number(a.metadata.resourceVersion),
  )

const bySubject = memoize((events: readonly Event[]) => groupBy(newestFirst(events), (e) => e.involvedObject.uid))

/**
 * Returns an object's events, newest first, and throws if they cannot be read. They are matched by UID, so those of an
 * earlier object of the same name are left out.
 */
export function eventsOf(snapshot: Snapshot, object: KubeObject): Event[] {
  const events = need(snapshot.events(namespaceOf(object) || 'default', nameOf(object)))
  return bySubject(events).get(uidOf(object)) ?? []
}

/** Those of a pod's events that are about this container, or about the pod as a whole. */
export const ofContainer = (events: Event[], name: string): Event[] =>
  events.filter(({ involvedObject }) => involvedObject.fieldPath?.endsWith(`{${name}}`) ?? true)

/**
 * Whether some of a pod's events may have been dropped. The kubelet sends 25, and then one in five minutes.
 * See defaultSpamBurst in https://github.com/kubernetes/client-go/blob/v0.36.3/tools/record/events_cache.go
 */
export const mayBeIncomplete = (events: Event[]): boolean =>
  events.reduce((sent, { count = 1 }) => sent + count, 0) >= 25

export const isWarning = (event: Event): boolean => event.type === 'Warning'
