import { deleteKey, refusalOf, type DeleteAction, type Precondition } from '../decision/action.js'
import { merge, type Part } from '../decision/part.js'
import { hasInventory, type Inventory } from '../helm/inventory.js'
import { ownerKey, targetNamespaceOf, type ReleaseId } from '../helm/release.js'
import { describeRef, isTerminating, uidOf } from '../kube/object.js'
import { isWorkload } from '../kube/pods.js'
import type { Link } from '../ownership/grounds.js'
import { mayDelete, type ObjectGrounds } from '../ownership/may-delete.js'
import { joinMessage } from '../text/words.js'
import type { TeardownContext } from './context.js'
import { describeRemaining, STILL_THERE, type Remaining } from './remaining.js'
import type { ScannedObject } from './scan.js'
import { claimSize, terminating } from './terminating.js'

/** What is to become of an object, and what that means for the step. */
export interface Disposition extends Remaining {
  owned: ScannedObject
  /** The delete to make, if the effect is `delete`. */
  action?: DeleteAction
}

export interface ReleaseFacts {
  inventory: Inventory
  /** Helm has not finished, so the objects of its manifest are still Helm's to delete. */
  installed: boolean
  /** Whether the release has gone, which `mayDelete` needs to know. */
  release: ObjectGrounds['release']
  precondition: Precondition
}

const ORIGINS: Record<Link, string> = {
  manifest: 'it is in the manifest',
  history: 'only an earlier revision had it',
  hook: 'Helm does not delete hooks',
  'later-hook': 'Helm does not delete hooks',
  crds: 'Helm does not delete what is in crds/',
  claim: 'a StatefulSet made it',
  annotations: "it has the release's ownership annotations",
  labels: "it has the release's labels",
  'one-label': "it has the release's label",
  dependent: '',
}

/**
 * Decides for each remaining object whether the teardown waits for it, deletes it, fails on it or reports it. A
 * dependent follows its root owner, and an ignored object is only reported. Every delete comes from `mayDelete`.
 */
export function dispositionsOf(objects: ScannedObject[], facts: ReleaseFacts, context: TeardownContext): Disposition[] {
  const byUid = new Map(
    objects.map((owned) => [uidOf(owned.object), { ...dispositionOf(owned, facts, context), owned }]),
  )
  return [...byUid.values()].map((own): Disposition => {
    const { owned } = own
    const root = byUid.get(owned.grounds.root?.object.metadata.uid)
    const settled = root && (!isTerminating(owned.object) || root.state === 'kept') ? following(root, owned) : own
    return owned.ignored || root?.owned.ignored
      ? { ...settled, effect: 'report', isWorthAWarning: false, reason: joinMessage('ignored', settled.reason) }
      : settled
  })
}

export const describeDispositions = (release: ReleaseId, dispositions: Disposition[]): Part =>
  merge(dispositions.map((each) => describeRemaining({ release, ref: each.owned.ref }, each)))

const following = ({ state, code, owned: { ref } }: Disposition, owned: ScannedObject): Disposition => ({
  owned,
  state,
  code,
  reason: `belongs to ${describeRef(ref)}`,
  effect: state === 'terminating' ? 'wait' : 'report',
  silent: true,
})

function dispositionOf(
  owned: ScannedObject,
  facts: ReleaseFacts,
  context: TeardownContext,
): Omit<Disposition, 'owned'> {
  const { object, grounds, likelyForeign } = owned
  const { link, kept } = grounds
  if (isTerminating(object) && (!likelyForeign || isWorkload(object))) return terminating(object, context)
  if (kept) {
    const byPolicy = link === 'manifest' || object.kind !== 'CustomResourceDefinition'
    const why = byPolicy ? 'helm.sh/resource-policy says so' : 'deleting a CRD would delete every object of its kind'
    return {
      state: 'kept',
      code: 'object-kept',
      reason: joinMessage(`is kept${claimSize(object, context)}`, why),
      effect: 'report',
    }
  }
  if (link === 'dependent' && !likelyForeign) {
    const reason = 'has lost its owner, and waits for the garbage collector'
    return { state: 'terminating', code: 'object-terminating', reason, effect: 'wait', place: 'orphan' }
  }
  if (facts.installed && link === 'manifest') return { ...STILL_THERE, reason: 'has not been deleted', silent: true }
  return leftover(owned, facts, context)
}

function leftover(
  owned: ScannedObject,
  { inventory, release, precondition }: ReleaseFacts,
  context: TeardownContext,
): Omit<Disposition, 'owned'> {
  const { object, ref, ignored } = owned
  const { settings, attempts, unfinished } = context
  const sharer = owned.grounds.sharedWith === 'unknown' ? undefined : owned.grounds.sharedWith
  const sharerIsGoing = sharer !== undefined && unfinished.has(ownerKey(sharer))
  if (sharerIsGoing && !settings.dryRun) {
    const reason = `is left until release ${ownerKey(sharer)}, which has it too, is uninstalled`
    return { state: 'leftover', code: 'object-left-over', reason, effect: 'wait' }
  }
  const grounds = sharerIsGoing ? { ...owned.grounds, sharedWith: undefined } : owned.grounds
  const likelyForeign = owned.likelyForeign || (sharer !== undefined && !sharerIsGoing)
  const decision = mayDelete(object, { ...grounds, inventory, ignored, release }, precondition)
  const deleting = settings.leftovers === 'delete'
  const home = targetNamespaceOf(inventory)
  const goesWithNamespace = settings.deleteNamespace && (ref.kind === 'Namespace' ? ref.name : ref.namespace) === home
  // Without an inventory, whatever Helm has annotated may be in the newest manifest.
  const isOverdue =
    grounds.link === 'manifest' ||
    (grounds.link === 'annotations' && !hasInventory(inventory) && !likelyForeign && !goesWithNamespace)

  const what = likelyForeign ? 'is left alone' : isOverdue ? 'is still there' : 'is left over'
  const described = joinMessage(what + claimSize(object, context), ORIGINS[grounds.link])
  if (decision.allowed && deleting) {
    const attempt = attempts.get(deleteKey(object))
    const reason = joinMessage(described, attempt?.failures.at(-1)?.message)
    return {
      state: 'leftover',
      code: attempt?.failures.length ? 'delete-failed' : 'object-left-over',
      reason,
      ...(refusalOf(attempt) ? { effect: 'fail' } : { effect: 'delete', action: decision.action }),
    }
  }
  const fails = settings.leftovers === 'fail' && !likelyForeign && !goesWithNamespace
  const whyNot =
    !decision.allowed &&
    !ignored &&
    (likelyForeign ? `, but ${decision.reason}` : deleting && `, and it is not deleted because ${decision.reason}`)
  const ageUnknown = settings.olderThan !== undefined && !hasInventory(inventory)
  const fix = ageUnknown
    ? 'Without a record, the age of its release is not known. To have it deleted, set leftovers: delete without older-than.'
    : 'Set leftovers: delete to have it deleted.'
  return {
    state: 'leftover',
    code: likelyForeign ? 'object-left-alone' : isOverdue ? 'object-not-deleted' : 'object-left-over',
    reason: described + (whyNot || ''),
    effect: isOverdue ? 'overdue' : fails ? 'fail' : 'report',
    isWorthAWarning: !likelyForeign && !grounds.holdsIgnored,
    fix: decision.allowed && grounds.link !== 'manifest' ? fix : undefined,
  }
}
