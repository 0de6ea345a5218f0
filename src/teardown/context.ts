import type { Context } from '../decision/context.js'
import type { TeardownTarget } from './targets.js'

export interface TeardownContext extends Context {
  /** All the releases that this run has chosen. */
  targets: TeardownTarget[]
  /** The releases that this run is still tearing down, by `ownerKey`. */
  unfinished: ReadonlySet<string>
}
