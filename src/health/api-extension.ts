import type { APIService, CustomResourceDefinition } from '../kube/kinds.js'
import { conditionOf, holding } from '../kube/object.js'
import { chain } from '../text/words.js'
import { blocked, quote, ready, waiting, type Rule } from './verdict.js'

export const judgeDefinition: Rule<CustomResourceDefinition> = (definition) => {
  const names = conditionOf(definition, 'NamesAccepted')
  if (names?.status === 'False') return blocked(chain('its names are refused', quote(names)))
  return holding(definition, 'Established') ? ready('is established') : waiting('is not established')
}

export const judgeApiService: Rule<APIService> = (service) =>
  holding(service, 'Available')
    ? ready('is available')
    : waiting(chain('is not available', quote(conditionOf(service, 'Available'))))
