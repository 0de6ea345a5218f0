import type { Context } from '../decision/context.js'
import type { FindingCode } from '../findings/table.js'
import { stringAt, valueAt } from '../kube/json.js'
import { Namespace, PersistentVolumeClaim, Pod } from '../kube/kinds.js'
import { isKind, kubectl, nameOf, namespaceOf, refOf, type KubeObject } from '../kube/object.js'
import { claimsOf, isFinished } from '../kube/pods.js'
import { bestEffort } from '../kube/result.js'
import { formatDuration, parseTimestamp, SECOND } from '../text/duration.js'
import { quoted } from '../text/printable.js'
import { joinMessage, listUpTo } from '../text/words.js'
import type { Remaining } from './remaining.js'

/** How long after its grace period a pod may take before its node is to blame. */
const NODE_DELAY = 10 * SECOND

const KNOWN_FINALIZERS = new Map([
  ['foregroundDeletion', 'its dependents go first'],
  ['orphan', 'the garbage collector is releasing its dependents'],
  ['kubernetes.io/pv-protection', 'a claim is still bound to it'],
  ['service.kubernetes.io/load-balancer-cleanup', "the cloud's controller has not removed its load balancer"],
  ['batch.kubernetes.io/job-tracking', 'the Job controller has not counted it'],
  ['customresourcecleanup.apiextensions.k8s.io', 'objects of its kind still exist'],
])

function explain(finalizer: string, object: KubeObject, { snapshot }: Context): string | undefined {
  if (finalizer === 'kubernetes.io/pvc-protection') {
    const users = bestEffort(snapshot.list(Pod, namespaceOf(object)))?.filter(
      (pod) => !isFinished(pod) && claimsOf(pod).includes(object.metadata.name),
    )
    return users?.length ? `pod ${listUpTo(users.map(nameOf))} still uses it` : undefined
  }
  const setter = object.metadata.managedFields?.find(({ fieldsV1 }) =>
    valueAt(fieldsV1, 'f:metadata', 'f:finalizers', `v:${JSON.stringify(finalizer)}`),
  )
  return KNOWN_FINALIZERS.get(finalizer) ?? (setter && `set by ${setter.manager}`)
}

function whyNamespaceRemains({ metadata }: KubeObject, { snapshot }: Context): string {
  const conditions = bestEffort(snapshot.get(Namespace, '', metadata.name))?.status?.conditions ?? []
  const finalizers = (metadata.finalizers ?? []).map((finalizer) => `finalizer ${finalizer}`)
  return [
    ...conditions.filter(({ status }) => status === 'True').map(({ message }) => quoted(message)),
    ...finalizers,
  ].join('; ')
}

/** A claim that stays costs money, so its size is worth a mention. */
export function claimSize(object: KubeObject, { snapshot }: Context): string {
  if (!isKind(object, PersistentVolumeClaim)) return ''
  const claim = bestEffort(snapshot.get(PersistentVolumeClaim, namespaceOf(object), object.metadata.name))
  const size =
    stringAt(claim, 'status', 'capacity', 'storage') ?? stringAt(claim, 'spec', 'resources', 'requests', 'storage')
  return size ? ` (${size})` : ''
}

/**
 * Explains what keeps a Terminating object from going. A finalizer may never complete, so the report puts it before
 * what only takes time.
 */
export function terminating(object: KubeObject, context: Context): Remaining {
  const { finalizers = [], deletionTimestamp, deletionGracePeriodSeconds = 0 } = object.metadata
  const going = (code: FindingCode, reason: string): Remaining => ({
    state: 'terminating',
    code,
    reason,
    effect: 'wait',
    place: 'effect',
  })
  const held = (code: FindingCode, reason: string): Remaining => ({
    ...going(code, reason),
    place: 'cause',
    fix: `Only the controller of a finalizer can complete it. See what it is waiting for: ${kubectl('describe', refOf(object))}`,
  })
  if (isKind(object, Namespace)) {
    return held('namespace-terminating', joinMessage('is Terminating', whyNamespaceRemains(object, context)))
  }
  if (deletionGracePeriodSeconds > 0) {
    const left = (parseTimestamp(deletionTimestamp) ?? 0) - context.now
    const period = `its grace period of ${formatDuration(deletionGracePeriodSeconds * SECOND)}`
    const reason =
      left < -NODE_DELAY
        ? `is still Terminating: ${period} ended ${formatDuration(-left)} ago, and its node has not confirmed that it stopped`
        : `is Terminating, with ${formatDuration(left)} left of ${period}`
    return going('object-terminating', reason)
  }
  if (!finalizers.length) return going('object-terminating', 'is Terminating')
  const explained = finalizers.map((finalizer) => {
    const why = explain(finalizer, object, context)
    return why ? `${finalizer} (${why})` : finalizer
  })
  const waitsForDependents = finalizers.every((name) => name === 'foregroundDeletion')
  return (waitsForDependents ? going : held)(
    'finalizer-pending',
    `is Terminating, held by the finalizer ${explained.join(', and by ')}`,
  )
}
