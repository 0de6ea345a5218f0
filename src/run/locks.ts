// Holds the run's Leases. As in client-go's leader election, every change is a compare-and-swap, and expiry is measured
// on the observer's own clock.
// See https://github.com/kubernetes/client-go/blob/v0.36.3/tools/leaderelection/leaderelection.go
import type { LeaseApi } from '../cluster/leases.js'
import { matchesRelease } from '../helm/history.js'
import { ageOf, describeHolder, heldBy, holderOf, leaseOf, RENEW_EVERY } from '../helm/lease.js'
import { releaseKey, type ReleaseId } from '../helm/release.js'
import type { Lease } from '../kube/kinds.js'
import { isPermanent, type Problem } from '../kube/result.js'
import { SECOND } from '../text/duration.js'
import { quoted } from '../text/printable.js'
import type { Clock } from './system.js'
import { awaitTurn, handOver, type OnBusy, type Turn } from './turns.js'

export interface LockOptions {
  /** This run's holder identity, followed by those of the runs whose deploy command started it. */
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
  /** The renewal in flight. Callers share it, so that two renewals of one Lease never race. */
  renewing?: Promise<Problem | undefined>
}

/** A Lease that was renewed this recently need not be confirmed again. */
const FRESH = SECOND
/** How often to ask for a Lease whose namespace does not exist yet. */
const AWAIT_NAMESPACE = SECOND / 2

/** Every step takes its Leases in this order, so that two never wait for each other. */
export const inLockOrder = (a: ReleaseId, b: ReleaseId): number => (releaseKey(a) < releaseKey(b) ? -1 : 1)

export class Locks {
  readonly #held = new Map<string, Held>()
  readonly #lost: { release: ReleaseId; problem: Problem }[] = []
  readonly #tries: Promise<void>[] = []
  readonly #ended = new AbortController()
  #cancelRenewal: (() => void) | undefined

  constructor(
    private readonly api: LeaseApi,
    private readonly clock: Clock,
    private readonly options: LockOptions,
  ) {}

  /**
   * Waits until the Lease is ours or `expired` aborts. `onBusy` hears of each other holder, and can end the wait by
   * giving true.
   */
  async take(release: ReleaseId, expired: AbortSignal, onBusy: OnBusy): Promise<Turn> {
    const { api, clock, options } = this
    const turn = await awaitTurn({ api, clock, ...options }, release, expired, onBusy)
    if (turn.type === 'taken') this.#hold(release, turn.lease)
    return turn
  }

  /**
   * Takes the Lease in the background once the deploy command has created its namespace, unless another step is first.
   */
  takeLater(release: ReleaseId): void {
    const { api, clock, options } = this
    const { signal } = this.#ended
    const keepTrying = async () => {
      for (await clock.sleep(AWAIT_NAMESPACE, signal); !signal.aborted; await clock.sleep(AWAIT_NAMESPACE, signal)) {
        const created = await api.create(heldBy(options.holders[0], leaseOf(release), options.now()))
        if (created.ok) return this.#hold(release, created.value)
        if (isPermanent(created.problem) || created.problem.status === 409) return
      }
    }
    this.#tries.push(keepTrying())
  }

  /**
   * Checks, just before a write, that the Leases on the matching releases are still ours. It resolves with a problem if
   * one is lost, or cannot be renewed for the moment.
   */
  async confirm(pattern: ReleaseId): Promise<Problem | undefined> {
    const due = [...this.#held.values()].filter(
      ({ release, confirmedAt }) => matchesRelease(pattern, release) && this.clock.now() - confirmedAt >= FRESH,
    )
    const [problem] = (await Promise.all(due.map((held) => this.#renew(held)))).filter(Boolean)
    return this.#lost.find(({ release }) => matchesRelease(pattern, release))?.problem ?? problem
  }

  /**
   * Releases all Leases, so that other steps can have their turn. It returns a function that takes them again, and
   * counts as lost any that another step still holds when `expired` aborts.
   */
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

  async releaseAll(): Promise<void> {
    this.#ended.abort()
    await Promise.all(this.#tries)
    this.#cancelRenewal?.()
    this.#cancelRenewal = undefined
    const all = [...this.#held.values()]
    await Promise.all(
      all.map(async (held) => {
        await held.renewing
        if (this.#held.delete(releaseKey(held.release))) await handOver(this.api, held.lease, this.options.holders[0])
      }),
    )
  }

  #hold(release: ReleaseId, lease: Lease): void {
    const held = { release, lease, confirmedAt: this.clock.now() }
    this.#held.set(releaseKey(release), held)
    this.#cancelRenewal ??= this.#renewLater()
    // The first request is stamped by this machine's clock, which may be behind. A Lease that looks old would be taken
    // over, so it is renewed at once.
    if (ageOf(lease, this.options.now()) > RENEW_EVERY) void this.#renew(held)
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

  async #swap(held: Held, tries = 3): Promise<Problem | undefined> {
    const { api, clock, options } = this
    const [self] = options.holders
    const written = await api.update(heldBy(self, held.lease, options.now()))
    const isDoubtful = !written.ok && [404, 409].includes(written.problem.status ?? 0)
    const read = isDoubtful ? await api.get(held.lease) : written
    // Without the right to renew it, the step is where it would be without a Lease.
    if (!read.ok) return isPermanent(read.problem) ? undefined : read.problem
    if (read.value && holderOf(read.value) === self) {
      Object.assign(held, { lease: read.value, confirmedAt: clock.now() })
      // A step that joins the queue changes the Lease too.
      return isDoubtful && tries > 1 ? this.#swap(held, tries - 1) : undefined
    }
    this.#held.delete(releaseKey(held.release))
    if (!read.value && options.mayVanish) return undefined
    return this.#lose(
      held.release,
      read.value ? `${quoted(describeHolder(read.value))} has taken it` : 'it has been deleted',
    )
  }

  #lose(release: ReleaseId, fate: string): Problem {
    const message = `this step has lost its Lease on ${releaseKey(release)}, so another step may be at work on it: ${fate}`
    const problem: Problem = { type: 'fatal', code: 'lease-lost', message }
    this.#lost.push({ release, problem })
    this.options.onLost(release, problem)
    return problem
  }
}
