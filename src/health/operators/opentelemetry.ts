import { waiting, type HealthRule } from '../../decision/verdict.js'
import { numberAt, stringAt } from '../../kube/json.js'
import { isAutoscaled } from '../custom/counts.js'
import { allOf, awaitsStatus, configurationKinds, ifReported, type Requirement, type Operator } from './operator.js'

/** The fraction is of the pods that exist, so it starts as `0/0`. */
const hasWantedPods: Requirement = (collector) => {
  const fraction = stringAt(collector, 'status', 'scale', 'statusReplicas')
  const wanted = isAutoscaled(collector) ? 1 : (numberAt(collector, 'spec', 'replicas') ?? 1)
  const up = Number.parseInt(fraction ?? '')
  return up < wanted ? waiting(`status.scale.statusReplicas has ${up} ready of ${wanted}`) : undefined
}

/** See https://github.com/open-telemetry/opentelemetry-operator/blob/main/internal/status/collector/collector.go */
const judgeCollector: HealthRule = (collector, context) => {
  const mode = stringAt(collector, 'spec', 'mode')
  // A sidecar has no pods of its own.
  if (mode === 'sidecar') return ifReported(collector, context)
  // A DaemonSet may have no node to run on, and older versions do not count its pods.
  if (mode === 'daemonset') {
    return (stringAt(collector, 'status', 'version') ? ifReported : awaitsStatus)(collector, context)
  }
  return allOf(awaitsStatus, hasWantedPods)(collector, context)
}

export const openTelemetry: Operator = {
  groups: ['opentelemetry.io'],
  kinds: { OpenTelemetryCollector: judgeCollector, ...configurationKinds('Instrumentation') },
}
