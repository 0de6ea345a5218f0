import { waiting, type HealthRule } from '../../decision/verdict.js'
import { numberAt, parseJson, stringAt, valueAt } from '../../kube/json.js'
import { quoted } from '../../text/printable.js'
import { allOf, byState, forKinds, ifPresent, type Requirement, type Operator } from './operator.js'

const job = byState('status.jobStatus.state', { ready: ['RUNNING', 'FINISHED'] })
const sessionCluster = byState('status.jobManagerDeploymentStatus', { ready: ['READY'] })

/** After a rollback the job runs, but with the previous spec. */
const lifecycle = byState('status.lifecycleState', { ready: ['STABLE'], failed: ['ROLLED_BACK'] })

/** A spec that is refused leaves the previous job running and stable. */
const hasNoError: Requirement = (object) => {
  const error = stringAt(object, 'status', 'error')
  return error ? waiting(`status.error is ${quoted(error)}`) : undefined
}

/** Before it had `observedGeneration`, the operator kept the generation in a JSON copy of the spec. */
const hasReconciledSpec: Requirement = (object) => {
  if (valueAt(object, 'status', 'observedGeneration') !== undefined) return undefined
  const copy = parseJson(stringAt(object, 'status', 'reconciliationStatus', 'lastReconciledSpec') ?? '')
  const reconciled = numberAt(copy, 'resource_metadata', 'metadata', 'generation')
  const { generation = 0 } = object.metadata
  return reconciled !== undefined && reconciled < generation
    ? waiting(`its last reconciled spec is of generation ${reconciled}, behind generation ${generation}`)
    : undefined
}

const judgeWorkload: HealthRule = (object, context) =>
  (object.kind === 'FlinkSessionJob' || valueAt(object, 'spec', 'job') ? job : sessionCluster)(object, context)

/** See https://github.com/apache/flink-kubernetes-operator/blob/main/flink-kubernetes-operator-api/src/main/java/org/apache/flink/kubernetes/operator/api/status/CommonStatus.java */
export const flink: Operator = {
  groups: ['flink.apache.org'],
  kinds: forKinds(
    ['FlinkDeployment', 'FlinkSessionJob'],
    allOf(judgeWorkload, hasReconciledSpec, ifPresent('status.lifecycleState', lifecycle), hasNoError),
  ),
}
