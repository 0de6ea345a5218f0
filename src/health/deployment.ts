import {
  blocked,
  describeCondition,
  failed,
  idle,
  ready,
  waiting,
  type HealthContext,
  type HealthRule,
  type Verdict,
} from '../decision/verdict.js'
import { valueAt } from '../kube/json.js'
import type { Deployment } from '../kube/kinds.js'
import { conditionOf, nameOf, namespaceOf } from '../kube/object.js'
import { currentReplicaSet } from '../kube/pods.js'
import { parseTimestamp } from '../text/duration.js'
import { pluralize, shellLine } from '../text/words.js'
import { unobservedGeneration } from './generation.js'
import { desiredReplicas, judgeScale } from './scale.js'
import { judgeTakenOver } from './taken-over.js'

export const judgeDeployment: HealthRule<Deployment> = (deployment, context) => {
  // Without a manifest to compare with, a pause counts as intended.
  const pausedByChart = valueAt(context.declared ?? deployment, 'spec', 'paused') === true
  if (deployment.spec?.paused && pausedByChart) return idle('is paused')
  const own =
    unobservedGeneration(deployment) ??
    judgeScale(deployment, context, heldByPause(deployment) ?? judgeRollingUpdate(deployment, context))
  return judgeTakenOver(deployment, own, context)
}

/** A paused Deployment takes a new template and does not roll it out. */
function heldByPause(deployment: Deployment): Verdict | undefined {
  const { replicas = 0, updatedReplicas = 0 } = deployment.status ?? {}
  if (!deployment.spec?.paused || (updatedReplicas > 0 && updatedReplicas >= replicas)) return undefined
  const progress = `${updatedReplicas} of ${desiredReplicas(deployment)} replicas updated`
  return {
    ...blocked(`is paused, and not by the chart, so its new pod template has not been rolled out (${progress})`),
    code: 'deployment-paused',
    waitsForPerson: true,
    fix: shellLine(
      'kubectl',
      'rollout',
      'resume',
      `deployment/${deployment.metadata.name}`,
      '-n',
      namespaceOf(deployment),
    ),
  }
}

/** See https://github.com/kubernetes/kubectl/blob/v0.36.3/pkg/polymorphichelpers/rollout_status.go#L75-L91 */
function judgeRollingUpdate(deployment: Deployment, context: HealthContext): Verdict {
  const desired = desiredReplicas(deployment)
  const { replicas = 0, updatedReplicas = 0, availableReplicas = 0 } = deployment.status ?? {}
  const pending = (reason: string) => missedDeadline(deployment, context) ?? waiting(reason)
  if (updatedReplicas < desired) return pending(`${updatedReplicas} of ${desired} replicas updated`)
  // `availableReplicas` counts old pods too, so it means nothing until they are gone.
  if (replicas > updatedReplicas) {
    return pending(`${pluralize(replicas - updatedReplicas, 'old replica')} still in place`)
  }
  if (availableReplicas < updatedReplicas) {
    return pending(`${availableReplicas} of ${updatedReplicas} replicas available`)
  }
  return ready(`${availableReplicas} of ${desired} replicas available`)
}

/**
 * Returns `failed` if this rollout has exceeded its progress deadline. The condition can be left from an earlier
 * rollout, when a later one goes back to an existing ReplicaSet.
 */
function missedDeadline(deployment: Deployment, { snapshot, rolloutStartedAt }: HealthContext): Verdict | undefined {
  const progressing = conditionOf(deployment, 'Progressing')
  if (progressing?.reason !== 'ProgressDeadlineExceeded') return undefined
  if ((parseTimestamp(progressing.lastUpdateTime) ?? Infinity) <= rolloutStartedAt) return undefined
  const named = /^ReplicaSet "(.+?)"/.exec(progressing.message ?? '')?.[1]
  const current = currentReplicaSet(snapshot, deployment)
  if (named && current && named !== nameOf(current)) return undefined
  return { ...failed(describeCondition(progressing)), code: 'progress-deadline-exceeded', recoverable: true }
}

/** The reason of a Deployment's condition `Progressing` once its rollout is complete. */
export const ROLLED_OUT = 'NewReplicaSetAvailable'
