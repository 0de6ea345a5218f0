import type { Part } from '../decision/part.js'
import type { Disposition } from './disposition.js'
import type { TeardownTarget } from './targets.js'

export interface TeardownStatus extends Part {
  target: TeardownTarget
  /** The objects that are left of the release, each with its disposition. */
  remaining: Disposition[]
  /** The release was deployed again before this run had done anything to it. */
  redeployed?: boolean
}
