// The redactor knows a Secret only once it has been read. So what a pod may print is read before its output is quoted.
import { uniqueBy } from '../kube/collections.js'
import type { Pod } from '../kube/kinds.js'
import { needsOf } from '../kube/needs.js'
import { namespaceOf, refKey, type ObjectRef } from '../kube/object.js'
import { problemOf, readAll, unlessForbidden, type Problem } from '../kube/result.js'
import { getWhole, type Snapshot } from '../kube/snapshot.js'

/** Reads Secrets or ConfigMaps for the redactor. One that is absent or may not be read is no problem. */
export function readForRedactor(snapshot: Snapshot, refs: ObjectRef[]): void {
  readAll(uniqueBy(refs, refKey), (ref) => unlessForbidden(() => getWhole(snapshot, ref)))
}

/** Reads the Secrets and ConfigMaps that the pod takes. If that gives a problem, its output must not be quoted. */
export const whyWithheld = (snapshot: Snapshot, pod: Pod): Problem | undefined =>
  problemOf(() =>
    readForRedactor(
      snapshot,
      needsOf(pod).map(({ kind, name }) => ({ ...kind, namespace: namespaceOf(pod), name })),
    ),
  )

export const mayQuoteOutputOf = (snapshot: Snapshot, pod: Pod): boolean => !whyWithheld(snapshot, pod)
