// Where a release can be reached from outside the cluster.
import { listAt, numberAt, stringAt, stringMapAt, valueAt } from '../../kube/json.js'
import { Gateway, HTTPRoute, Ingress, Route, Service } from '../../kube/kinds.js'
import { isKind, namespaceOf, type Kind, type KubeObject } from '../../kube/object.js'
import { bestEffort } from '../../kube/result.js'
import { addressOf, portsOf, type ServicePort } from '../../kube/services.js'
import type { Snapshot } from '../../kube/snapshot.js'

interface Endpoint {
  secure: boolean
  host: string | undefined
  port?: number
  path?: string
}

/**
 * Returns the first URL that the objects give, or undefined. It tries the hosts of Ingresses, HTTPRoutes, OpenShift
 * Routes, load balancers, and last the address of an Ingress without a host.
 */
export function urlOf(snapshot: Snapshot, objects: KubeObject[]): string | undefined {
  const all = <T extends KubeObject>(kind: Kind<T>) => objects.filter((object) => isKind(object, kind))
  // Only an HTTPRoute costs a request, and only if it comes to that.
  const sources = [
    () => all(Ingress).flatMap(ofIngress),
    () =>
      all(HTTPRoute)
        .flatMap((route) => ofHttpRoute(snapshot, route))
        .sort(secureFirst),
    () => all(Route).map(ofRoute),
    () => all(Service).flatMap(ofLoadBalancer),
    () => all(Ingress).flatMap(ofIngressAddress),
  ]
  return sources.reduce<string | undefined>((url, source) => url ?? source().map(format).find(Boolean), undefined)
}

/** Sorts HTTPS first, because a plain HTTP listener often only redirects. */
const secureFirst = (a: Endpoint, b: Endpoint): number => Number(b.secure) - Number(a.secure)

