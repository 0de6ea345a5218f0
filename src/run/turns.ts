// Waiting for a Lease, and handing it on. The steps that wait write their names into the Lease itself, so a step that finds none
// makes one request to take it and one to delete it.
import type { LeaseApi } from '../cluster/leases.js'
import {
  describeHolder,
  heldBy,
  holderOf,
  leaseOf,
  queueOf,
  released,
  signOfLife,
  timeToExpiry,
  withQueue,
} from '../helm/lease.js'
import type { ReleaseId } from '../helm/release.js'
import type { Lease } from '../kube/kinds.js'
import { isForbidden, isPermanent, type Result } from '../kube/result.js'
import { SECOND } from '../text/duration.js'
import type { Clock } from './system.js'

export interface Busy {
  holder: string
  /** The Lease has been seen to be renewed or to change hands. */
  isAlive: boolean
}

export type Turn =
  /** `expired` is the Lease of a holder that has died. */
  | { type: 'taken'; lease: Lease; expired?: Lease | undefined }
  /** The step goes on without one. */
  | { type: 'unavailable'; why: string; lacksNamespace?: boolean }
  | ({ type: 'busy' } & Busy)

export type OnBusy = (holder: string, isAlive: boolean) => boolean

interface Waiter {
  api: LeaseApi
  clock: Clock
  /** This run's, and then those of the runs in whose deploy command it is. */
  holders: [string, ...string[]]
  /** The time on the server's clock. */
  now: () => number
}

/** Somebody else has changed or deleted the Lease first. */
const LOST_RACE: (number | undefined)[] = [404, 409]
const POLL = SECOND
/** How long requests for a Lease that nobody is known to hold may fail, before the step goes on without it. */
const PATIENCE = 10 * SECOND
/** A step that has not taken its turn within this time has died in the queue. */
const TIME_TO_STEP_UP = 5 * SECOND
/** How often a change to a Lease is tried again after losing a race. */
const MAX_TRIES = 5

/** Waits until the Lease is ours, `expired` aborts, or `onBusy` gives true. */
export async function awaitTurn(
  waiter: Waiter,
  release: ReleaseId,
  expired: AbortSignal,
  onBusy: OnBusy,
): Promise<Turn> {
  const { api, clock, holders, now } = waiter
  const [self] = holders
  const startedAt = clock.now()
  let found: Lease | undefined
  /** When the Lease that was last read is free, on this machine's clock, if nothing happens to it until then. */
  let freeAt = 0
  let [isAlive, wasCutOff] = [false, false]

  /** Takes the Lease if it is our turn, and otherwise joins the queue. */
  function write(): Promise<Result<Lease>> | undefined {
    if (!found) return api.create(heldBy(self, leaseOf(release), now()))
    const queue = queueOf(found)
    const ahead = queue.includes(self) ? queue.indexOf(self) : queue.length
    if (!wasCutOff && clock.now() >= freeAt + ahead * TIME_TO_STEP_UP) {
      return api.update(heldBy(self, withQueue(found, queue.slice(ahead + 1)), now()))
    }
    return queue.includes(self) ? undefined : api.update(withQueue(found, [...queue, self]))
  }

  for (;;) {
    const written = await write()
    // Whatever has kept a write from landing, the Lease as it is now decides.
    const isFinal = written && (written.ok || (!found && written.problem.status !== 409))
    const read = isFinal ? written : await api.get(leaseOf(release))
    // A step that may not join the queue still waits for the holder.
    if (
      written &&
      !written.ok &&
      isPermanent(written.problem) &&
      clock.now() >= freeAt &&
      !LOST_RACE.includes(written.problem.status)
    ) {
      return { type: 'unavailable', why: written.problem.message }
    }
    const before = found

    if (!read.ok) {
      const { problem } = read
      const isHopeless =
        isPermanent(problem) || problem.status === 404 || (!found && clock.now() - startedAt >= PATIENCE)
      if (isHopeless || (expired.aborted && !found)) {
        return { type: 'unavailable', why: problem.message, lacksNamespace: problem.status === 404 }
      }
      // Its holder could not have renewed it during an outage either.
      wasCutOff = true
    } else if ((found = read.value)) {
      // It may be ours although the answer to our write was lost.
      if (holderOf(found) === self) {
        return { type: 'taken', lease: found, expired: holderOf(before) ? before : undefined }
      }
      if (holders.includes(holderOf(found))) return { type: 'unavailable', why: 'the step around this one holds it' }
      const hasChanged = !before || signOfLife(before) !== signOfLife(found)
      // A Lease that changes under our eyes is new, whatever time it gives.
      if (hasChanged || wasCutOff) freeAt = clock.now() + timeToExpiry(found, before ? 0 : now())
      isAlive ||= hasChanged && before !== undefined
      wasCutOff = false
      if (holderOf(found) && freeAt > clock.now() && onBusy(describeHolder(found), isAlive)) break
      if (hasChanged && !expired.aborted) continue
    } else if (!expired.aborted) continue
    if (expired.aborted) break
    await clock.sleep(POLL, expired)
  }
  if (found && queueOf(found).includes(self)) await handOver(api, found, self)
  return { type: 'busy', holder: found ? describeHolder(found) : '', isAlive }
}

/**
 * Gives up the Lease, or a place in its queue. A Lease that nobody else holds or waits for is deleted. Without the right to that,
 * it is left without a holder, which frees it just as well.
 */
export async function handOver(api: LeaseApi, known: Lease, self: string): Promise<void> {
  let lease: Lease | undefined = known
  for (let tries = 0; lease && tries < MAX_TRIES; tries++) {
    const queue = queueOf(lease).filter((waiter) => waiter !== self)
    const left = withQueue(holderOf(lease) === self ? released(lease) : lease, queue)
    const deleted = holderOf(left) || queue.length ? undefined : await api.delete(lease)
    const isSettled = deleted && !isForbidden(deleted)
    const written = isSettled ? deleted : await api.update(left)
    if (written.ok || written.problem.status !== 409) return
    const read = await api.get(lease)
    lease = read.ok && [holderOf(read.value), ...queueOf(read.value)].includes(self) ? read.value : undefined
  }
}
