// How a Service's ports lead to a pod's.
import type { V1ServicePort } from '@kubernetes/client-node'
import { listAt, numberAt, stringAt } from './json.js'
import type { Container, Probe, Service } from './kinds.js'
import type { Serialized } from './object.js'

export type ServicePort = Serialized<V1ServicePort>

export interface ContainerPort {
  container: string
  name: string | undefined
  number: number
  protocol: string
}

export const portsOf = (service: Service): ServicePort[] => service.spec?.ports ?? []

/** Whether `wanted` is the number or the name of this Service port. */
export const isPort = ({ port, name }: ServicePort, wanted: string | number): boolean =>
  String(port) === String(wanted) || name === wanted

/** Lists ports for a message, as in `80 (http), 9090`. */
export const describePorts = (ports: { number: number; name?: string }[]): string =>
  ports.map(({ number, name }) => (name ? `${number} (${name})` : number)).join(', ') || 'none'

export const describeServicePorts = (service: Service): string =>
  describePorts(portsOf(service).map(({ port, name }) => ({ number: port, name })))

/** Returns the ports that a pod or a pod template declares, including those of its sidecars. */
export function containerPortsOf(pod: unknown): ContainerPort[] {
  const sidecars = listAt(pod, 'spec', 'initContainers').filter((init) => stringAt(init, 'restartPolicy') === 'Always')
  return [...listAt(pod, 'spec', 'containers'), ...sidecars].flatMap((container) =>
    listAt(container, 'ports').map((port) => ({
      container: stringAt(container, 'name') ?? '',
      name: stringAt(port, 'name'),
      number: numberAt(port, 'containerPort') ?? 0,
      protocol: stringAt(port, 'protocol') ?? 'TCP',
    })),
  )
}

/**
 * The pod's port that gets the traffic, or none if it is a name that the pod does not declare.
 * See FindPort in https://github.com/kubernetes/kubernetes/blob/v1.34.0/pkg/api/v1/pod/util.go
 */
export function targetPortIn(
  pod: unknown,
  { port, targetPort: given, protocol = 'TCP' }: ServicePort,
): number | undefined {
  // A chart's template may leave `targetPort` empty.
  const targetPort = given || port
  if (typeof targetPort === 'number') return targetPort
  return containerPortsOf(pod).find((declared) => declared.name === targetPort && declared.protocol === protocol)
    ?.number
}

/** The port that a probe dials at the pod's address, unless it runs a command or names another host. */
export function portOfProbe({ ports = [] }: Container, { httpGet, tcpSocket, grpc }: Probe): number | undefined {
  if (httpGet?.host ?? tcpSocket?.host) return undefined
  const port = (httpGet ?? tcpSocket ?? grpc)?.port
  return typeof port === 'string' ? ports.find(({ name }) => name === port)?.containerPort : port
}

export const addressOf = (object: unknown): string | undefined =>
  listAt(object, 'status', 'loadBalancer', 'ingress')
    .map((entry) => stringAt(entry, 'hostname') ?? stringAt(entry, 'ip'))
    .find(Boolean)
