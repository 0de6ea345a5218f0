import type { HealthRule } from '../../decision/verdict.js'
import type { Kind } from '../../kube/object.js'
import { matchesGlob } from '../../text/glob.js'
import { argo } from './argo.js'
import { awsControllers, awsLoadBalancer } from './aws.js'
import { BY_STATE } from './by-state.js'
import { certManager } from './cert-manager.js'
import { cloudNativePg } from './cloudnative-pg.js'
import { CONVENTIONAL } from './conventional.js'
import { crossplane, crossplanePackages } from './crossplane.js'
import { elastic } from './elastic.js'
import { externalSecrets, secretGenerators } from './external-secrets.js'
import { flagger } from './flagger.js'
import { flink } from './flink.js'
import { flux } from './flux.js'
import { gatekeeper } from './gatekeeper.js'
import { gatewayApi } from './gateway-api.js'
import { grafana } from './grafana.js'
import { keda } from './keda.js'
import { kserve } from './kserve.js'
import { kyverno } from './kyverno.js'
import { openTelemetry } from './opentelemetry.js'
import { ray } from './ray.js'
import { spark } from './spark.js'
import { strimzi } from './strimzi.js'

/** The first whose group matches. */
const OPERATORS = [
  argo,
  awsControllers,
  awsLoadBalancer,
  certManager,
  cloudNativePg,
  crossplanePackages,
  crossplane,
  elastic,
  externalSecrets,
  secretGenerators,
  flagger,
  flink,
  flux,
  ...gatekeeper,
  gatewayApi,
  grafana,
  keda,
  kserve,
  kyverno,
  openTelemetry,
  ray,
  spark,
  strimzi,
  ...BY_STATE,
  ...CONVENTIONAL,
]

export function operatorRule({ group, kind }: Kind): HealthRule | undefined {
  const { kinds = {} } = OPERATORS.find(({ groups }) => groups.some((pattern) => matchesGlob(pattern, group))) ?? {}
  return Object.hasOwn(kinds, kind) ? kinds[kind] : kinds['*']
}
