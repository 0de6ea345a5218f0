// The Lease by which steps take turns at a release. Other versions of helm-gate must find it under the same name.
import type { Lease } from '../kube/kinds.js'
import { parseTimestamp, SECOND } from '../text/duration.js'
import type { ReleaseId } from './release.js'

/** It is free once an observer has seen it unchanged for this long. */
const DURATION = 25 * SECOND
/** Two renewals in a row may fail. */
export const RENEW_EVERY = 7 * SECOND

export const leaseOf = ({ namespace, name }: ReleaseId): Lease => ({
  apiVersion: 'coordination.k8s.io/v1',
  kind: 'Lease',
  metadata: { namespace, name: `helm-gate.${name}` },
})

/** The API server takes these times only with microseconds. */
const microTime = (time: number): string => new Date(time).toISOString().replace('Z', '000Z')

/** `lease` as `holder` has it from `now` on, which is on the server's clock. */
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

export const durationOf = ({ spec }: Lease): number => (spec?.leaseDurationSeconds ?? 0) * SECOND || DURATION

/** A holder is who it is, then `_` and a random part. */
export const describeHolder = (lease: Lease): string => holderOf(lease).replace(/_[\da-f]{16}$/, '')

/** Whether the holder of an expired Lease was at work at this time. The server's timestamps have whole seconds. */
export function wasHeldAt({ spec }: Lease, time: number): boolean {
  const [from = Infinity, renewed = 0] = [spec?.acquireTime, spec?.renewTime].map(parseTimestamp)
  return time >= from - 2 * SECOND && time <= renewed + RENEW_EVERY + SECOND
}
