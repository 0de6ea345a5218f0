// Services that exist, and lead nowhere.
import { finding, type Finding } from '../../findings/finding.js'
import { Service, type Pod } from '../../kube/kinds.js'
import { describeObject, isKind, type KubeObject } from '../../kube/object.js'
import { indexByLabels, isSetAtRunTime, podLabelsIn, podSelectorOf, type PodLabels } from '../../kube/pod-labels.js'
import { currentPods, isActive, isPodReady, isWorkload, podsLabelled, podTemplateOf } from '../../kube/pods.js'
import { bestEffort } from '../../kube/result.js'
import { formatSelector, satisfies, type Selector } from '../../kube/selector.js'
import { containerPortsOf, describePorts, portsOf, targetPortIn, type ServicePort } from '../../kube/services.js'
import type { Snapshot } from '../../kube/snapshot.js'
import type { DeployedObject } from '../deployed.js'

interface SelectingService {
  about: DeployedObject
  service: Service
  selector: Selector
}

/** The Services that choose their pods by a selector. */
export const selectingServices = (objects: DeployedObject[]): SelectingService[] =>
  objects.flatMap((about) => {
    const selector = podSelectorOf(about.live)
    return isKind(about.live, Service) && selector?.length ? { about, service: about.live, selector } : []
  })

/**
 * Warns of Services whose named targetPort no pod has, or whose selector misses the workload that it is meant for.
 * `checksSelectors` is false in `verify`, where the input `audit` covers selectors.
 */
export function serviceWarnings(snapshot: Snapshot, objects: DeployedObject[], checksSelectors: boolean): Finding[] {
  const workloads = objects.map(({ live }) => live).filter((live) => isWorkload(live) || podTemplateOf(live))
  const podsOf = (workload: KubeObject) => bestEffort(() => currentPods(snapshot, workload), [])
  // Real pods have what admission and their controllers have added.
  const pods = workloads.flatMap(podsOf).filter((pod) => isActive(pod) && isPodReady(pod))
  const [findPods, findTemplates] = [indexByLabels(podLabelsIn(pods)), indexByLabels(podLabelsIn(workloads))]

  return selectingServices(objects).flatMap(({ about, service, selector }) => {
    const selected = findPods(about.ref.namespace, selector)
    // The clients of a headless Service dial the pod themselves.
    if (selected.length) {
      return service.spec?.clusterIP === 'None' ? [] : unknownTargetPorts(snapshot, about, service, selected)
    }
    if (!checksSelectors || findTemplates(about.ref.namespace, selector).length) return []
    const meant = podLabelsIn(workloads).find(
      (workload) => isMeant(service, selector, workload) && podsOf(workload.object).some((pod) => pods.includes(pod)),
    )
    return meant && podsBehind(snapshot, about, service)?.length === 0 ? missedPods(about, selector, meant) : []
  })
}

/** All pods that the Service selects, the release's or not. This costs a request, so it comes just before a warning. */
const podsBehind = (snapshot: Snapshot, { ref }: DeployedObject, service: Service): Pod[] | undefined =>
  bestEffort(() => podsLabelled(snapshot, ref.namespace, service.spec?.selector ?? {}))

function unknownTargetPorts(snapshot: Snapshot, about: DeployedObject, service: Service, own: PodLabels[]): Finding[] {
  const pods = own.map(({ object }) => object)
  return portsOf(service)
    .filter((port) => !pods.some((pod) => targetPortIn(pod, port)))
    .filter((port) => podsBehind(snapshot, about, service)?.every((pod) => !targetPortIn(pod, port)))
    .map((port) => leadsNowhere(about, port, pods[0]))
}

/** Gives the warnings of `serviceWarnings` from pod templates, for a manifest that has no pods yet. */
export function templateWarnings(objects: DeployedObject[]): Finding[] {
  const templates = podLabelsIn(objects.map(({ live }) => live))
  const findTemplates = indexByLabels(templates)
  return selectingServices(objects).flatMap(({ about, service, selector }) => {
    const selected = findTemplates(about.ref.namespace, selector).map(({ object }) => podTemplateOf(object) ?? object)
    if (!selected.length) {
      const meant = templates.find((workload) => workload.object.kind !== 'Job' && isMeant(service, selector, workload))
      return meant ? missedPods(about, selector, meant) : []
    }
    const ports = service.spec?.clusterIP === 'None' ? [] : portsOf(service)
    return ports
      .filter((port) => !selected.some((pod) => targetPortIn(pod, port)))
      .map((port) => leadsNowhere(about, port, selected[0]))
  })
}

const leadsNowhere = (about: DeployedObject, { port, targetPort }: ServicePort, pod: unknown): Finding =>
  finding(
    'target-port-not-found',
    about,
    `its port ${port} leads nowhere, because no container has a port named ${targetPort}: its pods declare ${describePorts(containerPortsOf(pod))}`,
    { anchors: [`targetPort: ${targetPort}`, 'targetPort'] },
  )

/**
 * Whether the Service is evidently for this workload. Many a Service is for pods that an operator makes later, or for
 * the one that has labelled itself the leader.
 */
function isMeant(service: Service, selector: Selector, { object, labels }: PodLabels): boolean {
  if (object.metadata.namespace !== service.metadata.namespace) return false
  const unmet = selector.filter((requirement) => !satisfies(labels, requirement))
  if (unmet.every(isSetAtRunTime)) return false
  if (object.metadata.name === service.metadata.name) return true
  const declared = containerPortsOf(podTemplateOf(object) ?? object)
  const isDeclared = portsOf(service).map(({ port, targetPort }) =>
    declared.some(({ name, number }) => [name, number].includes(targetPort || port)),
  )
  return isDeclared.length > 0 && isDeclared.every(Boolean) && selector.every(({ key }) => key in labels)
}

function missedPods(about: DeployedObject, selector: Selector, { object, labels }: PodLabels): Finding {
  const gaps = selector
    .filter((requirement) => !satisfies(labels, requirement))
    .map(({ key }) => (key in labels ? `have ${key}=${labels[key]}` : `have no label ${key}`))
  return finding(
    'selector-matches-no-pod',
    about,
    `its selector ${formatSelector(selector)} matches no pod: the pods of ${describeObject(object)} ${gaps.join(', and ')}`,
    { anchors: ['selector:'], fix: "Make the Service's selector and the pod template's labels agree." },
  )
}
