import { stringAt, valueAt } from '../../kube/json.js'
import { parseDuration } from '../../text/duration.js'
import { conditionsOf, quoteCondition } from '../custom/conditions.js'
import { ready, waiting } from '../verdict.js'
import { readyIfExists, requires, type Operator } from './operator.js'

const whenReady = requires('Ready')

export const externalSecrets: Operator = {
  groups: ['external-secrets.io'],
  kinds: {
    ExternalSecret: (secret, context) => {
      const verdict = whenReady(secret, context)
      // It has no observedGeneration, but this is "GENERATION-HASH".
      // See https://github.com/external-secrets/external-secrets/blob/v2.9.0/pkg/controllers/util/util.go#L30-L32
      const synced = Number(/^(\d+)-/.exec(stringAt(secret, 'status', 'syncedResourceVersion') ?? '')?.[1])
      const refreshes =
        parseDuration(stringAt(secret, 'spec', 'refreshInterval') ?? '') !== 0 &&
        valueAt(secret, 'spec', 'refreshPolicy') !== 'CreatedOnce'
      const behind = refreshes && synced < (secret.metadata.generation ?? 0)
      return verdict.state === 'ready' && behind
        ? waiting(`status.syncedResourceVersion is of generation ${synced}`)
        : verdict
    },
    // Older versions append Ready, PartiallyReady or NotReady, and leave the earlier ones true.
    ClusterExternalSecret: (secret) => {
      const last = conditionsOf(valueAt(secret, 'status')).at(-1)
      if (!last) return waiting('has no status yet')
      return (last.type === 'Ready' && last.status === 'True' ? ready : waiting)(quoteCondition(last))
    },
    '*': whenReady,
  },
}

export const secretGenerators: Operator = { groups: ['generators.external-secrets.io'], kinds: { '*': readyIfExists } }
