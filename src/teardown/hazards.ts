// What `helm uninstall` would take from others. Helm deletes whatever its manifest names, whoever has it now.
// See https://github.com/helm/helm/blob/v4.2.0/pkg/action/uninstall.go#L257-L289
import { isIgnored } from '../decision/context.js'
import { fluxOwner } from '../gitops/owner.js'
import { findHistories, isUninstalled } from '../helm/history.js'
import type { Inventory } from '../helm/inventory.js'
import { isHook, type ManifestObject } from '../helm/manifest.js'
import {
  annotatedRelease,
  isDeleteHook,
  otherOwner,
  ownerKey,
  releaseKey,
  sameRelease,
  type Release,
  type ReleaseId,
} from '../helm/release.js'
import { groupBy, memoize, unique } from '../kube/collections.js'
import { CustomResourceDefinition, Namespace } from '../kube/kinds.js'
import {
  isKind,
  isTerminating,
  metadataOf,
  nameOf,
  namespaceOf,
  refOf,
  uidOf,
  type KubeObject,
} from '../kube/object.js'
import { needAvailable } from '../kube/pattern.js'
import { need, orElse, readAll, together } from '../kube/result.js'
import { resolveRef, type Snapshot } from '../kube/snapshot.js'
import { appliedBy } from '../ownership/managers.js'
import { joinMessage, listUpTo } from '../text/words.js'
import type { TeardownContext } from './context.js'
import { goesWithRelease, ignoredIn } from './ignored.js'
import { willBeDeleted } from './namespace.js'
import type { Scan } from './scan.js'

export interface Hazard {
  /** `wait`: it is in the way only until this run has uninstalled another release. */
  effect: 'refuse' | 'wait' | 'warn'
  /** Completes "is not uninstalled, because". */
  message: string
  fix?: string
}

/** Something that the uninstall would destroy. If this run tears down its `owner` too, the uninstall only waits. */
interface Affected {
  owner?: ReleaseId
  name: string
  /** The object's namespace, if no release has made the object. */
  madeIn?: string
  /** The step deletes that namespace, so it is lost in any case. */
  doomed?: boolean
}

/**
 * Lists what speaks against `helm uninstall`: Flux would install the release again, Helm would work in the wrong
 * namespace, or it would delete what belongs to others, directly or with a CRD or a Namespace. An empty list means that
 * none was found. Throws if something that it needs cannot be read.
 */
export function uninstallHazards(scan: Scan, context: TeardownContext): Hazard[] {
  const { release } = scan.target
  const { snapshot } = context
  return together(
    () => (release ? [...managedByFlux(release, snapshot), ...wrongNamespace(release, snapshot)] : []),
    () => readAll(scan.inManifest, (object) => hazardsOf(object, scan, context)).flat(),
  ).flat()
}

function hazardsOf(object: KubeObject, scan: Scan, context: TeardownContext): Hazard[] {
  const { inventory } = scan.target
  const owner = otherOwner(object, inventory)
  if (owner) {
    return [{ effect: 'refuse', message: `${wouldDelete(object)}, which now belongs to release ${ownerKey(owner)}` }]
  }
  if (isTerminating(object)) return []
  const users = () => (isKind(object, CustomResourceDefinition) ? usersOfDefinition(object, scan, context) : [])
  if (isIgnored(refOf(object), context)) {
    // The user has overridden the refusal, so it is enough to say what is known of the loss.
    const known = orElse(users, ({ message }) => [
      { message: joinMessage(`${wouldDelete(object)}, whose objects could not be counted`, message) },
    ])
    return known.map(({ message }) => ({ effect: 'warn', message }))
  }
  const manager = appliedBy(object)
  if (manager) {
    return [
      {
        effect: 'refuse',
        message: `${wouldDelete(object)}, which is now managed by ${manager}`,
        fix: override(object),
      },
    ]
  }
  return isKind(object, Namespace) ? usersOfNamespace(object, inventory, context) : users()
}

