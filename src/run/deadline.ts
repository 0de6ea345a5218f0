import type { Clock } from './system.js'

/** A signal that aborts at a given time, or with another signal if that comes sooner. */
export class Deadline {
  readonly #controller = new AbortController()
  readonly #expire = () => this.#controller.abort()
  #at: number
  #cancelTimer: () => void
  #pauses = 0
  #pausedAt: number | undefined
  #isDisposed = false

  constructor(
    private readonly clock: Clock,
    at: number,
    private readonly sooner: AbortSignal,
  ) {
    this.#at = at
    if (this.timeLeft <= 0 || sooner.aborted) this.#expire()
    this.#cancelTimer = clock.after(this.timeLeft, this.#expire)
    sooner.addEventListener('abort', this.#expire)
  }

  get signal(): AbortSignal {
    return this.#controller.signal
  }

  get timeLeft(): number {
    return this.#at - (this.#pausedAt ?? this.clock.now())
  }

  /** The time of expiry, which every pause moves later by its own length. */
  get at(): number {
    return this.#pausedAt === undefined ? this.#at : this.clock.now() + this.timeLeft
  }

  /** Stops the countdown until `work` has ended. Pauses may overlap. */
  async pauseFor<T>(work: Promise<T>): Promise<T> {
    this.#pauses++
    this.#pausedAt ??= this.clock.now()
    this.#cancelTimer()
    try {
      return await work
    } finally {
      if (--this.#pauses === 0 && !this.#isDisposed) this.#resume()
    }
  }

  dispose(): void {
    this.#isDisposed = true
    this.#cancelTimer()
    this.sooner.removeEventListener('abort', this.#expire)
  }

  #resume(): void {
    this.#at = this.at
    this.#pausedAt = undefined
    this.#cancelTimer = this.clock.after(this.timeLeft, this.#expire)
  }
}
