import { valueAt } from '../../kube/json.js'
import { idle } from '../verdict.js'
import { awaitsStatus, configurationKinds, findCondition, readyIfExists, requires, type Operator } from './operator.js'

const installed = requires('Installed', 'Healthy')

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
    ...configurationKinds('Composition', 'CompositionRevision', 'EnvironmentConfig', 'StoreConfig'),
    '*': (object, context) => {
      if (/ProviderConfig(Usage)?$/.test(object.kind)) return readyIfExists(object, context)
      if (object.metadata.annotations?.['crossplane.io/paused'] === 'true') return idle('is paused')
      // Synced comes first, and only says that the provider was reached.
      const managed =
        valueAt(object, 'spec', 'forProvider') ??
        (findCondition(object, 'Synced') && !findCondition(object, 'Succeeded'))
      return (managed ? requires('Ready') : awaitsStatus)(object, context)
    },
  },
}
