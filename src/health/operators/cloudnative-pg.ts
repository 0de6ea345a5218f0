import { failed, idle, ready, waiting, type HealthRule } from '../../decision/verdict.js'
import { numberAt, stringAt } from '../../kube/json.js'
import { quoted } from '../../text/printable.js'
import { joinMessage } from '../../text/words.js'
import { optedOut } from '../custom/opt-out.js'
import {
  allOf,
  awaitsStatus,
  byState,
  configurationKinds,
  ifPresent,
  repeats,
  unlessPaused,
  type Operator,
} from './operator.js'

/**
 * Its phases are sentences, and all but one mean that it is not done.
 * See https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/api/v1/cluster_types.go#L730
 */
const judgeCluster: HealthRule = (cluster) => {
  const off = optedOut(cluster)
  if (off) return off
  const phase = stringAt(cluster, 'status', 'phase')
  if (!phase) return waiting('has no status yet')
  const said = joinMessage(`status.phase is "${phase}"`, quoted(stringAt(cluster, 'status', 'phaseReason')))
  if (phase !== 'Cluster in healthy state') return waiting(said)
  const [wanted, up = 0] = [numberAt(cluster, 'spec', 'instances') ?? 1, numberAt(cluster, 'status', 'readyInstances')]
  return up < wanted ? waiting(`status.readyInstances is ${up} of ${wanted}`) : ready(said)
}

const judgeBackup: HealthRule = (backup) => {
  const phase = stringAt(backup, 'status', 'phase') ?? 'pending'
  return (phase === 'completed' ? ready : phase === 'failed' ? failed : waiting)(
    joinMessage(`status.phase is ${phase}`, quoted(stringAt(backup, 'status', 'error'))),
  )
}

const judgePooler: HealthRule = (pooler) => {
  const [wanted, up = 0] = [numberAt(pooler, 'spec', 'instances') ?? 1, numberAt(pooler, 'status', 'instances')]
  return (up < wanted ? waiting : ready)(`status.instances is ${up} of ${wanted}`)
}

export const cloudNativePg: Operator = {
  groups: ['postgresql.cnpg.io'],
  kinds: {
    Cluster: unlessPaused(
      'cnpg.io/hibernation',
      // In a major upgrade, the image of the data is the last to change.
      // See https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/internal/controller/cluster_image.go
      allOf(
        judgeCluster,
        repeats('status.image', 'spec.imageName'),
        repeats('status.pgDataImageInfo.image', 'status.image'),
      ),
    ),
    Backup: judgeBackup,
    Pooler: allOf(judgePooler, ifPresent('status.phase', byState('status.phase', { ready: ['active', 'paused'] }))),
    ScheduledBackup: () => idle('runs on its schedule'),
    ...configurationKinds('ImageCatalog', 'ClusterImageCatalog'),
    '*': awaitsStatus,
  },
}
