// The column `rule`: how to judge the kinds whose status the other columns cannot read.
import { blocked, failed, idle, ready, waiting, warn, type HealthRule } from '../../decision/verdict.js'
import { listAt, numberAt, parseJson, stringAt, valueAt } from '../../kube/json.js'
import { quoted } from '../../text/printable.js'
import { joinMessage } from '../../text/words.js'
import { conditionsOf, findCondition, findTrueCondition, quoteCondition } from '../custom/conditions.js'
import { outdatedStatus, terminalFailure } from '../custom/general.js'
import { optedOut } from '../custom/opt-out.js'
import type { Requirement } from './row.js'

/** See https://github.com/aws-controllers-k8s/runtime/blob/main/apis/core/v1alpha1/conditions.go */
export const judgeAwsErrors: Requirement = (resource) => {
  const terminal = findTrueCondition(resource, 'ACK.Terminal')
  if (terminal) return terminalFailure(quoteCondition(terminal), resource)
  const recoverable = findTrueCondition(resource, 'ACK.Recoverable')
  return recoverable && waiting(quoteCondition(recoverable))
}

/**
 * The observed generation is written only after a reconcile has succeeded.
 * See https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/main/controllers/elbv2/targetgroupbinding_controller.go
 */
export const awaitFirstReconcile: Requirement = (binding) =>
  valueAt(binding, 'status', 'observedGeneration') === undefined
    ? waiting('has no status.observedGeneration yet')
    : undefined

export const judgeIssuing: Requirement = (certificate) => {
  const issuing = findCondition(certificate, 'Issuing')
  const valid = findTrueCondition(certificate, 'Ready')
  // `Issuing` is false only after a request has failed or was denied, and the next attempt is then an hour away.
  // See https://github.com/cert-manager/cert-manager/blob/v1.21.1/pkg/controller/certificates/trigger/trigger_controller.go#L286-L355
  if (issuing?.status === 'False' && !valid) {
    return outdatedStatus(certificate) ?? terminalFailure(quoteCondition(issuing), certificate)
  }
  // During a renewal, the certificate in the Secret still matches the spec.
  return issuing?.reason === 'Renewing' && valid
    ? (outdatedStatus(certificate) ?? ready(quoteCondition(valid)))
    : undefined
}

/** cert-manager never tries a request again. */
export const judgeRefusedRequest: Requirement = (request) => {
  const outcome = findCondition(request, 'Ready')
  const refusal =
    findTrueCondition(request, 'Denied') ??
    findTrueCondition(request, 'InvalidRequest') ??
    (outcome?.reason === 'Failed' ? outcome : undefined)
  return refusal && failed(quoteCondition(refusal))
}

/** Older versions of External Secrets append Ready, PartiallyReady or NotReady, and leave the earlier ones true. */
export const judgeLastCondition: HealthRule = (secret) => {
  const last = conditionsOf(valueAt(secret, 'status')).at(-1)
  if (!last) return waiting('has no status yet')
  return (last.type === 'Ready' && last.status === 'True' ? ready : waiting)(quoteCondition(last))
}

/** See https://github.com/strimzi/strimzi-kafka-operator/blob/main/cluster-operator/src/main/java/io/strimzi/operator/cluster/operator/assembly/KafkaRebalanceAssemblyOperator.java */
export const judgeRebalance: Requirement = (rebalance) => {
  const annotation = (name: string) => rebalance.metadata.annotations?.[`strimzi.io/${name}`]
  if (annotation('rebalance-template') === 'true') return idle('is a template')
  const atRest = findTrueCondition(rebalance, 'ProposalReady') ?? findTrueCondition(rebalance, 'Stopped')
  if (!atRest) return undefined
  const approved = annotation('rebalance-auto-approval') === 'true' || annotation('rebalance') === 'approve'
  const goesOn = approved && atRest.type === 'ProposalReady'
  return outdatedStatus(rebalance) ?? (goesOn ? waiting : idle)(quoteCondition(atRest))
}

