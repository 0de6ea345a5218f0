// The Lease by which steps take turns at a release. Other versions of helm-gate must find it under the same name.
import type { Lease } from '../kube/kinds.js'
import { MINUTE, parseTimestamp, SECOND } from '../text/duration.js'
import type { ReleaseId } from './release.js'

/** A Lease expires when it has not been renewed for this long. */
const DURATION = 25 * SECOND
/** The interval between renewals, which is short enough for two in a row to fail. */
export const RENEW_EVERY = 7 * SECOND
const LONG_DEAD = 10 * MINUTE
const QUEUE = 'helm-gate/queue'

export const leaseOf = ({ namespace, name }: ReleaseId): Lease => ({
  apiVersion: 'coordination.k8s.io/v1',
  kind: 'Lease',
  metadata: { namespace, name: `helm-gate.${name}` },
})

/** The API server takes these times only with microseconds. */
const microTime = (time: number): string => new Date(time).toISOString().replace('Z', '000Z')

/** Returns the Lease as taken or renewed by `holder` at `now`, which is on the API server's clock. */
export const heldBy = (holder: string, lease: Lease, now: number): Lease => ({
  ...lease,
  spec: {
    holderIdentity: holder,
    leaseDurationSeconds: DURATION / SECOND,
    acquireTime: (holderOf(lease) === holder && lease.spec?.acquireTime) || microTime(now),
    renewTime: microTime(now),
  },
})

export const holderOf = (lease: Lease | undefined): string => lease?.spec?.holderIdentity ?? ''

export const released = (lease: Lease): Lease => ({ ...lease, spec: { ...lease.spec, holderIdentity: '' } })

/** Returns a value that changes whenever a holder takes or renews the Lease, and not when somebody joins the queue. */
export const signOfLife = ({ spec }: Lease): string => `${spec?.holderIdentity ?? ''} ${spec?.renewTime ?? ''}`

export const ageOf = ({ spec }: Lease, now: number): number =>
  Math.max(now - (parseTimestamp(spec?.renewTime) ?? now), 0)

/**
 * For how much longer a Lease has to stay unchanged before its holder counts as dead. A living holder may have been
 * kept from renewing it by an outage that has just ended, so it gets time for one more try. A very old Lease has been
 * free for so long that whoever is in its queue has died too.
 */
export function timeToExpiry(lease: Lease, age: number): number {
  const duration = (lease.spec?.leaseDurationSeconds ?? 0) * SECOND || DURATION
  if (age >= LONG_DEAD) return -age
  return holderOf(lease) ? Math.max(duration - age, RENEW_EVERY + 3 * SECOND) : 0
}

/** The steps that wait for the Lease, in the order in which they came. */
export const queueOf = (lease: Lease | undefined): string[] =>
  lease?.metadata.annotations?.[QUEUE]?.split('\n').filter(Boolean) ?? []

export function withQueue(lease: Lease, queue: string[]): Lease {
  const others = Object.entries(lease.metadata.annotations ?? {}).filter(([name]) => name !== QUEUE)
  const annotations = Object.fromEntries([...others, ...(queue.length ? [[QUEUE, queue.join('\n')] as const] : [])])
  return { ...lease, metadata: { ...lease.metadata, annotations } }
}

/** Returns the holder's identity without the random suffix that makes it unique. */
export const describeHolder = (lease: Lease): string => holderOf(lease).replace(/_[\da-f]{16}$/, '')

/** Whether the holder of an expired Lease was at work at this time. The server's timestamps have whole seconds. */
export function wasHeldAt({ spec }: Lease, time: number): boolean {
  const [from = Infinity, renewed = 0] = [spec?.acquireTime, spec?.renewTime].map(parseTimestamp)
  return time >= from - 2 * SECOND && time <= renewed + RENEW_EVERY + SECOND
}
