// A port-forward dials localhost inside the pod, while a Service and a probe dial the pod's address.
// See https://github.com/containerd/containerd/blob/v2.1.0/internal/cri/server/sandbox_portforward_linux.go
import type { Context } from '../../decision/context.js'
import { probeTimes } from '../../diagnosis/probe.js'
import { finding, type Finding } from '../../findings/finding.js'
import { THE_RUN } from '../../findings/subject.js'
import { isPresent } from '../../kube/collections.js'
import { isJsonObject, parseJson, stringAt, valueAt } from '../../kube/json.js'
import { RuntimeClass, type Pod, type Probe } from '../../kube/kinds.js'
import { nameOf } from '../../kube/object.js'
import { containersOf, type PodContainer } from '../../kube/pods.js'
import { isForbidden, need, readAll } from '../../kube/result.js'
import { containerPortsOf, portOfProbe } from '../../kube/services.js'
import type { PodPort } from '../../kube/snapshot.js'
import { parseTimestamp } from '../../text/duration.js'

/** Runtimes whose pods have a network stack of their own, apart from the namespace that a port-forward enters. */
const SANDBOXES = /gvisor|runsc|kata/

export interface OutOfReach {
  message: string
  fix: string
  /** If false, the application may have yet to listen, or its probe may have yet to notice that it has stopped. */
  isCertain: boolean
}

/**
 * Explains why a port may refuse a port-forward although the application works: the pod runs in a sandbox, or its
 * probes pass on the pod's address. Returns undefined if neither applies, and the refusal then counts.
 */
export function whyOutOfReach({ pod, port }: PodPort, attempt: number, context: Context): OutOfReach | undefined {
  const cannotReach = `a port-forward cannot reach port ${port} of pod ${nameOf(pod)}`
  const inCluster = 'test it from inside the cluster, with a test of the chart'
  const sandbox = sandboxOf(pod, context)
  if (sandbox) {
    return {
      ...sandbox,
      message: `${cannotReach}, ${sandbox.message}`,
      fix: `Leave this request out, and ${inCluster}.`,
    }
  }
  const passing = isProbed({ pod, port }, context.now) ? port : refusedProbe({ pod, port }, attempt, context)
  if (passing === undefined) return undefined
  return {
    message: `${cannotReach}: its probe of port ${passing} has passed, so the application seems to listen on the pod's address, and not on localhost`,
    fix: `Have it listen on 0.0.0.0, or ${inCluster}.`,
    isCertain: false,
  }
}

function sandboxOf(pod: Pod, { snapshot }: Context): Omit<OutOfReach, 'fix'> | undefined {
  const name = pod.spec?.runtimeClassName
  if (!name) return undefined
  const found = SANDBOXES.test(name) ? undefined : snapshot.get(RuntimeClass, '', name)
  if (found && isForbidden(found)) {
    return { message: `whose RuntimeClass ${name} may be a sandbox, and may not be read`, isCertain: false }
  }
  const isSandbox = !found || SANDBOXES.test(stringAt(need(found), 'handler') ?? '')
  return isSandbox ? { message: `which the RuntimeClass ${name} runs in a sandbox`, isCertain: true } : undefined
}

/** The probes that a ready container is known to have passed. */
function passedProbes(pod: Pod, { spec, status }: PodContainer, now: number) {
  const { readinessProbe, startupProbe, livenessProbe } = spec
  const ranFor = now - (parseTimestamp(status?.state?.running?.startedAt) ?? now)
  const liveness = livenessProbe && ranFor > probeTimes(livenessProbe).firstResult ? livenessProbe : undefined
  return [readinessProbe, startupProbe, liveness]
    .filter(isPresent)
    .map((probe) => beforeIstio(pod, probe))
    .map((probe) => ({ probe, port: portOfProbe(spec, probe) }))
}

/** The probe as the chart wrote it. Istio redirects probes to its sidecar, and keeps the originals in a variable. */
function beforeIstio(pod: Pod, probe: Probe): Probe {
  const variable = containersOf(pod)
    .flatMap(({ spec }) => spec.env ?? [])
    .find(({ name }) => name === 'ISTIO_KUBE_APP_PROBERS')
  const original = valueAt(parseJson(variable?.value ?? ''), probe.httpGet?.path ?? '')
  return isJsonObject(original) ? original : probe
}

/** Whether a probe has passed on this port, which shows that it answers on the pod's address. */
export const isProbed = ({ pod, port }: PodPort, now: number): boolean =>
  containersOf(pod).some((container) => passedProbes(pod, container, now).some((passed) => passed.port === port))

/** Finds a port of the same container that passes its HTTP probe, yet refuses that request through a port-forward. */
function refusedProbe({ pod, port }: PodPort, attempt: number, { snapshot, now }: Context): number | undefined {
  const name = containerPortsOf(pod).find(({ number }) => number === port)?.container
  const probes = containersOf(pod).flatMap((container) =>
    container.spec.name === name ? passedProbes(pod, container, now) : [],
  )
  return readAll(probes, ({ probe: { httpGet }, port: probed }) => {
    if (!httpGet || !probed) return undefined
    const request = {
      pod,
      port: probed,
      secure: httpGet.scheme === 'HTTPS',
      headers: { host: 'localhost' },
      path: encodeURI(httpGet.path ?? '/'),
      attempt,
    }
    return need(snapshot.httpGet(request)).type === 'refused' ? probed : undefined
  }).find(isPresent)
}

/** Reports that the port of `check-url` has answered on localhost, where no probe has tried the pod's address. */
export function unprovenPort({ pod, port }: PodPort, now: number): Finding[] {
  const message = `Port ${port} of pod ${nameOf(pod)} has answered on localhost. Its Service uses the pod's address, where no probe has tried that port`
  const fix = `Give the container a readinessProbe with httpGet or tcpSocket on port ${port}. That fails if it listens only on 127.0.0.1.`
  return isProbed({ pod, port }, now) ? [] : [finding('port-answers-on-localhost', THE_RUN, message, { fix })]
}
