import { blocked, idle, ready, waiting, warn, type HealthRule } from '../../decision/verdict.js'
import { listAt, numberAt, objectAt, stringAt, valueAt } from '../../kube/json.js'
import { quoted } from '../../text/printable.js'
import { outdatedStatus } from '../custom/general.js'
import { optedOut } from '../custom/opt-out.js'
import { allOf, forKinds, repeats, waitsWhile, type Requirement, type Operator } from './operator.js'

const judgeHealth: HealthRule = (object) => {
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

/** An association is the link to another of the operator's resources. A field holds one state, or one for each link. */
const isAssociated: Requirement = (object) => {
  for (const [key, value] of Object.entries(objectAt(object, 'status'))) {
    const states = /associations?Status$/i.test(key) ? [value, ...Object.values(objectAt(value))] : []
    const state = states.find((word) => word === 'Pending' || word === 'Failed')
    if (state) return waiting(`status.${key} is ${quoted(state)}`)
  }
  return undefined
}

/**
 * `status.version` is the lowest version that runs.
 * See https://github.com/elastic/cloud-on-k8s/blob/main/pkg/apis/elasticsearch/v1/status.go
 */
const judgeResource = allOf(
  judgeHealth,
  repeats('status.version', 'spec.version'),
  waitsWhile('ReconciliationComplete', 'False'),
  isAssociated,
)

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
  kinds: forKinds(KINDS, judgeResource),
}
