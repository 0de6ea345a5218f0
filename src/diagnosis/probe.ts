import type { Container, Event } from '../kube/kinds.js'
import type { PodContainer } from '../kube/pods.js'
import { SECOND } from '../text/duration.js'
import type { Cause } from './cause.js'

export const probeFailure = (events: Event[], probe: string): Event | undefined =>
  events.find(({ reason, message }) => reason === 'Unhealthy' && message?.toLowerCase().startsWith(`${probe} probe`))

/**
 * From the container's start. The kubelet probes on the ticks of a timer that began with the pod, so the first probe
 * comes at any time within a period. See https://github.com/kubernetes/kubernetes/blob/v1.34.0/pkg/kubelet/prober/worker.go
 */
export function probeTimes(probe: NonNullable<Container['livenessProbe']>) {
  const {
    initialDelaySeconds: delay = 0,
    periodSeconds: period = 10,
    timeoutSeconds: timeout = 1,
    failureThreshold = 3,
  } = probe
  return {
    /** The longest time between two results. */
    interval: (period + timeout) * SECOND,
    firstResult: (delay + period + timeout) * SECOND,
    earliestKill: (delay + period * (failureThreshold - 1)) * SECOND,
    latestKill: (delay + Math.max(period, timeout) * failureThreshold + timeout) * SECOND,
  }
}

/** For a container that runs and is not ready. That is how a normal start looks, too. */
export function probeCause({ role, spec, status }: PodContainer, events: Event[]): Cause | undefined {
  if (!status?.state?.running || status.ready) return undefined
  const run = { previous: false, id: `${status.containerID} running`, ended: false }
  if (role === 'init container') {
    return {
      key: `init ${spec.name}`,
      code: 'init-container-unfinished',
      step: 'probing',
      severity: 'transient',
      run,
      message: `init container ${spec.name} has not finished`,
    }
  }
  const probe = spec.startupProbe && !status.started ? 'startup' : 'readiness'
  const failure = probeFailure(events, probe)
  const target = describeProbe(spec[`${probe}Probe`])
  return {
    key: `probe ${spec.name}`,
    code: probe === 'startup' ? 'startup-probe-failed' : 'readiness-probe-failed',
    step: failure ? 'probing' : 'starting',
    severity: 'transient',
    run,
    anchors: [`${probe}Probe`],
    message: `${role} ${spec.name} has not passed its ${probe} probe${target ? ` (${target})` : ''}`,
    output: failure?.message,
  }
}

function describeProbe({ httpGet, tcpSocket, grpc }: Container['readinessProbe'] = {}): string | undefined {
  const port = (value: unknown) => JSON.stringify(value).replaceAll('"', '')
  if (httpGet) return `GET ${httpGet.path ?? '/'} on port ${port(httpGet.port)}`
  if (tcpSocket) return `TCP port ${port(tcpSocket.port)}`
  return grpc && `gRPC port ${grpc.port}`
}
