// The one way to tell of an object that is still there, whoever is to delete it.
import { part, type Part } from '../decision/part.js'
import { finding } from '../findings/finding.js'
import { rowOf, type About } from '../findings/subject.js'
import type { FindingCode, Place } from '../findings/table.js'

export interface Remaining {
  state: 'present' | 'terminating' | 'kept' | 'leftover' | 'would go'
  code: FindingCode
  reason: string
  /** `overdue`: it should have gone, and fails the step after `grace`. `report`: it does not matter to the result. */
  effect: 'wait' | 'delete' | 'overdue' | 'fail' | 'report'
  /** Another finding covers it: that of its owner, or of its release. */
  silent?: boolean
  /** Makes the finding a warning, for an object that is only reported but is not meant to stay. */
  isWorthAWarning?: boolean
  place?: Place
  fix?: string
}

export const STILL_THERE: Remaining = {
  state: 'present',
  code: 'object-not-deleted',
  reason: 'is still there',
  effect: 'wait',
}

export function describeRemaining(about: About, remaining: Remaining): Part {
  const { state, code, reason, effect, silent, isWorthAWarning, place = 'cause', fix } = remaining
  const isBlocking = effect !== 'report'
  const level = isBlocking ? 'error' : isWorthAWarning ? 'warning' : 'notice'
  return part({
    outcome: !isBlocking ? 'pass' : effect === 'fail' ? 'fail' : 'wait',
    rows: [rowOf(about, state, reason, isBlocking)],
    findings: silent ? [] : [finding(code, about, reason, { level, place, fix })],
  })
}
