import { valueAt } from '../../kube/json.js'
import type { KubeObject } from '../../kube/object.js'
import { conditionsOf, quoteCondition, type CustomCondition } from '../custom/conditions.js'
import { judgeByStatus } from '../custom/general.js'
import { idle, ready, waiting, type HealthRule } from '../verdict.js'

export interface Operator {
  /** Its API groups, with `*` as a wildcard. */
  groups: string[]
  /** By kind; `*` is every other. A kind without a rule is left to the general one. */
  kinds: Record<string, HealthRule>
}

export const findCondition = (object: KubeObject, type: string): CustomCondition | undefined =>
  conditionsOf(valueAt(object, 'status')).find((c) => c.type === type)

/** The condition, if it is true. */
export const findTrueCondition = (object: KubeObject, type: string): CustomCondition | undefined =>
  [findCondition(object, type)].find((c) => c?.status === 'True')

/** For a kind that is only configuration. */
export const readyIfExists: HealthRule = () => ready('exists')

export const configurationKinds = (...kinds: string[]): Record<string, HealthRule> =>
  Object.fromEntries(kinds.map((kind) => [kind, readyIfExists]))

/** The general rule, for a kind that is known to get a status, however long that takes. */
export const awaitsStatus: HealthRule = (object) => judgeByStatus(object) ?? waiting('has no status yet')

/** The general rule, and these conditions must be there and true. */
export const requires =
  (...types: string[]): HealthRule =>
  (object, context) => {
    const verdict = awaitsStatus(object, context)
    const lacking = types.find((type) => !findTrueCondition(object, type))
    if (verdict.state !== 'ready' || !lacking) return verdict
    const condition = findCondition(object, lacking)
    return waiting(condition ? quoteCondition(condition) : `has no ${lacking} condition yet`)
  }

/** Idle while that condition says that the operator was told to leave it alone. */
export const unlessPaused =
  (type: string, rule: HealthRule): HealthRule =>
  (object, context) => {
    const paused = findTrueCondition(object, type)
    return paused ? idle(quoteCondition(paused)) : rule(object, context)
  }
