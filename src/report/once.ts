// The report for people says each thing once, whereas the JSON has every finding in full.
import { isError, isVague, type Finding } from '../findings/finding.js'
import type { ReportedFinding } from '../findings/report.js'
import type { Redactor } from '../secrets/redactor.js'
import { shownSentence } from './redact.js'

/**
 * Leaves out or shortens the findings that add little to the headline, or to an error before them. `redacted` holds the
 * findings of `ordered`, at the same positions.
 */
export function saidOnce(ordered: Finding[], redacted: ReportedFinding[], redactor: Redactor): ReportedFinding[] {
  return ordered.flatMap((each, index) => {
    const shown = redacted[index]
    const isExplained = () => ordered.slice(0, index).some((earlier) => explains(earlier, each))
    if (!shown || each.repeats === 'headline' || (each.repeats === 'cause' && isExplained())) return []
    return each.beyondHeadline ? { ...shown, message: shownSentence(each.beyondHeadline, redactor) } : shown
  })
}

const explains = (cause: Finding, { release }: Finding): boolean =>
  isError(cause) && !cause.repeats && !isVague(cause) && (!release || cause.release === release)
