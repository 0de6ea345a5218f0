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
import { isKind, isTerminating, metadataOf, nameOf, namespaceOf, refOf, type KubeObject } from '../kube/object.js'
import { all, andThen, concat, failure, mapResult, ok, type Result } from '../kube/result.js'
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

/** What would be lost. With an `owner` that this run is tearing down too, it is in the way only until then. */
interface Affected {
  owner?: ReleaseId
  name: string
  /** Its namespace, if no release has made it. */
  madeIn?: string
  /** The step deletes that namespace, so it is lost in any case. */
  doomed?: boolean
}

export function uninstallHazards(scan: Scan, context: TeardownContext): Result<Hazard[]> {
  const { target, inManifest } = scan
  const { inventory, release } = target
  const ofObject = (object: KubeObject): Result<Hazard[]> => {
    const owner = otherOwner(object, inventory)
    if (owner) {
      return ok([
        { effect: 'refuse', message: `${wouldDelete(object)}, which now belongs to release ${ownerKey(owner)}` },
      ])
    }
    if (isTerminating(object)) return ok([])
    if (isIgnored(refOf(object), context)) {
      const users = isKind(object, CustomResourceDefinition) ? usersOfDefinition(object, scan, context) : ok([])
      // It is overridden, so it is enough to say what is known of the loss.
      const known = users.ok
        ? users.value.map(({ message }) => message)
        : [joinMessage(`${wouldDelete(object)}, whose objects could not be counted`, users.problem.message)]
      return ok(known.map((message) => ({ effect: 'warn', message })))
    }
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
    if (isKind(object, CustomResourceDefinition)) return usersOfDefinition(object, scan, context)
    return isKind(object, Namespace) ? usersOfNamespace(object, inventory, context) : ok([])
  }
  const ofRelease = release
    ? [managedByFlux(release, context.snapshot), ok(wrongNamespace(release, context.snapshot))]
    : []
  return concat([...ofRelease, ...inManifest.map(ofObject)])
}

const managedByFlux = (release: Release, snapshot: Snapshot): Result<Hazard[]> =>
  mapResult(fluxOwner(snapshot, release), (owner) =>
    owner
      ? [
          {
            effect: 'refuse',
            message: `Flux would install it again for HelmRelease ${owner.name}`,
            fix: `Remove the HelmRelease from Git, and wait for that with release: ${owner.namespace}/HelmRelease/${owner.name}`,
          },
        ]
      : [],
  )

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

function usersOfDefinition(definition: KubeObject, scan: Scan, context: TeardownContext): Result<Hazard[]> {
  const { snapshot } = context
  const listed = andThen(snapshot.apiResources(), ({ resources, unavailable }) => {
    const resource = resources.find(({ plural, group }) => `${plural}.${group}` === definition.metadata.name)
    if (resource) return snapshot.list(metadataOf(resource), '')
    const down = unavailable.find((api) => api.startsWith(`${definition.metadata.name.replace(/^[^.]*\./, '')}/`))
    return down ? failure({ type: 'transient', message: `the server of API ${down} is not available` }) : ok([])
  })
  if (!listed.ok) return listed
  const live = listed.value.filter((object) => !isTerminating(object))
  return andThen(concat(live.map((object) => lossOf(object, scan.target.inventory, context))), (losses) => {
    const templated = scan.inManifest.filter((object) => isKind(object, Namespace)).map(nameOf)
    const places = unique(losses.flatMap(({ madeIn }) => madeIn ?? []))
    const fates = all(places.map((name) => (templated.includes(name) ? ok(true) : willBeDeleted(name, context))))
    return mapResult(fates, (goes) => {
      const doomed = new Set<string | undefined>(places.filter((_, index) => goes[index]))
      return takenAlong(
        definition,
        losses.map((loss) => ({ ...loss, doomed: doomed.has(loss.madeIn) })),
        context,
      )
    })
  })
}

/** Nothing, if the custom resource descends from the release. */
function lossOf(object: KubeObject, inventory: Inventory, context: TeardownContext): Result<Affected[]> {
  const { snapshot, targets } = context
  const name = `${object.kind} ${[namespaceOf(object), object.metadata.name].filter(Boolean).join('/')}`
  const ofRelease = (owner: ReleaseId) => ok([{ owner, name: `${name} of release ${ownerKey(owner)}` }])
  const annotated = otherOwner(object, inventory)
  if (annotated) return ofRelease(annotated)
  if (isIgnored(refOf(object), context)) {
    const goes = goesWithRelease(object, inventory, true, snapshot)
    return mapResult(goes, (isGoing) => (isGoing ? [] : [{ name: `${name}, which matches ignore` }]))
  }
  if (annotatedRelease(object) || uidsOf(inventory).has(object.metadata.uid)) return ok([])
  // Helm does not annotate a hook with its release, so one that is not ours is some other release's.
  if (isHook(object)) return ok([{ name: `${name}, a hook of another release` }])

  const releases = object.metadata.ownerReferences?.length ? targets.map((target) => target.inventory) : []
  return andThen(
    all(releases.map((release) => goesWithRelease(object, release, true, snapshot))),
    (goes): Result<Affected[]> => {
      const ancestor = releases[goes.indexOf(true)]
      if (ancestor) return sameRelease(ancestor, inventory) ? ok([]) : ofRelease(ancestor)
      return ok([{ name, madeIn: namespaceOf(object) }])
    },
  )
}

const uidsOf = memoize(({ uids }: Inventory) => new Set<string | undefined>(uids))

function usersOfNamespace(namespace: KubeObject, inventory: Inventory, context: TeardownContext): Result<Hazard[]> {
  const { name } = namespace.metadata
  const { snapshot, settings, targets } = context
  const releases = mapResult(findHistories(snapshot, { namespace: name, name: '*' }, settings.driver), (histories) =>
    histories
      .filter((history) => !sameRelease(history, inventory) && !isUninstalled(history))
      .map((owner): Affected => ({ owner, name: `release ${releaseKey(owner)}` })),
  )
  const going = targets.map((target) => target.inventory)
  const ignored = mapResult(ignoredIn(name, going, true, context), (names) =>
    names.map((each) => ({ name: `${each}, which matches ignore` })),
  )
  return mapResult(concat([releases, ignored]), (affected) => takenAlong(namespace, affected, context))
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
