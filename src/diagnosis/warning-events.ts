import { because, type Cause } from '../decision/cause.js'
import { unique } from '../kube/collections.js'
import { eventsOf, isWarning, lastSeenAt } from '../kube/events.js'
import type { KubeObject } from '../kube/object.js'
import { bestEffort } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import { quoted } from '../text/printable.js'
import { joinMessage } from '../text/words.js'
import type { DiagnosisContext } from './context.js'

/** An operator often ends with an event or two that only say that it has given up. */
const MAX_EVENTS = 3

/** The reasons with which Kyverno and Gatekeeper report their audits, on any object and whatever its health. */
const AUDIT = /Violation$|^PolicyError$/

/**
 * Quotes the object's latest Warning events since that time, the oldest first. It leaves out those that the text
 * `known` has already, and gives none if events cannot be read.
 */
export function warningsSince(snapshot: Snapshot, object: KubeObject, since: number, known = ''): string[] {
  const events = bestEffort(() => eventsOf(snapshot, object), []).filter(
    (event) => isWarning(event) && !AUDIT.test(event.reason ?? '') && lastSeenAt(event) >= since,
  )
  const quotes = events.flatMap(({ reason, message }) =>
    message && !known.includes(message) ? joinMessage(reason, quoted(message)) : [],
  )
  return unique(quotes).slice(0, MAX_EVENTS).reverse()
}

/** Adds to `reason`, the verdict on an object, what its Warning events say beyond that. */
export function eventCause(object: KubeObject, reason: string, context: DiagnosisContext): Cause | undefined {
  const warnings = warningsSince(context.snapshot, object, context.rolloutStartedAt, reason)
  if (!warnings.length) return undefined
  return because('object-not-ready', joinMessage(reason.replace(/\.$/, ''), warnings.join('; ')), {
    key: 'event',
    place: 'probing',
  })
}
