import type { UserRules } from '../decision/verdict.js'
import type { RuleSource } from '../health/custom/rule-source.js'

/** Compiles the user's readiness rules. The CEL library is imported here, so that a run without rules starts faster. */
export async function loadRules(sources: RuleSource[] | undefined): Promise<UserRules | undefined> {
  return sources && (await import('../health/custom/cel.js')).compileRules(sources)
}
