import { because, type Cause } from '../decision/cause.js'
import type { FindingCode } from '../findings/table.js'
import { eventsOf, firstSeenAt, lastSeenAt } from '../kube/events.js'
import { numberAt, stringAt } from '../kube/json.js'
import { Deployment, ServiceAccount, type Pod } from '../kube/kinds.js'
import { createdAt, isKind, metadataOf, namespaceOf, trueConditionOf, type KubeObject } from '../kube/object.js'
import { currentReplicaSet, isActive, podTemplateOf } from '../kube/pods.js'
import { bestEffort, isForbidden } from '../kube/result.js'
import { parseTimestamp } from '../text/duration.js'
import { quoted } from '../text/printable.js'
import { joinMessage } from '../text/words.js'
import type { DiagnosisContext } from './context.js'

/** Refusals that no retry overcomes. A full quota or a webhook that is down may pass. */
const FINAL =
  /violates PodSecurity|denied the request|denied request|must specify|is invalid|usage per (Container|Pod)|no PriorityClass|RuntimeClass .* not found|security (context constraint|policy)/

const CANNOT_CREATE = 'cannot create pods (FailedCreate)'

/**
 * Explains why a controller cannot create the pods that it wants, from its conditions, its events and the pod's
 * ServiceAccount. Returns undefined if it has enough pods, or if no refusal is found.
 */
export function creationCause(workload: KubeObject, pods: Pod[], context: DiagnosisContext): Cause | undefined {
  const wanted = numberAt(workload, 'status', 'desiredNumberScheduled') ?? numberAt(workload, 'spec', 'replicas') ?? 1
  if (workload.kind === 'Pod' || pods.filter(isActive).length >= wanted) return undefined
  const refusal = lastRefusal(workload, pods, context)
  const cause = { key: 'creation', since: refusal?.since }
  const aboutAccount = /service ?account/i.test(refusal?.message ?? '')

  const account = stringAt(podTemplateOf(workload), 'spec', 'serviceAccountName')
  const found =
    account && (aboutAccount || !pods.length)
      ? context.snapshot.get(metadataOf(ServiceAccount), namespaceOf(workload), account)
      : undefined
  if (account && found?.ok && !found.value) {
    const fix = `Create ServiceAccount ${account} in namespace ${namespaceOf(workload)}, or correct serviceAccountName.`
    return because('service-account-not-found', `${CANNOT_CREATE}: ServiceAccount "${account}" not found`, {
      ...cause,
      severity: 'blocked',
      missingObject: account,
      fix,
      anchors: ['serviceAccountName'],
    })
  }
  if (!refusal) return undefined
  const final = FINAL.test(refusal.message) || (aboutAccount && found !== undefined && isForbidden(found))
  const anchors = /quota|usage per/.test(refusal.message)
    ? ['resources:']
    : /security/i.test(refusal.message)
      ? ['securityContext:']
      : []
  const message = joinMessage(CANNOT_CREATE, quoted(refusal.message.replace(/^Error creating: /, '')))
  return because(codeOfRefusal(refusal.message), message, {
    ...cause,
    severity: final ? 'blocked' : 'transient',
    anchors,
  })
}

function codeOfRefusal(message: string): FindingCode {
  if (/exceeded quota/.test(message)) return 'quota-exceeded'
  if (/serviceaccount ".*" not found/.test(message)) return 'service-account-not-found'
  if (/violates PodSecurity|security (context constraint|policy)/.test(message)) return 'pod-security-violation'
  return FINAL.test(message) ? 'pod-creation-denied' : 'pod-creation-failed'
}

function lastRefusal(
  workload: KubeObject,
  pods: Pod[],
  { snapshot, rolloutStartedAt }: DiagnosisContext,
): { message: string; since: number | undefined } | undefined {
  const creator = isKind(workload, Deployment) ? bestEffort(() => currentReplicaSet(snapshot, workload)) : workload
  if (!creator) return undefined
  const condition = trueConditionOf(creator, 'ReplicaFailure')
  if (condition?.message) return { message: condition.message, since: parseTimestamp(condition.lastTransitionTime) }
  // Nothing marks an event as resolved, so one from before this rollout or before the newest pod is ignored.
  const after = Math.max(rolloutStartedAt, ...pods.map(createdAt))
  const [event] = (bestEffort(() => eventsOf(snapshot, creator)) ?? []).filter(
    ({ reason }) => reason === 'FailedCreate' || reason === 'SuccessfulCreate',
  )
  if (event?.reason !== 'FailedCreate' || lastSeenAt(event) < after) return undefined
  return { message: event.message ?? event.reason, since: firstSeenAt(event) }
}
