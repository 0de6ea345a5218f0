import type { ObjectRef } from '../kube/object.js'
import type { Level, ReportedFinding, Subject } from './report.js'
import { subjectOf, type About } from './subject.js'
import { FINDINGS, PLACES, type Defaults, type FindingCode, type Place } from './table.js'

/** A finding as a decision makes it, before it is ordered and redacted. */
export interface Finding extends ReportedFinding, Defaults {
  /** The object that it is about, with its API group. */
  ref?: ObjectRef
  /** It comes before the others in its place. */
  leads?: boolean
  /** It was seen after a rollback, so it comes after all that explains the failure. */
  isAfterRollback?: boolean
  /**
   * It adds nothing to the headline, or to the cause if an error before it gives one. The report for people then leaves
   * it out.
   */
  repeats?: 'headline' | 'cause'
  /** What the message adds to the headline, where that says the rest. The report for people shows only this. */
  beyondHeadline?: string
  /** A command that shows more. It stands in for a missing `fix`, as long as its object has not been replaced. */
  lookAt?: string
}

/** What a finding may have beyond its row of the table, or in place of that. */
export type Particulars = Partial<Omit<Finding, keyof Subject | 'code' | 'message'>> & {
  /** What to look for in the object's template, the best first. */
  anchors?: string[]
  container?: string
}

export function finding(
  code: FindingCode,
  about: About,
  message: string,
  { anchors = [], container, ...particulars }: Particulars = {},
): Finding {
  const template = about.declared?.template
  const source = template ? { template, anchors, container } : undefined
  return { code, ...FINDINGS[code], ...subjectOf(about), ref: about.ref, message, source, ...particulars }
}

export const isError = ({ level }: ReportedFinding): boolean => level === 'error'

/** The same fault, where it cannot fail the step. */
export const asWarning = (fault: Finding, place: Place = 'audit'): Finding => ({
  ...fault,
  level: 'warning',
  place,
  tag: undefined,
})

/** It only says that something is not ready yet, which explains nothing once a cause is known. */
export const isVague = ({ place }: Finding): boolean => place === 'unexplained' || place === 'starting'

export const byPlace = (a: { place: Place }, b: { place: Place }): number =>
  PLACES.indexOf(a.place) - PLACES.indexOf(b.place)

const LEVELS: Level[] = ['error', 'warning', 'notice']

export const byImportance = (a: Finding, b: Finding): number =>
  LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level) ||
  Number(a.isAfterRollback ?? false) - Number(b.isAfterRollback ?? false) ||
  byPlace(a, b) ||
  Number(b.leads ?? false) - Number(a.leads ?? false)
