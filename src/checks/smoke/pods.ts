// Which pods behind a Service may answer for a release.
import { stringAt } from '../../kube/json.js'
import { Deployment, Pod, Rollout, type Service } from '../../kube/kinds.js'
import { createdAt, isKind, nameOf, namespaceOf, type KubeObject } from '../../kube/object.js'
import { isActive, isPodReady, podsOf } from '../../kube/pods.js'
import { andThen, concat, mapResult, ok, unlessForbidden, type Result } from '../../kube/result.js'
import { fromLabels, selects } from '../../kube/selector.js'
import type { Snapshot } from '../../kube/snapshot.js'
import type { AssessedRelease } from '../../readiness/assess.js'

/** The newest first. If the release has pods there, only those of its present revision may answer for it. */
export function podsBehind(
  snapshot: Snapshot,
  service: Service,
  owner: AssessedRelease | undefined,
): Result<Pod[] | 'outdated'> {
  const [namespace, labels] = [namespaceOf(service), service.spec?.selector ?? {}]
  const isBehind = (pod: Pod) => isActive(pod) && selects(fromLabels(labels), pod.metadata.labels)
  const ready = (pods: readonly Pod[]) =>
    pods.filter((pod) => isBehind(pod) && isPodReady(pod)).sort((a, b) => createdAt(b) - createdAt(a))
  const objects = (owner?.objects ?? []).flatMap(({ live, ref }) => (live && ref.namespace === namespace ? live : []))
  const own = andThen(rolloutsRunning(snapshot, objects, namespace), (rollouts) =>
    concat([...objects, ...rollouts].map((object) => podsOf(snapshot, object, labels))),
  )
  return andThen(own, (all): Result<Pod[] | 'outdated'> => {
    const pods = all.filter(({ pod }) => isBehind(pod))
    if (!pods.length) return mapResult(snapshot.list(Pod, namespace, labels), ready)
    const current = pods.flatMap(({ pod, isOld }) => (isOld ? [] : pod))
    return ok(current.length ? ready(current) : 'outdated')
  })
}

/** Those whose `workloadRef` names a Deployment among the `objects`. As for readiness, most Roles cannot list them. */
export function rolloutsRunning(snapshot: Snapshot, objects: KubeObject[], namespace: string): Result<KubeObject[]> {
  const names = objects.filter((object) => isKind(object, Deployment)).map(nameOf)
  const listed = names.length ? snapshot.list(Rollout, namespace) : ok([])
  return mapResult(unlessForbidden(listed, []), (rollouts) =>
    rollouts.filter((rollout) => names.includes(stringAt(rollout, 'spec', 'workloadRef', 'name') ?? '')),
  )
}
