// From the Service that a request names to one pod and port.
import type { SmokeRequest } from '../../decision/smoke-request.js'
import { declaredIn, previousRevision } from '../../helm/previous.js'
import { onlyReleaseIn, targetNamespaceOf, type Release, type ReleaseId } from '../../helm/release.js'
import { isPresent, unique, uniqueBy } from '../../kube/collections.js'
import { Service, type Pod } from '../../kube/kinds.js'
import { isKind, sameKind } from '../../kube/object.js'
import { podSelectorOf } from '../../kube/pod-labels.js'
import { anyOf, gather, need } from '../../kube/result.js'
import { formatSelector, fromLabels } from '../../kube/selector.js'
import {
  containerPortsOf,
  describePorts,
  describeServicePorts,
  isPort,
  portsOf,
  targetPortIn,
  type ServicePort,
} from '../../kube/services.js'
import type { Snapshot } from '../../kube/snapshot.js'
import type { AssessedRelease } from '../../readiness/readiness.js'
import { listUpTo } from '../../text/words.js'
import { readyPodsBehind } from './pods.js'

export interface ServicePlace {
  namespace: string
  /** The release that has the Service, or else the only one that can have made it. */
  owner: AssessedRelease | undefined
  /** Whether the Service is in that release's manifest. */
  declared: boolean
}

export type SmokeTarget =
  | { type: 'pod'; pod: Pod; port: number; servicePort: number }
  /** `unusable` is a fault of the input, and `broken` one of the release. A Service or a pod may still come. */
  | { type: 'unusable' | 'broken' | 'no-service' | 'no-port' | 'no-pod'; message: string; fix?: string }

export const NOT_A_PUBLIC_HOST = 'smoke takes SERVICE or SERVICE.NAMESPACE, and not a public host name.'

const idOf = ({ id, release }: AssessedRelease): ReleaseId => release ?? id

const namespacesOf = (judged: AssessedRelease): string[] => [
  targetNamespaceOf(idOf(judged)),
  ...judged.objects.map(({ ref }) => ref.namespace),
]

const servicesOf = ({ objects }: AssessedRelease) =>
  objects.map(({ ref }) => ref).filter((ref) => sameKind(ref, Service))

/**
 * The namespaces in which a request's Service may be: each in which a manifest declares it. If none does, an operator
 * may make it, in the namespace that the request names or else in that of any release.
 */
export function possiblePlacesOf({ service, namespace }: SmokeRequest, releases: AssessedRelease[]): ServicePlace[] {
  const declared = releases.flatMap((owner) =>
    servicesOf(owner)
      .filter((ref) => ref.name === service && (namespace ?? ref.namespace) === ref.namespace)
      .map((ref) => ({ owner, namespace: ref.namespace, declared: true })),
  )
  if (declared.length) return uniqueBy(declared, (place) => place.namespace)
  const homes = namespace ? [namespace] : unique(releases.map(idOf).map(targetNamespaceOf))
  return homes.map((home) => ({ namespace: home, owner: onlyReleaseIn(home, releases, idOf), declared: false }))
}

/**
 * The namespaces to send a request to. A Service that is in no manifest is expected where it exists, and beside the
 * other releases of the same chart.
 */
export function placesOf(snapshot: Snapshot, request: SmokeRequest, releases: AssessedRelease[]): ServicePlace[] {
  const possible = possiblePlacesOf(request, releases)
  if (possible.length === 1 || possible.some(({ declared }) => declared)) return possible
  const { values, problems } = gather(possible, (place) =>
    need(snapshot.get(Service, place.namespace, request.service)) ? [place] : [],
  )
  // Each request then runs into the problem, and reports it.
  if (problems.length) return possible
  const having = values.flat()
  if (!having.length) return possible.slice(0, 1).map((place) => ({ ...place, owner: undefined }))
  const chartOf = ({ owner }: ServicePlace) => owner?.release?.record?.chart.name
  const charts = having.map(chartOf).filter(isPresent)
  return possible.filter((place) => having.includes(place) || charts.includes(chartOf(place) ?? ''))
}

