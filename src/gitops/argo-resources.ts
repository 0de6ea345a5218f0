// Argo CD keeps no manifest in the cluster. An Application lists its objects, and each then stands in for its own
// declaration.
import type { ManifestObject } from '../helm/manifest.js'
import type { Hook, Release } from '../helm/release.js'
import { listAt, stringAt, valueAt } from '../kube/json.js'
import { Application } from '../kube/kinds.js'
import { joinApiVersion, type KubeObject, type ObjectRef } from '../kube/object.js'
import { bestEffort } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import { parseTimestamp } from '../text/duration.js'
import { sourceIdOf } from './source.js'

export function resourceRefOf(resource: unknown): ObjectRef {
  const field = (key: string) => stringAt(resource, key) ?? ''
  return { group: field('group'), kind: field('kind'), namespace: field('namespace'), name: field('name') }
}

/** Returns the resources that the Application's sources declare, without hooks and those that await pruning. */
export const resourcesOf = (application: KubeObject): unknown[] =>
  listAt(application, 'status', 'resources').filter(
    (resource) => !valueAt(resource, 'hook') && !valueAt(resource, 'requiresPruning'),
  )

/** The Application that has marked the object as its own. The mark names a namespace only if that is not Argo CD's. */
export function applicationOf(
  { metadata: { annotations = {}, labels = {} } }: KubeObject,
  home: string,
): ObjectRef | undefined {
  const mark =
    annotations['argocd.argoproj.io/tracking-id']?.split(':')[0] ??
    labels['argocd.argoproj.io/instance'] ??
    (labels['app.kubernetes.io/managed-by'] === 'Helm' && annotations['meta.helm.sh/release-name']
      ? undefined
      : labels['app.kubernetes.io/instance'])
  const [name, namespace = home] = mark?.split('_').reverse() ?? []
  return name ? { group: Application.group, kind: Application.kind, namespace, name } : undefined
}

/**
 * Builds a release from the live objects that an Application lists. With `ofLastSync`, it has the hooks of the last
 * sync, and only the objects which that sync has applied.
 */
export function releaseOfApplication(snapshot: Snapshot, application: KubeObject, ofLastSync: boolean): Release {
  const operation = valueAt(application, 'status', 'operationState')
  const results = listAt(operation, 'syncResult', 'resources')
  const isHook = (result: unknown) => stringAt(result, 'hookType') !== undefined
  const resources = ofLastSync
    ? results.filter((result) => !isHook(result) && stringAt(result, 'status') === 'Synced')
    : resourcesOf(application)

  function declared(resource: unknown): ManifestObject {
    const { group, kind, namespace, name } = resourceRefOf(resource)
    const version = stringAt(resource, 'version') ?? 'v1'
    const live = snapshot.get({ group, kind, version }, namespace, name)
    // An object that is missing or unreadable gets a stub. Judging it reads it again, and reports why.
    const absent = { apiVersion: joinApiVersion({ group, version }), kind, metadata: { name, namespace } }
    return { object: bestEffort(live) ?? absent, template: undefined }
  }
  const toHook = (result: unknown): Hook => ({
    ...declared(result),
    events: [stringAt(result, 'syncPhase') ?? 'Sync'],
    phase: stringAt(result, 'hookPhase')?.replace('Error', 'Failed') ?? '',
    startedAt: undefined,
    completedAt: undefined,
  })
  return {
    ...sourceIdOf(application),
    targetNamespace: stringAt(application, 'spec', 'destination', 'namespace'),
    objects: resources.map(declared),
    hooks: ofLastSync ? results.filter(isHook).map(toHook) : [],
    sync: {
      startedAt: parseTimestamp(valueAt(operation, 'startedAt')) ?? 0,
      pending: stringAt(operation, 'phase') === 'Running',
    },
  }
}
