import { numberAt, textAt } from '../../kube/json.js'
import { quoted } from '../../text/printable.js'
import { chain } from '../../text/words.js'
import { failed, idle, ready, waiting, type Rule } from '../verdict.js'
import { allStatusless, awaitsStatus, unlessPaused, type Operator } from './operator.js'

/** Its phases are sentences, and all but one mean that it is not done. */
const judgeCluster: Rule = (cluster) => {
  const phase = textAt(cluster, 'status', 'phase')
  if (!phase) return waiting('has no status yet')
  const said = chain(`status.phase is "${phase}"`, quoted(textAt(cluster, 'status', 'phaseReason')))
  if (phase !== 'Cluster in healthy state') return waiting(said)
  const [wanted, up = 0] = [numberAt(cluster, 'spec', 'instances') ?? 1, numberAt(cluster, 'status', 'readyInstances')]
  return up < wanted ? waiting(`status.readyInstances is ${up} of ${wanted}`) : ready(said)
}

const judgeBackup: Rule = (backup) => {
  const phase = textAt(backup, 'status', 'phase') ?? 'pending'
  return (phase === 'completed' ? ready : phase === 'failed' ? failed : waiting)(
    chain(`status.phase is ${phase}`, quoted(textAt(backup, 'status', 'error'))),
  )
}

const judgePooler: Rule = (pooler) => {
  const [wanted, up = 0] = [numberAt(pooler, 'spec', 'instances') ?? 1, numberAt(pooler, 'status', 'instances')]
  return (up < wanted ? waiting : ready)(`status.instances is ${up} of ${wanted}`)
}

export const cloudNativePg: Operator = {
  groups: ['postgresql.cnpg.io'],
  kinds: {
    Cluster: unlessPaused('cnpg.io/hibernation', judgeCluster),
    Backup: judgeBackup,
    Pooler: judgePooler,
    ScheduledBackup: () => idle('runs on its schedule'),
    ...allStatusless('ImageCatalog', 'ClusterImageCatalog'),
    '*': awaitsStatus,
  },
}
