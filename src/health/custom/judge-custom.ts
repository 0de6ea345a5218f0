import { objectAt } from '../../kube/json.js'
import { createdAt, kindOf, type KubeObject } from '../../kube/object.js'
import { SECOND } from '../../text/duration.js'
import { operatorRule } from '../operators/index.js'
import { idle, unknown, waiting, type HealthRule, type Verdict } from '../verdict.js'
import { judgeByStatus } from './general.js'

/** How long an unknown operator gets to write a first status. */
const FIRST_STATUS = 10 * SECOND

export const judgeCustom: HealthRule = (object, context) => {
  const verdict = operatorRule(kindOf(object))?.(object, context) ?? judgeByStatus(object)
  if (verdict) return verdict

  const { snapshot, now } = context
  const hasStatus = Object.keys(objectAt(object, 'status')).length > 0
  const served = snapshot.resource(kindOf(object))
  if (!served.ok) return unknown(served.problem)
  if (!hasStatus && !served.value?.hasStatus) return idle('has no status to wait for')
  // A first status often holds only bookkeeping, and the conditions follow.
  if (now - createdAt(object) < FIRST_STATUS) {
    return waiting(hasStatus ? 'its status says nothing of its health yet' : 'has no status yet')
  }
  return unjudged(object, hasStatus ? 'has a status that says nothing known about its health' : 'has no status')
}

function unjudged({ apiVersion, kind }: KubeObject, reason: string): Verdict {
  const snippet = [
    'rules: |',
    `  - apiVersion: ${apiVersion}`,
    `    kind: ${kind}`,
    "    current: status.phase == 'Ready'",
  ].join('\n')
  return {
    ...idle(reason),
    warning: {
      message: `${reason}, so it passes unjudged`,
      fix: 'Say what ready means for this kind, or write current: "true" if it has no status:',
      snippet,
    },
  }
}
