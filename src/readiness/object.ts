import { isFault, type Cause } from '../decision/cause.js'
import { isIgnored, type Context } from '../decision/context.js'
import { blocked, passes, unknown, type HealthContext, type Verdict } from '../decision/verdict.js'
import type { DiagnosisContext } from '../diagnosis/context.js'
import { deletionCause } from '../diagnosis/deletion.js'
import { keepEarlierCauses } from '../diagnosis/logs.js'
import { hasTtl, judgeExpiredJob } from '../health/job.js'
import { expectedLabels, type ManifestObject } from '../helm/manifest.js'
import { isPending, operationOf, targetNamespaceOf, type Hook, type Release, type ReleaseId } from '../helm/release.js'
import { autoscalerOf } from '../kube/autoscalers.js'
import { memoize } from '../kube/collections.js'
import { listAt, valueAt } from '../kube/json.js'
import { Job, type Pod } from '../kube/kinds.js'
import {
  conditionOf,
  createdAt,
  describeRef,
  kindKey,
  kindOf,
  refKey,
  sameKind,
  uidOf,
  type KubeObject,
  type ObjectRef,
} from '../kube/object.js'
import { currentPods, isActive, isWorkload, ownedPods } from '../kube/pods.js'
import { attempt, need, orElse, problemOf, type Problem } from '../kube/result.js'
import { resolveRef, type Snapshot } from '../kube/snapshot.js'
import { latest, parseTimestamp } from '../text/duration.js'
import { isAboutLostPods, lossOf, trackPods, type Loss } from './disruption.js'
import { diagnoseLive, judgeLive } from './live-object.js'

/** What the objects of one release share. */
export interface ReleaseRollout {
  /** When the rollout began, on the API server's clock, or 0 if that is not known. */
  startedAt: number
  /** Helm is still at work, so the live objects may not be this revision's yet. */
  pending: boolean
  /** Helm has given up on the revision, and may already be rolling it back. */
  failed: boolean
  appliedByHelm: boolean
  /** When its `post-` hooks ended. It is 0 if none has begun, and infinite while Helm runs them. */
  hooksEndAt: number
}

export const rolloutOf = memoize((release: Release): ReleaseRollout => {
  const { record, sync, hooks } = release
  const pending = sync?.pending ?? (record !== undefined && isPending(record.status))
  const operation = operationOf(release)
  const late = hooks.filter(({ events, phase }) => phase && events.includes(`post-${operation}`))
  // A hook that is both `pre-` and `post-` has one record, which may still be that of its first run.
  const isAtLateHooks = pending && late.some(({ events }) => !events.includes(`pre-${operation}`))
  return {
    startedAt: record?.storedAt ?? sync?.startedAt ?? 0,
    pending,
    failed: record?.status === 'failed',
    appliedByHelm: Boolean(record),
    hooksEndAt: isAtLateHooks ? Infinity : (latest(late.map(({ completedAt }) => completedAt)) ?? 0),
  }
})

export const expectedObject = (
  release: Release,
  declared: ManifestObject | Hook,
  snapshot: Snapshot,
): ExpectedObject => ({
  ref: resolveRef(snapshot, declared.object, targetNamespaceOf(release)),
  release,
  rollout: rolloutOf(release),
  declared,
  hook: 'events' in declared ? declared.events : undefined,
})

export interface ExpectedObject {
  release: ReleaseId
  ref: ObjectRef
  rollout: ReleaseRollout
  /** The object as the manifest declares it. An object of `wait-for` has none. */
  declared?: ManifestObject
  /** If the object is a Helm hook, its events, such as `pre-upgrade`. */
  hook?: string[]
}

export interface JudgedObject extends ExpectedObject {
  ignored: boolean
  live?: KubeObject
  /** Its current pods. The verdict says so if they could not be read. */
  pods?: Pod[]
  verdict: Verdict
  causes: Cause[]
  /**
   * If a read was forbidden, the other rights that judging the object will need, so that one Role can grant them all.
   */
  refusals?: Problem[]
  /** When the cluster says that it became ready. */
  readyAt?: number
  /** How long it has had no ready pod, once that is more than `max-downtime`. */
  downtime?: number
  /** For an object that does not pass, the ready pods of any revision that serve for it. */
  servingPods?: number
  loss?: Loss
  /** What else its finding should say. */
  remarks?: string[]
}

/**
 * Looks up one expected object, judges it, and diagnoses it if it does not pass. A read that fails gives the verdict
 * `unknown`. What is seen goes into `context.observations`, so that a cause can outlive its pod.
 */
