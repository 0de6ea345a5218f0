import { dig } from '../../kube/json.js'
import { idle } from '../verdict.js'
import { allStatusless, awaitsStatus, find, requires, statusless, type Operator } from './operator.js'

const installed = requires('Installed', 'Healthy')

export const crossplanePackages: Operator = {
  groups: ['pkg.crossplane.io'],
  kinds: {
    Provider: installed,
    Configuration: installed,
    Function: installed,
    ...allStatusless('ControllerConfig', 'DeploymentRuntimeConfig', 'ImageConfig', 'Lock'),
    '*': awaitsStatus,
  },
}

/** Composite resources live in groups of their users' choosing, and the general rule reads them. */
export const crossplane: Operator = {
  groups: ['*.crossplane.io', '*.upbound.io'],
  kinds: {
    CompositeResourceDefinition: requires('Established'),
    ...allStatusless('Composition', 'CompositionRevision', 'EnvironmentConfig', 'StoreConfig'),
    '*': (object, context) => {
      if (/ProviderConfig(Usage)?$/.test(object.kind)) return statusless(object, context)
      if (object.metadata.annotations?.['crossplane.io/paused'] === 'true') return idle('is paused')
      // Synced comes first, and only says that the provider was reached.
      const managed = dig(object, 'spec', 'forProvider') ?? (find(object, 'Synced') && !find(object, 'Succeeded'))
      return (managed ? requires('Ready') : awaitsStatus)(object, context)
    },
  },
}
