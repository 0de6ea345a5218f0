import { setImmediate as nextTurn } from 'node:timers/promises'
import { NOW } from './fake-cluster.js'

/** A clock that jumps to its next timer whenever nothing else is left to do. */
export class FakeClock {
  #now
  #timers = []

  constructor(startsAt = 0) {
    this.#now = NOW + startsAt * 1000
  }

  now = () => this.#now

  get seconds() {
    return (this.#now - NOW) / 1000
  }

  after = (ms, callback) => {
    const timer = { at: this.#now + Math.max(ms, 0), callback }
    this.#timers.push(timer)
    return () => void (this.#timers = this.#timers.filter((other) => other !== timer))
  }

  sleep = (ms, signal) => this.wait(ms / 1000, signal)

  /** Resolves with false if `signal` has cut it short. */
  wait(seconds, signal) {
    if (signal?.aborted) return Promise.resolve(false)
    return new Promise((done) => {
      const cutShort = () => done(false)
      this.after(seconds * 1000, () => {
        signal?.removeEventListener('abort', cutShort)
        done(true)
      })
      signal?.addEventListener('abort', cutShort)
    })
  }

  /** Lets time pass until `work` has ended. */
  async run(work) {
    let hasEnded = false
    const ended = work.finally(() => (hasEnded = true))
    ended.catch(() => undefined)
    for (await nextTurn(); !hasEnded; await nextTurn()) {
      if (!this.#timers.length) continue
      this.#now = Math.min(...this.#timers.map(({ at }) => at))
      if (this.seconds > 24 * 60 * 60) throw new Error('It has not ended in a day')
      const due = this.#timers.filter(({ at }) => at === this.#now)
      this.#timers = this.#timers.filter((timer) => !due.includes(timer))
      for (const { callback } of due) callback()
    }
    return ended
  }
}