/** Builds the URL. It is put into links and workflows, so it holds only what a host name and a plain path may hold. */
function format({ secure, host = '', port, path = '' }: Endpoint): string | undefined {
  const address = /^[\da-f]*:[\da-f:]+$/i.test(host) ? `[${host}]` : /^[a-z\d][a-z\d.-]*$/i.test(host) && host
  const origin = `${secure ? 'https' : 'http'}://${address}${port ? `:${port}` : ''}`
  if (!address || !URL.canParse(origin)) return undefined
  // A path may be a pattern such as /api(/|$)(.*), of which only the literal prefix is kept.
  const prefix = /^(\/[\w~-][\w.~-]*)*(?=$|[/(])/.exec(path)?.[0] ?? ''
  return new URL(origin).origin + prefix
}

/** Picks the shortest path, which is the most likely to be the front page. */
const shortest = (paths: (string | undefined)[]): string | undefined =>
  paths.map((path = '/') => path).sort((a, b) => a.length - b.length)[0]

const covers = (pattern: string, host: string): boolean =>
  pattern === host || (pattern.startsWith('*.') && host.endsWith(pattern.slice(1)))

/** The annotations by which some ingress controllers are given a certificate, in place of `spec.tls`. */
const TLS_ANNOTATION =
  /\/(certificate-arn|managed-certificates|pre-shared-cert|appgw-ssl-certificate|tls-cert-keyvault-uri|router\.tls(\..+)?)$|^route\.openshift\.io\/termination$/

function hasTls(ingress: Ingress, host: string): boolean {
  const annotations = stringMapAt(ingress, 'metadata', 'annotations')
  const listeners = annotations['alb.ingress.kubernetes.io/listen-ports']
  if (listeners) return listeners.includes('HTTPS')
  return (
    (ingress.spec?.tls ?? []).some(({ hosts }) => !hosts?.length || hosts.some((pattern) => covers(pattern, host))) ||
    Object.entries(annotations).some(([key, value]) => TLS_ANNOTATION.test(key) && value !== 'false')
  )
}

const ofIngress = (ingress: Ingress): Endpoint[] =>
  (ingress.spec?.rules ?? []).map(({ host, http }) => ({
    secure: hasTls(ingress, host ?? ''),
    host,
    path: shortest((http?.paths ?? []).map(({ path }) => path)),
  }))

/** A rule without a host takes whatever comes to the controller's address. */
function ofIngressAddress(ingress: Ingress): Endpoint[] {
  const fallback = ingress.spec?.defaultBackend ? [{ secure: hasTls(ingress, ''), host: undefined }] : []
  return [...ofIngress(ingress), ...fallback]
    .filter(({ host }) => !host)
    .map((endpoint) => ({ ...endpoint, host: addressOf(ingress) }))
}

function ofHttpRoute(snapshot: Snapshot, route: KubeObject): Endpoint[] {
  const rules = listAt(route, 'spec', 'rules').map((rule) => listAt(rule, 'matches'))
  const path = shortest(
    rules.flatMap((matches) => (matches.length ? matches.map((match) => stringAt(match, 'path', 'value')) : '/')),
  )
  const hostnames = listAt(route, 'spec', 'hostnames').map(String)
  const parents = listAt(route, 'spec', 'parentRefs').filter(
    (parent) => (stringAt(parent, 'kind') ?? 'Gateway') === 'Gateway',
  )
  return parents.flatMap((parent): Endpoint[] => {
    const [section, port] = [stringAt(parent, 'sectionName'), numberAt(parent, 'port')]
    const namespace = stringAt(parent, 'namespace') ?? namespaceOf(route)
    const gateway = bestEffort(snapshot.get(Gateway, namespace, stringAt(parent, 'name') ?? ''))
    // A shared Gateway is often in a namespace that we may not read.
    if (!gateway) return hostnames.map((host) => ({ secure: section !== 'http' && port !== 80, host, port, path }))
    return listAt(gateway, 'spec', 'listeners')
      .filter((listener) => /^HTTPS?$/.test(stringAt(listener, 'protocol') ?? ''))
      .filter((listener) => !section || stringAt(listener, 'name') === section)
      .filter((listener) => !port || numberAt(listener, 'port') === port)
      .flatMap((listener) =>
        hostsOn(listener, hostnames, gateway).map((host) => ({
          secure: stringAt(listener, 'protocol') === 'HTTPS',
          host,
          port: numberAt(listener, 'port'),
          path,
        })),
      )
  })
}

/** The names that both the route and the listener accept. */
function hostsOn(listener: unknown, hostnames: string[], gateway: KubeObject): (string | undefined)[] {
  const own = stringAt(listener, 'hostname')
  if (!hostnames.length) return [own ?? stringAt(listAt(gateway, 'status', 'addresses')[0], 'value')]
  return hostnames.flatMap((host) => (!own || covers(own, host) ? host : covers(host, own) ? own : []))
}

const ofRoute = (route: KubeObject): Endpoint => ({
  secure: Boolean(valueAt(route, 'spec', 'tls')),
  host: stringAt(route, 'spec', 'host') ?? stringAt(listAt(route, 'status', 'ingress')[0], 'host'),
  path: stringAt(route, 'spec', 'path'),
})

/** The endpoints of a LoadBalancer Service. Only ports that look like HTTP count, since a database has no URL. */
function ofLoadBalancer(service: Service): Endpoint[] {
  if (service.spec?.type !== 'LoadBalancer') return []
  const speaks = ({ name = '', appProtocol = name, port }: ServicePort, protocol: RegExp, usual: number[]) =>
    usual.includes(port) || protocol.test(appProtocol)
  const ports = portsOf(service).filter(
    ({ protocol = 'TCP', name = '' }) => protocol === 'TCP' && !name.includes('metrics'),
  )
  const host = addressOf(service) ?? service.spec.externalIPs?.[0]
  return [
    ...ports
      .filter((port) => speaks(port, /^(https|websecure)\b/, [443, 8443]))
      .map(({ port }) => ({ secure: true, host, port })),
    ...ports
      .filter((port) => speaks(port, /^(http2?|web|ui)\b/, [80, 3000, 8000, 8080]))
      .map(({ port }) => ({ secure: false, host, port })),
  ]
}
