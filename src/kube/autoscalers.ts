import { stringAt } from './json.js'
import { HorizontalPodAutoscaler } from './kinds.js'
import { namespaceOf, type Kind, type KubeObject } from './object.js'
import { anyOf, need, unlessForbidden } from './result.js'
import type { Snapshot } from './snapshot.js'

const ScaledObject: Kind = { group: 'keda.sh', kind: 'ScaledObject' }

function scalerOf(snapshot: Snapshot, kind: Kind, workload: KubeObject): KubeObject | undefined {
  const targets = (scaler: KubeObject) =>
    stringAt(scaler, 'spec', 'scaleTargetRef', 'name') === workload.metadata.name &&
    (stringAt(scaler, 'spec', 'scaleTargetRef', 'kind') ?? 'Deployment') === workload.kind
  return need(snapshot.list(kind, namespaceOf(workload))).find(targets)
}

export const autoscalerOf = (snapshot: Snapshot, workload: KubeObject): KubeObject | undefined =>
  scalerOf(snapshot, HorizontalPodAutoscaler, workload)

/** KEDA takes a workload to zero itself, and leaves an HPA whose minimum says otherwise. */
export const kedaScalerOf = (snapshot: Snapshot, workload: KubeObject): KubeObject | undefined =>
  scalerOf(snapshot, ScaledObject, workload)

/** KEDA keeps a HorizontalPodAutoscaler unless it is paused, so a Role without KEDA's kinds is enough. */
export const isAutoscaled = (snapshot: Snapshot, workload: KubeObject): boolean =>
  anyOf(
    [() => autoscalerOf(snapshot, workload), () => unlessForbidden(() => kedaScalerOf(snapshot, workload))],
    (find) => find(),
  )
