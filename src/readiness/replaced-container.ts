// A Pod's image is changed in place. Its status then calls the old container ready until the new one has been pulled.
import type { Context } from '../decision/context.js'
import { waiting, type Verdict } from '../decision/verdict.js'
import { eventsOf, lastSeenAt, mayBeIncomplete, ofContainer } from '../kube/events.js'
import { valueAt } from '../kube/json.js'
import type { ContainerStatus, Pod } from '../kube/kinds.js'
import { createdAt, writtenAt } from '../kube/object.js'
import type { PodContainer } from '../kube/pods.js'
import { attempt } from '../kube/result.js'
import { parseTimestamp, SECOND } from '../text/duration.js'
import { quoted } from '../text/printable.js'

/** Within this time a kubelet begins to stop a container whose image has changed. */
const REACTION = 30 * SECOND

/** Returns `waiting` if the pod's spec has a new image and this container still runs the old one. */
export function checkReplaced(pod: Pod, { role, spec, status }: PodContainer, context: Context): Verdict | undefined {
  const startedAt = parseTimestamp(status?.state?.running?.startedAt)
  if (role === 'init container' || !status?.image || !startedAt || runsImage(status, spec.image ?? '')) return undefined
  const changedAt = writtenAt(pod, ({ fieldsV1 }) => valueAt(fieldsV1, 'f:spec') !== undefined) ?? 0
  if (changedAt <= createdAt(pod) || changedAt < startedAt) return undefined

  const outdated = waiting(`${role} ${spec.name} still runs ${quoted(status.image)}, and not yet ${quoted(spec.image)}`)
  if (context.now - changedAt < REACTION) return outdated
  // The status may just give another tag of the same image. The kubelet has then left the container alone.
  const events = attempt(() => eventsOf(context.snapshot, pod))
  if (!events.ok) return waiting(`${outdated.reason}, unless its events say otherwise: ${events.problem.message}`)
  if (mayBeIncomplete(events.value)) return outdated
  const stops = ofContainer(events.value, spec.name).filter(({ reason }) => reason === 'Killing')
  return stops.some((event) => lastSeenAt(event) > startedAt) ? outdated : undefined
}

function runsImage({ image, imageID }: ContainerStatus, wanted: string): boolean {
  const [, digest] = wanted.split('@')
  return shortName(image) === shortName(wanted) || (digest !== undefined && imageID.endsWith(digest))
}

/** Drops the registry and the tag that a container runtime fills in by default. */
const shortName = (image: string): string => image.replace(/^(docker\.io\/)?(library\/)?/, '').replace(/:latest$/, '')
