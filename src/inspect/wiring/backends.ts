// The Services that an Ingress or an HTTPRoute sends traffic to.
import { finding, type Finding } from '../../findings/finding.js'
import { memoize, uniqueBy } from '../../kube/collections.js'
import { listAt, numberAt, stringAt, valueAt } from '../../kube/json.js'
import { HTTPRoute, Ingress, Service } from '../../kube/kinds.js'
import { isKind, nameOf, refKey, sameKind, type ObjectRef } from '../../kube/object.js'
import { unlessForbidden } from '../../kube/result.js'
import { describeServicePorts, isPort, portsOf } from '../../kube/services.js'
import type { Snapshot } from '../../kube/snapshot.js'
import type { DeployedObject } from '../deployed.js'
import { ingressControllerOf } from './ingress.js'

interface Backend {
  about: DeployedObject
  service: ObjectRef
  /** The Service's port, by number or by name. */
  port: number | string | undefined
}

/**
 * These ingress controllers also accept a Service's targetPort in place of its port, so such an Ingress works. See
 * serviceEndpoints in https://github.com/kubernetes/ingress-nginx/blob/main/internal/ingress/controller/controller.go
 */
const ACCEPTS_TARGET_PORT = /nginx|haproxy|kong|application-gateway/i
/** These ingress controllers look the port up among the Service's own, and drop the route if it is not there. */
const REFUSES_TARGET_PORT = /traefik|contour|^(ingress\.k8s\.aws\/)?alb$|^gce(-internal)?$/i

export const backendsOf = (about: DeployedObject): Backend[] =>
  uniqueBy(routesOf(about), ({ service, port }) => `${refKey(service)} ${port}`)

function routesOf(about: DeployedObject): Backend[] {
  const { live, ref } = about
  const backend = (name: string | undefined, port: unknown, namespace = ref.namespace): Backend[] =>
    name ? [{ about, service: { ...Service, namespace, name }, port: port as Backend['port'] }] : []
  const rules = listAt(live, 'spec', 'rules')
  if (sameKind(ref, HTTPRoute)) {
    return rules
      .flatMap((rule) => listAt(rule, 'backendRefs'))
      .filter((to) => !stringAt(to, 'group') && (stringAt(to, 'kind') ?? 'Service') === 'Service')
      .filter((to) => numberAt(to, 'weight') !== 0)
      .flatMap((to) => backend(stringAt(to, 'name'), numberAt(to, 'port'), stringAt(to, 'namespace')))
  }
  if (!isKind(live, Ingress)) return []
  const paths = rules.flatMap((rule) => listAt(rule, 'http', 'paths'))
  return (
    [valueAt(live, 'spec', 'defaultBackend'), ...[valueAt(live, 'spec'), ...paths].map((at) => valueAt(at, 'backend'))]
      .flatMap((to) => {
        const port = valueAt(to, 'service', 'port')
        // Before networking.k8s.io/v1 the fields were flat.
        const name = stringAt(to, 'service', 'name') ?? stringAt(to, 'serviceName')
        return backend(name, valueAt(port, 'number') ?? valueAt(port, 'name') ?? valueAt(to, 'servicePort'))
      })
      // For the AWS Load Balancer Controller this names an action in an annotation, and no Service.
      .filter(({ port }) => port !== 'use-annotation')
  )
}

/** Reports the ports that an Ingress or HTTPRoute sends traffic to, and that the Services among `objects` lack. */
export const missingPorts = (snapshot: Snapshot, about: DeployedObject, objects: DeployedObject[]): Finding[] =>
  backendsOf(about).flatMap((backend) => {
    const own = servicesIn(objects).get(refKey(backend.service))
    return own ? missingPort(snapshot, backend, own) : []
  })

/**
 * Reports a backend's port that the Service lacks. If an Ingress names the targetPort instead, its controller decides
 * whether that is fine, an error, or, where the controller is not known, a warning.
 */
export function missingPort(snapshot: Snapshot, { about, port }: Backend, service: Service): Finding[] {
  const { live } = about
  const ports = portsOf(service)
  if (port === undefined || service.spec?.type === 'ExternalName' || ports.some((own) => isPort(own, port))) return []
  const meant = ports.find(({ targetPort }) => String(targetPort) === String(port))
  const controller =
    meant && isKind(live, Ingress) ? unlessForbidden(() => ingressControllerOf(snapshot, live), '') : undefined
  if (controller && ACCEPTS_TARGET_PORT.test(controller)) return []
  const message = `sends traffic to port ${port} of Service ${nameOf(service)}, which has no such port: it has ${describeServicePorts(service)}`
  return [
    finding('backend-port-not-found', about, message, {
      level: controller === undefined || REFUSES_TARGET_PORT.test(controller) ? 'error' : 'warning',
      anchors: [String(port), 'number:', 'port:', 'backend'],
      fix: meant
        ? `Use the Service's port ${meant.port}. ${port} is its targetPort, the port of the pod.`
        : "Use one of the Service's ports, or add this one to the Service.",
    }),
  ]
}

/** The Services among the objects, by `refKey`. */
export const servicesIn = memoize(
  (objects: DeployedObject[]) =>
    new Map(objects.flatMap(({ ref, live }) => (isKind(live, Service) ? [[refKey(ref), live]] : []))),
)
