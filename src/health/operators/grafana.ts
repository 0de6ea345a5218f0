import type { HealthRule } from '../../decision/verdict.js'
import { listAt, stringAt, valueAt } from '../../kube/json.js'
import { allOf, awaitsStatus, byState, ifReported, ignoring, type Operator } from './operator.js'

const whenComplete = allOf(
  byState('status.stageStatus', { ready: ['success'] }),
  byState('status.stage', { ready: ['complete'] }),
)

/** See https://github.com/grafana/grafana-operator/blob/master/controllers/grafana_controller.go */
const judgeInstance: HealthRule = (instance, context) => {
  // The operator fills in `spec.version` even where an image in the pod template overrides it.
  const hasOwnImage = listAt(instance, 'spec', 'deployment', 'spec', 'template', 'spec', 'containers').some(
    (container) => stringAt(container, 'name') === 'grafana' && stringAt(container, 'image'),
  )
  return (hasOwnImage ? ignoring('version', whenComplete) : whenComplete)(instance, context)
}

/** Older versions write no conditions, and only note what they have sent to Grafana. */
const judgeContent: HealthRule = (content, context) => {
  const sent = ['lastResync', 'hash'].some((key) => valueAt(content, 'status', key))
  return (sent ? ifReported : awaitsStatus)(content, context)
}

export const grafana: Operator = {
  groups: ['grafana.integreatly.org'],
  kinds: { Grafana: judgeInstance, '*': judgeContent },
}
