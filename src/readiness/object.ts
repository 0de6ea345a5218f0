import type { Cause } from '../diagnosis/cause.js'
import { diagnose } from '../diagnosis/diagnose.js'
import { keepEvidence } from '../diagnosis/logs.js'
import { expiresByItself, judgeExpiredJob } from '../health/job.js'
import { judge, userRuleFor } from '../health/judge.js'
import { autoscalerOf } from '../health/scale.js'
import { blocked, passes, unknown, type Context, type Verdict } from '../health/verdict.js'
import { expectedLabels, type Declared } from '../helm/manifest.js'
import { dig, listAt } from '../kube/json.js'
import { Job, type Pod } from '../kube/kinds.js'
import { conditionOf, kindKey, kindOf, refKey, sameKind, type KubeObject, type Ref } from '../kube/object.js'
import { isIgnored } from '../kube/pattern.js'
import { currentPods, isActive, isWorkload, ownedPods } from '../kube/pods.js'
import { isForbidden, isPermanent, ok, problemsOf, type Problem, type Result } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import { latest, timeOf } from '../text/duration.js'
import type { Bench } from './policy.js'
import { doubtAbout, notStableYet } from './stability.js'

/** What the objects of one release share. */
export interface Rollout {
  release: string
  /** On the server's clock; 0 if it is not known. */
  startedAt: number
  /** Helm is still at work, so the live objects may not be this revision's yet. */
  pending: boolean
  appliedByHelm: boolean
  /** What its manifest shows anyway, and is therefore not masked. */
  publicNames: readonly string[]
}

export interface ExpectedObject {
  ref: Ref
  rollout: Rollout
  /** Absent for an object of `wait-for`. */
  declared?: Declared
  /** The events of the hook that it is. */
  hook?: string[]
}

export interface Judged extends ExpectedObject {
  ignored: boolean
  live?: KubeObject | undefined
  verdict: Verdict
  causes: Cause[]
  /** If it may not be read: all the rights that judging it lacks, so that one Role can grant them. */
  refusals?: Problem[]
  /** When the cluster says that it became ready. */
  readyAt?: number | undefined
}

export function judgeTarget(target: ExpectedObject, bench: Bench): Judged {
  const { snapshot, now, policy, memory, closing } = bench
  const { ref, rollout, declared } = target
  const key = refKey(ref)
  const ignored = isIgnored(policy.ignore, ref)
  const context: Context = { snapshot, now, declared: declared?.object, rolloutAt: rollout.startedAt }

  const hint = declared && expectedLabels(declared.object, rollout.appliedByHelm)
  const found = snapshot.get(declared ? kindOf(declared.object) : ref, ref.namespace, ref.name, hint)
  const live = found.ok ? found.value : undefined
  const listed = live && isWorkload(live) ? currentPods(snapshot, live) : ok([])
  const pods = listed.ok ? listed.value : []
  const verdict = !found.ok
    ? unknown(found.problem)
    : live
      ? judgeLive(live, key, listed, context, bench)
      : judgeAbsent(ref, context)
  if (passes(verdict)) {
    memory.evidence.delete(key)
    return { ...target, ignored, live, verdict, causes: [], readyAt: live && readyTime(live, pods) }
  }

  const inquiry = {
    snapshot,
    now,
    closing,
    rolloutAt: rollout.startedAt,
    logLines: policy.logLines,
    publicNames: rollout.publicNames,
  }
  const current =
    live && verdict.state !== 'unknown' && (closing || !ignored) ? diagnose(live, verdict.reason, inquiry) : []
  const present = new Set(pods.filter(isActive).map(({ metadata }) => metadata.uid))
  const stillThere = (pod: Pod) => present.has(pod.metadata.uid) || (live !== undefined && !isWorkload(live))
  const causes = keepEvidence(current, memory.evidence.get(key) ?? [], stillThere)
  memory.evidence.set(key, causes)
  const related = verdict.problem && declared ? relatedReads(declared.object, ref, snapshot) : []
  return { ...target, ignored, live, verdict, causes, refusals: problemsOf(related.filter(isForbidden)) }
}

/** What a workload's rule will read once the workload has arrived. Asking now also saves a round trip. */
function relatedReads(declared: KubeObject, { namespace }: Ref, snapshot: Snapshot): Result<unknown>[] {
  if (!['Deployment', 'StatefulSet', 'DaemonSet'].includes(declared.kind) || !isWorkload(declared)) return []
  const workload = { ...declared, metadata: { ...declared.metadata, namespace } }
  const scaling = workload.kind === 'DaemonSet' ? [] : [autoscalerOf(snapshot, workload)]
  return [currentPods(snapshot, workload), ownedPods(snapshot, workload), ...scaling]
}

function judgeLive(live: KubeObject, key: string, pods: Result<Pod[]>, context: Context, bench: Bench): Verdict {
  const { rules, stableFor } = bench.policy
  const verdict = judge(live, context, rules)
  if (live.kind === 'Job' || !['ready', 'waiting'].includes(verdict.state)) return verdict
  const byOurRule = isWorkload(live) && !userRuleFor(live, rules)
  if (!pods.ok) {
    if (!byOurRule && stableFor === 'auto') return verdict
    // It can never pass without its pods, so after a refusal there is no point in waiting.
    return verdict.state === 'ready' || isPermanent(pods.problem) ? unknown(pods.problem) : verdict
  }
  if (verdict.state === 'waiting') return verdict
  const active = pods.value.filter(isActive)
  return (
    (byOurRule ? doubtAbout(live, active, bench) : undefined) ?? notStableYet(key, active, verdict, bench) ?? verdict
  )
}

function judgeAbsent(ref: Ref, context: Context): Verdict {
  const { snapshot, declared } = context
  const served = snapshot.resource(ref)
  if (!served.ok) return unknown(served.problem)
  if (!served.value) return blocked(`does not exist: the cluster does not serve ${kindKey(ref)}`)
  const lastSeen = sameKind(ref, Job) ? snapshot.lastSeen(ref) : undefined
  return sameKind(ref, Job) && expiresByItself(lastSeen ?? declared)
    ? judgeExpiredJob(ref, lastSeen, context)
    : blocked('does not exist')
}

function readyTime(live: KubeObject, pods: Pod[]): number | undefined {
  if (live.kind === 'Job') return timeOf(dig(live, 'status', 'completionTime'))
  const conditions = pods.length
    ? pods.filter(isActive).map((pod) => conditionOf(pod, 'Ready'))
    : listAt(live, 'status', 'conditions')
  return latest(conditions.map((condition) => timeOf(dig(condition, 'lastTransitionTime'))))
}
