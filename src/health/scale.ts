import { blocked, idle, passes, unknown, waiting, type HealthContext, type Verdict } from '../decision/verdict.js'
import { numberAt, stringAt, valueAt } from '../kube/json.js'
import { HorizontalPodAutoscaler } from '../kube/kinds.js'
import { namespaceOf, type Kind, type KubeObject } from '../kube/object.js'
import { anyOf, mapResult, type Result } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'

const ScaledObject: Kind = { group: 'keda.sh', kind: 'ScaledObject' }

export const desiredReplicas = (workload: KubeObject): number => numberAt(workload, 'spec', 'replicas') ?? 1

function scalerOf(snapshot: Snapshot, kind: Kind, workload: KubeObject): Result<KubeObject | undefined> {
  const targets = (scaler: KubeObject) =>
    stringAt(scaler, 'spec', 'scaleTargetRef', 'name') === workload.metadata.name &&
    (stringAt(scaler, 'spec', 'scaleTargetRef', 'kind') ?? 'Deployment') === workload.kind
  return mapResult(snapshot.list(kind, namespaceOf(workload)), (scalers) => scalers.find(targets))
}

export const autoscalerOf = (snapshot: Snapshot, workload: KubeObject): Result<KubeObject | undefined> =>
  scalerOf(snapshot, HorizontalPodAutoscaler, workload)

/** KEDA takes a workload to zero itself, and leaves an HPA whose minimum says otherwise. */
export const kedaScalerOf = (snapshot: Snapshot, workload: KubeObject): Result<KubeObject | undefined> =>
  scalerOf(snapshot, ScaledObject, workload)

const restsAtZero = (scaler: KubeObject): boolean =>
  !numberAt(scaler, 'spec', 'minReplicaCount') ||
  valueAt(scaler, 'spec', 'idleReplicaCount') === 0 ||
  scaler.metadata.annotations?.['autoscaling.keda.sh/paused-replicas'] === '0'

/** Checks the number of replicas that a workload asks for. `progress` is the verdict on reaching that number. */
export function judgeScale(workload: KubeObject, context: HealthContext, progress: Verdict): Verdict {
  const desired = desiredReplicas(workload)
  if (desired === 0) return judgeZero(workload, context)
  const minimum = minimumOf(context.snapshot, workload)
  // An autoscaler can only ask for more replicas, so a failure stands even if the autoscaler cannot be read.
  if (!minimum.ok) return passes(progress) ? unknown(minimum.problem) : progress
  return desired < (minimum.value ?? 0)
    ? waiting(`has ${desired} of the ${minimum.value} replicas that its autoscaler asks for`)
    : progress
}

const minimumOf = (snapshot: Snapshot, workload: KubeObject): Result<number | undefined> =>
  mapResult(autoscalerOf(snapshot, workload), (found) => found && (numberAt(found, 'spec', 'minReplicas') ?? 1))

function judgeZero(workload: KubeObject, { snapshot, declared }: HealthContext): Verdict {
  const remaining = numberAt(workload, 'status', 'replicas') ?? 0
  if (remaining) return waiting(`is scaling to zero, with ${remaining} still to stop`)
  if (desiredReplicas(declared ?? workload) === 0) return idle('is scaled to zero')
  const allowsZero = anyOf([
    mapResult(minimumOf(snapshot, workload), (minimum) => minimum === 0),
    mapResult(kedaScalerOf(snapshot, workload), (scaler) => scaler !== undefined && restsAtZero(scaler)),
  ])
  if (!allowsZero.ok) return unknown(allowsZero.problem)
  return allowsZero.value
    ? idle('is scaled to zero by its autoscaler')
    : {
        ...blocked('is scaled to zero, and neither the chart nor an autoscaler says that it should be'),
        code: 'scaled-to-zero',
      }
}