/**
 * The phases of CloudNativePG are sentences, and all but one mean that the cluster is not done.
 * See https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/api/v1/cluster_types.go#L730
 */
export const judgePostgresCluster: HealthRule = (cluster) => {
  const off = optedOut(cluster)
  if (off) return off
  const phase = stringAt(cluster, 'status', 'phase')
  if (!phase) return waiting('has no status yet')
  const said = joinMessage(`status.phase is "${phase}"`, quoted(stringAt(cluster, 'status', 'phaseReason')))
  if (phase !== 'Cluster in healthy state') return waiting(said)
  const [wanted, up = 0] = [numberAt(cluster, 'spec', 'instances') ?? 1, numberAt(cluster, 'status', 'readyInstances')]
  return up < wanted ? waiting(`status.readyInstances is ${up} of ${wanted}`) : ready(said)
}

export const judgePostgresBackup: HealthRule = (backup) => {
  const phase = stringAt(backup, 'status', 'phase') ?? 'pending'
  return (phase === 'completed' ? ready : phase === 'failed' ? failed : waiting)(
    joinMessage(`status.phase is ${phase}`, quoted(stringAt(backup, 'status', 'error'))),
  )
}

export const judgePooler: HealthRule = (pooler) => {
  const [wanted, up = 0] = [numberAt(pooler, 'spec', 'instances') ?? 1, numberAt(pooler, 'status', 'instances')]
  return (up < wanted ? waiting : ready)(`status.instances is ${up} of ${wanted}`)
}

export const judgeElasticHealth: HealthRule = (object) => {
  const [health, phase = 'Ready'] = ['health', 'phase'].map((key) => stringAt(object, 'status', key))
  const early = optedOut(object) ?? outdatedStatus(object)
  if (early) return early
  if (valueAt(object, 'spec', 'count') === 0) return idle('spec.count is 0')
  if (phase !== 'Ready') return (phase === 'Invalid' ? blocked : waiting)(`status.phase is ${phase}`)
  if (!health) return waiting('has no status.health yet')

  const nodeSets = listAt(object, 'spec', 'nodeSets').reduce(
    (sum: number, set) => sum + (numberAt(set, 'count') ?? 0),
    0,
  )
  const wanted = nodeSets || (numberAt(object, 'status', 'expectedNodes') ?? numberAt(object, 'spec', 'count') ?? 0)
  const available = numberAt(object, 'status', 'availableNodes') ?? wanted
  if (available < wanted) return waiting(`status.availableNodes is ${available} of ${wanted}`)
  const said = `status.health is ${health}`
  // One node has nowhere to put a replica shard, so yellow is the best that it gets.
  if (health === 'yellow' && nodeSets === 1) {
    return warn(ready(said), `${said}: its one node cannot hold replica shards`)
  }
  return (health === 'green' ? ready : waiting)(said)
}

export const reportsOn = (object: unknown) => listAt(object, 'status', 'byPod')
export const podOf = (report: unknown) => `pod ${quoted(stringAt(report, 'id')) ?? 'without a name'}`

/** Each of Gatekeeper's pods reports for itself. Violations are about other objects, and do not count. */
export const judgeGatekeeperReports: HealthRule = (object) => {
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

/** Before it had `observedGeneration`, Flink's operator kept the generation in a JSON copy of the spec. */
export const awaitReconciledSpec: Requirement = (object) => {
  if (valueAt(object, 'status', 'observedGeneration') !== undefined) return undefined
  const copy = parseJson(stringAt(object, 'status', 'reconciliationStatus', 'lastReconciledSpec') ?? '')
  const reconciled = numberAt(copy, 'resource_metadata', 'metadata', 'generation')
  const { generation = 0 } = object.metadata
  return reconciled !== undefined && reconciled < generation
    ? waiting(`its last reconciled spec is of generation ${reconciled}, behind generation ${generation}`)
    : undefined
}
