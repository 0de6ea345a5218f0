// Helm applies the manifest only after its `pre-` hooks have ended, so a hook cannot have what only that manifest
// brings.
import type { Cause } from '../decision/cause.js'
import { operationOf, targetNamespaceOf, type Hook, type Release } from '../helm/release.js'
import { dataKeysOf, describeObject, kindOf, type KubeObject } from '../kube/object.js'
import { bestEffort, need } from '../kube/result.js'
import { resolveRef, type Snapshot } from '../kube/snapshot.js'
import { targetOf } from './makers.js'

export const HOOK_ORDER_FIX =
  'Make what it needs a hook too, with a lower helm.sh/hook-weight, or run this hook after the upgrade. Do not create it by hand, since Helm refuses to upgrade over an object that it has not made.'

const KINDS: Partial<Record<Cause['code'], string>> = {
  'secret-not-found': 'Secret',
  'secret-key-not-found': 'Secret',
  'configmap-not-found': 'ConfigMap',
  'configmap-key-not-found': 'ConfigMap',
  'service-account-not-found': 'ServiceAccount',
  'pvc-not-found': 'PersistentVolumeClaim',
}

/**
 * Rewrites the cause if a `pre-` hook lacks an object that Helm applies only after the hook. The new cause has no
 * `missingObject`, so the step does not wait for something to create it. Any other cause is returned unchanged.
 */
export function explainByHookOrder(cause: Cause, hook: Hook, release: Release, snapshot: Snapshot): Cause {
  const { missingObject: name, missingKey, ...rest } = cause
  const event = `pre-${operationOf(release)}`
  if (!name || !release.record || !hook.events.includes(event)) return cause
  const kind = KINDS[cause.code]
  function isAbsent(object: KubeObject) {
    const ref = resolveRef(snapshot, object, targetNamespaceOf(release))
    return bestEffort(() => !need(snapshot.get(kindOf(object), ref.namespace, ref.name)))
  }
  const bringsIt = (object: KubeObject) =>
    object.kind === kind && object.metadata.name === name
      ? missingKey === undefined || dataKeysOf(object).includes(missingKey)
      : kind === 'Secret' && object.kind !== kind && targetOf(object) === name && isAbsent(object)
  const later = release.objects.find(({ object }) => bringsIt(object))?.object
  if (!later) return cause
  const what = later.kind === kind ? 'it' : `${describeObject(later)}, which makes it,`
  const message = `${cause.message}, and Helm ${missingKey ? 'updates' : 'creates'} ${what} only after this hook has ended`
  return { ...rest, code: 'hook-needs-later-object', message, fix: HOOK_ORDER_FIX }
}
