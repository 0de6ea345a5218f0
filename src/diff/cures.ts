// A dry run stores nothing, so it is refused for the lack of things that the real upgrade makes first.
import { targetNamespaceOf } from '../helm/release.js'
import { stringAt } from '../kube/json.js'
import { CustomResourceDefinition } from '../kube/kinds.js'
import { describeRef, isKind, type KubeObject, type ObjectRef } from '../kube/object.js'
import { parseQuantity } from '../kube/quantity.js'
import { followsVersion, type FieldChange } from './field-changes.js'
import { isWritten, type NextObject, type Upgrade } from './upgrade.js'

export const definesKindOf = (crd: KubeObject, { group, kind }: ObjectRef): boolean =>
  isKind(crd, CustomResourceDefinition) &&
  stringAt(crd, 'spec', 'group') === group &&
  stringAt(crd, 'spec', 'names', 'kind') === kind

/**
 * Returns a reason to disregard a dry run's refusal, if the same upgrade creates or changes what it lacks. `said` and
 * `status` are the API server's message and HTTP status. Returns undefined if the refusal stands.
 */
export function cureFor(said: string, status: number, object: NextObject, upgrade: Upgrade): string | undefined {
  const { ref, declared } = object
  const lacksNamespace = said.includes(`namespaces "${ref.namespace}" not found`)
  const names = (name: string) => said.split(/[^\w.:-]+|:(?=\s)/).includes(name)
  const mayCure = (other: NextObject): boolean => {
    const { kind, name, namespace } = other.ref
    if (namespace && namespace !== ref.namespace) return false
    switch (kind) {
      case 'Namespace':
        // A namespace's labels choose the admission policies that apply in it.
        return name === ref.namespace && (lacksNamespace || (status === 403 && changesLabels(other)))
      case 'CustomResourceDefinition':
        return definesKindOf(other.declared.object, ref) && changesSpec(other) && !said.includes('denied the request')
      case 'LimitRange':
        return status === 403 && /m(in|ax)imum|limit/.test(said) && (!other.live || changesSpec(other))
      case 'ResourceQuota':
        return said.includes(`quota: ${name}`) && other.changes.some(loosensQuota)
      case 'StorageClass':
        return (
          said.includes('resize') &&
          stringAt(declared.object, 'spec', 'storageClassName') === name &&
          (!other.live || other.changes.some(({ segments }) => segments[0] === 'allowVolumeExpansion'))
        )
      case 'Service':
        return said.includes('already allocated') && other.live !== undefined && changesSpec(other)
      default:
        // A ServiceAccount, a Role, a PriorityClass, or whatever a webhook looks up.
        return (
          !other.live &&
          /not found|does not exist|no \w+ with name/.test(said) &&
          !lacksNamespace &&
          names(name) &&
          new RegExp(kind, 'i').test(said)
        )
    }
  }
  const cure = upgrade.objects.find((other) => other !== object && isWritten(other) && mayCure(other))
  if (cure) {
    return `it depends on ${describeRef(cure.ref)}, which the same upgrade ${cure.live ? 'changes' : 'creates'}`
  }
  const isCreated = upgrade.method === 'first-install' && ref.namespace === targetNamespaceOf(upgrade.release)
  return lacksNamespace && isCreated ? `namespace ${ref.namespace} does not exist yet` : undefined
}

const changesSpec = ({ changes }: NextObject): boolean => changes.some(({ segments }) => segments[0] === 'spec')

const changesLabels = ({ live, changes }: NextObject): boolean =>
  !live || changes.some((change) => change.segments[1] === 'labels' && !followsVersion(change))

/** Whether the change raises or removes a limit, or changes what the quota applies to. */
const loosensQuota = ({ segments: [root, field], before, after }: FieldChange): boolean =>
  root === 'spec' && (field !== 'hard' || (parseQuantity(after) ?? Infinity) > (parseQuantity(before) ?? Infinity))
