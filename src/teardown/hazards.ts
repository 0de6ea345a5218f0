// What `helm uninstall` would take from others. Helm deletes whatever its manifest names, whoever has it now.
// See https://github.com/helm/helm/blob/v4.2.0/pkg/action/uninstall.go#L257-L289
import { findHistories, isUninstalled } from '../helm/history.js'
import type { Inventory } from '../helm/inventory.js'
import { isHook, type ManifestObject } from '../helm/manifest.js'
import {
  annotatedRelease,
  isDeleteHook,
  otherOwner,
  ownerKey,
  releaseKey,
  type Release,
  type ReleaseId,
} from '../helm/release.js'
import { CustomResourceDefinition, Namespace } from '../kube/kinds.js'
import { isKind, isTerminating, metadataOf, namespaceOf, refOf, type KubeObject } from '../kube/object.js'
import { isIgnored } from '../kube/pattern.js'
import { andThen, concat, failure, mapResult, ok, type Result } from '../kube/result.js'
import { resolveRef, type Snapshot } from '../kube/snapshot.js'
import { listUpTo, pluralize } from '../text/words.js'
import type { TeardownContext } from './context.js'
import { appliedBy } from './managers.js'
import type { Scan } from './scan.js'

export interface Hazard {
  /** `wait`: it is in the way only until this run has uninstalled another release. */
  effect: 'refuse' | 'wait' | 'warn'
  /** Completes "is not uninstalled, because", or stands alone in a warning. */
  message: string
  fix?: string
}

export function uninstallHazards({ target, inManifest }: Scan, context: TeardownContext): Result<Hazard[]> {
  const { inventory, release } = target
  const ofObject = (object: KubeObject): Result<Hazard[]> => {
    const owner = otherOwner(object, inventory)
    if (owner) {
      return ok([
        { effect: 'refuse', message: `${wouldDelete(object)}, which now belongs to release ${ownerKey(owner)}` },
      ])
    }
    if (isIgnored(context.policy.ignore, refOf(object), context.snapshot) || isTerminating(object)) return ok([])
    const manager = appliedBy(object)
    if (manager) {
      return ok([
        {
          effect: 'refuse',
          message: `${wouldDelete(object)}, which is now managed by ${manager}`,
          fix: override(object),
        },
      ])
    }
    if (isKind(object, CustomResourceDefinition)) return usersOfDefinition(object, inventory, context)
    return isKind(object, Namespace) ? releasesInNamespace(object, inventory, context) : ok([])
  }
  return concat([ok(release ? wrongNamespace(release, context.snapshot) : []), ...inManifest.map(ofObject)])
}

const wouldDelete = ({ kind, metadata }: KubeObject): string => `Helm would delete ${kind} ${metadata.name}`

const override = ({ kind, metadata }: KubeObject): string =>
  `To uninstall all the same, set ignore: ${kind}/${metadata.name}`

/** `helm uninstall` has one `--namespace`, for the record and for the objects that name none. */
function wrongNamespace(release: Release, snapshot: Snapshot): Hazard[] {
  const { namespace, targetNamespace } = release
  const isMisplaced = ({ object }: ManifestObject) =>
    !object.metadata.namespace && resolveRef(snapshot, object, namespace).namespace
  if (!targetNamespace || ![...release.objects, ...release.hooks.filter(isDeleteHook)].some(isMisplaced)) return []
  return [
    {
      effect: 'refuse',
      message: `its objects are in namespace ${targetNamespace}, and Helm would delete those of the same names in ${namespace}, where its record is`,
      fix: 'Remove it with the tool that installed it (for Flux, delete the HelmRelease), and run delete-wait without uninstall.',
    },
  ]
}

function usersOfDefinition(definition: KubeObject, inventory: Inventory, context: TeardownContext): Result<Hazard[]> {
  const { snapshot } = context
  const listed = andThen(snapshot.apiResources(), ({ resources, unavailable }) => {
    const resource = resources.find(({ plural, group }) => `${plural}.${group}` === definition.metadata.name)
    if (resource) return snapshot.list(metadataOf(resource), '')
    const down = unavailable.find((api) => api.startsWith(`${definition.metadata.name.replace(/^[^.]*\./, '')}/`))
    return down ? failure({ type: 'transient', message: `the server of API ${down} is not available` }) : ok([])
  })
  if (!listed.ok) return listed
  const live = listed.value.filter((object) => !isTerminating(object))
  const nameOf = (object: KubeObject) =>
    `${object.kind} ${[namespaceOf(object), object.metadata.name].filter(Boolean).join('/')}`
  const ofReleases = live.flatMap((object) => {
    const owner = otherOwner(object, inventory)
    return owner ? { owner, name: `${nameOf(object)} of release ${ownerKey(owner)}` } : []
  })
  const ours = new Set(inventory.uids)
  const unclaimed = live.filter((object) => !annotatedRelease(object) && !ours.has(object.metadata.uid ?? ''))
  // Helm does not annotate a hook with its release, so one that is not ours is some other release's.
  const [hooks, byHand] = [unclaimed.filter(isHook), unclaimed.filter((object) => !isHook(object))]
  const ofHooks = hooks.map((object) => ({ name: `${nameOf(object)}, a hook of another release` }))
  const names = listUpTo(byHand.map(nameOf), 10)
  const warning: Hazard = {
    effect: 'warn',
    message: `its CustomResourceDefinition ${definition.metadata.name} takes ${pluralize(byHand.length, 'object')} along that the release did not make: ${names}`,
  }
  return ok([...takenAlong(definition, [...ofReleases, ...ofHooks], context), ...(byHand.length ? [warning] : [])])
}

function releasesInNamespace(namespace: KubeObject, inventory: Inventory, context: TeardownContext): Result<Hazard[]> {
  const everyRelease = { namespace: namespace.metadata.name, name: '*' }
  return mapResult(findHistories(context.snapshot, everyRelease, context.policy.driver), (histories) => {
    const others = histories.filter(
      (history) => releaseKey(history) !== releaseKey(inventory) && !isUninstalled(history),
    )
    return takenAlong(
      namespace,
      others.map((owner) => ({ owner, name: `release ${releaseKey(owner)}` })),
      context,
    )
  })
}

function takenAlong(
  object: KubeObject,
  affected: { owner?: ReleaseId; name: string }[],
  { unfinished, policy }: TeardownContext,
): Hazard[] {
  const staying = affected.filter(({ owner }) => !owner || !unfinished.has(ownerKey(owner)))
  const describe = (chosen: typeof affected) =>
    `${wouldDelete(object)}, and with it ${listUpTo(
      chosen.map(({ name }) => name),
      10,
    )}`
  if (staying.length) return [{ effect: 'refuse', message: describe(staying), fix: override(object) }]
  return affected.length && !policy.dryRun ? [{ effect: 'wait', message: describe(affected) }] : []
}
