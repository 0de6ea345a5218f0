import { memoize } from '../kube/collections.js'
import type { KubeObject } from '../kube/object.js'
import { describesFailure } from './description.js'
import { HOOK_ANNOTATION, isHook, type ManifestObject } from './manifest.js'

export interface ReleaseId {
  /** Where Helm's record is stored. */
  namespace: string
  name: string
  /** The namespace that the record names, if that is another. Flux stores records apart from their objects. */
  targetNamespace?: string
}

export interface Hook extends ManifestObject {
  /** `pre-install`, `test` and the like. */
  events: string[]
  /** The phase of the hook's last run, such as `Running`, `Succeeded` or `Failed`. It is empty if there was none. */
  phase: string
  /** `startedAt` and `completedAt` are on the clock of the machine that ran Helm. */
  startedAt: number | undefined
  completedAt: number | undefined
}

/** What a chart rendered to. */
export interface Release extends ReleaseId {
  objects: ManifestObject[]
  hooks: Hook[]
  /** Absent when a manifest file or an Application stands in for Helm's record. */
  record?: ReleaseRecord
  /** Argo CD's latest sync. */
  sync?: { startedAt: number; pending: boolean }
}

export interface ReleaseRecord {
  revision: number
  status: string
  /** Helm's note on the revision, which holds the error if it failed. */
  description: string
  chart: { name: string; version: string; appVersion: string | undefined }
  /** When Helm says that it began, on the clock of the machine that ran it. */
  deployedAt: number
  /** When the record was created, on the server's clock. */
  storedAt: number
  /** When the release was installed. An install after an uninstall has another time, also if the history was kept. */
  installedAt: number | undefined
  /** The revision goes back to an earlier one, or was meant to. */
  isRollback: boolean
  /** The revision that the rollback goes back to. Helm forgets it when a rollback fails. */
  rollbackTo: number | undefined
  /** The cause for which a helm-gate step has failed the revision. */
  failedByStep: string | undefined
  /** Helm 4 can apply on the server. Otherwise Helm computes a patch itself. */
  appliesOnServer: boolean
  /** The Secret or ConfigMap itself. */
  stored: KubeObject
  /** The chart's `crds/` files, still in base64. */
  crdFiles: string[]
}

export type StoredRelease = Release & { record: ReleaseRecord }

export const releaseKey = ({ namespace, name }: ReleaseId): string => `${namespace}/${name}`

export const sameRelease = (a: ReleaseId, b: ReleaseId): boolean => releaseKey(a) === releaseKey(b)

/**
 * Whether the name is that of a HelmRelease or an Application, such as `HelmRelease/shop`, and not of a Helm release.
 */
export const isNamedBySource = ({ name }: { name: string }): boolean => name.includes('/')

/** Where the release's objects are, unless they name a namespace themselves. */
export const targetNamespaceOf = ({ namespace, targetNamespace }: ReleaseId): string => targetNamespace ?? namespace

/**
 * Returns the only release, or else the only one that targets the namespace. An object that is in no manifest is
 * attributed to a release only if no other could have made it.
 */
export function onlyReleaseIn<R>(
  namespace: string,
  releases: readonly R[],
  idOf: (release: R) => ReleaseId,
): R | undefined {
  const there =
    releases.length > 1 ? releases.filter((release) => targetNamespaceOf(idOf(release)) === namespace) : releases
  return there.length === 1 ? there[0] : undefined
}

/** The release as Helm's ownership annotations name it. */
export const ownerKey = (id: ReleaseId): string => `${targetNamespaceOf(id)}/${id.name}`

/** Returns `install`, `upgrade` or `rollback`, whichever made the revision. Helm's hook events are named after it. */
export function operationOf({ record }: Release): string {
  if (record && isPending(record.status)) return record.status.replace('pending-', '')
  if (record?.isRollback) return 'rollback'
  return record && record.revision > 1 && record.deployedAt !== record.installedAt ? 'upgrade' : 'install'
}

