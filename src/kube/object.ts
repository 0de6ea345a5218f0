import type { V1ManagedFieldsEntry, V1ObjectMeta } from '@kubernetes/client-node'
import { latest, parseTimestamp } from '../text/duration.js'
import { shellLine } from '../text/words.js'
import { listAt, objectAt, stringAt } from './json.js'

/** A client-node model as it is in JSON: timestamps are strings. */
export type Serialized<T> = T extends Date ? string : T extends object ? { [K in keyof T]: Serialized<T[K]> } : T

export interface KubeObject {
  apiVersion: string
  kind: string
  metadata: Serialized<V1ObjectMeta> & { name: string }
}

export type Labels = Readonly<Record<string, string>>

/** A group and kind. `T` is the type of its objects. */
export interface Kind<T extends KubeObject = KubeObject> {
  group: string
  kind: string
  /** The version to read, if the cluster serves it. */
  version?: string
  /** Read only the objects' metadata. */
  metadataOnly?: boolean
  /** It is looked for only in case its operator is installed, so its absence is no reason to repeat discovery. */
  optional?: boolean
  /** Never set: it carries `T`. */
  type?: T
}

/** An object's identity. `namespace` is empty for a cluster-scoped object. */
export interface ObjectRef {
  group: string
  kind: string
  namespace: string
  name: string
}

/** Where the kinds of the `extensions` group live now. */
const MOVED_FROM_EXTENSIONS = new Map([
  ['Deployment', 'apps'],
  ['DaemonSet', 'apps'],
  ['ReplicaSet', 'apps'],
  ['Ingress', 'networking.k8s.io'],
  ['NetworkPolicy', 'networking.k8s.io'],
  ['PodSecurityPolicy', 'policy'],
])

export function splitApiVersion(apiVersion: string): { group: string; version: string } {
  const slash = apiVersion.indexOf('/')
  return { group: apiVersion.slice(0, Math.max(slash, 0)), version: apiVersion.slice(slash + 1) }
}

export const joinApiVersion = ({ group, version }: { group: string; version: string }): string =>
  group ? `${group}/${version}` : version

export function kindOf({ apiVersion, kind }: { apiVersion: string; kind: string }): Kind {
  const { group, version } = splitApiVersion(apiVersion)
  const moved = group === 'extensions' && MOVED_FROM_EXTENSIONS.get(kind)
  return moved ? { group: moved, kind } : { group, kind, version }
}

/** `Deployment.apps`, `Pod` */
export const kindKey = ({ group, kind }: Kind): string => (group ? `${kind}.${group}` : kind)

export const sameKind = (a: Kind, b: Kind): boolean => a.kind === b.kind && a.group === b.group

export const isKind = <T extends KubeObject>(object: KubeObject, kind: Kind<T>): object is T =>
  object.kind === kind.kind && kindOf(object).group === kind.group

export const metadataOf = ({ group, kind }: Kind): Kind => ({ group, kind, metadataOnly: true })

export const namespaceOf = (object: KubeObject): string => object.metadata.namespace ?? ''

export function refOf(object: KubeObject): ObjectRef {
  return { group: kindOf(object).group, kind: object.kind, namespace: namespaceOf(object), name: object.metadata.name }
}

export const refKey = (ref: ObjectRef): string => `${kindKey(ref)}/${ref.namespace}/${ref.name}`

export const sameRef = (a: ObjectRef, b: ObjectRef): boolean => refKey(a) === refKey(b)

export const nameOf = ({ metadata }: KubeObject): string => metadata.name

export const uidOf = ({ metadata }: KubeObject): string | undefined => metadata.uid

/** `Deployment web` */
export const describeRef = ({ kind, name }: { kind: string; name: string }): string => `${kind} ${name}`

export const describeObject = (object: KubeObject): string => describeRef(refOf(object))

export const createdAt = (object: KubeObject): number => parseTimestamp(object.metadata.creationTimestamp) ?? 0

/** When one of its field managers last changed it, on the server's clock. */
export const writtenAt = (
  { metadata: { managedFields = [] } }: KubeObject,
  isWanted: (entry: Serialized<V1ManagedFieldsEntry>) => boolean = () => true,
): number | undefined => latest(managedFields.filter(isWanted).map(({ time }) => parseTimestamp(time)))

export const isTerminating = (object: KubeObject): boolean => Boolean(object.metadata.deletionTimestamp)

/** Of a Secret or a ConfigMap. */
export const dataKeysOf = (object: KubeObject): string[] =>
  ['data', 'stringData', 'binaryData'].flatMap((field) => Object.keys(objectAt(object, field)))

export interface Condition {
  type: string
  status: string
  reason?: string
  message?: string
  lastTransitionTime?: string
  lastUpdateTime?: string
}

export function conditionOf(object: KubeObject, type: string): Condition | undefined {
  return listAt(object, 'status', 'conditions').find((item): item is Condition => stringAt(item, 'type') === type)
}

/** The condition, if it is true. */
export function trueConditionOf(object: KubeObject, type: string): Condition | undefined {
  const condition = conditionOf(object, type)
  return condition?.status === 'True' ? condition : undefined
}

/** A command for the user to paste. */
export function kubectl(verb: 'annotate' | 'delete' | 'describe', ref: ObjectRef, ...flags: string[]): string {
  const scope = ref.namespace ? ['-n', ref.namespace] : []
  return shellLine('kubectl', verb, kindKey(ref).toLowerCase(), ref.name, ...scope, ...flags)
}
