import { idle, unknown, waiting, type HealthRule, type Verdict } from '../../decision/verdict.js'
import { objectAt } from '../../kube/json.js'
import { kindOf, type KubeObject } from '../../kube/object.js'
import { judgeByRow } from '../operators/row.js'
import { rowFor } from '../operators/table.js'
import { isNew, judgeByStatus } from './general.js'

export const judgeCustom: HealthRule = (object, context) => {
  const { snapshot, now } = context
  const served = snapshot.resource(kindOf(object))
  const judged = served.ok && served.value?.hasStatus === false ? beforeStatusWrite(object) : object
  const row = rowFor(judged)
  const verdict = row ? judgeByRow(row, judged, context) : judgeByStatus(judged)
  if (verdict) return verdict

  const hasStatus = Object.keys(objectAt(object, 'status')).length > 0
  if (!served.ok) return unknown(served.problem)
  if (!hasStatus && !served.value?.hasStatus) return idle('has no status to wait for')
  // A first status often holds only bookkeeping, and the conditions follow.
  if (isNew(object, now)) {
    return waiting(hasStatus ? 'its status says nothing of its health yet' : 'has no status yet')
  }
  return unjudged(object, hasStatus ? 'has a status that says nothing known about its health' : 'has no status')
}

/** Without a status subresource, writing the status raises the generation, so the observed one stays one behind. */
function beforeStatusWrite(object: KubeObject): KubeObject {
  const { generation = 1 } = object.metadata
  return generation > 1 ? { ...object, metadata: { ...object.metadata, generation: generation - 1 } } : object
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
    code: 'health-rule-missing',
    warning: {
      message: `${reason}, so it passes unjudged`,
      fix: 'Say what ready means for this kind, or write current: "true" if it has no status:',
      snippet,
    },
  }
}
