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
  /** The kind is looked for only in case its operator is installed, so its absence does not repeat discovery. */
  optional?: boolean
  /** This field is never set. It only carries `T` for the compiler. */
  type?: T
}

/** An object's identity. `namespace` is empty for a cluster-scoped object. */
export interface ObjectRef {
  group: string
  kind: string
  namespace: string
  name: string
}

/** The groups to which the kinds of the `extensions` group have moved. */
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

/** Names a kind with its group, as in `Deployment.apps` or `Pod`. */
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

/** Names an object for a message, as in `Deployment web`. */
export const describeRef = ({ kind, name }: { kind: string; name: string }): string => `${kind} ${name}`

export const describeObject = (object: KubeObject): string => describeRef(refOf(object))

export const createdAt = (object: KubeObject): number => parseTimestamp(object.metadata.creationTimestamp) ?? 0

/** When the object was last written by a field manager that `isWanted`, on the API server's clock. */
export const writtenAt = (
  { metadata: { managedFields = [] } }: KubeObject,
  isWanted: (entry: Serialized<V1ManagedFieldsEntry>) => boolean = () => true,
): number | undefined => latest(managedFields.filter(isWanted).map(({ time }) => parseTimestamp(time)))

export const isTerminating = (object: KubeObject): boolean => Boolean(object.metadata.deletionTimestamp)

/** The keys of a Secret or a ConfigMap. */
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
export function kubectl(
  verb: 'annotate' | 'delete' | 'describe' | 'patch',
  ref: ObjectRef,
  ...flags: string[]
): string {
  const scope = ref.namespace ? ['-n', ref.namespace] : []
  return shellLine('kubectl', verb, kindKey(ref).toLowerCase(), ref.name, ...scope, ...flags)
}
