// Matches the objects of one manifest with those of another.
import type { ManifestObject } from './manifest.js'
import { targetNamespaceOf, type ReleaseId } from './release.js'
import { refKey, type ObjectRef } from '../kube/object.js'
import { resolveRef, type Snapshot } from '../kube/snapshot.js'

export interface Declared<T extends ManifestObject = ManifestObject> {
  release: ReleaseId
  ref: ObjectRef
  declared: T
}

export const place = <T extends ManifestObject>(snapshot: Snapshot, release: ReleaseId, manifest: T[]): Declared<T>[] =>
  manifest.map((declared) => ({
    release,
    ref: resolveRef(snapshot, declared.object, targetNamespaceOf(release)),
    declared,
  }))

export const byRef = (list: Declared[]): Map<string, ManifestObject> =>
  new Map(list.map(({ ref, declared }) => [refKey(ref), declared]))

export function pairUp<B extends Declared, A extends Declared>(before: B[], after: A[]) {
  const [was, is] = [byRef(before), byRef(after)]
  return {
    pairs: after.map((object) => ({ ...object, before: was.get(refKey(object.ref)) })),
    dropped: before.filter(({ ref }) => !is.has(refKey(ref))),
  }
}
