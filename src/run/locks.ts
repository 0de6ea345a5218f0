// Holds the run's Leases. As in client-go's leader election, every change is a compare-and-swap, and expiry is measured on the
// observer's own clock. See https://github.com/kubernetes/client-go/blob/v0.36.3/tools/leaderelection/leaderelection.go
import type { LeaseApi } from '../cluster/leases.js'
import { matchesRelease } from '../helm/history.js'
import { describeHolder, durationOf, heldBy, holderOf, leaseOf, RENEW_EVERY } from '../helm/lease.js'
import { releaseKey, type ReleaseId } from '../helm/release.js'
import type { Lease } from '../kube/kinds.js'
import { isPermanent, type Problem } from '../kube/result.js'
import { SECOND } from '../text/duration.js'
import { quoted } from '../text/printable.js'
import type { Clock } from './system.js'

export type Turn =
  /** `expired` is the Lease of a holder that has died. */
  | { type: 'taken'; expired?: Lease }
  /** The step goes on without one. */
  | { type: 'unavailable'; why: string }
  | { type: 'busy'; holder: string }

export interface LockSettings {
  /** This run's, and then those of the runs in whose deploy command it is. */
  holders: [string, ...string[]]
  /** The time on the server's clock. */
  now: () => number
  /** A teardown may delete the namespace, and the Lease with it. */
  mayVanish: boolean
  onLost: (release: ReleaseId, problem: Problem) => void
}

interface Held {
  release: ReleaseId
  lease: Lease
  confirmedAt: number
  /** Renewals of one Lease go one after the other. */
  renewing?: Promise<Problem | undefined> | undefined
}

const POLL = SECOND
/** How long requests for a Lease that nobody is known to hold may fail, before the step goes on without it. */
const PATIENCE = 10 * SECOND

/** Every step takes its Leases in this order, so that two never wait for each other. */
export const inLockOrder = (a: ReleaseId, b: ReleaseId): number => (releaseKey(a) < releaseKey(b) ? -1 : 1)

export class Locks {
  readonly #held = new Map<string, Held>()
  readonly #lost: { release: ReleaseId; problem: Problem }[] = []
  #cancelRenewal: (() => void) | undefined

  constructor(
    private readonly api: LeaseApi,
    private readonly clock: Clock,
    private readonly settings: LockSettings,
  ) {}

  /** Waits until the Lease is ours or `expired` aborts. `onBusy` hears of each other holder, and can end the wait by giving true. */
  async take(
    release: ReleaseId,
    expired: AbortSignal,
    onBusy: (holder: string, isAlive: boolean) => boolean,
  ): Promise<Turn> {
    const { api, clock, settings } = this
    const [self] = settings.holders
    const startedAt = clock.now()
    let other: { lease: Lease; since: number } | undefined
    let found: Lease | undefined
    for (;;) {
      const isFree = !found || !holderOf(found) || (other && clock.now() - other.since >= durationOf(found))
      const wanted = heldBy(self, found ?? leaseOf(release), settings.now())
      const written = isFree ? await (found ? api.update(wanted) : api.create(wanted)) : undefined
      if (written?.ok) return this.#hold(release, written.value, found)
      const hasLostRace = !written || written.problem.status === 409 || (found && written.problem.status === 404)
      const read = hasLostRace ? await api.get(leaseOf(release)) : written

      if (!read.ok) {
        const { problem } = read
        const isHopeless =
          isPermanent(problem) || problem.status === 404 || (!other && clock.now() - startedAt >= PATIENCE)
        if (isHopeless || (expired.aborted && !other)) return { type: 'unavailable', why: problem.message }
        // Its holder could not have renewed it during an outage either.
        other &&= { ...other, since: Infinity }
      } else if ((found = read.value) && holderOf(found)) {
        // The answer to our own write was lost.
        if (holderOf(found) === self) return this.#hold(release, found)
        if (settings.holders.includes(holderOf(found))) {
          return { type: 'unavailable', why: 'the step around this one holds it' }
        }
        const isRenewed = other !== undefined && other.lease.metadata.resourceVersion !== found.metadata.resourceVersion
        other = { lease: found, since: other && !isRenewed ? Math.min(other.since, clock.now()) : clock.now() }
        if (onBusy(describeHolder(found), isRenewed)) return { type: 'busy', holder: describeHolder(found) }
      } else if (!expired.aborted) continue
      if (expired.aborted) return { type: 'busy', holder: other ? describeHolder(other.lease) : '' }
      await clock.sleep(POLL, expired)
    }
  }

