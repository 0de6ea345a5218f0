import type { V1ManagedFieldsEntry } from '@kubernetes/client-node'
import { dig, fieldsAt, parseJson } from '../kube/json.js'
import type { KubeObject, Wire } from '../kube/object.js'
import type { Step } from './difference.js'

export type Manager = Wire<V1ManagedFieldsEntry>

/** Who last wrote a field, from `managedFields`. */
export function managersOf(object: KubeObject, steps: Step[]): Manager[] {
  // Server-side apply records a Secret's key under the field that was sent.
  const spellings =
    object.kind === 'Secret' && steps[0] === 'data' ? [steps, ['stringData', ...steps.slice(1)]] : [steps]
  return (object.metadata.managedFields ?? []).filter(({ fieldsV1 }) =>
    spellings.some((path) => covers(fieldsV1, path)),
  )
}

function covers(set: unknown, [step, ...rest]: Step[]): boolean {
  if (step === undefined) return true
  const child =
    typeof step === 'string'
      ? dig(set, `f:${step}`)
      : Object.entries(fieldsAt(set)).find(([key]) => identifies(key, step.item))?.[1]
  if (child === undefined) return false
  // A set without members is a value that is owned as a whole.
  return Object.keys(fieldsAt(child)).length === 0 ? typeof step === 'string' || !rest.length : covers(child, rest)
}

const identifies = (key: string, item: unknown): boolean =>
  key.startsWith('k:') &&
  Object.entries(fieldsAt(parseJson(key.slice(2)))).every(([field, value]) => (dig(item, field) ?? value) === value)

export const isKubectl = ({ manager = '' }: Manager): boolean => manager.startsWith('kubectl')

/** Helm goes by the name of the program that embeds it, so it is also known by the annotation that it sets. */
export const isHelm = (entry: Manager): boolean =>
  /helm/i.test(entry.manager ?? '') ||
  (!isKubectl(entry) && dig(entry.fieldsV1, 'f:metadata', 'f:annotations', 'f:meta.helm.sh/release-name') !== undefined)
