import type { Assessment } from '../engine/assessment.js'
import type { OptionsOf } from '../options/inputs.js'
import { runChecks } from './checks.js'
import type { SaveEvidence } from './evidence-folder.js'
import { checkReadiness, policyOf } from './readiness.js'
import { loadRules } from './rules.js'
import type { Session } from './session.js'

/** Checks the releases once, and then whether they work, if that was asked for. */
export async function verify(
  session: Session,
  options: OptionsOf<'verify'>,
  saveEvidence: SaveEvidence,
): Promise<Assessment> {
  const rules = await loadRules(options.rules)
  const readiness = await checkReadiness(session, options, rules)
  return runChecks(session, policyOf(options, session.basePolicy, rules), readiness, saveEvidence)
}
