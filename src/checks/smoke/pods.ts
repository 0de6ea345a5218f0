// Which pods behind a Service may answer for a release.
import { drives } from '../../kube/drivers.js'
import { Deployment, Rollout, type Pod, type Service } from '../../kube/kinds.js'
import { createdAt, isKind, namespaceOf, type KubeObject } from '../../kube/object.js'
import { isActive, isPodReady, podsLabelled, podsOf } from '../../kube/pods.js'
import { readAll, unlessForbidden } from '../../kube/result.js'
import { fromLabels, selects } from '../../kube/selector.js'
import type { Snapshot } from '../../kube/snapshot.js'
import type { AssessedRelease } from '../../readiness/readiness.js'

/**
 * The ready pods behind a Service, the newest first. If the release has pods there, only those of its present revision
 * count, and the result is `outdated` if it has only older ones.
 */
export function readyPodsBehind(
  snapshot: Snapshot,
  service: Service,
  owner: AssessedRelease | undefined,
): Pod[] | 'outdated' {
  const [namespace, labels] = [namespaceOf(service), service.spec?.selector ?? {}]
  const ready = (pods: Pod[]) => pods.filter(isPodReady).sort((a, b) => createdAt(b) - createdAt(a))
  const objects = (owner?.objects ?? []).flatMap(({ live, ref }) => (live && ref.namespace === namespace ? live : []))
  const own = readAll([...objects, ...rolloutsRunning(snapshot, objects, namespace)], (object) =>
    podsOf(snapshot, object, labels),
  )
    .flat()
    .filter(({ pod }) => isActive(pod) && selects(fromLabels(labels), pod.metadata.labels))
  if (!own.length) return ready(podsLabelled(snapshot, namespace, labels))
  const current = own.flatMap(({ pod, isOld }) => (isOld ? [] : pod))
  return current.length ? ready(current) : 'outdated'
}

/**
 * The Argo Rollouts whose `workloadRef` names a Deployment among the `objects`. Most Roles cannot list Rollouts, so a
 * forbidden list counts as empty.
 */
export function rolloutsRunning(snapshot: Snapshot, objects: KubeObject[], namespace: string): KubeObject[] {
  const deployments = objects.filter((object) => isKind(object, Deployment))
  const rollouts = deployments.length ? unlessForbidden(snapshot.list(Rollout, namespace), []) : []
  return rollouts.filter((rollout) => deployments.some((deployment) => drives(rollout, deployment)))
}
