// Waiting for a Lease, and handing it on. The steps that wait write their names into the Lease itself, so a step that
// finds none makes one request to take it and one to delete it.
import type { LeaseApi } from '../cluster/leases.js'
import {
  ageOf,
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
  /** Whether the Lease has been seen to be renewed or to change hands. */
  isAlive: boolean
}

export type Turn =
  /** `expired` is the Lease of a holder that has died. */
  | { type: 'taken'; lease: Lease; expired?: Lease }
  /** No Lease can be had, and the step goes on without one. */
  | { type: 'unavailable'; why: string; lacksNamespace?: boolean }
  | ({ type: 'busy' } & Busy)

export type OnBusy = (holder: string, isAlive: boolean) => boolean

interface Waiter {
  api: LeaseApi
  clock: Clock
  /** This run's holder identity, followed by those of the runs whose deploy command started it. */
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

/** What a step that waits knows of the Lease. */
interface LeaseAsSeen {
  lease: Lease
  /** When the Lease is free unless it changes, on this machine's clock. It is infinite during an outage. */
  freeAt: number
  isAlive: boolean
}

/**
 * Waits in the Lease's queue, and returns `taken` once the Lease is ours. It returns `busy` if `expired` aborts or
 * `onBusy` returns true first. It returns `unavailable` if no Lease can be had, as without the right or the namespace.
 */
export async function awaitTurn(
  waiter: Waiter,
  release: ReleaseId,
  expired: AbortSignal,
  onBusy: OnBusy,
): Promise<Turn> {
  const { api, clock, holders } = waiter
  const [self] = holders
  const startedAt = clock.now()
  let seen: LeaseAsSeen | undefined
  do {
    const before = seen
    const read = await (before ? stepUp(waiter, before) : create(waiter, release))
    if (!read.ok) {
      const { problem } = read
      const lacksNamespace = problem.status === 404
      const hasNoHolder = !before && (expired.aborted || clock.now() - startedAt >= PATIENCE)
      if (isPermanent(problem) || lacksNamespace || hasNoHolder) {
        return { type: 'unavailable', why: problem.message, lacksNamespace }
      }
      // Its holder could not have renewed it during an outage either.
      seen = before && { ...before, freeAt: Infinity }
      await clock.sleep(POLL, expired)
      continue
    }

    const holder = holderOf(read.value)
    if (read.value && holder === self) {
      return { type: 'taken', lease: read.value, expired: holderOf(before?.lease) ? before?.lease : undefined }
    }
    if (holders.includes(holder)) return { type: 'unavailable', why: 'the step around this one holds it' }
    seen = read.value && sight(waiter, read.value, before)
    if (seen && holder && seen.freeAt > clock.now() && onBusy(describeHolder(seen.lease), seen.isAlive)) break
    if (seen && seen.freeAt === before?.freeAt) await clock.sleep(POLL, expired)
  } while (!expired.aborted)

  if (seen && queueOf(seen.lease).includes(self)) await handOver(api, seen.lease, self)
  return { type: 'busy', holder: seen ? describeHolder(seen.lease) : '', isAlive: seen?.isAlive ?? false }
}

function sight({ clock, now }: Waiter, lease: Lease, before: LeaseAsSeen | undefined): LeaseAsSeen {
  if (!before) return { lease, freeAt: clock.now() + timeToExpiry(lease, ageOf(lease, now())), isAlive: false }
  const hasChanged = signOfLife(before.lease) !== signOfLife(lease)
  // A Lease that has changed since the last read has just been renewed, whatever its timestamp says.
  const freeAt = hasChanged || before.freeAt === Infinity ? clock.now() + timeToExpiry(lease, 0) : before.freeAt
  return { lease, freeAt, isAlive: before.isAlive || hasChanged }
}

/**
 * Creates the Lease, or reads it if it exists. It may be ours even then, if the answer to an earlier request was lost.
 */
async function create({ api, holders: [self], now }: Waiter, release: ReleaseId): Promise<Result<Lease | undefined>> {
  const created = await api.create(heldBy(self, leaseOf(release), now()))
  return created.ok || created.problem.status !== 409 ? created : api.get(leaseOf(release))
}

/** Takes the Lease if it is our turn, and otherwise joins the queue. It gives the Lease as it is afterwards. */
async function stepUp(
  { api, clock, holders: [self], now }: Waiter,
  { lease, freeAt }: LeaseAsSeen,
): Promise<Result<Lease | undefined>> {
  const queue = queueOf(lease)
  const ahead = queue.includes(self) ? queue.indexOf(self) : queue.length
  if (clock.now() >= freeAt + ahead * TIME_TO_STEP_UP) {
    const taken = await api.update(heldBy(self, withQueue(lease, queue.slice(ahead + 1)), now()))
    if (taken.ok || !LOST_RACE.includes(taken.problem.status)) return taken
  } else if (!queue.includes(self)) {
    // A step that may not join the queue still waits for the holder.
    const joined = await api.update(withQueue(lease, [...queue, self]))
    if (joined.ok) return joined
  }
  return api.get(lease)
}

/**
 * Gives up the Lease, or a place in its queue. A Lease that nobody else holds or waits for is deleted. Without the
 * right to delete it, it is left without a holder, which frees it just as well.
 */
export async function handOver(api: LeaseApi, known: Lease, self: string): Promise<void> {
  let lease: Lease | undefined = known
  for (let tries = 0; lease && tries < MAX_TRIES; tries++) {
    const queue = queueOf(lease).filter((waiter) => waiter !== self)
    const left = withQueue(holderOf(lease) === self ? released(lease) : lease, queue)
    const deleted = holderOf(left) || queue.length ? undefined : await api.delete(lease)
    const isGone = deleted && !isForbidden(deleted)
    const written = isGone ? deleted : await api.update(left)
    if (written.ok || written.problem.status !== 409) return
    const read = await api.get(lease)
    lease = read.ok && [holderOf(read.value), ...queueOf(read.value)].includes(self) ? read.value : undefined
  }
}
