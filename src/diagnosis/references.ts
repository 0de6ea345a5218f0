// The Secrets and ConfigMaps that a pod needs. They are looked up, not inferred from events, which may be unreadable
// and which outlive the fault.
import type { Cause } from '../decision/cause.js'
import { objectAt } from '../kube/json.js'
import { ConfigMap, Secret, type Container, type Pod } from '../kube/kinds.js'
import { namespaceOf, type Kind } from '../kube/object.js'
import { containersOf } from '../kube/pods.js'
import { all, mapResult, ok, type Result } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'

export interface Reference {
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

function reference(kind: Kind, source: Source | undefined): Reference[] {
  if (!source?.name) return []
  const keys = source.key ? [source.key] : (source.items ?? []).map(({ key }) => key)
  return [{ kind, name: source.name, keys, optional: source.optional ?? false }]
}

export const environmentReferences = ({ env = [], envFrom = [] }: Container): Reference[] => [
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

export function volumeReferences(pod: Pod): Reference[] {
  // Kubernetes adds this one to every pod, and fills it itself.
  const volumes = (pod.spec?.volumes ?? []).filter(({ name }) => !/^kube-api-access-/.test(name))
  return volumes.flatMap(sourcesOf).flatMap(([kind, source]) => reference(kind, source))
}

/** The keys that the container mounts as single files. */
export const subPathReferences = (pod: Pod, { volumeMounts = [] }: Container): Reference[] =>
  volumeMounts.flatMap(({ name, subPath }) => {
    const volume = subPath && pod.spec?.volumes?.find((candidate) => candidate.name === name)
    return (volume ? sourcesOf(volume) : []).flatMap(([kind, source]) => {
      const key = source?.items ? source.items.find(({ path }) => path === subPath)?.key : subPath
      return key ? reference(kind, source && { ...source, key }) : []
    })
  })

export const referencesOf = (pod: Pod): Reference[] => [
  ...volumeReferences(pod),
  ...containersOf(pod).flatMap(({ spec }) => environmentReferences(spec)),
]

/**
 * The first required object or key that is not there. A Secret is opened only for a pod that is known to be `failing`.
 */
export function missingReference(
  snapshot: Snapshot,
  pod: Pod,
  references: Reference[],
  failing: boolean,
): Result<Cause | undefined> {
  const namespace = namespaceOf(pod)
  const check = ({ kind, name, keys }: Reference): Result<Cause | undefined> => {
    const found = snapshot.get(kind, namespace, name)
    if (!found.ok) return found
    const cause = {
      key: `lacks ${kind.kind} ${name}`,
      place: 'configuration',
      severity: 'blocked',
      missingObject: name,
    } as const
    if (!found.value) {
      const fix = `Create ${kind.kind} ${name} in namespace ${namespace}, or correct its name.`
      return ok({
        ...cause,
        code: kind === Secret ? 'secret-not-found' : 'configmap-not-found',
        fix,
        anchors: [name, 'secretKeyRef', 'envFrom', 'volumes:'],
        message: `${kind.kind} "${name}" not found`,
      })
    }
    if (!keys.length || (kind === Secret && !failing)) return ok(undefined)
    return mapResult(kind === Secret ? snapshot.contents(found.value) : ok(found.value), (body) => {
      const present = { ...objectAt(body, 'data'), ...objectAt(body, 'binaryData') }
      const key = keys.find((wanted) => !Object.hasOwn(present, wanted))
      if (key === undefined) return undefined
      const fix = `Add the key to ${kind.kind} ${name}, or use one that it has: ${Object.keys(present).join(', ') || 'it has none'}.`
      const code = kind === Secret ? 'secret-key-not-found' : 'configmap-key-not-found'
      return {
        ...cause,
        code,
        fix,
        missingKey: key,
        anchors: [key, name],
        message: `couldn't find key ${key} in ${kind.kind} ${name}`,
      }
    })
  }
  return mapResult(all(references.filter(({ optional }) => !optional).map(check)), (causes) => causes.find(Boolean))
}
