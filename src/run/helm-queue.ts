import pLimit from 'p-limit'

const WORKING_AT_ONCE = 4
/** A Helm that only waits for a hook takes no CPU, so more of them may run. Each still takes memory. */
const RUNNING_AT_ONCE = 16

/** Limits how many Helm commands run at once. One that only waits for a hook can give its place to the next. */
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
