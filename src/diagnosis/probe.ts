import { because, type Cause } from '../decision/cause.js'
import type { Container, Event, Probe } from '../kube/kinds.js'
import type { PodContainer } from '../kube/pods.js'
import { describePorts, portOfProbe } from '../kube/services.js'
import { maskConfiguration } from '../secrets/configuration.js'
import { SECOND } from '../text/duration.js'
import { shortenRuntimeError } from './runtime-error.js'

export const probeFailure = (events: Event[], probe: string): Event | undefined =>
  events.find(({ reason, message }) => reason === 'Unhealthy' && message?.toLowerCase().startsWith(`${probe} probe`))

/**
 * Returns a probe's timings in milliseconds, counted from the container's start. The kubelet probes on the ticks of a
 * timer that began with the pod, so the first probe comes at any time within a period.
 * See https://github.com/kubernetes/kubernetes/blob/v1.34.0/pkg/kubelet/prober/worker.go
 */
export function probeTimes(probe: Probe) {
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

/**
 * Explains a container that is running but not ready, and returns undefined for any other. A normal start looks the
 * same, so this is a fault only once an event reports a failed probe.
 */
export function probeCause({ role, spec, status }: PodContainer, events: Event[]): Cause | undefined {
  if (!status?.state?.running || status.ready) return undefined
  const run = { previous: false, id: `${status.containerID} running`, ended: false }
  if (role === 'init container') {
    return because('init-container-unfinished', `init container ${spec.name} has not finished`, {
      key: `init ${spec.name}`,
      run,
    })
  }
  const probe = spec.startupProbe && !status.started ? 'startup' : 'readiness'
  const failure = probeFailure(events, probe)
  const target = describeProbe(spec[`${probe}Probe`])
  return because(
    probe === 'startup' ? 'startup-probe-failed' : 'readiness-probe-failed',
    `${role} ${spec.name} has not passed its ${probe} probe${target ? ` (${target})` : ''}`,
    {
      key: `probe ${spec.name}`,
      run,
      anchors: [`${probe}Probe`],
      output: shortenRuntimeError(failure?.message),
      fix: failure && portAdvice(spec, spec[`${probe}Probe`], failure),
      place: failure ? 'probing' : 'starting',
    },
  )
}

function portAdvice(container: Container, probe: Probe = {}, { message = '' }: Event): string | undefined {
  const named = (probe.httpGet ?? probe.tcpSocket)?.port
  const declared = (container.ports ?? []).map(({ name, containerPort }) => ({ name, number: containerPort }))
  const port = portOfProbe(container, probe)
  if (typeof named === 'string' && !declared.some(({ name }) => name === named)) {
    return `The container declares no port named ${named}. It has: ${describePorts(declared)}.`
  }
  if (!port || !message.includes('connection refused')) return undefined
  return declared.length && !declared.some(({ number }) => number === port)
    ? `Probe the port that the application listens on. The container declares ${describePorts(declared)}.`
    : `Unless it is still starting, check that the application listens on port ${port}, and on 0.0.0.0 rather than 127.0.0.1.`
}

function describeProbe({ httpGet, tcpSocket, grpc }: Probe = {}): string | undefined {
  const port = (value: unknown) => JSON.stringify(value).replaceAll('"', '')
  if (httpGet) return `GET ${maskConfiguration(httpGet.path ?? '/')} on port ${port(httpGet.port)}`
  if (tcpSocket) return `TCP port ${port(tcpSocket.port)}`
  return grpc && `gRPC port ${grpc.port}`
}
