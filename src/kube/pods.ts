import { groupBy, memoize } from './collections.js'
import { stringAt, stringMapAt, valueAt } from './json.js'
import {
  DaemonSet,
  Deployment,
  Pod,
  ReplicaSet,
  Rollout,
  StatefulSet,
  type Container,
  type ContainerStatus,
} from './kinds.js'
import {
  isKind,
  isTerminating,
  kindOf,
  nameOf,
  namespaceOf,
  sameKind,
  trueConditionOf,
  type Kind,
  type KubeObject,
  type Labels,
} from './object.js'
import { need, together } from './result.js'
import { fromLabels, selects } from './selector.js'
import type { Snapshot } from './snapshot.js'

const POD_CONTROLLERS = ['Deployment', 'StatefulSet', 'DaemonSet', 'ReplicaSet', 'ReplicationController', 'Job']

/** Whether the object is a pod, or a built-in controller that is expected to have pods now. */
export const isWorkload = ({ apiVersion, kind }: KubeObject): boolean =>
  !apiVersion.includes('.') && (kind === 'Pod' || POD_CONTROLLERS.includes(kind))

export const podTemplateOf = (object: KubeObject): unknown =>
  valueAt(object, 'spec', 'template') ?? valueAt(object, 'spec', 'jobTemplate', 'spec', 'template')

export const isFinished = (pod: Pod): boolean => ['Succeeded', 'Failed'].includes(pod.status?.phase ?? '')
export const isActive = (pod: Pod): boolean => !isFinished(pod) && !isTerminating(pod)
export const isPodReady = (pod: Pod): boolean => Boolean(trueConditionOf(pod, 'Ready'))

export const claimsOf = (pod: Pod): string[] =>
  (pod.spec?.volumes ?? []).flatMap((volume) =>
    volume.ephemeral ? `${pod.metadata.name}-${volume.name}` : (volume.persistentVolumeClaim?.claimName ?? []),
  )

export interface PodContainer {
  role: 'container' | 'init container' | 'sidecar'
  spec: Container
  status: ContainerStatus | undefined
}

/** Returns a pod's containers with their statuses, in the order in which they start. */
export function containersOf(pod: Pod): PodContainer[] {
  const statuses = [...(pod.status?.initContainerStatuses ?? []), ...(pod.status?.containerStatuses ?? [])]
  const describe = (role: PodContainer['role'], spec: Container): PodContainer => ({
    role,
    spec,
    status: statuses.find(({ name }) => name === spec.name),
  })
  return [
    ...(pod.spec?.initContainers ?? []).map((c) =>
      describe(c.restartPolicy === 'Always' ? 'sidecar' : 'init container', c),
    ),
    ...(pod.spec?.containers ?? []).map((c) => describe('container', c)),
  ]
}

export const controllerOf = ({ metadata }: KubeObject) => metadata.ownerReferences?.find(({ controller }) => controller)

/**
 * Whether the pod belongs to the Deployment `name`. It goes by the name of the pod's ReplicaSet, which may have gone.
 */
export const isOfDeployment = (pod: KubeObject, name: string): boolean =>
  controllerOf(pod)?.name === `${name}-${pod.metadata.labels?.['pod-template-hash']}`

const byController = memoize((objects: readonly KubeObject[]) => groupBy(objects, (o) => controllerOf(o)?.uid))

function children<T extends KubeObject>(snapshot: Snapshot, kind: Kind<T>, owner: KubeObject, hint: Labels): T[] {
  const { uid } = owner.metadata
  const objects = need(snapshot.list(kind, namespaceOf(owner), hint))
  return uid ? ((byController(objects).get(uid) ?? []) as T[]) : []
}

export const selectorLabels = (workload: KubeObject): Labels =>
  stringMapAt(workload, 'spec', 'selector', ...(workload.kind === 'ReplicationController' ? [] : ['matchLabels']))

/** The rollout revision of a Deployment or a ReplicaSet, which is unrelated to Helm's revision. */
export const revisionOf = (object: KubeObject): string | undefined =>
  object.metadata.annotations?.['deployment.kubernetes.io/revision']

export const replicaSetsOf = (snapshot: Snapshot, deployment: Deployment): ReplicaSet[] =>
  children(snapshot, ReplicaSet, deployment, selectorLabels(deployment))

/** See getNewReplicaSet in https://github.com/kubernetes/kubernetes/blob/v1.34.0/pkg/controller/deployment/sync.go */
export const currentReplicaSet = (snapshot: Snapshot, deployment: Deployment): ReplicaSet | undefined =>
  replicaSetsOf(snapshot, deployment).find((set) => revisionOf(set) === revisionOf(deployment))

