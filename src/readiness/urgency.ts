// Waiting is free only while the old version serves. Once users are affected, and a rollback can help them, a fault
// gets less time to go away. Whoever sets the input `grace` has chosen how long to wait, and is not hurried.
import { withSettings, type Context } from '../decision/context.js'
import { namedOwner } from '../gitops/owner.js'
import { isAtomic, mayWorkOn } from '../helm/invocation.js'
import { findEarlier, hasWorked } from '../helm/previous.js'
import { isPending, operationOf, type StoredRelease } from '../helm/release.js'
import { isAlive } from '../helm/runs.js'
import { Deployment } from '../kube/kinds.js'
import { conditionOf, createdAt, isKind, refKey } from '../kube/object.js'
import { unlessPermanent } from '../kube/result.js'
import { parseTimestamp, SECOND } from '../text/duration.js'
import { hasNoReadyPod } from './downtime.js'
import type { JudgedObject } from './object.js'
import type { JudgedRelease } from './sources/source.js'

/** The kubelet restarts a container at once, then after 10 s, and then after 20 s more. */
const LESS_PATIENCE = { grace: 10 * SECOND, crashLoopRestarts: 2 }

/** What the report adds to a failure that would otherwise have been waited for. */
export const GAVE_UP_SOONER =
  'helm-gate gave up sooner than usual, because users were affected. To allow more time, set grace.'

/**
 * Returns the context in which to time a fault of this release that affects users. It is less patient if the revision
 * would then be rolled back. Throws if an earlier revision cannot be read for now.
 */
export const whileUsersAreAffected = (release: JudgedRelease, context: Context): Context =>
  context.settings.mayHurry && wouldBeRolledBack(release, context) && hasWayBack(release, context)
    ? withSettings(context, LESS_PATIENCE)
    : context

function wouldBeRolledBack({ id, release, own = [], sync }: JudgedRelease, { settings, deploy }: Context): boolean {
  if (!release?.record || operationOf(release) !== 'upgrade' || sync || namedOwner(release)) return false
  const { revision, status } = release.record
  if (!deploy) return settings.rollback !== false && !isPending(status)
  const helmRollsBack = deploy.helms.some((helm) => isAlive(helm) && isAtomic(helm) && mayWorkOn(helm, id))
  return own.includes(revision) && (settings.rollback !== false || helmRollsBack)
}

/**
 * Whether an earlier revision has worked. Without one, giving up sooner would help nobody. A record that can never be
 * read is no way back, because the rollback could not read it either.
 */
function hasWayBack({ history, releaseState }: JudgedRelease, { snapshot, wasUp }: Context): boolean {
  if (!history || !releaseState) return false
  const worked = (earlier: StoredRelease) => hasWorked(earlier, wasUp)
  return unlessPermanent(() => findEarlier(snapshot, history, releaseState.release, worked)) !== undefined
}

/** Whether a workload that was serving before the revision has no ready pod. */
export function hasStoppedServing(workload: JudgedObject, { serving, deploy }: Context): boolean {
  const wasServing = serving?.has(refKey(workload.ref)) === true
  const hasLookedBefore = serving !== undefined && deploy !== undefined
  return hasNoReadyPod(workload) && (wasServing || (!hasLookedBefore && wasAvailableBefore(workload)))
}

/** A step that has not looked before the upgrade can still tell from a Deployment's condition. */
function wasAvailableBefore({ live, rollout }: JudgedObject): boolean {
  if (!live || !isKind(live, Deployment) || createdAt(live) >= rollout.startedAt) return false
  const available = conditionOf(live, 'Available')
  return available?.status === 'False' && (parseTimestamp(available.lastTransitionTime) ?? 0) >= rollout.startedAt
}
