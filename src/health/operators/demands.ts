// The column `also`: what some kinds must show although their status says that they are ready.
import { waiting } from '../../decision/verdict.js'
import { listAt, numberAt, objectAt, stringAt, valueAt } from '../../kube/json.js'
import { parseDuration } from '../../text/duration.js'
import { quoted } from '../../text/printable.js'
import { joinMessage } from '../../text/words.js'
import { findCondition, quoteCondition } from '../custom/conditions.js'
import { hasAutoscalerInSpec } from '../custom/counts.js'
import { explanationIn, failedComponents } from '../custom/fields.js'
import { verdictFromSignals } from '../custom/general.js'
import { mismatch, type Requirement } from './row.js'
import { podOf, reportsOn } from './rules.js'

/** An association is the link to another of Elastic's resources. A field holds one state, or one for each link. */
export const isAssociated: Requirement = (object) => {
  for (const [key, value] of Object.entries(objectAt(object, 'status'))) {
    const states = /associations?Status$/i.test(key) ? [value, ...Object.values(objectAt(value))] : []
    const state = states.find((word) => word === 'Pending' || word === 'Failed')
    if (state) return waiting(`status.${key} is ${quoted(state)}`)
  }
  return undefined
}

/**
 * An ExternalSecret has no observedGeneration, but `syncedResourceVersion` is "GENERATION-HASH".
 * See https://github.com/external-secrets/external-secrets/blob/v2.9.0/pkg/controllers/util/util.go#L30-L32
 */
export const hasSyncedSpec: Requirement = (secret) => {
  const synced = Number(/^(\d+)-/.exec(stringAt(secret, 'status', 'syncedResourceVersion') ?? '')?.[1])
  const policy = stringAt(secret, 'spec', 'refreshPolicy') ?? 'Periodic'
  const refreshes =
    policy === 'OnChange' ||
    (policy === 'Periodic' && parseDuration(stringAt(secret, 'spec', 'refreshInterval') ?? '') !== 0)
  return refreshes && synced < (secret.metadata.generation ?? 0)
    ? waiting(`status.syncedResourceVersion is of generation ${synced}`)
    : undefined
}

/** An ExternalSecret is also `Ready` when there is no Secret to merge into, or the provider has nothing for it. */
export const hasSecret: Requirement = (secret) => {
  const condition = findCondition(secret, 'Ready')
  return condition && /^Secret(Missing|Deleted)$/.test(condition.reason ?? '')
    ? waiting(quoteCondition(condition))
    : undefined
}

/** A spec that Flink's operator refuses leaves the previous job running and stable. */
export const hasNoError: Requirement = (object) => {
  const error = stringAt(object, 'status', 'error')
  return error ? waiting(`status.error is ${quoted(error)}`) : undefined
}

export const isEnforced: Requirement = (object) => {
  const lacking = reportsOn(object).find((report) => valueAt(report, 'enforced') !== true)
  return lacking ? waiting(`${podOf(lacking)} does not enforce it`) : undefined
}

export const hasDefinition: Requirement = (template) =>
  valueAt(template, 'status', 'created') === true ? undefined : waiting('status.created is not true')

/** An InferenceService stays `Ready` while the previous model serves. */
export const hasLoadedModel: Requirement = (service) => {
  const model = valueAt(service, 'status', 'modelStatus')
  const transition = stringAt(model, 'transitionStatus') ?? 'UpToDate'
  // With no pod, nothing loads the model.
  const mayBeAtZero = transition === 'InProgress' && valueAt(service, 'spec', 'predictor', 'minReplicas') === 0
  if (transition === 'UpToDate' || mayBeAtZero) return undefined
  const said = `status.modelStatus.transitionStatus is ${quoted(transition)}`
  return waiting(joinMessage(said, explanationIn(valueAt(model, 'lastFailureInfo'))))
}

export const servesLatestRevisions: Requirement = (service) =>
  Object.keys(objectAt(service, 'status', 'components'))
    .map((name) => `status.components.${name}`)
    .map((path) => mismatch(service, `${path}.latestReadyRevision`, `${path}.latestCreatedRevision`))
    .find(Boolean)

/** A collector's fraction of ready pods is of the pods that exist, so it starts as `0/0`. */
export const hasWantedPods: Requirement = (collector) => {
  const fraction = stringAt(collector, 'status', 'scale', 'statusReplicas')
  const wanted = hasAutoscalerInSpec(collector) ? 1 : (numberAt(collector, 'spec', 'replicas') ?? 1)
  const up = Number.parseInt(fraction ?? '')
  return up < wanted ? waiting(`status.scale.statusReplicas has ${up} ready of ${wanted}`) : undefined
}

/** A RayCluster stays `ready` when workers are lost, and a count of zero is left out. */
export const hasWorkers: Requirement = (cluster) => {
  // Versions without conditions may have no count of ready workers either.
  const isOld = !listAt(cluster, 'status', 'conditions').length
  const up =
    numberAt(cluster, 'status', 'readyWorkerReplicas') ??
    (isOld ? numberAt(cluster, 'status', 'availableWorkerReplicas') : undefined) ??
    0
  const wanted = numberAt(cluster, 'status', 'desiredWorkerReplicas') ?? 0
  return up < wanted ? waiting(`status.readyWorkerReplicas is ${up} of ${wanted}`) : undefined
}

/** A RayService is `Ready` with one endpoint, which the previous cluster or another application may provide. */
export const servesItsSpec: Requirement = (service) => {
  const pending = stringAt(service, 'status', 'pendingServiceStatus', 'rayClusterName')
  if (pending) return waiting(`its new cluster ${quoted(pending)} does not serve yet`)
  const applications = objectAt(service, 'status', 'activeServiceStatus', 'applicationStatuses')
  for (const [name, application] of Object.entries(applications)) {
    const state = stringAt(application, 'status')
    if (state && state !== 'RUNNING') {
      return waiting(joinMessage(`its application ${quoted(name)} is ${quoted(state)}`, explanationIn(application)))
    }
  }
  return undefined
}

/** `RUNNING` is only the state of Spark's driver. Executors that were replaced stay in the list. */
export const hasExecutors: Requirement = (application) => {
  const states = Object.values(objectAt(application, 'status', 'executorState'))
  const running = objectAt(application, 'status', 'applicationState').state === 'RUNNING'
  return running && states.length && !states.some((state) => state === 'RUNNING' || state === 'COMPLETED')
    ? waiting('its driver runs, but no executor in status.executorState does')
    : undefined
}

/** Older versions of Strimzi call a connector `Ready` although its tasks have failed. */
export const hasNoFailedTask: Requirement = (connector) => verdictFromSignals(failedComponents(connector), connector)
