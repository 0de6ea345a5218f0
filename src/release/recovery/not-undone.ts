// What a rollback cannot take back.
import { differences } from '../../diff/difference.js'
import { pathsOf } from '../../diff/paths.js'
import { finding, type Finding } from '../../findings/finding.js'
import { readNumbered, type History } from '../../helm/history.js'
import { previousRevision } from '../../helm/previous.js'
import { operationOf, targetNamespaceOf, type Hook, type StoredRelease } from '../../helm/release.js'
import { stringAt } from '../../kube/json.js'
import { ConfigMap, PersistentVolumeClaim, Secret } from '../../kube/kinds.js'
import { isKind, sameKind, sameRef, type KubeObject, type ObjectRef } from '../../kube/object.js'
import { parseQuantity } from '../../kube/quantity.js'
import { bestEffort } from '../../kube/result.js'
import { getObject, getWhole, resolveRef, type Snapshot } from '../../kube/snapshot.js'
import { listUpTo } from '../../text/words.js'
import type { RollbackStatus } from './rollback-status.js'

type Remainder = Pick<Finding, 'message' | 'fix'> & { ref: ObjectRef }

/**
 * Reports what the failed revision did that outlasts a rollback: hooks that ran, values in hook ConfigMaps and Secrets,
 * and PVCs that grew. What cannot be read is left out.
 */
export function notUndone(
  { failed, target, recovery }: RollbackStatus,
  history: History,
  snapshot: Snapshot,
): Finding[] {
  const read = (number: number | undefined) => bestEffort(() => readNumbered(snapshot, history, number))
  // Helm has recorded the last hook's result since the revision was judged.
  const { hooks } = read(failed.record.revision) ?? failed
  const earlier = read(target) ?? bestEffort(() => previousRevision(snapshot, history, failed))
  const operation = operationOf(failed)
  // Where nothing was applied, the hook that has failed is the report's cause already.
  const hasRun = ({ events, phase }: Hook) =>
    events.some((event) => event.endsWith(`-${operation}`)) &&
    (recovery === 'not-needed' ? phase === 'Succeeded' : phase)
  const remainders = [
    ...hooks.filter(hasRun).flatMap((hook) => remainderOf(hook, failed, earlier, snapshot) ?? []),
    ...(earlier?.objects ?? []).flatMap(({ object }) => grownClaim(object, failed, snapshot) ?? []),
  ]
  return remainders.map(({ ref, message, fix }) =>
    finding('rollback-incomplete', { release: failed, ref }, message, { fix }),
  )
}

function remainderOf(
  hook: Hook,
  failed: StoredRelease,
  earlier: StoredRelease | undefined,
  snapshot: Snapshot,
): Remainder | undefined {
  const refOf = ({ object }: Hook) => resolveRef(snapshot, object, targetNamespaceOf(failed))
  const ref = refOf(hook)
  const { revision } = failed.record
  if (['Job', 'Pod'].includes(ref.kind)) {
    return { ref, message: `is a hook that ran for revision ${revision}, and what it did is not undone by a rollback` }
  }
  const before = earlier?.hooks.find((other) => sameRef(refOf(other), ref))
  if (!before || !(sameKind(ref, ConfigMap) || sameKind(ref, Secret))) return undefined
  const whole = bestEffort(() => getWhole(snapshot, ref))
  const keys = whole
    ? pathsOf(differences(before.object, whole)).filter((path) => /^(data|binaryData)\b/.test(path))
    : []
  if (!keys.length) return undefined
  return {
    ref,
    message: `is a hook, so it still has the values of revision ${revision}, which every new pod reads: ${listUpTo(keys)}`,
    fix: 'Deploy the earlier values again. For the future, add pre-rollback to its helm.sh/hook.',
  }
}

function grownClaim(declared: KubeObject, failed: StoredRelease, snapshot: Snapshot): Remainder | undefined {
  if (!isKind(declared, PersistentVolumeClaim)) return undefined
  const ref = resolveRef(snapshot, declared, targetNamespaceOf(failed))
  const sizeOf = (claim: unknown) => stringAt(claim, 'spec', 'resources', 'requests', 'storage') ?? ''
  const [was, is] = [sizeOf(declared), sizeOf(bestEffort(() => getObject(snapshot, ref)))]
  if ((parseQuantity(is) ?? 0) <= (parseQuantity(was) ?? Infinity)) return undefined
  return {
    ref,
    message: `has grown from ${was} to ${is}, which is not undone, because a claim cannot shrink`,
    fix: `Keep ${is} in the next upgrade.`,
  }
}
