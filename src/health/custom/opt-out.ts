// The ways in which an object's owner says that it should not run, or that its operator should leave it alone.
import { idle, waiting, type Verdict } from '../../decision/verdict.js'
import { numberAt, stringAt, valueAt } from '../../kube/json.js'
import { kindOf, type KubeObject } from '../../kube/object.js'
import { domainOf } from '../../kube/owners.js'

const ON = /^(true|yes|on)$/i
const OFF = /^(false|no|off)$/i
const AT_REST = /^(halted|hibernated|paused|stopped|suspended)$/i

/** The fields that switch an object off, by their path under `spec`. */
const SWITCHES: Record<string, RegExp> = {
  suspend: ON,
  suspended: ON,
  pause: ON,
  paused: ON,
  stop: ON,
  stopped: ON,
  hibernate: ON,
  hibernated: ON,
  shutdown: ON,
  unmanaged: ON,
  'runPolicy.suspend': ON,
  running: OFF,
  state: AT_REST,
  desiredState: AT_REST,
  runStrategy: AT_REST,
  'job.state': AT_REST,
  managementState: /^(unmanaged|removed)$/i,
}

/** The annotations that switch an object off, by their name after the slash. */
const ANNOTATIONS: Record<string, RegExp> = {
  pause: ON,
  paused: /^(true)?$/i,
  'pause-reconciliation': ON,
  'pause-orchestration': ON,
  stop: ON,
  managed: OFF,
  reconciliationLoop: /^disabled$/,
}

function switchedOff(object: KubeObject): string | undefined {
  for (const [path, pattern] of Object.entries(SWITCHES)) {
    const value = valueAt(object, 'spec', ...path.split('.'))
    const isWord = typeof value === 'string' || typeof value === 'boolean'
    if (isWord && pattern.test(String(value))) return `spec.${path} is ${value}`
  }
  return valueAt(object, 'spec', 'replicas') === 0 && !numberAt(object, 'status', 'replicas')
    ? 'spec.replicas is 0'
    : undefined
}

/** Only the annotations of the object's own operator count, and those of Crossplane, which has kinds in any group. */
function annotatedOff(object: KubeObject): string | undefined {
  const domains = [domainOf(kindOf(object)), 'crossplane.io']
  const [key, value] =
    Object.entries(object.metadata.annotations ?? {}).find(([annotation, text]) => {
      const [group = '', name = ''] = annotation.split('/')
      return domains.includes(domainOf({ group })) && Object.hasOwn(ANNOTATIONS, name) && ANNOTATIONS[name]?.test(text)
    }) ?? []
  return key && `the annotation ${key} is "${value}"`
}

/** Returns a verdict only if the object is switched off: `waiting` while its operator stops it, and then `idle`. */
export function optedOut(object: KubeObject): Verdict | undefined {
  const how = switchedOff(object) ?? annotatedOff(object)
  if (!how) return undefined
  const stopping = ['phase', 'state'].find((key) => /^stopping$/i.test(stringAt(object, 'status', key) ?? ''))
  return stopping ? waiting(`${how}, and status.${stopping} is ${stringAt(object, 'status', stopping)}`) : idle(how)
}
