// A workload whose rollout is long over still gets new pods, from an autoscaler or after an eviction. A step that does
// not wait may look in just that moment.
import type { Context } from '../decision/context.js'
import { ready, type Verdict } from '../decision/verdict.js'
import { outdatedStatus } from '../health/custom/general.js'
import { ROLLED_OUT } from '../health/deployment.js'
import { desiredReplicas } from '../health/scale.js'
import { fieldManagersOf } from '../kube/field-managers.js'
import { numberAt, stringAt } from '../kube/json.js'
import { DaemonSet, Deployment, Rollout, StatefulSet, type Pod } from '../kube/kinds.js'
import { conditionOf, createdAt, isKind, nameOf, trueConditionOf, type KubeObject } from '../kube/object.js'
import { containersOf, isActive, isPodReady, updatedPodsOf } from '../kube/pods.js'
import { unlessPermanent } from '../kube/result.js'
import { MINUTE, parseTimestamp, SECOND } from '../text/duration.js'
import { pluralize } from '../text/words.js'
import { checkPods } from './stability.js'

/** A pod's timestamps are rounded down, and a controller takes a moment to create the next pod. */
const MARGIN = 2 * SECOND

/** A pod that has lost its readiness once no longer tells how long its start took. */
const LONGEST_START = 5 * MINUTE

/**
 * Returns `ready` in place of `waiting` for a workload that has rolled out and serves, if all that it lacks are pods
 * that are starting as its other pods did, or stopping. Otherwise it returns nothing. Throws if the pods cannot be read
 * for now.
 */
export function excuseScaling(live: KubeObject, verdict: Verdict, context: Context): Verdict | undefined {
  const { snapshot, now, settings } = context
  const workload = verdict.driver && desiredReplicas(live) === 0 ? verdict.driver : live
  if (
    verdict.state !== 'waiting' ||
    verdict.blocked ||
    (workload === live && verdict.driver) ||
    outdatedStatus(workload)
  ) {
    return undefined
  }
  const pods = unlessPermanent(() => updatedPodsOf(snapshot, workload), [])
  const serving = pods.filter((pod) => isActive(pod) && isPodReady(pod))
  const starting = pods.filter((pod) => isActive(pod) && !isPodReady(pod))
  const stopping = pods.filter((pod) => (parseTimestamp(pod.metadata.deletionTimestamp) ?? 0) >= now)
  if (!serving.length || checkPods(workload, serving, context) || !hasRolledOut(workload, serving, starting)) {
    return undefined
  }

  const twiceTheFastest = Math.min(LONGEST_START, ...serving.map((pod) => 2 * (readySince(pod) - createdAt(pod))))
  const patience = Math.max(settings.grace, twiceTheFastest)
  if (!starting.every((pod) => now - createdAt(pod) < patience && isOnlyStarting(pod))) return undefined
  const [first] = [...starting, ...stopping]
  const what = starting.length ? 'has just been added' : 'is stopping'
  return (
    first && ready(`has rolled out, with ${pluralize(serving.length, 'ready pod')}, and pod ${nameOf(first)} ${what}`)
  )
}

const readySince = (pod: Pod): number => parseTimestamp(conditionOf(pod, 'Ready')?.lastTransitionTime) ?? createdAt(pod)

/** Whether none of the pod's containers has failed, or is held up by more than its turn. */
const isOnlyStarting = (pod: Pod): boolean =>
  containersOf(pod).every(({ status }) => {
    const { waiting, terminated } = status?.state ?? {}
    return (
      !status?.restartCount &&
      !terminated?.exitCode &&
      /^(ContainerCreating|PodInitializing|)$/.test(waiting?.reason ?? '')
    )
  })

function hasRolledOut(workload: KubeObject, serving: Pod[], starting: Pod[]): boolean {
  const count = (field: string) => numberAt(workload, 'status', field) ?? 0
  if (isKind(workload, Deployment)) {
    const isComplete = conditionOf(workload, 'Progressing')?.reason === ROLLED_OUT
    return isComplete && count('updatedReplicas') === count('replicas') && !trueConditionOf(workload, 'ReplicaFailure')
  }
  const areSame = (a: string, b: string) => stringAt(workload, 'status', a) === stringAt(workload, 'status', b)
  const isUpdated =
    (workload.kind === StatefulSet.kind && areSame('currentRevision', 'updateRevision')) ||
    (workload.kind === Rollout.kind && areSame('stableRS', 'currentPodHash')) ||
    (workload.kind === DaemonSet.kind && count('updatedNumberScheduled') >= count('currentNumberScheduled'))
  // These kinds do not note the end of a first rollout. In one, each pod is created at once, or as soon as another is
  // ready.
  const wasScaled = fieldManagersOf(workload, ['spec', 'replicas']).some(({ subresource }) => subresource === 'scale')
  const cameLater = (pod: Pod) => {
    const earlier = serving.filter((other) => createdAt(other) < createdAt(pod))
    return earlier.length > 0 && earlier.every((other) => readySince(other) + MARGIN <= createdAt(pod))
  }
  return isUpdated && (wasScaled || starting.every(cameLater))
}