/** Whether the revision failed at a `pre-` hook, in which case Helm has not applied its manifest. */
export function failedAtFirstHooks(release: StoredRelease): boolean {
  const operation = operationOf(release)
  return release.hooks.some(
    ({ events, phase }) =>
      events.includes(`pre-${operation}`) &&
      !events.includes(`post-${operation}`) &&
      ['Failed', 'Unknown'].includes(phase),
  )
}

export const isDeleteHook = ({ events }: Hook): boolean => events.some((event) => event.endsWith('-delete'))

/** When Helm deletes the hook. See https://github.com/helm/helm/blob/v4.2.0/pkg/action/hooks.go#L235-L247 */
export const deletePoliciesOf = ({ object }: Hook): string[] =>
  (object.metadata.annotations?.['helm.sh/hook-delete-policy'] ?? 'before-hook-creation')
    .split(',')
    .map((policy) => policy.trim().toLowerCase())

/** See https://github.com/helm/helm/blob/v4.2.0/pkg/action/upgrade.go#L246-L248 */
export const isPending = (status: string): boolean => status.startsWith('pending-')

/**
 * Whether Helm calls a revision complete. One that is `superseded` may have failed all the same: see `wasCompleted`.
 */
export const isSuccess = (status: string | undefined): boolean => status === 'deployed' || status === 'superseded'

/**
 * Whether Helm completed the revision. It also marks a failed one `superseded`, if none was `deployed` or if a rollback
 * from it fails, and then only the description tells.
 */
export const wasCompleted = ({ name, record: { status, description } }: StoredRelease): boolean =>
  status === 'superseded' ? !describesFailure(description, name) : status !== 'failed' && !isPending(status)

const manifestOf = memoize(({ objects }: Release) => JSON.stringify(objects.map(({ object }) => object)))

export const haveSameManifest = (a: Release, b: Release): boolean => manifestOf(a) === manifestOf(b)

export const recordUid = ({ record }: StoredRelease): string | undefined => record.stored.metadata.uid

/** Builds a release from a manifest file, and separates the hooks, which `helm template` prints among the objects. */
export function releaseFromManifest(
  { namespace, name, targetNamespace }: ReleaseId,
  manifest: ManifestObject[],
): Release {
  const hooks = manifest
    .filter(({ object }) => isHook(object))
    .map((hook) => ({
      ...hook,
      events: hook.object.metadata.annotations?.[HOOK_ANNOTATION]?.split(/(?<!\s)\s*,\s*/) ?? [],
      phase: '',
      startedAt: undefined,
      completedAt: undefined,
    }))
  return { namespace, name, targetNamespace, objects: manifest.filter(({ object }) => !isHook(object)), hooks }
}

/**
 * The release that Helm's ownership annotations name.
 * See https://github.com/helm/helm/blob/v4.2.0/pkg/action/validate.go#L107-L133
 */
export function annotatedRelease({ metadata: { annotations = {} } }: KubeObject): ReleaseId | undefined {
  const name = annotations['meta.helm.sh/release-name']
  return name ? { name, namespace: annotations['meta.helm.sh/release-namespace'] ?? '' } : undefined
}

/** The release that owns the object, if that is not `id`. */
export function otherOwner(object: KubeObject, id: ReleaseId): ReleaseId | undefined {
  const owner = annotatedRelease(object)
  return owner && ownerKey(owner) !== ownerKey(id) ? owner : undefined
}

/** Whether Helm's ownership annotations name this release. */
export const isOwnedBy = (object: KubeObject, id: ReleaseId): boolean =>
  annotatedRelease(object) !== undefined && !otherOwner(object, id)

export function areOfOneRelease(object: KubeObject, other: KubeObject): boolean {
  const release = annotatedRelease(object)
  return release !== undefined && isOwnedBy(other, release)
}

/**
 * Unlike an uninstall, an upgrade asks the live object whether to keep it, and wants exactly this value.
 * See https://github.com/helm/helm/blob/v4.2.0/pkg/kube/client.go#L648-L675
 */
export const survivesUpgrade = (live: KubeObject): boolean =>
  live.metadata.annotations?.['helm.sh/resource-policy'] === 'keep'
