import { dig, numberAt, textAt } from '../model/data.js'
import { HorizontalPodAutoscaler } from '../model/kinds.js'
import { namespaceOf, type Kind, type KubeObject } from '../model/object.js'
import { mapReading, unlessForbidden, type Reading, type Snapshot } from '../model/snapshot.js'
import { blocked, idle, unknown, waiting, type Context, type Verdict } from './verdict.js'

const ScaledObject: Kind = { group: 'keda.sh', kind: 'ScaledObject' }

export const desiredReplicas = (workload: KubeObject): number => numberAt(workload, 'spec', 'replicas') ?? 1

function scalerOf(snapshot: Snapshot, kind: Kind, workload: KubeObject): Reading<KubeObject | undefined> {
  const targets = (scaler: KubeObject) =>
    textAt(scaler, 'spec', 'scaleTargetRef', 'name') === workload.metadata.name &&
    (textAt(scaler, 'spec', 'scaleTargetRef', 'kind') ?? 'Deployment') === workload.kind
  return mapReading(unlessForbidden(snapshot.list(kind, namespaceOf(workload)), []), (scalers) => scalers.find(targets))
}

export const autoscalerOf = (snapshot: Snapshot, workload: KubeObject): Reading<KubeObject | undefined> =>
  scalerOf(snapshot, HorizontalPodAutoscaler, workload)

/** KEDA takes a workload to zero itself, and leaves an HPA whose minimum says otherwise. */
export const kedaScalerOf = (snapshot: Snapshot, workload: KubeObject): Reading<KubeObject | undefined> =>
  scalerOf(snapshot, ScaledObject, workload)

const restsAtZero = (scaler: KubeObject): boolean =>
  !numberAt(scaler, 'spec', 'minReplicaCount') ||
  dig(scaler, 'spec', 'idleReplicaCount') === 0 ||
  scaler.metadata.annotations?.['autoscaling.keda.sh/paused-replicas'] === '0'

/** The verdict, if the number of replicas asked for decides it. */
export function judgeScale(workload: KubeObject, { snapshot, declared }: Context): Verdict | undefined {
  const desired = desiredReplicas(workload)
  const autoscaler = autoscalerOf(snapshot, workload)
  if (autoscaler.problem) return unknown(autoscaler.problem)
  const minimum = autoscaler.value && (numberAt(autoscaler.value, 'spec', 'minReplicas') ?? 1)
  if (desired > 0) {
    return desired < (minimum ?? 0)
      ? waiting(`has ${desired} of the ${minimum} replicas that its autoscaler asks for`)
      : undefined
  }

  const remaining = numberAt(workload, 'status', 'replicas') ?? 0
  if (remaining) return waiting(`is scaling to zero, with ${remaining} still to stop`)
  if (desiredReplicas(declared ?? workload) === 0) return idle('is scaled to zero')
  const keda = kedaScalerOf(snapshot, workload)
  if (keda.problem) return unknown(keda.problem)
  if (minimum === 0 || (keda.value && restsAtZero(keda.value))) return idle('is scaled to zero by its autoscaler')
  return blocked('is scaled to zero, and neither the chart nor an autoscaler says that it should be')
}
