// Operators register webhooks and APIs at run time, so these outlive the release, and then fail every request to them.
import { finding, type Finding } from '../findings/finding.js'
import { hasInventory, type Inventory } from '../helm/inventory.js'
import { targetNamespaceOf } from '../helm/release.js'
import { listAt, stringAt, valueAt } from '../kube/json.js'
import { APIService, MutatingWebhookConfiguration, Service, ValidatingWebhookConfiguration } from '../kube/kinds.js'
import { isKind, isTerminating, kubectl, refKey, refOf, sameKind, type Kind, type KubeObject } from '../kube/object.js'
import { bestEffort } from '../kube/result.js'
import { getMetadata, type Snapshot } from '../kube/snapshot.js'

interface ServiceName {
  namespace: string
  name: string
}

function servicesOf(object: KubeObject): ServiceName[] {
  const references = [
    valueAt(object, 'spec', 'service'),
    ...listAt(object, 'webhooks').map((webhook) => valueAt(webhook, 'clientConfig', 'service')),
  ]
  return references.flatMap((service) => {
    const [namespace, name] = [stringAt(service, 'namespace'), stringAt(service, 'name')]
    return namespace && name ? { namespace, name } : []
  })
}

/**
 * Warns of webhook configurations and APIServices that still point at a Service that went with the release, or would in
 * a dry run. `going` has the UIDs of the objects that are on their way out. What cannot be read is skipped.
 */
export function danglingFindings(
  inventory: Inventory,
  going: ReadonlySet<string | undefined>,
  snapshot: Snapshot,
): Finding[] {
  const services = new Set(inventory.entries.filter((entry) => sameKind(entry, Service)).map(refKey))
  if (hasInventory(inventory) && !services.size) return []
  const wentWithRelease = ({ namespace, name }: ServiceName) => {
    const ours = hasInventory(inventory)
      ? services.has(refKey({ ...Service, namespace, name }))
      : namespace === targetNamespaceOf(inventory)
    const hasGone = (service: KubeObject | undefined) => !service || going.has(service.metadata.uid)
    return ours && bestEffort(() => hasGone(getMetadata(snapshot, { ...Service, namespace, name })))
  }

  const kinds: Kind[] = [ValidatingWebhookConfiguration, MutatingWebhookConfiguration, APIService]
  return kinds
    .flatMap((kind) => bestEffort(snapshot.list(kind, '')) ?? [])
    .filter((object) => !isTerminating(object) && !going.has(object.metadata.uid))
    .flatMap((object): Finding | [] => {
      const service = servicesOf(object).find(wentWithRelease)
      if (!service) return []
      const fate = hasInventory(inventory) ? 'goes with the release' : 'does not exist'
      const effect = isKind(object, APIService)
        ? 'so API discovery fails and namespaces cannot be deleted'
        : 'so the requests that it matches may be refused'
      return finding(
        isKind(object, APIService) ? 'api-service-left-behind' : 'webhook-left-behind',
        { release: inventory, ref: refOf(object) },
        `still points at Service ${service.namespace}/${service.name}, which ${fate}, ${effect}`,
        {
          level: 'warning',
          fix: 'Delete it, unless the release is about to be installed again:',
          snippet: kubectl('delete', refOf(object)),
          place: 'cause',
        },
      )
    })
}
