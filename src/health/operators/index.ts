import type { Kind } from '../../kube/object.js'
import { matchesGlob } from '../../text/glob.js'
import type { HealthRule } from '../verdict.js'
import { argo } from './argo.js'
import { certManager } from './cert-manager.js'
import { cloudNativePg } from './cloudnative-pg.js'
import { CONVENTIONAL } from './conventional.js'
import { crossplane, crossplanePackages } from './crossplane.js'
import { elastic } from './elastic.js'
import { externalSecrets, secretGenerators } from './external-secrets.js'
import { flagger } from './flagger.js'
import { flux } from './flux.js'
import { gatewayApi } from './gateway-api.js'
import { keda } from './keda.js'

/** The first whose group matches. */
const OPERATORS = [
  argo,
  certManager,
  cloudNativePg,
  crossplanePackages,
  crossplane,
  elastic,
  externalSecrets,
  secretGenerators,
  flagger,
  flux,
  gatewayApi,
  keda,
  ...CONVENTIONAL,
]

export function operatorRule({ group, kind }: Kind): HealthRule | undefined {
  const { kinds = {} } = OPERATORS.find(({ groups }) => groups.some((pattern) => matchesGlob(pattern, group))) ?? {}
  return Object.hasOwn(kinds, kind) ? kinds[kind] : kinds['*']
}
