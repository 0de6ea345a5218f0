import { idle, waiting, type HealthRule } from '../../decision/verdict.js'
import { quoteCondition } from '../custom/conditions.js'
import { failedComponents } from '../custom/fields.js'
import { outdatedStatus, verdictFromSignals } from '../custom/general.js'
import { allOf, findTrueCondition, readyIfExists, requires, unlessPaused, type Operator } from './operator.js'

const whenReady = unlessPaused('ReconciliationPaused', requires('Ready'))

/** Older versions call a connector `Ready` although its tasks have failed. */
const judgeConnector = allOf(whenReady, (connector) => verdictFromSignals(failedComponents(connector), connector))

/** See https://github.com/strimzi/strimzi-kafka-operator/blob/main/cluster-operator/src/main/java/io/strimzi/operator/cluster/operator/assembly/KafkaRebalanceAssemblyOperator.java */
const judgeRebalance: HealthRule = (rebalance, context) => {
  const annotation = (name: string) => rebalance.metadata.annotations?.[`strimzi.io/${name}`]
  if (annotation('rebalance-template') === 'true') return idle('is a template')
  const atRest = findTrueCondition(rebalance, 'ProposalReady') ?? findTrueCondition(rebalance, 'Stopped')
  if (!atRest) return whenReady(rebalance, context)
  const approved = annotation('rebalance-auto-approval') === 'true' || annotation('rebalance') === 'approve'
  const goesOn = approved && atRest.type === 'ProposalReady'
  return outdatedStatus(rebalance) ?? (goesOn ? waiting : idle)(quoteCondition(atRest))
}

export const strimzi: Operator = {
  groups: ['kafka.strimzi.io'],
  kinds: {
    // A node pool's health is reported on its Kafka.
    KafkaNodePool: readyIfExists,
    KafkaConnector: judgeConnector,
    KafkaMirrorMaker2: judgeConnector,
    KafkaRebalance: judgeRebalance,
    KafkaTopic: unlessPaused('Unmanaged', whenReady),
    '*': whenReady,
  },
}
