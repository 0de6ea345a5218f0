import { Event } from './kinds.js'
import { isKind, namespaceOf, type Kind, type KubeObject } from './object.js'
import { failure, ok } from './result.js'
import type { Snapshot } from './snapshot.js'

const NO_CLUSTER = failure({ type: 'forbidden', message: 'there is no cluster to ask' })

/** A snapshot in which exactly these objects exist. Every kind is taken to be served, with a status. */
export function staticSnapshot(objects: readonly KubeObject[]): Snapshot {
  const select = <T extends KubeObject>(kind: Kind<T>, namespace: string): T[] =>
    objects.filter(
      (object): object is T => isKind(object, kind) && (!namespace || [namespace, ''].includes(namespaceOf(object))),
    )
  return {
    resource: ({ group, kind, version = 'v1' }) =>
      ok({ group, kind, version, plural: '', shortNames: [], verbs: [], namespaced: true, hasStatus: true }),
    get: (kind, namespace, name) => ok(select(kind, namespace).find(({ metadata }) => metadata.name === name)),
    list: (kind, namespace) => ok(select(kind, namespace)),
    events: (namespace) => ok(select(Event, namespace)),
    contents: (object) => ok(object),
    excerpts: (chosen, excerpt) => chosen.map((object) => ok(excerpt(object))),
    lastSeen: () => undefined,
    apiResources: () => NO_CLUSTER,
    log: () => NO_CLUSTER,
    keepLog: () => undefined,
    httpGet: () => NO_CLUSTER,
    dryRun: () => NO_CLUSTER,
    allowed: () => NO_CLUSTER,
    contains: () => ok(undefined),
  }
}
