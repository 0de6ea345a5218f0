import type { Meaning } from './vocabulary.js'

/** One thing that a status says. */
export interface Signal {
  meaning: Meaning
  /** The field and its value, to quote in the verdict. */
  quote: string
  /** The state, or the type of the condition. */
  word?: string
  /** The operator will not try again by itself. */
  final?: boolean
}
