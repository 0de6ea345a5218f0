import { stringMapAt } from './json.js'
import { ConfigMap, Secret, type Container, type Pod } from './kinds.js'
import type { Kind, KubeObject } from './object.js'
import { containersOf, podTemplateOf } from './pods.js'

// The Secrets and ConfigMaps that a pod needs, whether it runs or is only planned.
/** A Secret or ConfigMap that a pod refers to. If `keys` is empty, the pod takes all of its keys. */
export interface Need {
  kind: Kind
  name: string
  keys: string[]
  optional: boolean
}

interface Source {
  name?: string
  key?: string
  items?: { key: string; path: string }[]
  optional?: boolean
}

function reference(kind: Kind, source: Source | undefined): Need[] {
  if (!source?.name) return []
  const keys = source.key ? [source.key] : (source.items ?? []).map(({ key }) => key)
  return [{ kind, name: source.name, keys, optional: source.optional ?? false }]
}

export const environmentNeeds = ({ env = [], envFrom = [] }: Container): Need[] => [
  ...envFrom.flatMap((from) => [...reference(Secret, from.secretRef), ...reference(ConfigMap, from.configMapRef)]),
  ...env.flatMap(({ valueFrom }) => [
    ...reference(Secret, valueFrom?.secretKeyRef),
    ...reference(ConfigMap, valueFrom?.configMapKeyRef),
  ]),
]

type Volume = NonNullable<NonNullable<Pod['spec']>['volumes']>[number]

const sourcesOf = ({ secret, configMap, projected }: Volume): [Kind, Source | undefined][] => [
  [Secret, secret && { ...secret, name: secret.secretName }],
  [ConfigMap, configMap],
  ...(projected?.sources ?? []).flatMap((source): [Kind, Source | undefined][] => [
    [Secret, source.secret],
    [ConfigMap, source.configMap],
  ]),
]

export function volumeNeeds(pod: Pod): Need[] {
  // Kubernetes adds the service account's token volume to every pod, and fills it itself.
  const volumes = (pod.spec?.volumes ?? []).filter(({ name }) => !/^kube-api-access-/.test(name))
  return volumes.flatMap(sourcesOf).flatMap(([kind, source]) => reference(kind, source))
}

/** The keys that the container mounts as single files. */
const subPathNeeds = (pod: Pod, { volumeMounts = [] }: Container): Need[] =>
  volumeMounts.flatMap(({ name, subPath }) => {
    const volume = subPath && pod.spec?.volumes?.find((candidate) => candidate.name === name)
    return (volume ? sourcesOf(volume) : []).flatMap(([kind, source]) => {
      const key = source?.items ? source.items.find(({ path }) => path === subPath)?.key : subPath
      return key ? reference(kind, source && { ...source, key }) : []
    })
  })

export const needsOf = (pod: Pod): Need[] => [
  ...volumeNeeds(pod),
  ...containersOf(pod).flatMap(({ spec }) => environmentNeeds(spec)),
]

/** What a container reads only when it starts: its variables, and the files that it mounts with subPath. */
export const readAtStart = (pod: Pod, container: Container): Need[] => [
  ...environmentNeeds(container),
  ...subPathNeeds(pod, container),
]

/** The annotations that make Stakater's Reloader, Wave or fabric8's controller restart a workload. */
const RELOADER =
  /(^|^\w+\.)reloader\.stakater\.com\/(auto|search|reload)$|^wave\.pusher\.com\/update-on|\.fabric8\.io\/update-on/

export const hasReloader = (workload: KubeObject): boolean =>
  [workload, podTemplateOf(workload)]
    .flatMap((holder) => Object.entries(stringMapAt(holder, 'metadata', 'annotations')))
    .some(([key, value]) => RELOADER.test(key) && value !== 'false')
