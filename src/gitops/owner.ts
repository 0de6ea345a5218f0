// Whether Flux manages a Helm release. It would undo a rollback, an uninstall or an edit of the record.
import { sameRelease, type Release } from '../helm/release.js'
import { valueAt } from '../kube/json.js'
import { HelmRelease } from '../kube/kinds.js'
import { refOf, type KubeObject, type ObjectRef } from '../kube/object.js'
import { unlessForbidden } from '../kube/result.js'
import { getObject, type Snapshot } from '../kube/snapshot.js'
import { helmReleaseIdOf, isRemote } from './flux.js'

/** The HelmRelease whose labels Flux has put on the object. */
export function helmReleaseOf({ metadata: { labels = {} } }: KubeObject): ObjectRef | undefined {
  const [namespace = '', name] = ['namespace', 'name'].map((key) => labels[`${HelmRelease.group}/${key}`])
  return name ? { group: HelmRelease.group, kind: HelmRelease.kind, namespace, name } : undefined
}

/** Whether a HelmRelease manages a release in this cluster. A suspended one has been handed over to a person. */
const isActive = (helmRelease: KubeObject | undefined): helmRelease is KubeObject =>
  helmRelease !== undefined && valueAt(helmRelease, 'spec', 'suspend') !== true && !isRemote(helmRelease)

export const namedOwner = ({ objects }: Release): ObjectRef | undefined =>
  objects.map(({ object }) => helmReleaseOf(object)).find(Boolean)

/**
 * Returns the active HelmRelease that the labels in the release's manifest name, so that any other release costs no
 * request. The labels can outlive it, so it is looked up. If that is forbidden, they are trusted.
 */
export function labelledOwner(snapshot: Snapshot, release: Release): ObjectRef | undefined {
  const named = namedOwner(release)
  if (!named) return undefined
  const ref = { ...named, namespace: named.namespace || release.namespace }
  return unlessForbidden(() => (isActive(getObject(snapshot, ref)) ? ref : undefined), named)
}

/**
 * Returns the HelmRelease that manages the release, even if Flux did not make the newest revision. That case is found
 * only if the namespace's HelmReleases may be listed.
 */
export const fluxOwner = (snapshot: Snapshot, release: Release): ObjectRef | undefined =>
  labelledOwner(snapshot, release) ??
  unlessForbidden(snapshot.list({ ...HelmRelease, optional: true }, release.namespace), [])
    .filter((each) => isActive(each) && sameRelease(helmReleaseIdOf(each), release))
    .map(refOf)[0]
