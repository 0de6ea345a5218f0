import { ready, waiting, type HealthRule } from '../../decision/verdict.js'
import { listAt, numberAt, stringAt, valueAt } from '../../kube/json.js'
import { quoted } from '../../text/printable.js'
import { joinMessage } from '../../text/words.js'
import { allOf, type Requirement, type Operator } from './operator.js'

const reportsOn = (object: unknown) => listAt(object, 'status', 'byPod')
const podOf = (report: unknown) => `pod ${quoted(stringAt(report, 'id')) ?? 'without a name'}`

/** Each of Gatekeeper's pods reports for itself. Violations are about other objects, and do not count. */
const judgeReports: HealthRule = (object) => {
  const { generation = 0 } = object.metadata
  if (!reportsOn(object).length) return waiting('has no status.byPod yet')
  for (const report of reportsOn(object)) {
    const observed = numberAt(report, 'observedGeneration') ?? generation
    if (observed < generation) {
      return waiting(`${podOf(report)} has observed generation ${observed}, behind generation ${generation}`)
    }
    const [error] = listAt(report, 'errors')
    if (error) return waiting(joinMessage(`${podOf(report)} reports an error`, quoted(stringAt(error, 'message'))))
  }
  return ready('every pod in status.byPod has loaded it')
}

const isEnforced: Requirement = (object) => {
  const lacking = reportsOn(object).find((report) => valueAt(report, 'enforced') !== true)
  return lacking ? waiting(`${podOf(lacking)} does not enforce it`) : undefined
}

const hasDefinition: Requirement = (template) =>
  valueAt(template, 'status', 'created') === true ? undefined : waiting('status.created is not true')

/** See https://github.com/open-policy-agent/gatekeeper/tree/master/apis/status/v1beta1 */
export const gatekeeper: Operator[] = [
  { groups: ['templates.gatekeeper.sh'], kinds: { ConstraintTemplate: allOf(judgeReports, hasDefinition) } },
  { groups: ['constraints.gatekeeper.sh', 'mutations.gatekeeper.sh'], kinds: { '*': allOf(judgeReports, isEnforced) } },
]
