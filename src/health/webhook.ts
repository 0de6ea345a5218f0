import { ready, waiting, type HealthRule } from '../decision/verdict.js'
import {
  Endpoints,
  EndpointSlice,
  Service,
  type MutatingWebhookConfiguration,
  type ValidatingWebhookConfiguration,
} from '../kube/kinds.js'
import { need, readAll, unlessForbidden } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'

const SERVICE_NAME = 'kubernetes.io/service-name'

/** Until its Service has a ready endpoint, a webhook that fails closed refuses every request that it matches. */
export const judgeWebhooks: HealthRule<MutatingWebhookConfiguration | ValidatingWebhookConfiguration> = (
  { webhooks = [] },
  { snapshot },
) => {
  const strict = webhooks.flatMap(({ name, failurePolicy = 'Fail', clientConfig: { service } }) =>
    failurePolicy === 'Fail' && service ? [{ name, service }] : [],
  )
  const served = readAll(strict, ({ service }) => isServed(snapshot, service.namespace, service.name))
  const down = strict[served.indexOf(false)]
  if (down) {
    return waiting(
      `webhook ${down.name} has no ready endpoint behind Service ${down.service.namespace}/${down.service.name}`,
    )
  }
  return ready(strict.length ? 'its Services have ready endpoints' : 'exists')
}

function isServed(snapshot: Snapshot, namespace: string, name: string): boolean {
  if (unlessForbidden(snapshot.get(Service, namespace, name))?.spec?.type === 'ExternalName') return true
  const hasSlices = need(snapshot.resource(EndpointSlice))?.version === 'v1'
  const slices = hasSlices && unlessForbidden(snapshot.list(EndpointSlice, namespace, { [SERVICE_NAME]: name }))
  if (!slices) {
    return need(snapshot.get(Endpoints, namespace, name))?.subsets?.some(({ addresses }) => addresses?.length) ?? false
  }
  // The server writes `null` for a slice without endpoints.
  const hasReady = (slice: Partial<EndpointSlice>) =>
    slice.endpoints?.some(({ conditions }) => conditions?.ready !== false)
  return slices.some((slice) => slice.metadata.labels?.[SERVICE_NAME] === name && hasReady(slice))
}
