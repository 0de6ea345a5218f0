import { uniqueBy } from '../kube/collections.js'
import type { PathSegment } from '../kube/field-managers.js'
import { objectAt, valueAt } from '../kube/json.js'

/** Returns the function that identifies an item of this list, or undefined if its items have no key. */
export function keyFor(
  items: unknown[],
  segments: PathSegment[],
  builtIn: boolean,
): ((item: unknown) => string) | undefined {
  const list = segments.at(-1)
  const field = (item: unknown, key: string) => JSON.stringify(valueAt(item, key) ?? '').replaceAll('"', '')
  const allHave = (key: string) => items.every((item) => field(item, key))
  const portKey = allHave('containerPort')
    ? 'containerPort'
    : segments.length === 2 && allHave('port')
      ? 'port'
      : undefined
  if (list === 'ports' && portKey) return (item) => `${field(item, portKey)}/${field(item, 'protocol') || 'TCP'}`
  const known = typeof list === 'string' ? MERGE_KEYS.get(list) : undefined
  const named = !builtIn && uniqueBy(items, (item) => objectAt(item).name).length === items.length
  const key = known ?? (named ? 'name' : undefined)
  return key && allHave(key) ? (item) => field(item, key) : undefined
}

/** The `patchMergeKey` of each list that has one. Any other list is replaced as a whole. */
export const MERGE_KEYS = new Map(
  Object.entries({
    name: 'containers initContainers env volumes imagePullSecrets secrets webhooks matchConditions resourceClaims schedulingGates',
    mountPath: 'volumeMounts',
    devicePath: 'volumeDevices',
    ip: 'hostAliases',
    topologyKey: 'topologySpreadConstraints',
  }).flatMap(([key, lists]) => lists.split(' ').map((list) => [list, key] as const)),
)
