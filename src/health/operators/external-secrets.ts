import { ready, waiting } from '../../decision/verdict.js'
import { stringAt, valueAt } from '../../kube/json.js'
import { parseDuration } from '../../text/duration.js'
import { conditionsOf, quoteCondition } from '../custom/conditions.js'
import { allOf, findCondition, readyIfExists, requires, type Requirement, type Operator } from './operator.js'

const whenReady = requires('Ready')

/**
 * It has no observedGeneration, but `syncedResourceVersion` is "GENERATION-HASH".
 * See https://github.com/external-secrets/external-secrets/blob/v2.9.0/pkg/controllers/util/util.go#L30-L32
 */
const hasSyncedSpec: Requirement = (secret) => {
  const synced = Number(/^(\d+)-/.exec(stringAt(secret, 'status', 'syncedResourceVersion') ?? '')?.[1])
  const policy = stringAt(secret, 'spec', 'refreshPolicy') ?? 'Periodic'
  const refreshes =
    policy === 'OnChange' ||
    (policy === 'Periodic' && parseDuration(stringAt(secret, 'spec', 'refreshInterval') ?? '') !== 0)
  return refreshes && synced < (secret.metadata.generation ?? 0)
    ? waiting(`status.syncedResourceVersion is of generation ${synced}`)
    : undefined
}

/** `Ready` is also true when there is no Secret to merge into, and when the provider has nothing to put into one. */
const hasSecret: Requirement = (secret) => {
  const condition = findCondition(secret, 'Ready')
  return condition && /^Secret(Missing|Deleted)$/.test(condition.reason ?? '')
    ? waiting(quoteCondition(condition))
    : undefined
}

export const externalSecrets: Operator = {
  groups: ['external-secrets.io'],
  kinds: {
    ExternalSecret: allOf(whenReady, hasSyncedSpec, hasSecret),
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
