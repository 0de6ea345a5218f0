import { because, type Cause } from '../decision/cause.js'
import { StatefulSet, type Pod } from '../kube/kinds.js'
import { needsOf } from '../kube/needs.js'
import { isKind, kubectl, refOf, type KubeObject } from '../kube/object.js'
import { isActive, isOutdated, isPodReady, ownedPods } from '../kube/pods.js'
import { bestEffort } from '../kube/result.js'
import type { DiagnosisContext } from './context.js'
import { podCauses } from './pod.js'

/**
 * An ordered StatefulSet replaces no pod while one is not ready, not even the broken pod that the upgrade would fix.
 * See processReplica in https://github.com/kubernetes/kubernetes/blob/v1.34.0/pkg/controller/statefulset/stateful_set_control.go
 */
export function outdatedPodCause(workload: KubeObject, context: DiagnosisContext): Cause | undefined {
  if (!isKind(workload, StatefulSet) || workload.spec?.podManagementPolicy === 'Parallel') return undefined
  const pod = bestEffort(() => ownedPods(context.snapshot, workload))?.find(
    (p) => isActive(p) && !isPodReady(p) && isOutdated(p, workload),
  )
  const [own] = pod ? podCauses(pod, context) : []
  if (!pod || !own) return undefined
  const broken = own.severity === 'fatal' || own.severity === 'blocked' || keepsCrashing(pod, own, context)
  const message = `pod ${pod.metadata.name} is stuck on an earlier revision, and a StatefulSet does not replace a pod that is not ready (${own.message})`
  return because('statefulset-rollout-stuck', message, {
    key: 'outdated pod',
    severity: broken ? 'blocked' : 'transient',
    pods: [pod],
    missingObject: own.missingObject,
    fix: `Delete the pod, and it comes back on the new revision: ${kubectl('delete', refOf(pod))}`,
  })
}

/**
 * A crash from before the rollout does not count if the upgrade may have mended the Secrets and ConfigMaps that it
 * reads.
 */
function keepsCrashing(pod: Pod, { crash }: Cause, { rolloutStartedAt }: DiagnosisContext): boolean {
  if (!crash || crash.restarts < 3) return false

  return crash.startedAt >= rolloutStartedAt || (crash.down && !needsOf(pod).length)
}
