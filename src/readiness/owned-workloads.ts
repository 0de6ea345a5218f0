// The pods outrank the status. An operator may call its resource ready before it has changed a workload, and go on
// saying so while the new pods fail.
import { durationOf, isIgnored } from '../decision/context.js'
import { passes, unknown, waiting, type Verdict } from '../decision/verdict.js'
import type { DiagnosisContext } from '../diagnosis/context.js'
import { hasObservedSpec, judgeByStatus } from '../health/custom/general.js'
import { rowFor } from '../health/operators/table.js'
import { fieldWrittenAt, specWrittenAt } from '../kube/field-managers.js'
import { Rollout } from '../kube/kinds.js'
import { createdAt, describeObject, isKind, namespaceOf, refOf, type Kind, type KubeObject } from '../kube/object.js'
import { isOwnerOf, LASTING_KINDS, ownedBy } from '../kube/owners.js'
import { currentPods, isActive, updatedPodsOf } from '../kube/pods.js'
import { gather, orElse, type Problem } from '../kube/result.js'
import { SECOND } from '../text/duration.js'
import { joinMessage } from '../text/words.js'
import { checkPods } from './stability.js'

/** How long an operator gets to act on a changed spec that its status does not mention. */
const TO_NOTICE = 10 * SECOND
/** How long it gets to change a workload after it has called the changed resource ready. */
const TO_FOLLOW_UP = 5 * SECOND

/**
 * Holds a custom resource that passes by its status to the workloads that it owns. Returns the verdict of the first of
 * those that does not pass, or `waiting` while the operator may not have acted on this revision, or else `verdict`. A
 * read that is forbidden adds a warning, and any other that fails makes the verdict `unknown`.
 */
export function judgeByWorkloads(
  resource: KubeObject,
  verdict: Verdict,
  judgeWorkload: (workload: KubeObject) => Verdict,
  context: DiagnosisContext,
): Verdict {
  if (!isMeantToRun(resource, verdict)) return verdict
  if (isKind(resource, Rollout)) {
    return orElse(
      () => checkRolloutPods(resource, context) ?? verdict,
      (problem) => despite([problem], verdict),
    )
  }
  const { values, problems } = gather(LASTING_KINDS, (kind) => currentWorkloads(resource, kind, context))
  const workloads = values.flat()
  const verdicts = workloads.map((workload) => {
    const own = judgeWorkload(workload)
    const named = (text: string) => joinMessage(`its ${describeObject(workload)}`, text)
    return {
      ...own,
      reason: named(own.reason),
      warning: own.warning && { ...own.warning, message: named(own.warning.message) },
    }
  })
  const unready = verdicts.find((own) => !passes(own) && !own.problem)
  const unread = [...problems, ...verdicts.flatMap(({ problem }) => problem ?? [])]
  // Under `OnDelete`, an operator may replace the pods later or never, so they are warned of and not waited for.
  const { code, warning } = verdicts.find((own) => own.code === 'pods-not-replaced') ?? verdict
  return (
    unready ??
    awaitOperator(resource, unread.length ? [] : workloads, context) ??
    despite(unread, { ...verdict, code, warning })
  )
}

/** A Rollout keeps the ReplicaSets of other revisions beside the current one, so only the current pods count. */
function checkRolloutPods(rollout: KubeObject, context: DiagnosisContext): Verdict | undefined {
  const pods = updatedPodsOf(context.snapshot, rollout).filter(isActive)
  return pods.length ? checkPods(rollout, pods, context) : undefined
}

function currentWorkloads(resource: KubeObject, kind: Kind, context: DiagnosisContext): KubeObject[] {
  const namespace = namespaceOf(resource) || context.releaseNamespace
  // A workload further down may belong to a resource that stands for an earlier revision, as Knative's Revisions do.
  const isCurrent = (workload: KubeObject) =>
    isOwnerOf(resource, workload) || specWrittenAt(workload) >= context.rolloutStartedAt
  const owned = namespace ? ownedBy(context.snapshot, resource, kind, namespace) : []
  return owned.filter((workload) => isCurrent(workload) && !isIgnored(refOf(workload), context))
}

/**
 * A Role that was written for a chart of custom resources may lack the rights to workloads, and that must not fail the
 * step.
 */
function despite(problems: Problem[], verdict: Verdict): Verdict {
  const problem = problems.find(({ type }) => type !== 'forbidden') ?? problems[0]
  if (!problem) return verdict
  if (problem.type !== 'forbidden') return unknown(problem)
  const message = joinMessage('was judged without the workloads that it may own', problem.message)
  return { ...verdict, code: 'check-incomplete', warning: { message, fix: 'Grant that right.' } }
}

/** False for a resource that is only configuration, or that is idle because somebody has switched it off. */
function isMeantToRun(resource: KubeObject, { state, pause }: Verdict): boolean {
  const row = rowFor(resource)
  if (state === 'idle') return pause !== undefined || (!row && !judgeByStatus(resource))
  return state === 'ready' && row?.status !== 'none' && row?.status !== 'optional'
}

/**
 * Returns `waiting` for a short while after this revision has changed the spec, because the status may predate the
 * operator's work. A pod that has been created since ends that wait, and its workload decides from then on.
 */
function awaitOperator(resource: KubeObject, workloads: KubeObject[], context: DiagnosisContext): Verdict | undefined {
  const { snapshot, now, settings, rolloutStartedAt } = context
  const { generation = 1, uid } = resource.metadata
  const changedAt = specWrittenAt(resource)
  if (!settings.waits || generation === 1 || changedAt < rolloutStartedAt) return undefined
  if (workloads.flatMap((workload) => currentPods(snapshot, workload)).some((pod) => createdAt(pod) > changedAt)) {
    return undefined
  }

  const reportedAt = fieldWrittenAt(resource, 'status')
  const isEarlier =
    !hasObservedSpec(resource) && (reportedAt === undefined ? workloads.length > 0 : reportedAt < changedAt)
  if (isEarlier) {
    return now - changedAt < TO_NOTICE ? waiting('its status is from before its spec was changed') : undefined
  }
  // An operator that keeps rewriting its status must not prolong the wait.
  const readyFor = Math.max(
    durationOf(`reported ${uid} ${generation}`, context),
    now - (reportedAt ?? changedAt) - SECOND,
  )
  return workloads.length && readyFor < TO_FOLLOW_UP
    ? waiting('its spec has changed, and its operator may be about to change its pods')
    : undefined
}
