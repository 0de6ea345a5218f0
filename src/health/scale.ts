import { blocked, idle, passes, unknown, waiting, type HealthContext, type Verdict } from '../decision/verdict.js'
import { autoscalerOf, kedaScalerOf } from '../kube/autoscalers.js'
import { numberAt, valueAt } from '../kube/json.js'
import type { KubeObject } from '../kube/object.js'
import { anyOf, attempt } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'

export const desiredReplicas = (workload: KubeObject): number => numberAt(workload, 'spec', 'replicas') ?? 1

const restsAtZero = (scaler: KubeObject | undefined): boolean =>
  scaler !== undefined &&
  (!numberAt(scaler, 'spec', 'minReplicaCount') ||
    valueAt(scaler, 'spec', 'idleReplicaCount') === 0 ||
    scaler.metadata.annotations?.['autoscaling.keda.sh/paused-replicas'] === '0')

/** Checks the number of replicas that a workload asks for. `progress` is the verdict on reaching that number. */
export function judgeScale(workload: KubeObject, context: HealthContext, progress: Verdict): Verdict {
  const desired = desiredReplicas(workload)
  if (desired === 0) return judgeZero(workload, context)
  const minimum = attempt(() => minimumOf(context.snapshot, workload) ?? 0)
  // An autoscaler can only ask for more replicas, so a failure stands even if the autoscaler cannot be read.
  if (!minimum.ok) return passes(progress) ? unknown(minimum.problem) : progress
  return desired < minimum.value
    ? waiting(`has ${desired} of the ${minimum.value} replicas that its autoscaler asks for`)
    : progress
}

function minimumOf(snapshot: Snapshot, workload: KubeObject): number | undefined {
  const autoscaler = autoscalerOf(snapshot, workload)
  return autoscaler && (numberAt(autoscaler, 'spec', 'minReplicas') ?? 1)
}

function judgeZero(workload: KubeObject, { snapshot, declared }: HealthContext): Verdict {
  const remaining = numberAt(workload, 'status', 'replicas') ?? 0
  if (remaining) return waiting(`is scaling to zero, with ${remaining} still to stop`)
  if (desiredReplicas(declared ?? workload) === 0) return idle('is scaled to zero')
  const signs = [() => minimumOf(snapshot, workload) === 0, () => restsAtZero(kedaScalerOf(snapshot, workload))]
  return anyOf(signs, (isGiven) => isGiven())
    ? idle('is scaled to zero by its autoscaler')
    : blocked('is scaled to zero, and neither the chart nor an autoscaler says that it should be', 'scaled-to-zero')
}