function managedByFlux(release: Release, snapshot: Snapshot): Hazard[] {
  const owner = fluxOwner(snapshot, release)
  if (!owner) return []
  const fix = `Remove the HelmRelease from Git, and wait for that with release: ${owner.namespace}/HelmRelease/${owner.name}`
  return [{ effect: 'refuse', message: `Flux would install it again for HelmRelease ${owner.name}`, fix }]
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

function usersOfDefinition(definition: KubeObject, scan: Scan, context: TeardownContext): Hazard[] {
  const { snapshot } = context
  const apis = need(snapshot.apiResources())
  const resource = apis.resources.find(({ plural, group }) => `${plural}.${group}` === nameOf(definition))
  if (!resource) needAvailable(apis, nameOf(definition).replace(/^[^.]*\./, ''))
  const live = (resource ? need(snapshot.list(metadataOf(resource), '')) : []).filter(
    (object) => !isTerminating(object),
  )
  const losses = readAll(live, (object) => lossOf(object, scan.target.inventory, context)).flat()

  const templated = scan.inManifest.filter((object) => isKind(object, Namespace)).map(nameOf)
  const namespaces = unique(losses.flatMap(({ madeIn }) => madeIn ?? []))
  const doomed = readAll(namespaces, (name) =>
    templated.includes(name) || willBeDeleted(name, context) ? name : [],
  ).flat()
  return takenAlong(
    definition,
    losses.map((loss) => ({ ...loss, doomed: doomed.some((name) => name === loss.madeIn) })),
    context,
  )
}

/** Says whose custom resource would be lost with its CRD. Returns nothing if it is the release's own. */
function lossOf(object: KubeObject, inventory: Inventory, context: TeardownContext): Affected[] {
  const { snapshot, targets } = context
  const name = `${object.kind} ${[namespaceOf(object), nameOf(object)].filter(Boolean).join('/')}`
  const ofRelease = (owner: ReleaseId) => [{ owner, name: `${name} of release ${ownerKey(owner)}` }]
  const annotated = otherOwner(object, inventory)
  if (annotated) return ofRelease(annotated)
  if (isIgnored(refOf(object), context)) {
    return goesWithRelease(object, inventory, true, snapshot) ? [] : [{ name: `${name}, which matches ignore` }]
  }
  if (annotatedRelease(object) || uidsOf(inventory).has(uidOf(object))) return []
  // Helm does not annotate a hook with its release, so one that is not ours is some other release's.
  if (isHook(object)) return [{ name: `${name}, a hook of another release` }]
  const releases = object.metadata.ownerReferences?.length ? targets.map((target) => target.inventory) : []
  const [ancestor] = readAll(releases, (release) =>
    goesWithRelease(object, release, true, snapshot) ? release : [],
  ).flat()
  if (ancestor) return sameRelease(ancestor, inventory) ? [] : ofRelease(ancestor)
  return [{ name, madeIn: namespaceOf(object) }]
}

const uidsOf = memoize(({ uids }: Inventory) => new Set<string | undefined>(uids))

function usersOfNamespace(namespace: KubeObject, inventory: Inventory, context: TeardownContext): Hazard[] {
  const { snapshot, settings, targets } = context
  const [histories, ignored] = together(
    () => findHistories(snapshot, { namespace: nameOf(namespace), name: '*' }, settings.driver),
    () =>
      ignoredIn(
        nameOf(namespace),
        targets.map((target) => target.inventory),
        true,
        context,
      ),
  )
  const others = histories.filter((history) => !sameRelease(history, inventory) && !isUninstalled(history))
  const affected = [
    ...others.map((owner) => ({ owner, name: `release ${releaseKey(owner)}` })),
    ...ignored.map((name) => ({ name: `${name}, which matches ignore` })),
  ]
  return takenAlong(namespace, affected, context)
}

function takenAlong(object: KubeObject, affected: Affected[], { unfinished, settings }: TeardownContext): Hazard[] {
  const effectOf = ({ owner, doomed }: Affected): Hazard['effect'] =>
    doomed ? 'warn' : owner && unfinished.has(ownerKey(owner)) ? 'wait' : 'refuse'
  const fix = `To keep it, annotate it with helm.sh/resource-policy: keep in the chart, and upgrade first. ${override(object)}`
  return [...groupBy(affected, effectOf)]
    .filter(([effect]) => effect !== 'wait' || !settings.dryRun)
    .map(([effect, group]) => {
      const names = group.map(({ name }) => name)
      return { effect, message: `${wouldDelete(object)}, and with it ${listUpTo(names, 10)}`, fix }
    })
}
