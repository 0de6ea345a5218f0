// Annotated objects without a record look like a lost record, but the record may only be in another namespace.
import { findHistories, isUninstalled, readNewest, type Driver } from '../helm/history.js'
import { hasInventory } from '../helm/inventory.js'
import { ownerKey, type ReleaseId } from '../helm/release.js'
import { readAll, unlessForbidden } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import { isOfHelmRelease } from '../ownership/managers.js'
import type { TeardownContext } from './context.js'
import { remainingWith, type Scan } from './scan.js'
import { blockedStep, type UninstallStep } from './step.js'

/**
 * Blocks the teardown if annotated objects without a record belong to a release that is still installed, by a record in
 * another namespace or by a Flux HelmRelease. Returns undefined if they do not, or if the step deletes neither
 * leftovers nor the namespace.
 */
export function stepForRecordElsewhere(scan: Scan, context: TeardownContext): UninstallStep | undefined {
  const { snapshot, settings } = context
  const { inventory } = scan.target
  const annotated = remainingWith('annotations', scan)
  const deletes = settings.leftovers === 'delete' || settings.deleteNamespace
  if (hasInventory(inventory) || !annotated.length || !deletes) return undefined

  const found = recordElsewhere(snapshot, inventory, settings.driver)

  if (found !== undefined && found !== inventory.namespace) {
    const message = `is still installed, with its record in namespace ${found}`
    return blockedStep(scan, context, 'release-managed-elsewhere', message, `Set namespace: ${found}`)
  }
  if (!annotated.some(({ object }) => isOfHelmRelease(object))) return undefined
  const message = 'is still installed by a Flux HelmRelease, whose record may be in another namespace'
  return blockedStep(
    scan,
    context,
    'release-managed-elsewhere',
    message,
    'Delete the HelmRelease, and Flux will uninstall it.',
  )
}

/**
 * The namespace that holds the record of a release whose objects are here, as far as these credentials may look.
 * Only a record's contents say where its objects are.
 */
function recordElsewhere(snapshot: Snapshot, id: ReleaseId, driver: Driver): string | undefined {
  const namesakes = unlessForbidden(() => findHistories(snapshot, { namespace: '*', name: id.name }, driver), [])
  const releases = readAll(
    namesakes.filter((history) => !isUninstalled(history)),
    (history) => unlessForbidden(() => readNewest(snapshot, history)),
  )
  return releases.find((release) => release && ownerKey(release) === ownerKey(id))?.namespace
}
