import type { DeleteAction, Precondition } from '../decision/action.js'
import { durationOf, type Context } from '../decision/context.js'
import { releaseKey } from '../helm/release.js'
import { isBuiltIn } from '../kube/kinds.js'
import { isTerminating, kindOf, type KubeObject } from '../kube/object.js'
import type { OwnedObject } from '../ownership/grounds.js'
import { mayDelete } from '../ownership/may-delete.js'
import { SECOND } from '../text/duration.js'
import type { Scan, ScannedObject } from './scan.js'

/**
 * How long finalizers may run before the custom resources without one are deleted too. An operator may need those to
 * finish, as credentials for instance. But a finalizer may also wait for them, as a GatewayClass's waits for its
 * Gateways.
 */
const OTHERS_AFTER = 10 * SECOND

/**
 * Helm's install order. It installs other kinds after these.
 * See https://github.com/helm/helm/blob/v4.2.0/pkg/release/v1/util/kind_sorter.go#L31-L70
 */
const INSTALL_ORDER =
  `PriorityClass Namespace NetworkPolicy ResourceQuota LimitRange PodSecurityPolicy PodDisruptionBudget
  ServiceAccount Secret ConfigMap StorageClass PersistentVolume PersistentVolumeClaim CustomResourceDefinition ClusterRole
  ClusterRoleBinding Role RoleBinding Service DaemonSet Pod ReplicationController ReplicaSet Deployment
  HorizontalPodAutoscaler StatefulSet Job CronJob IngressClass Ingress APIService
  MutatingWebhookConfiguration ValidatingWebhookConfiguration`.split(/\s+/)

const positionOf = ({ kind }: KubeObject): number =>
  INSTALL_ORDER.includes(kind) ? INSTALL_ORDER.indexOf(kind) : INSTALL_ORDER.length

const isCustom = (object: KubeObject): boolean => !isBuiltIn(kindOf(object))

/**
 * Picks the `deletes` to make now, in the reverse of Helm's install order. Custom resources must be gone first, because
 * their operator may be among the rest.
 */
export function nextDeletions(deletes: DeleteAction[], terminating: KubeObject[]): DeleteAction[] {
  const custom = deletes.filter(({ object }) => isCustom(object))
  if (custom.length || terminating.some(isCustom)) return custom
  return deletes.toSorted((a, b) => positionOf(b.object) - positionOf(a.object))
}

/**
 * Returns the deletes of custom resources to make before `helm uninstall`, and the objects to wait for. Helm can take
 * an operator away before the finalizers of its custom resources have run, and they then never do. There are none if
 * the chart has a pre-delete hook, which is its own way to order things.
 */
export function deletesBeforeUninstall(
  { target: { inventory, release }, owned }: Scan,
  precondition: Precondition,
  context: Context,
): { actions: DeleteAction[]; waitingFor: ScannedObject[] } {
  const hasOwnOrder = release?.hooks.some(({ events }) => events.includes('pre-delete'))
  const custom = hasOwnOrder
    ? []
    : owned.filter(({ object, ignored, likelyForeign }) => isCustom(object) && !ignored && !likelyForeign)
  const held = custom.filter(({ object }) => object.metadata.finalizers?.length)
  // A dependent goes with its root, so that is what to delete.
  const rootOf = ({ object, grounds }: OwnedObject) => grounds.root?.object ?? object
  const roots = new Set(held.map((found) => rootOf(found).metadata.uid))
  const stuck =
    held.some(({ object }) => isTerminating(object)) &&
    durationOf(`finalizing ${releaseKey(inventory)}`, context) >= OTHERS_AFTER

  const actions = custom
    .filter(({ object }) => (stuck || roots.has(object.metadata.uid)) && !isTerminating(object))
    .filter(({ grounds }) => grounds.link === 'manifest' || context.settings.leftovers === 'delete')
    .map(({ object, grounds, ignored }) =>
      mayDelete(object, { ...grounds, inventory, ignored, release: 'uninstalling-next' }, precondition),
    )
    .flatMap((decision) => (decision.allowed ? decision.action : []))
  const deleting = new Set(actions.map(({ object }) => object.metadata.uid))
  const isOrphan = ({ grounds }: OwnedObject) => grounds.link === 'dependent' && !grounds.root
  const isGoing = (found: OwnedObject) =>
    isOrphan(found) || isTerminating(rootOf(found)) || deleting.has(rootOf(found).metadata.uid)
  return { actions, waitingFor: held.filter(isGoing) }
}
