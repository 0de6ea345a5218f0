import { fieldsAt } from '../../model/data.js'
import { conditionOf, createdAt, kindOf } from '../../model/object.js'
import { SECOND } from '../../text/duration.js'
import { chain } from '../../text/words.js'
import { idle, quote, ready, waiting, warn, type Rule } from '../verdict.js'

const FIRST_STATUS = 10 * SECOND

export const judgeCustom: Rule = (object, { snapshot, now }) => {
  const condition = conditionOf(object, 'Ready')
  if (condition)
    return (condition.status === 'True' ? ready : waiting)(chain(`Ready is ${condition.status}`, quote(condition)))
  if (Object.keys(fieldsAt(object, 'status')).length) return warn(idle('has no Ready condition to judge it by'))
  if (!snapshot.resource(kindOf(object)).value?.hasStatus) return idle('has no status to wait for')
  return now - createdAt(object) < FIRST_STATUS ? waiting('has no status yet') : warn(idle('has no status'))
}
