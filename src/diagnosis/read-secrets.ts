// The redactor knows a Secret only once it has been read. So what a pod may print is read before its output is quoted.
import { uniqueBy } from '../kube/collections.js'
import type { Pod } from '../kube/kinds.js'
import { namespaceOf, type Kind } from '../kube/object.js'
import { all, andThen, bestEffort, ok, unlessForbidden, type Result } from '../kube/result.js'
import { readWhole, type Snapshot } from '../kube/snapshot.js'
import { referencesOf } from './references.js'

/** Reads a Secret or a ConfigMap for the redactor. One that is absent or may not be read is no problem. */
export function readForRedactor(snapshot: Snapshot, kind: Kind, namespace: string, name: string): Result<unknown> {
  const read = andThen(snapshot.get(kind, namespace, name), (object): Result<unknown> =>
    object ? readWhole(snapshot, object) : ok(undefined),
  )
  return unlessForbidden(read, undefined)
}

/** Reads the Secrets and ConfigMaps that the pod takes. If that fails, its output must not be quoted. */
export function readSecretsOf(snapshot: Snapshot, pod: Pod): Result<unknown> {
  const references = uniqueBy(referencesOf(pod), ({ kind, name }) => `${kind.kind}/${name}`)
  return all(references.map(({ kind, name }) => readForRedactor(snapshot, kind, namespaceOf(pod), name)))
}

export const mayQuoteOutputOf = (snapshot: Snapshot, pod: Pod): boolean =>
  bestEffort(readSecretsOf(snapshot, pod)) !== undefined
