import { idle } from '../../decision/verdict.js'
import { valueAt } from '../../kube/json.js'
import {
  allOf,
  awaitsStatus,
  configurationKinds,
  findCondition,
  ifPresent,
  readyIfExists,
  repeats,
  requires,
  waitsWhile,
  type Operator,
} from './operator.js'

/** See https://github.com/crossplane/crossplane/blob/v2.3.4/internal/controller/pkg/manager/reconciler.go#L347-L502 */
const installed = allOf(requires('Installed', 'Healthy'), repeats('status.currentIdentifier', 'spec.package'))

export const crossplanePackages: Operator = {
  groups: ['pkg.crossplane.io'],
  kinds: {
    Provider: installed,
    Configuration: installed,
    Function: installed,
    ...configurationKinds('ControllerConfig', 'DeploymentRuntimeConfig', 'ImageConfig', 'Lock'),
    '*': awaitsStatus,
  },
}

/**
 * While an Upjet provider updates a resource, or tries again to, it reports it as ready and synced.
 * See https://github.com/crossplane/upjet/blob/v2.4.2/pkg/resource/conditions.go#L32-L114
 */
const managedResource = allOf(
  requires('Ready'),
  waitsWhile('LastAsyncOperation', 'False'),
  waitsWhile('AsyncOperation', 'False'),
)

/** Composite resources live in groups of their users' choosing, and the general rule reads them. */
export const crossplane: Operator = {
  groups: ['*.crossplane.io', '*.upbound.io'],
  kinds: {
    CompositeResourceDefinition: allOf(requires('Established'), ifPresent('spec.claimNames', requires('Offered'))),
    // These never get a `Ready` condition.
    Operation: requires('Succeeded'),
    CronOperation: requires('Scheduling'),
    WatchOperation: requires('Watching'),
    ManagedResourceDefinition: (definition, context) =>
      (valueAt(definition, 'spec', 'state') === 'Active' ? requires('Established') : readyIfExists)(
        definition,
        context,
      ),
    ...configurationKinds('Composition', 'CompositionRevision', 'EnvironmentConfig', 'StoreConfig'),
    '*': (object, context) => {
      if (/ProviderConfig(Usage)?$/.test(object.kind)) return readyIfExists(object, context)
      const policies = valueAt(object, 'spec', 'managementPolicies')
      if (Array.isArray(policies) && !policies.length) return idle('spec.managementPolicies is empty')
      // Synced comes first, and only says that the provider was reached.
      const managed = valueAt(object, 'spec', 'forProvider') ?? findCondition(object, 'Synced')
      return (managed ? managedResource : awaitsStatus)(object, context)
    },
  },
}
