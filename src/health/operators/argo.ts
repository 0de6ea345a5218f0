import { failed, idle, ready, waiting, type HealthRule } from '../../decision/verdict.js'
import { isAutomated, isOfComparedRevision, wasComparedWithOtherSpec } from '../../kube/argo-application.js'
import { listAt, stringAt, valueAt } from '../../kube/json.js'
import { quoted } from '../../text/printable.js'
import { joinMessage } from '../../text/words.js'
import { findTrueCondition, quoteCondition } from '../custom/conditions.js'

/** Judges a kind that runs once. `Running` is not the end that is waited for. */
export const judgeRun: HealthRule = (run) => {
  const phase = stringAt(run, 'status', 'phase') ?? 'Pending'
  const said = joinMessage(`status.phase is ${phase}`, quoted(stringAt(run, 'status', 'message')))
  if (['Succeeded', 'Successful'].includes(phase)) return ready(said)
  if (['Failed', 'Error', 'Inconclusive'].includes(phase)) return failed(said)
  return valueAt(run, 'spec', 'suspend') === true ? idle('spec.suspend is true') : waiting(said)
}

export const judgeCronWorkflow: HealthRule = (workflow) => {
  const error = findTrueCondition(workflow, 'SpecError') ?? findTrueCondition(workflow, 'SubmissionError')
  return error ? waiting(quoteCondition(error)) : idle('runs on its schedule')
}

export const judgeApplication: HealthRule = (application) => {
  // Its conditions have no status field: one that is present is true.
  const error = listAt(application, 'status', 'conditions').find((condition) =>
    stringAt(condition, 'type')?.endsWith('Error'),
  )
  if (error) return waiting(joinMessage(stringAt(error, 'type'), quoted(stringAt(error, 'message'))))
  const [health, sync] = ['health', 'sync'].map((key) => stringAt(application, 'status', key, 'status'))
  if (!health) return waiting('has no status yet')
  if (wasComparedWithOtherSpec(application)) return waiting('status.sync.comparedTo is not the source in its spec')
  const operation = valueAt(application, 'status', 'operationState')
  const phase = stringAt(operation, 'phase')
  // A hook that fails after the resources were applied leaves them Synced.
  const isOfThisRevision = isOfComparedRevision(application)
  if (phase === 'Running' || ((phase === 'Failed' || phase === 'Error') && (sync !== 'Synced' || isOfThisRevision))) {
    return waiting(joinMessage(`its sync is ${phase}`, quoted(stringAt(operation, 'message'))))
  }
  if (valueAt(application, 'operation')) return waiting('a sync has been requested')

  const said = `status.health.status is ${health}, and status.sync.status is ${sync ?? 'Unknown'}`
  const byHand = !isAutomated(application)
  if (health === 'Suspended' || (byHand && sync === 'OutOfSync' && ['Healthy', 'Missing'].includes(health))) {
    return idle(said)
  }
  return health === 'Healthy' && sync === 'Synced' ? ready(said) : waiting(said)
}
