import { dig } from '../../kube/json.js'
import type { KubeObject } from '../../kube/object.js'
import { conditionsOf, quoteCondition, type Observed } from '../custom/conditions.js'
import { judgeByStatus } from '../custom/general.js'
import { idle, ready, waiting, type Rule } from '../verdict.js'

export interface Operator {
  /** Its API groups, with `*` as a wildcard. */
  groups: string[]
  /** By kind; `*` is every other. A kind without a rule is left to the general one. */
  kinds: Record<string, Rule>
}

export const find = (object: KubeObject, type: string): Observed | undefined =>
  conditionsOf(dig(object, 'status')).find((c) => c.type === type)

/** The condition, if it holds. */
export const whenTrue = (object: KubeObject, type: string): Observed | undefined =>
  [find(object, type)].find((c) => c?.status === 'True')

/** For a kind that is only configuration. */
export const statusless: Rule = () => ready('exists')

export const allStatusless = (...kinds: string[]): Record<string, Rule> =>
  Object.fromEntries(kinds.map((kind) => [kind, statusless]))

/** The general rule, for a kind that is known to get a status, however long that takes. */
export const awaitsStatus: Rule = (object) => judgeByStatus(object) ?? waiting('has no status yet')

/** The general rule, and these conditions must be there and true. */
export const requires =
  (...types: string[]): Rule =>
  (object, context) => {
    const verdict = awaitsStatus(object, context)
    const lacking = types.find((type) => !whenTrue(object, type))
    if (verdict.state !== 'ready' || !lacking) return verdict
    const condition = find(object, lacking)
    return waiting(condition ? quoteCondition(condition) : `has no ${lacking} condition yet`)
  }

/** Idle while that condition says that the operator was told to leave it alone. */
export const unlessPaused =
  (type: string, rule: Rule): Rule =>
  (object, context) => {
    const paused = whenTrue(object, type)
    return paused ? idle(quoteCondition(paused)) : rule(object, context)
  }
