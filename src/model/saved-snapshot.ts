import { isKind, namespaceOf, type Kind, type KubeObject } from './object.js'
import type { Problem, Snapshot } from './snapshot.js'

const NO_CLUSTER: { problem: Problem } = { problem: { type: 'forbidden', message: 'there is no cluster to ask' } }

/** A snapshot in which exactly these objects exist. Every kind is taken to be served, with a status. */
export function savedSnapshot(objects: readonly KubeObject[]): Snapshot {
  const select = <T extends KubeObject>(kind: Kind<T>, namespace: string): T[] =>
    objects.filter(
      (object): object is T => isKind(object, kind) && (!namespace || [namespace, ''].includes(namespaceOf(object))),
    )
  return {
    resource: ({ group, kind, version = 'v1' }) => ({
      value: { group, kind, version, plural: '', shortNames: [], verbs: [], namespaced: true, hasStatus: true },
    }),
    get: (kind, namespace, name) => ({ value: select(kind, namespace).find(({ metadata }) => metadata.name === name) }),
    list: (kind, namespace) => ({ value: select(kind, namespace) }),
    body: (object) => ({ value: object }),
    lastSeen: () => undefined,
    catalog: () => NO_CLUSTER,
    log: () => NO_CLUSTER,
    allowed: () => NO_CLUSTER,
  }
}
