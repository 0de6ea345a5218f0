import { waiting } from '../../decision/verdict.js'
import { objectAt, stringAt, valueAt } from '../../kube/json.js'
import { quoted } from '../../text/printable.js'
import { joinMessage } from '../../text/words.js'
import { explanationIn } from '../custom/fields.js'
import { allOf, configurationKinds, ignoring, repeats, requires, type Requirement, type Operator } from './operator.js'

/** `Ready` stays true while the previous model serves. */
const hasLoadedModel: Requirement = (service) => {
  const model = valueAt(service, 'status', 'modelStatus')
  const transition = stringAt(model, 'transitionStatus') ?? 'UpToDate'
  // With no pod, nothing loads the model.
  const mayBeAtZero = transition === 'InProgress' && valueAt(service, 'spec', 'predictor', 'minReplicas') === 0
  if (transition === 'UpToDate' || mayBeAtZero) return undefined
  const said = `status.modelStatus.transitionStatus is ${quoted(transition)}`
  return waiting(joinMessage(said, explanationIn(valueAt(model, 'lastFailureInfo'))))
}

const servesLatestRevisions: Requirement = (service, context) =>
  Object.keys(objectAt(service, 'status', 'components'))
    .map((name) => `status.components.${name}`)
    .map((path) => repeats(`${path}.latestReadyRevision`, `${path}.latestCreatedRevision`)(service, context))
    .find(Boolean)

/**
 * The observed generation is copied from the Deployment or Knative Service that KServe has made.
 * See https://github.com/kserve/kserve/blob/master/pkg/apis/serving/v1beta1/inference_service_status.go
 */
const whenReady = ignoring('observedGeneration', requires('Ready'))

export const kserve: Operator = {
  groups: ['serving.kserve.io'],
  kinds: {
    InferenceService: allOf(whenReady, hasLoadedModel, servesLatestRevisions),
    InferenceGraph: whenReady,
    ...configurationKinds('ServingRuntime', 'ClusterServingRuntime', 'ClusterStorageContainer'),
  },
}
