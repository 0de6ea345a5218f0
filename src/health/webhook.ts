import { ready, unknown, waiting, type HealthRule } from '../decision/verdict.js'
import {
  Endpoints,
  EndpointSlice,
  Service,
  type MutatingWebhookConfiguration,
  type ValidatingWebhookConfiguration,
} from '../kube/kinds.js'
import { all, isForbidden, mapResult, ok, unlessForbidden, type Result } from '../kube/result.js'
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
  const served = all(strict.map(({ service }) => isServed(snapshot, service.namespace, service.name)))
  if (!served.ok) return unknown(served.problem)
  const down = strict[served.value.indexOf(false)]
  if (down) {
    return waiting(
      `webhook ${down.name} has no ready endpoint behind Service ${down.service.namespace}/${down.service.name}`,
    )
  }
  return ready(strict.length ? 'its Services have ready endpoints' : 'exists')
}

function isServed(snapshot: Snapshot, namespace: string, name: string): Result<boolean> {
  const service = unlessForbidden(snapshot.get(Service, namespace, name), undefined)
  if (!service.ok) return service
  if (service.value?.spec?.type === 'ExternalName') return ok(true)
  const served = snapshot.resource(EndpointSlice)
  if (!served.ok) return served
  const slices =
    served.value?.version === 'v1' ? snapshot.list(EndpointSlice, namespace, { [SERVICE_NAME]: name }) : undefined
  if (!slices || isForbidden(slices)) {
    return mapResult(
      snapshot.get(Endpoints, namespace, name),
      (found) => found?.subsets?.some((s) => s.addresses?.length) ?? false,
    )
  }
  // The server writes `null` for a slice without endpoints.
  const hasReady = (slice: Partial<EndpointSlice>) =>
    slice.endpoints?.some(({ conditions }) => conditions?.ready !== false)
  return mapResult(slices, (found) =>
    found.some((slice) => slice.metadata.labels?.[SERVICE_NAME] === name && hasReady(slice)),
  )
}
