import { isBuiltIn } from '../model/kinds.js'
import { kindOf, type KubeObject } from '../model/object.js'

/** Helm's install order. It installs other kinds after these. */
const INSTALL_ORDER =
  `PriorityClass Namespace NetworkPolicy ResourceQuota LimitRange PodSecurityPolicy PodDisruptionBudget
  ServiceAccount Secret ConfigMap StorageClass PersistentVolume PersistentVolumeClaim CustomResourceDefinition ClusterRole
  ClusterRoleBinding Role RoleBinding Service DaemonSet Pod ReplicationController ReplicaSet Deployment
  HorizontalPodAutoscaler StatefulSet Job CronJob IngressClass Ingress APIService`.split(/\s+/)

const positionOf = ({ kind }: KubeObject): number =>
  INSTALL_ORDER.includes(kind) ? INSTALL_ORDER.indexOf(kind) : INSTALL_ORDER.length

const isCustom = (object: KubeObject): boolean => !isBuiltIn(kindOf(object))

/** Which of the `doomed` to delete now, in order. Custom resources must be gone first: their controller may be among the rest. */
export function nextDeletions(doomed: KubeObject[], terminating: KubeObject[]): KubeObject[] {
  if (doomed.some(isCustom) || terminating.some(isCustom)) return doomed.filter(isCustom)
  return doomed.toSorted((a, b) => positionOf(b) - positionOf(a))
}
