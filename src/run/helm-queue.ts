import pLimit from 'p-limit'

const WORKING_AT_ONCE = 4
/** Those that only wait for a hook take no CPU, but each takes memory. */
const RUNNING_AT_ONCE = 16

/** Runs a few Helms at a time. One that is only waiting can give up its place and go on. */
export class HelmQueue {
  readonly #working = pLimit(WORKING_AT_ONCE)
  readonly #running = pLimit(RUNNING_AT_ONCE)
  readonly #places = new Map<string, () => void>()

  run(key: string, helm: () => Promise<void>): Promise<void> {
    return this.#running(async () => {
      await this.#takePlace(key)
      await helm().finally(() => this.giveUpPlace(key))
    })
  }

  giveUpPlace(key: string): void {
    this.#places.get(key)?.()
    this.#places.delete(key)
  }

  #takePlace(key: string): Promise<void> {
    return new Promise((taken) => {
      void this.#working(
        () =>
          new Promise<void>((giveUp) => {
            this.#places.set(key, giveUp)
            taken()
          }),
      )
    })
  }
}