  /** Asked just before each write. It gives what speaks against one to these releases. */
  async confirm(pattern: ReleaseId): Promise<Problem | undefined> {
    const due = [...this.#held.values()].filter(
      ({ release, confirmedAt }) => matchesRelease(pattern, release) && this.clock.now() - confirmedAt >= POLL,
    )
    const [problem] = (await Promise.all(due.map((held) => this.#renew(held)))).filter(Boolean)
    return this.#lost.find(({ release }) => matchesRelease(pattern, release))?.problem ?? problem
  }

  /** Lets others have their turn. It gives the function that takes the same Leases again, or else counts them as lost. */
  async suspend(): Promise<(expired: AbortSignal) => Promise<void>> {
    const releases = [...this.#held.values()].map(({ release }) => release)
    await this.releaseAll()
    return async (expired) => {
      for (const release of releases.toSorted(inLockOrder)) {
        const turn = await this.take(release, expired, () => false)
        if (turn.type === 'busy') this.#lose(release, `${quoted(turn.holder)} has taken it`)
      }
    }
  }

  /** One that cannot be deleted expires. */
  async releaseAll(): Promise<void> {
    this.#cancelRenewal?.()
    this.#cancelRenewal = undefined
    const all = [...this.#held.values()]
    await Promise.all(
      all.map(async (held) => {
        await held.renewing
        if (this.#held.delete(releaseKey(held.release))) await this.api.delete(held.lease)
      }),
    )
  }

  #hold(release: ReleaseId, lease: Lease, before?: Lease): Turn {
    this.#held.set(releaseKey(release), { release, lease, confirmedAt: this.clock.now() })
    this.#cancelRenewal ??= this.#renewLater()
    return { type: 'taken', ...(before && holderOf(before) && { expired: before }) }
  }

  #renewLater(): () => void {
    return this.clock.after(RENEW_EVERY, () => {
      this.#cancelRenewal = this.#renewLater()
      for (const held of this.#held.values()) void this.#renew(held)
    })
  }

  #renew(held: Held): Promise<Problem | undefined> {
    return (held.renewing ??= this.#swap(held).finally(() => (held.renewing = undefined)))
  }

  async #swap(held: Held): Promise<Problem | undefined> {
    const { api, clock, settings } = this
    const [self] = settings.holders
    const written = await api.update(heldBy(self, held.lease, settings.now()))
    const isDoubtful = !written.ok && [404, 409].includes(written.problem.status ?? 0)
    const read = isDoubtful ? await api.get(held.lease) : written
    // Without the right to renew it, the step is where it would be without a Lease.
    if (!read.ok) return isPermanent(read.problem) ? undefined : read.problem
    if (read.value && holderOf(read.value) === self) {
      Object.assign(held, { lease: read.value, confirmedAt: clock.now() })
      return undefined
    }
    this.#held.delete(releaseKey(held.release))
    if (!read.value && settings.mayVanish) return undefined
    return this.#lose(
      held.release,
      read.value ? `${quoted(describeHolder(read.value))} has taken it` : 'it has been deleted',
    )
  }

  #lose(release: ReleaseId, fate: string): Problem {
    const message = `this step has lost its Lease on ${releaseKey(release)}, so another step may be at work on it: ${fate}`
    const problem: Problem = { type: 'fatal', code: 'lease-lost', message }
    this.#lost.push({ release, problem })
    this.settings.onLost(release, problem)
    return problem
  }
}
