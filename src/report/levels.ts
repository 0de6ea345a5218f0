// The input `findings`. It acts on the report, once all is done, so what it makes fail is never rolled back.
import type { ReportDraft } from '../decision/draft.js'
import { worstOf } from '../decision/outcome.js'
import type { Settings } from '../decision/settings.js'
import { isError, type Finding } from '../findings/finding.js'
import { belongsTo } from '../findings/subject.js'

const MADE_TO_FAIL = 'The input findings makes this an error. That never causes a rollback.'

/** Hides the warnings and notices that are turned off, and fails the draft for those that are to fail. Errors stay. */
export function applyFindingRules(draft: ReportDraft, rules: Settings['findings']): ReportDraft {
  const ruleOf = (each: Finding) =>
    isError(each) ? undefined : rules.findLast(({ code }) => code === each.code)?.effect
  const failing = draft.findings.filter((each) => ruleOf(each) === 'fail')
  const asError = (each: Finding): Finding => ({
    ...each,
    level: 'error',
    // Beside a real failure it is never the cause.
    place: 'afterwards',
    isAfterRollback: true,
    // It is told in full, whatever the headline says.
    repeats: undefined,
    beyondHeadline: undefined,
    details: [...(each.details ?? []), MADE_TO_FAIL],
  })
  return {
    ...draft,
    outcome: failing.length ? worstOf([draft.outcome, 'fail']) : draft.outcome,
    findings: [...draft.findings.filter((each) => !ruleOf(each)), ...failing.map(asError)],
    judged: draft.judged?.map((release) =>
      release.outcome === 'pass' && failing.some((each) => belongsTo(each, release.id))
        ? { ...release, outcome: 'fail' }
        : release,
    ),
  }
}
