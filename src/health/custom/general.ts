// The rule for an operator that has none of its own: gather what the status says, and let the worst of it decide.
import { blocked, failed, ready, waiting, type Verdict } from '../../decision/verdict.js'
import { objectAt, valueAt } from '../../kube/json.js'
import { createdAt, type KubeObject } from '../../kube/object.js'
import { SECOND } from '../../text/duration.js'
import { areOutdated, conditionSignals, conditionsOf, generationIn } from './conditions.js'
import { otherCounts, readyCounts } from './counts.js'
import { echoesOldSpec } from './echo.js'
import { deepSignals, failedComponents, mainSignals, minorSignals } from './fields.js'
import { optedOut } from './opt-out.js'
import { partsOf, statusOf } from './parts.js'
import { forRun } from './runs.js'
import type { Signal } from './signal.js'

/** How long an operator gets to write a first status, where it is not known that one will come. */
const FIRST_STATUS = 10 * SECOND

export const isNew = (object: KubeObject, now: number): boolean => now - createdAt(object) < FIRST_STATUS

const GENERATION_FIELDS = [
  'observedGeneration',
  'lastObservedGeneration',
  'reconciledGeneration',
  'lastReconciledGeneration',
  'lastAppliedGeneration',
  'lastGeneration',
]

const generationField = (object: KubeObject) =>
  GENERATION_FIELDS.find((key) => valueAt(object, 'status', key) !== undefined) ?? 'observedGeneration'

const observedGeneration = (object: KubeObject) => generationIn(valueAt(object, 'status', generationField(object)))

/** Returns `waiting` if the status describes an earlier generation of the spec. */
export function outdatedStatus(object: KubeObject): Verdict | undefined {
  const { generation = 0 } = object.metadata
  const observed = observedGeneration(object)
  if (observed !== undefined && observed < generation) {
    // Flux stays at -1 until its first success, and what keeps it from one is in its conditions.
    const trouble = conditionSignals(conditionsOf(valueAt(object, 'status'))).find(({ meaning }) => meaning === 'bad')
    return waiting(
      `status.${generationField(object)} is ${observed}, behind generation ${generation}${trouble ? `; ${trouble.quote}` : ''}`,
    )
  }
  return areOutdated(conditionsOf(valueAt(object, 'status')), generation)
    ? waiting(`its conditions are older than generation ${generation}`)
    : undefined
}

/** Conditions one level down: under a route's parents, a gateway's listeners, a policy's ancestors. */
const nestedConditions = (object: KubeObject) =>
  partsOf(statusOf(object))
    .filter(({ path }) => !path.startsWith('status.last'))
    .map(({ fields }) => conditionsOf(fields))
    .filter(({ length }) => length)

/**
 * Judges a custom resource by the conditions, states and counts in its status. Returns undefined if the status says
 * nothing that this rule can read.
 */
export function judgeByStatus(object: KubeObject): Verdict | undefined {
  const verdict = optedOut(object) ?? outdatedStatus(object) ?? judgeSignals(object)
  return !verdict || verdict.state === 'ready' ? (echoesOldSpec(object) ?? verdict) : verdict
}

function judgeSignals(object: KubeObject): Verdict | undefined {
  const status = objectAt(object, 'status')
  const { generation = 0 } = object.metadata
  const conditions = conditionsOf(status)
  const groups = nestedConditions(object)
  // A parent that the object has left keeps its old entry for a while.
  const current = groups.filter((group) => !areOutdated(group, generation))
  if (groups.length && !current.length && !conditions.length) {
    return waiting(`its conditions are older than generation ${generation}`)
  }

  // An operator that writes `Ready` has already weighed the details.
  const hasSummary = conditions.some(({ type }) => type === 'Ready')
  const signals = [
    ...conditionSignals(conditions),
    ...mainSignals(object),
    ...(hasSummary ? [] : [...current.flatMap(conditionSignals), ...minorSignals(object)]),
    ...readyCounts(object),
  ]
  const details = hasSummary ? [] : [...otherCounts(object), ...failedComponents(object)]
  const all = [...(signals.length ? signals : deepSignals(object)), ...details]
  return (
    verdictFromSignals(forRun(all, object), object) ??
    (Array.isArray(status.conditions) && !status.conditions.length
      ? waiting('status.conditions is still empty')
      : undefined)
  )
}

/**
 * Lets the worst signal decide. Only a final signal can fail the object, and a bad or busy one means `waiting`, because
 * operators retry. Returns undefined if there are no signals.
 */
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
 * Returns `failed` if a final state is known to be about the current generation. Otherwise it may be left from the
 * previous spec, so the verdict is blocked and the operator gets the grace period.
 */
export function terminalFailure(reason: string, object: KubeObject): Verdict {
  const { generation = 1 } = object.metadata
  return generation === 1 || hasObservedSpec(object) ? { ...failed(reason), recoverable: true } : blocked(reason)
}

/** Whether the status, or one of its conditions, says that it is about the present generation. */
export const hasObservedSpec = (object: KubeObject): boolean =>
  [observedGeneration(object), ...conditionsOf(valueAt(object, 'status')).map(({ generation }) => generation)].includes(
    object.metadata.generation ?? 1,
  )
