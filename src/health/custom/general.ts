// The rule for an operator that has none of its own: gather what the status says, and let the worst of it decide.
import { numberAt, objectAt, valueAt } from '../../kube/json.js'
import type { KubeObject } from '../../kube/object.js'
import { blocked, failed, idle, ready, waiting, type Verdict } from '../verdict.js'
import { areOutdated, conditionSignals, conditionsOf, generationIn, nestedConditions } from './conditions.js'
import { deepSignals, mainSignals, minorSignals } from './fields.js'
import type { Signal } from './signal.js'

const observedGeneration = (object: KubeObject) => generationIn(valueAt(object, 'status', 'observedGeneration'))

/** The verdict, if the status describes an earlier spec. */
export function outdatedStatus(object: KubeObject): Verdict | undefined {
  const { generation = 0 } = object.metadata
  const observed = observedGeneration(object)
  if (observed !== undefined && observed < generation) {
    // Flux stays at -1 until its first success, and what keeps it from one is in its conditions.
    const trouble = conditionSignals(conditionsOf(valueAt(object, 'status'))).find(({ meaning }) => meaning === 'bad')
    return waiting(
      `status.observedGeneration is ${observed}, behind generation ${generation}${trouble ? `; ${trouble.quote}` : ''}`,
    )
  }
  return areOutdated(conditionsOf(valueAt(object, 'status')), generation)
    ? waiting(`its conditions are older than generation ${generation}`)
    : undefined
}

/** The verdict, if the object's own spec suspends or pauses it. */
function suspendedBySpec(object: KubeObject): Verdict | undefined {
  const key = ['suspend', 'suspended', 'paused'].find((name) => valueAt(object, 'spec', name) === true)
  if (key) return idle(`spec.${key} is true`)
  return valueAt(object, 'spec', 'replicas') === 0 && !numberAt(object, 'status', 'replicas')
    ? idle('spec.replicas is 0')
    : undefined
}

/** Nothing, if the status says nothing that the rule can read. */
export function judgeByStatus(object: KubeObject): Verdict | undefined {
  const early = suspendedBySpec(object) ?? outdatedStatus(object)
  if (early) return early
  const status = objectAt(object, 'status')
  const { generation = 0 } = object.metadata
  const conditions = conditionsOf(status)
  const groups = nestedConditions(status)
  // A parent that the object has left keeps its old entry for a while.
  const current = groups.filter((group) => !areOutdated(group, generation))
  if (groups.length && !current.length && !conditions.length) {
    return waiting(`its conditions are older than generation ${generation}`)
  }

  const hasSummary = conditions.some(({ type }) => type === 'Ready')
  const signals = [
    ...conditionSignals(conditions),
    ...mainSignals(object),
    ...(hasSummary ? [] : [...current.flatMap(conditionSignals), ...minorSignals(object)]),
  ]
  const verdict = verdictFromSignals(signals.length ? signals : deepSignals(object), object)
  return (
    verdict ??
    (Array.isArray(status.conditions) && !status.conditions.length
      ? waiting('status.conditions is still empty')
      : undefined)
  )
}

export function verdictFromSignals(signals: Signal[], object: KubeObject): Verdict | undefined {
  const final = signals.find((signal) => signal.final)
  if (final) return terminalFailure(final.quote, object)
  const [bad, busy, good] = (['bad', 'busy', 'good'] as const).map((meaning) =>
    signals.find((signal) => signal.meaning === meaning),
  )
  const trouble = bad ?? busy
  return trouble ? waiting(trouble.quote) : good && ready(good.quote)
}

/**
 * A final state may be that of the spec before this one. Unless it is known not to be, the operator gets the grace
 * period.
 */
export function terminalFailure(reason: string, object: KubeObject): Verdict {
  const { generation = 1 } = object.metadata
  const observed = [
    observedGeneration(object),
    ...conditionsOf(valueAt(object, 'status')).map((condition) => condition.generation),
  ]
  return generation === 1 || observed.includes(generation) ? { ...failed(reason), recoverable: true } : blocked(reason)
}
