import type { Deployment } from '../model/kinds.js'
import { conditionOf } from '../model/object.js'
import { currentReplicaSet } from '../model/pods.js'
import { timeOf } from '../text/duration.js'
import { count } from '../text/words.js'
import { unobserved } from './generation.js'
import { desiredReplicas, judgeScale } from './scale.js'
import { failed, idle, quote, ready, waiting, type Context, type Rule, type Verdict } from './verdict.js'

export const judgeDeployment: Rule<Deployment> = (deployment, context) => {
  if (deployment.spec?.paused) return idle('is paused')
  return unobserved(deployment) ?? judgeScale(deployment, context, judgeRollingUpdate(deployment, context))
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
