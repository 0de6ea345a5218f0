import { valueAt } from '../../kube/json.js'
import {
  allOf,
  awaitsStatus,
  configurationKinds,
  findCondition,
  readyIfExists,
  repeats,
  requires,
  type Operator,
} from './operator.js'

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

/** Composite resources live in groups of their users' choosing, and the general rule reads them. */
export const crossplane: Operator = {
  groups: ['*.crossplane.io', '*.upbound.io'],
  kinds: {
    CompositeResourceDefinition: requires('Established'),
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
      // Synced comes first, and only says that the provider was reached.
      const managed = valueAt(object, 'spec', 'forProvider') ?? findCondition(object, 'Synced')
      return (managed ? requires('Ready') : awaitsStatus)(object, context)
    },
  },
}
