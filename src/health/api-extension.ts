import { blocked, describeCondition, ready, waiting, type HealthRule } from '../decision/verdict.js'
import type { APIService, CustomResourceDefinition } from '../kube/kinds.js'
import { conditionOf, trueConditionOf } from '../kube/object.js'
import { joinMessage } from '../text/words.js'

export const judgeCrd: HealthRule<CustomResourceDefinition> = (definition) => {
  const names = conditionOf(definition, 'NamesAccepted')
  if (names?.status === 'False') return blocked(joinMessage('its names are refused', describeCondition(names)))
  return trueConditionOf(definition, 'Established') ? ready('is established') : waiting('is not established')
}

export const judgeApiService: HealthRule<APIService> = (service) =>
  trueConditionOf(service, 'Available')
    ? ready('is available')
    : waiting(joinMessage('is not available', describeCondition(conditionOf(service, 'Available'))))