/** Every pod that a workload controls directly, whatever its revision. */
export const ownedPods = (snapshot: Snapshot, workload: KubeObject): Pod[] =>
  children(snapshot, Pod, workload, selectorLabels(workload))

/**
 * Returns the pods of a workload's current rollout, without those that it is about to replace. An object that is no
 * workload has none. Throws if the pods or ReplicaSets cannot be listed.
 */
export function currentPods(snapshot: Snapshot, workload: KubeObject): Pod[] {
  if (isKind(workload, Pod)) return [workload]
  if (!isWorkload(workload)) return []
  if (!isKind(workload, Deployment)) return ownedPods(snapshot, workload).filter((pod) => !isOutdated(pod, workload))
  const [replicaSet, owned] = together(
    () => currentReplicaSet(snapshot, workload),
    () => ownedPods(snapshot, workload),
  )
  return replicaSet ? children(snapshot, Pod, replicaSet, selectorLabels(workload)) : owned
}

/**
 * Whether the controller means to replace the pod.
 * See https://github.com/kubernetes/api/blob/v0.36.3/apps/v1/types.go#L117-L122
 */
export function isOutdated(pod: Pod, workload: KubeObject): boolean {
  if (valueAt(workload, 'spec', 'updateStrategy', 'type') === 'OnDelete') return false
  if (isKind(workload, StatefulSet)) {
    const ordinal = Number(pod.metadata.name.split('-').at(-1)) - (workload.spec?.ordinals?.start ?? 0)
    if (ordinal < (workload.spec?.updateStrategy?.rollingUpdate?.partition ?? 0)) return false
  }
  return hasEarlierTemplate(pod, workload)
}

/** Whether a StatefulSet's or DaemonSet's pod has an earlier template. A partition or `OnDelete` may still keep it. */
export function hasEarlierTemplate({ metadata: { labels = {} } }: Pod, workload: KubeObject): boolean {
  if (isKind(workload, StatefulSet)) return labels['controller-revision-hash'] !== workload.status?.updateRevision
  if (!isKind(workload, DaemonSet)) return false
  // A rollback raises the generation, and keeps the pods that already have that template. The controller counts them.
  // See IsPodUpdated in https://github.com/kubernetes/kubernetes/blob/v1.34.0/pkg/controller/daemon/util/daemonset_util.go
  const { observedGeneration, updatedNumberScheduled = 0, desiredNumberScheduled = 0 } = workload.status ?? {}
  if (observedGeneration === workload.metadata.generation && updatedNumberScheduled >= desiredNumberScheduled) {
    return false
  }
  const generation = workload.metadata.annotations?.['deprecated.daemonset.template.generation']
  return generation !== undefined && labels['pod-template-generation'] !== generation
}

/**
 * Returns the pods of a workload or an Argo Rollout, and whether each has an earlier template. `hint` holds labels that
 * all the wanted pods have. Throws if they cannot be listed.
 */
export function podsOf(
  snapshot: Snapshot,
  object: KubeObject,
  hint = selectorLabels(object),
): { pod: Pod; isOld: boolean }[] {
  if (!sameKind(kindOf(object), Rollout)) {
    return currentPods(snapshot, object).map((pod) => ({ pod, isOld: hasEarlierTemplate(pod, object) }))
  }
  // Its ReplicaSets are named by their hash: https://github.com/argoproj/argo-rollouts/blob/v1.9.1/rollout/sync.go#L153
  const hashOf = (pod: Pod) => pod.metadata.labels?.['rollouts-pod-template-hash']
  return need(snapshot.list(Pod, namespaceOf(object), hint))
    .filter((pod) => controllerOf(pod)?.name === `${nameOf(object)}-${hashOf(pod)}`)
    .map((pod) => ({ pod, isOld: hashOf(pod) !== stringAt(object, 'status', 'currentPodHash') }))
}

/** The pods of `podsOf` that have the present template. */
export const updatedPodsOf = (snapshot: Snapshot, object: KubeObject): Pod[] =>
  podsOf(snapshot, object).flatMap(({ pod, isOld }) => (isOld ? [] : pod))

/** The active pods of a namespace that have these labels, whoever has made them. */
export const podsLabelled = (snapshot: Snapshot, namespace: string, labels: Labels): Pod[] =>
  need(snapshot.list(Pod, namespace, labels)).filter(
    (pod) => isActive(pod) && selects(fromLabels(labels), pod.metadata.labels),
  )

/** The active pods that use a claim. */
export const usersOf = (snapshot: Snapshot, claim: KubeObject): Pod[] =>
  podsLabelled(snapshot, namespaceOf(claim), {}).filter((pod) => claimsOf(pod).includes(nameOf(claim)))
