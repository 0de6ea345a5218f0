import { waiting } from '../../decision/verdict.js'
import { quoteCondition } from '../custom/conditions.js'
import { configurationKinds, findTrueCondition, requires, unlessPaused, type Operator } from './operator.js'

const judgeScaler = unlessPaused('Paused', (scaler, context) => {
  // It stays Ready while its triggers fail and it scales by the fallback.
  const fallback = findTrueCondition(scaler, 'Fallback')
  return fallback ? waiting(quoteCondition(fallback)) : requires('Ready')(scaler, context)
})

export const keda: Operator = {
  groups: ['keda.sh'],
  kinds: {
    ScaledObject: judgeScaler,
    ScaledJob: judgeScaler,
    ...configurationKinds('TriggerAuthentication', 'ClusterTriggerAuthentication'),
  },
}
