import type { UserRules } from '../decision/verdict.js'
import type { RuleSource } from '../health/custom/rule-source.js'

/** Keeps the CEL library off the start-up path of every run that has no rules. */
export async function loadRules(sources: RuleSource[] | undefined): Promise<UserRules | undefined> {
  return sources && (await import('../health/custom/cel.js')).compileRules(sources)
}
