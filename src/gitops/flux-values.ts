// A change under `valuesFrom` raises no generation, so a HelmRelease stays ready on the old values until its next
// interval.
import { waiting } from '../decision/verdict.js'
import { listAt, stringAt } from '../kube/json.js'
import { HelmRelease } from '../kube/kinds.js'
import {
  conditionOf,
  createdAt,
  describeObject,
  isKind,
  namespaceOf,
  trueConditionOf,
  writtenAt,
  type KubeObject,
  type ObjectRef,
} from '../kube/object.js'
import { readAll } from '../kube/result.js'
import { getMetadata, type Snapshot } from '../kube/snapshot.js'
import { parseTimestamp, SECOND } from '../text/duration.js'
import { behind, type SyncState } from './sync-state.js'

/** The Secrets that a HelmRelease takes values from. Any other object has none. */
export const valuesSecretsOf = (object: KubeObject): ObjectRef[] =>
  isKind(object, HelmRelease) ? valuesFrom(object).filter(({ kind }) => kind === 'Secret') : []

/**
 * Returns `behind` if a Secret or ConfigMap of `valuesFrom` has changed since Flux last read it. Throws if one of them
 * cannot be read.
 */
export function unreadValues(helmRelease: KubeObject, snapshot: Snapshot): SyncState | undefined {
  const objects = readAll(valuesFrom(helmRelease), (ref) => getMetadata(snapshot, ref))
  const readAt = lastReadAt(helmRelease)
  const changed = objects.find((object) => object && (writtenAt(object) ?? createdAt(object)) > readAt)
  const fix = 'Give it the label reconcile.fluxcd.io/watch: Enabled, and Flux reads it at once.'
  return (
    changed &&
    behind(helmRelease, { ...waiting(`Flux has yet to read the new values in ${describeObject(changed)}`), fix })
  )
}

const valuesFrom = (helmRelease: KubeObject): ObjectRef[] =>
  listAt(helmRelease, 'spec', 'valuesFrom').map((from) => ({
    group: '',
    kind: stringAt(from, 'kind') ?? '',
    namespace: namespaceOf(helmRelease),
    name: stringAt(from, 'name') ?? '',
  }))

/**
 * Estimates when Flux last read the values, which it does as it begins to reconcile. A reconciliation with nothing to
 * do rewrites the status and leaves `Ready` alone. While Helm runs, `Ready` has been unknown since that beginning.
 */
function lastReadAt(helmRelease: KubeObject): number {
  const ready = conditionOf(helmRelease, 'Ready')
  const changedAt = parseTimestamp(ready?.lastTransitionTime) ?? 0
  if (ready?.status === 'Unknown') return changedAt
  const statusAt = writtenAt(helmRelease, ({ subresource }) => subresource === 'status') ?? 0
  if (statusAt > changedAt + SECOND && !trueConditionOf(helmRelease, 'Reconciling')) return statusAt
  const attempts = listAt(helmRelease, 'status', 'history').filter(
    (snapshot) => stringAt(snapshot, 'action') !== 'rollback',
  )
  return parseTimestamp(stringAt(attempts[0], 'lastDeployed')) ?? changedAt
}
