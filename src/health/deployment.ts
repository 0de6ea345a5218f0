import { dig } from '../kube/json.js'
import type { Deployment } from '../kube/kinds.js'
import { conditionOf, namespaceOf } from '../kube/object.js'
import { currentReplicaSet } from '../kube/pods.js'
import { timeOf } from '../text/duration.js'
import { count, shellLine } from '../text/words.js'
import { unobserved } from './generation.js'
import { desiredReplicas, judgeScale } from './scale.js'
import { blocked, failed, idle, quote, ready, waiting, type Context, type Rule, type Verdict } from './verdict.js'

export const judgeDeployment: Rule<Deployment> = (deployment, context) => {
  // With no chart to ask, a pause is taken to be meant.
  const pausedByChart = dig(context.declared ?? deployment, 'spec', 'paused') === true
  if (deployment.spec?.paused && pausedByChart) return idle('is paused')
  return (
    unobserved(deployment) ??
    judgeScale(deployment, context, heldByPause(deployment) ?? judgeRollingUpdate(deployment, context))
  )
}

/** A paused Deployment takes a new template and does not roll it out. */
function heldByPause(deployment: Deployment): Verdict | undefined {
  const { replicas = 0, updatedReplicas = 0 } = deployment.status ?? {}
  if (!deployment.spec?.paused || (updatedReplicas > 0 && updatedReplicas >= replicas)) return undefined
  const progress = `${updatedReplicas} of ${desiredReplicas(deployment)} replicas updated`
  return {
    ...blocked(`is paused, and not by the chart, so its new pod template has not been rolled out (${progress})`),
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

function judgeRollingUpdate(deployment: Deployment, context: Context): Verdict {
  const desired = desiredReplicas(deployment)
  const { replicas = 0, updatedReplicas = 0, availableReplicas = 0 } = deployment.status ?? {}
  const pending = (reason: string) => missedDeadline(deployment, context) ?? waiting(reason)
  if (updatedReplicas < desired) return pending(`${updatedReplicas} of ${desired} replicas updated`)
  // `availableReplicas` counts old pods too, so it means nothing until they are gone.
  if (replicas > updatedReplicas) return pending(`${count(replicas - updatedReplicas, 'old replica')} still in place`)
  if (availableReplicas < updatedReplicas) {
    return pending(`${availableReplicas} of ${updatedReplicas} replicas available`)
  }
  return ready(`${availableReplicas} of ${desired} replicas available`)
}

/** The condition outlives its rollout when a later one goes back to a ReplicaSet that exists already. */
function missedDeadline(deployment: Deployment, { snapshot, rolloutAt }: Context): Verdict | undefined {
  const progressing = conditionOf(deployment, 'Progressing')
  if (progressing?.reason !== 'ProgressDeadlineExceeded') return undefined
  if ((timeOf(progressing.lastUpdateTime) ?? Infinity) <= rolloutAt) return undefined
  const named = /^ReplicaSet "(.+?)"/.exec(progressing.message ?? '')?.[1]
  const current = currentReplicaSet(snapshot, deployment)
  if (!current.ok || (named && current.value && named !== current.value.metadata.name)) return undefined
  return { ...failed(quote(progressing)), recoverable: true }
}