export function judgeObject(target: ExpectedObject, context: Context): JudgedObject {
  const { snapshot, now, settings, observations, confirming } = context
  const { ref, rollout, declared } = target
  const key = refKey(ref)
  const ignored = isIgnored(ref, context)
  const health: HealthContext = { snapshot, now, declared: declared?.object, rolloutStartedAt: rollout.startedAt }
  const earlier = observations.notReady.get(key)
  const diagnosis: DiagnosisContext = {
    ...context,
    rolloutStartedAt: rollout.startedAt,
    releaseNamespace: target.release.namespace,
    earlier: earlier?.causes,
  }

  if (declared?.unreadable) {
    const message = `${describeRef(ref)} cannot be judged, because ${declared.unreadable}`
    return { ...target, ignored, verdict: unknown({ type: 'fatal', message }), causes: [] }
  }
  const hint = declared && expectedLabels(declared.object, rollout.appliedByHelm)
  const found = snapshot.get(declared ? kindOf(declared.object) : ref, ref.namespace, ref.name, hint)
  const live = found.ok ? found.value : undefined
  const listed = attempt(() => (live ? currentPods(snapshot, live) : []))
  const pods = listed.ok ? listed.value : []
  const verdict = !found.ok
    ? unknown(found.problem)
    : live
      ? judgeLive(live, listed, declared?.object, diagnosis)
      : orElse(() => judgeAbsent(ref, health), unknown)
  if (settings.waits && live && isWorkload(live) && listed.ok) {
    observations.pods.set(key, trackPods(live, pods, observations.pods.get(key), now))
  }
  const present = new Set(pods.filter(isActive).map(uidOf))
  const stillThere = (pod: Pod) => present.has(pod.metadata.uid) || (live !== undefined && !isWorkload(live))
  // The objects may show a rollback before Helm's record does. The causes of that rollback must not be forgotten.
  const mayBeUndone = context.deploy !== undefined && earlier !== undefined
  if (passes(verdict)) {
    const ownPods = earlier?.causes.filter(isFault).flatMap((cause) => cause.pods ?? []) ?? []
    const wasReplaced = ownPods.some((pod) => createdAt(pod) >= rollout.startedAt) && !ownPods.some(stillThere)
    if (!(mayBeUndone && (rollout.failed || wasReplaced))) observations.notReady.delete(key)
    return { ...target, ignored, live, pods, verdict, causes: [], readyAt: live && readyTime(live, pods) }
  }

  const isDiagnosed = verdict.state !== 'unknown' && (confirming || !ignored)
  // Only a test is expected to go before its release is judged.
  const mayBeDeleted = verdict.code === 'object-not-found' && (confirming || target.hook?.includes('test'))
  const deletion = mayBeDeleted ? deletionCause(snapshot, ref, rollout.startedAt) : undefined
  const current = live && isDiagnosed ? diagnoseLive(live, verdict, diagnosis) : deletion ? [deletion] : []
  // The fault of a pod that this revision has replaced is not this revision's.
  const isSettled = (pod: Pod) => stillThere(pod) || createdAt(pod) < rollout.startedAt
  const causes = keepEarlierCauses(current, earlier?.causes ?? [], isSettled)
  if (!(mayBeUndone && rollout.failed) || causes.some(isFault)) {
    observations.notReady.set(key, { verdict, causes, existed: live !== undefined })
  }

  const history = observations.pods.get(key)
  const loss = history && lossOf(history, pods, now, settings.timeout)
  // Once the loss stops explaining the wait, the causes about lost pods give way to any others.
  const own = causes.filter((cause) => !isAboutLostPods(cause, history?.lost))
  const refusals = verdict.problem && declared ? relatedRefusals(declared.object, ref, snapshot) : []
  return { ...target, ignored, live, pods, verdict, causes: !loss && own.length ? own : causes, loss, refusals }
}

/** The rights that a workload's rule will lack once the workload has arrived. Asking now also saves a round trip. */
function relatedRefusals(declared: KubeObject, { namespace }: ObjectRef, snapshot: Snapshot): Problem[] {
  if (!['Deployment', 'StatefulSet', 'DaemonSet'].includes(declared.kind) || !isWorkload(declared)) return []
  const workload = { ...declared, metadata: { ...declared.metadata, namespace } }
  const reads = [currentPods, ownedPods, ...(workload.kind === 'DaemonSet' ? [] : [autoscalerOf])]
  return reads
    .flatMap((read) => problemOf(() => read(snapshot, workload)) ?? [])
    .filter(({ type }) => type === 'forbidden')
}

function judgeAbsent(ref: ObjectRef, health: HealthContext): Verdict {
  const { snapshot, declared } = health
  if (!need(snapshot.resource(ref))) {
    return blocked(`does not exist: the cluster does not serve ${kindKey(ref)}`, 'api-not-served')
  }
  const lastSeen = snapshot.lastSeen(ref)
  return sameKind(ref, Job) && hasTtl(lastSeen ?? declared)
    ? judgeExpiredJob(ref, lastSeen, health)
    : blocked(lastSeen ? 'was deleted during the step' : 'does not exist', 'object-not-found')
}

function readyTime(live: KubeObject, pods: Pod[]): number | undefined {
  if (live.kind === 'Job') return parseTimestamp(valueAt(live, 'status', 'completionTime'))
  const conditions = pods.length
    ? pods.filter(isActive).map((pod) => conditionOf(pod, 'Ready'))
    : listAt(live, 'status', 'conditions')
  return latest(conditions.map((condition) => parseTimestamp(valueAt(condition, 'lastTransitionTime'))))
}
