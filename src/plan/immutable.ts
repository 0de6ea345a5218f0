// What the API server refuses to change, and what it costs to delete the object instead.
import { differences } from '../diff/difference.js'
import { isWithin, overlaps, pathsOf } from '../diff/paths.js'
import { removedFields, type ObjectVersions } from '../diff/removed-fields.js'
import { classOf } from '../kube/claims.js'
import { stringAt, stringMapAt, valueAt } from '../kube/json.js'
import { PersistentVolumeClaim } from '../kube/kinds.js'
import { isKind, kindKey, kindOf } from '../kube/object.js'
import { workloadSelector } from '../kube/pod-labels.js'
import { podTemplateOf } from '../kube/pods.js'
import { parseQuantity } from '../kube/quantity.js'
import { selects } from '../kube/selector.js'
import type { Snapshot } from '../kube/snapshot.js'

interface ImmutableFields {
  fields(versions: ObjectVersions): string[]
  cost: string
}

const always =
  (...fields: string[]) =>
  () =>
    fields
const spec = (...fields: string[]) => always(...fields.map((field) => `spec.${field}`))
const ifImmutable = ({ live }: ObjectVersions) =>
  valueAt(live, 'immutable') === true ? ['data', 'binaryData', 'immutable'] : []

const PODS_STOP = 'Its pods stop, and it is down until the upgrade has made new ones.'
const CONFIGURATION_GAP =
  'Running pods keep the old values, and no pod that needs it can start until the upgrade has made it again.'
const BINDING: ImmutableFields = {
  fields: always('roleRef'),
  cost: 'Its subjects lack those rights until the upgrade has made it again.',
}

/**
 * See the Validate…Update function of each kind, such as ValidateStatefulSetUpdate in
 * https://github.com/kubernetes/kubernetes/blob/v1.34.0/pkg/apis/apps/validation/validation.go
 */
const RULES = new Map<string, ImmutableFields>([
  ['Deployment.apps', { fields: spec('selector'), cost: PODS_STOP }],
  ['DaemonSet.apps', { fields: spec('selector'), cost: PODS_STOP }],
  ['ReplicaSet.apps', { fields: spec('selector'), cost: PODS_STOP }],
  [
    'StatefulSet.apps',
    { fields: spec('selector', 'serviceName', 'podManagementPolicy', 'volumeClaimTemplates'), cost: PODS_STOP },
  ],
  [
    'Job.batch',
    {
      fields: spec('template', 'selector', 'completions', 'completionMode'),
      cost: 'Its pods and their logs go, and the upgrade runs it again.',
    },
  ],
  [
    'Service',
    {
      // If the manifest leaves `clusterIP` empty, the Service keeps its address.
      fields: ({ live, next }) =>
        stringAt(next, 'spec', 'clusterIP') && stringAt(live, 'spec', 'clusterIP') ? ['spec.clusterIP'] : [],
      cost: 'It takes no traffic until the upgrade has made it again, and a load balancer gets a new address.',
    },
  ],
  [
    'PersistentVolumeClaim',
    {
      // A claim that has no class may be given one.
      fields: ({ live }) =>
        spec(
          'accessModes',
          'volumeMode',
          'volumeName',
          'selector',
          ...(valueAt(live, 'spec', 'storageClassName') === undefined ? [] : ['storageClassName']),
        )(),
      cost: "Its data is lost, unless its volume's reclaim policy is Retain. Copy the data first.",
    },
  ],
  ['ConfigMap', { fields: ifImmutable, cost: CONFIGURATION_GAP }],
  ['Secret', { fields: (versions) => ['type', ...ifImmutable(versions)], cost: CONFIGURATION_GAP }],
  ['RoleBinding.rbac.authorization.k8s.io', BINDING],
  ['ClusterRoleBinding.rbac.authorization.k8s.io', BINDING],
  [
    'StorageClass.storage.k8s.io',
    {
      fields: always('provisioner', 'parameters', 'reclaimPolicy', 'volumeBindingMode'),
      cost: 'Existing volumes are not affected.',
    },
  ],
  [
    'PriorityClass.scheduling.k8s.io',
    {
      fields: always('value'),
      cost: 'Running pods keep their priority, and no new pod can use it until the upgrade has made it again.',
    },
  ],
])

/**
 * Lists the immutable fields that an upgrade would change, and a resize that a PVC would refuse. Returns nothing for a
 * kind that `RULES` does not know.
 */
export function immutableChanges(versions: ObjectVersions, snapshot: Snapshot): string[] {
  const { current, live, next } = versions
  const rule = RULES.get(kindKey(kindOf(live)))
  if (!rule) return []
  // What the chart has not changed, the server has accepted before, though admission may have rewritten it.
  const edited = current && pathsOf(differences(next, current))
  const set = pathsOf(differences(next, live)).filter((path) => !edited || overlaps(edited, path))
  const changed = [...set, ...pathsOf(removedFields(versions))]
  const within = (field: string) => changed.filter((path) => isWithin(path, field))
  const fields = rule
    .fields(versions)
    .flatMap((field) => (field === 'spec.selector' && within(field).length ? field : within(field)))
  return [...fields, ...refusedResize(versions, snapshot)]
}

/**
 * Names a change of a PVC's size that the API server would refuse. See ValidatePersistentVolumeClaimUpdate in
 * https://github.com/kubernetes/kubernetes/blob/v1.34.0/pkg/apis/core/validation/validation.go
 */
function refusedResize({ live, next }: ObjectVersions, snapshot: Snapshot): string[] {
  if (!isKind(live, PersistentVolumeClaim)) return []
  const [before = 0, after = before] = [live, next].map((claim) =>
    parseQuantity(valueAt(claim, 'spec', 'resources', 'requests', 'storage')),
  )
  const refused = (why: string) => [`spec.resources.requests.storage (${why})`]
  if (after === before) return []
  if (after < before) return refused('a claim cannot shrink')
  if (live.status?.phase !== 'Bound') return refused('only a bound claim can grow')
  return classOf(snapshot, live)?.allowVolumeExpansion ? [] : refused('its class does not allow expansion')
}

/** The flags of `kubectl delete` that get the object out of the upgrade's way, and what that delete costs. */
export function howToReplace({ live, next }: ObjectVersions): { flags: string[]; cost: string } {
  const selector = workloadSelector(next)
  const adopts = selector?.length && selects(selector, stringMapAt(podTemplateOf(live), 'metadata', 'labels'))
  const claims =
    live.kind === 'StatefulSet' ? ' Its claims stay as they are, unless its retention policy deletes them.' : ''
  if (adopts) {
    return {
      flags: ['--cascade=orphan'],
      cost: `Its pods keep running, and the new ${live.kind} adopts them.${claims}`,
    }
  }
  return { flags: [], cost: (RULES.get(kindKey(kindOf(live)))?.cost ?? '') + claims }
}