/** Whether no release uses the namespace. A public host such as `example.com` reads as a Service in namespace `com`. */
export const isOutsideReleases = ({ namespace }: ServicePlace, releases: AssessedRelease[]): boolean =>
  !releases.flatMap(namespacesOf).includes(namespace)

const portsFor = ({ port }: SmokeRequest, service: Service): ServicePort[] =>
  portsOf(service).filter((candidate) => (candidate.protocol ?? 'TCP') === 'TCP' && (!port || isPort(candidate, port)))

/** Whether a release has the request's Service and port in its present revision, or had them in the one before. */
export function isDeclared(
  snapshot: Snapshot,
  request: SmokeRequest,
  place: ServicePlace,
  releases: AssessedRelease[],
): boolean {
  const ref = { ...Service, namespace: place.namespace, name: request.service }
  const hasIt = (release: Release | undefined) => {
    const service = release && declaredIn(release, ref)
    return service !== undefined && isKind(service, Service) && portsFor(request, service).length > 0
  }
  return anyOf(
    releases,
    ({ release, history, releaseState }) =>
      hasIt(release) || (history && releaseState && hasIt(previousRevision(snapshot, history, releaseState.release))),
  )
}

/**
 * Resolves a request's Service and port to the newest ready pod that has the target port, or returns why there is none.
 * Throws if the Service or its pods cannot be read.
 */
export function targetOf(
  snapshot: Snapshot,
  request: SmokeRequest,
  place: ServicePlace,
  releases: AssessedRelease[],
): SmokeTarget {
  const { service: name, host } = request
  const service = need(snapshot.get(Service, place.namespace, name))
  if (!service) {
    const message = `${host} is not a Service: namespace ${place.namespace} has none named ${name}`
    if (isOutsideReleases(place, releases)) return { type: 'unusable', message, fix: NOT_A_PUBLIC_HOST }
    const others = listUpTo(
      releases.flatMap(servicesOf).map((ref) => ref.name),
      10,
    )
    return { type: 'no-service', message, fix: others ? `Name one of the release's Services: ${others}.` : undefined }
  }
  if (!podSelectorOf(service)?.length) {
    return { type: 'unusable', message: `Service ${name} selects no pods, so there is none to forward a port to` }
  }
  const [port, ...others] = portsFor(request, service)
  const has = describeServicePorts(service)
  if (!port) {
    return { type: 'no-port', message: `Service ${name} has no TCP port ${request.port ?? 'at all'}: it has ${has}` }
  }
  if (others.length) {
    return { type: 'unusable', message: `Service ${name} has several ports, so the URL must name one: ${has}` }
  }
  const pods = readyPodsBehind(snapshot, service, place.owner)
  if (pods !== 'outdated') return choosePod(pods, service, port)
  return {
    type: 'unusable',
    message: `every pod behind Service ${name} is from an earlier revision`,
    fix: 'Delete a pod, so that it comes back on this one. For an Argo Rollout, name its preview or canary Service.',
  }
}

function choosePod(pods: Pod[], { metadata, spec }: Service, servicePort: ServicePort): SmokeTarget {
  for (const pod of pods) {
    const port = targetPortIn(pod, servicePort)
    if (port) return { type: 'pod', pod, port, servicePort: servicePort.port }
  }
  const [pod] = pods
  if (!pod) {
    const selector = formatSelector(fromLabels(spec?.selector ?? {}))
    return { type: 'no-pod', message: `no ready pod matches the selector ${selector} of Service ${metadata.name}` }
  }
  return {
    type: 'broken',
    message: `Service ${metadata.name} has the targetPort ${servicePort.targetPort}, and pod ${pod.metadata.name} has no port of that name: it declares ${describePorts(containerPortsOf(pod))}`,
  }
}
