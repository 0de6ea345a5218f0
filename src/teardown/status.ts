import type { Part } from '../decision/part.js'
import type { Disposition } from './disposition.js'
import type { TeardownTarget } from './targets.js'

export interface TeardownStatus extends Part {
  target: TeardownTarget
  /** What is left of it. */
  remaining: Disposition[]
  /** It was deployed again before anything was done to it. */
  redeployed?: boolean
}
