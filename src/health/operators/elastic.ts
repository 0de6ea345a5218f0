import { listAt, numberAt, stringAt } from '../../kube/json.js'
import { outdatedStatus } from '../custom/general.js'
import { blocked, ready, waiting, warn, type HealthRule } from '../verdict.js'
import type { Operator } from './operator.js'

const judgeHealth: HealthRule = (object) => {
  const [health, phase = 'Ready'] = ['health', 'phase'].map((key) => stringAt(object, 'status', key))
  const outdated = outdatedStatus(object)
  if (outdated) return outdated
  if (phase !== 'Ready') return (phase === 'Invalid' ? blocked : waiting)(`status.phase is ${phase}`)
  if (!health) return waiting('has no status.health yet')

  const nodeSets = listAt(object, 'spec', 'nodeSets').reduce(
    (sum: number, set) => sum + (numberAt(set, 'count') ?? 0),
    0,
  )
  const wanted = nodeSets || (numberAt(object, 'status', 'expectedNodes') ?? 0)
  const available = numberAt(object, 'status', 'availableNodes') ?? wanted
  if (available < wanted) return waiting(`status.availableNodes is ${available} of ${wanted}`)
  const said = `status.health is ${health}`
  // One node has nowhere to put a replica shard, so yellow is the best that it gets.
  if (health === 'yellow' && nodeSets === 1) {
    return warn(ready(said), `${said}: its one node cannot hold replica shards`)
  }
  return (health === 'green' ? ready : waiting)(said)
}

const KINDS = [
  'Elasticsearch',
  'Kibana',
  'ApmServer',
  'EnterpriseSearch',
  'Beat',
  'Agent',
  'Logstash',
  'ElasticMapsServer',
]

export const elastic: Operator = {
  groups: ['*.k8s.elastic.co'],
  kinds: Object.fromEntries(KINDS.map((kind) => [kind, judgeHealth])),
}
