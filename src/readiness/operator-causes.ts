// Why a custom resource is not ready. Its own status is seldom the cause, which lies in what its operator has made.
import { because, isFault, type Cause } from '../decision/cause.js'
import type { Verdict } from '../decision/verdict.js'
import type { DiagnosisContext } from '../diagnosis/context.js'
import { diagnose, isOfEarlierPods } from '../diagnosis/diagnose.js'
import { eventCause } from '../diagnosis/warning-events.js'
import { conditionSignals, conditionsOf } from '../health/custom/conditions.js'
import { judge } from '../health/judge.js'
import { valueAt } from '../kube/json.js'
import { createdAt, describeObject, kindOf, metadataOf, namespaceOf, refOf, type KubeObject } from '../kube/object.js'
import { ownedBy } from '../kube/owners.js'
import { bestEffort } from '../kube/result.js'
import { getObject } from '../kube/snapshot.js'
import { joinMessage } from '../text/words.js'

/** A cloud provider's API group has hundreds of kinds, and each would cost a request. */
const MAX_KINDS = 20

/**
 * Returns the deepest causes of this revision: those in the resource's workloads and pods, or else one in a resource
 * that it owns, in another condition or in its Warning events. The pods of an earlier revision count only before the
 * events, and not at all if the resource has failed. What cannot be read is left out.
 */
export function diagnoseResource(resource: KubeObject, verdict: Verdict, context: DiagnosisContext): Cause[] {
  const ofPods = diagnose(resource, verdict.reason, context)
  const current = ofPods.filter((cause) => !isOfEarlierPods(cause, context.rolloutStartedAt))
  if (current.some(isFault)) return current
  const remaining = verdict.state === 'failed' || verdict.blocked ? current : ofPods
  const other =
    ownedResourceCause(resource, context) ??
    otherConditionCause(resource, verdict) ??
    (remaining.some(isFault) ? undefined : eventCause(resource, verdict.reason, context))
  return other ? [other] : remaining
}

/** Such a cause never ends the wait, so it is looked for only when a report may follow. */
function ownedResourceCause(
  resource: KubeObject,
  { snapshot, now, confirming, rolloutStartedAt }: DiagnosisContext,
): Cause | undefined {
  const [{ group }, namespace] = [kindOf(resource), namespaceOf(resource)]
  if (!confirming || !namespace) return undefined
  const kinds = (bestEffort(snapshot.apiResources())?.resources ?? []).filter(
    (kind) =>
      kind.namespaced && kind.hasStatus && `.${kind.group}`.endsWith(`.${group}`) && kind.kind !== resource.kind,
  )
  if (kinds.length > MAX_KINDS) return undefined

  // An operator makes each resource after its owner, so the newest is the deepest.
  const owned = kinds
    .flatMap((kind) => bestEffort(() => ownedBy(snapshot, resource, metadataOf(kind), namespace), []))
    .sort((a, b) => createdAt(b) - createdAt(a))
  const [deepest] = owned.flatMap((metadata) => {
    const object = bestEffort(() => getObject(snapshot, refOf(metadata)))
    const verdict = object && judge(object, { snapshot, now, rolloutStartedAt })
    const isOfThisRevision = createdAt(metadata) >= rolloutStartedAt
    const explains = verdict?.state === 'waiting' || (verdict?.state === 'failed' && isOfThisRevision)
    return explains ? joinMessage(`its ${describeObject(metadata)}`, verdict.reason) : []
  })
  return deepest === undefined ? undefined : because('object-not-ready', deepest, { key: 'owned', place: 'probing' })
}

/** The verdict quotes the first condition that is bad. That may only sum up, while another gives the reason. */
function otherConditionCause(resource: KubeObject, { reason }: Verdict): Cause | undefined {
  const conditions = conditionsOf(valueAt(resource, 'status'))
  const [first, ...others] = conditionSignals(conditions).filter(({ meaning }) => meaning === 'bad')
  const explanation = others.find(({ word }) =>
    conditions.some(({ type, message }) => type === word && message && !reason.includes(message)),
  )
  if (!first || !reason.includes(first.quote) || !explanation) return undefined
  return because('object-not-ready', explanation.quote, { key: 'condition', place: 'probing' })
}
