// What keeps a release from passing and is not its revision's fault. The step fails all the same, but Helm is not
// stopped early for it, and nothing is rolled back. An excuse completes the sentence "It was not rolled back, because".
import { isFault, type Cause } from '../decision/cause.js'
import type { Context } from '../decision/context.js'
import { findEarlier } from '../helm/previous.js'
import { haveSameManifest, type StoredRelease } from '../helm/release.js'
import type { Pod } from '../kube/kinds.js'
import { conditionOf, createdAt, describeRef, refKey, type ObjectRef } from '../kube/object.js'
import { isPodReady } from '../kube/pods.js'
import { bestEffort } from '../kube/result.js'
import { parseTimestamp } from '../text/duration.js'
import { isAboutLostPods, type Loss } from './disruption.js'
import type { JudgedObject } from './object.js'
import type { JudgedRelease } from './sources/source.js'

/**
 * Returns the excuse of an object that does not pass, or undefined if the revision may be at fault. Without `release`,
 * no pod is excused for having been stuck before the revision.
 */
export function excuseOf(judged: JudgedObject, context: Context, release?: JudgedRelease): string | undefined {
  const { ref, verdict, causes, loss } = judged
  const object = describeRef(ref)
  if (verdict.waitsForPerson) return `${object} waits for a person`
  const faults = causes.filter(isFault)
  if (loss && faults.every((fault) => followsFromLoss(fault, loss))) {
    return describeLoss(ref)
  }
  const isOlder = (pod: Pod) => release !== undefined && wasStuckBefore(pod, release, context)
  const excuses = faults.map(
    ({ excuse, pods = [] }) =>
      excuse ??
      (pods.length && pods.every(isOlder) ? `pod ${pods[0]?.metadata.name} was stuck before this revision` : ''),
  )
  return excuses.every(Boolean) ? excuses[0] : undefined
}

/** Returns an excuse for objects that pass but came up late, if one of them lost a pod on the way. */
export function excuseOfLateness(objects: JudgedObject[], { observations }: Context): string | undefined {
  const disrupted = objects.find(({ ref }) => observations.pods.get(refKey(ref))?.lost.size)
  return disrupted && describeLoss(disrupted.ref)
}

const describeLoss = ({ kind, name }: ObjectRef): string =>
  `${kind === 'Pod' ? '' : 'a pod of '}${kind} ${name} was evicted or deleted, which is no fault of the revision`

/** Whether the cause is about a lost pod, or is a transient one that any replacement may meet while it starts. */
const followsFromLoss = (cause: Cause, { pods }: Loss): boolean =>
  isAboutLostPods(cause, pods) || (cause.severity === 'transient' && cause.place !== 'running')

/**
 * Whether the pod was unready before this change began. A crashing pod is ready for a moment at each start, so the
 * answer is remembered.
 */
function wasStuckBefore(pod: Pod, release: JudgedRelease, context: Context): boolean {
  const { stuckPods } = context.observations
  const unreadySince = Math.max(parseTimestamp(conditionOf(pod, 'Ready')?.lastTransitionTime) ?? 0, createdAt(pod))
  const isOlder = unreadySince < (release.releaseState?.release.record.storedAt ?? 0)
  if (!isPodReady(pod) && isOlder && unreadySince < changeBeganAt(release, context)) stuckPods.add(pod.metadata.uid)
  return stuckPods.has(pod.metadata.uid)
}

/**
 * Returns when the change began, or 0 if that is not known. Retries of the same manifest count as one change, and so do
 * all the revisions of one deploy command.
 */
function changeBeganAt({ history, releaseState, own = [] }: JudgedRelease, { snapshot }: Context): number {
  if (!history || !releaseState) return 0
  const { release } = releaseState
  const isOtherChange = (earlier: StoredRelease) =>
    !own.includes(earlier.record.revision) && !haveSameManifest(earlier, release)
  const number = bestEffort(() => findEarlier(snapshot, history, release, isOtherChange))?.record.revision
  const first = history.revisions.findLast((revision) => revision.number > (number ?? Infinity))
  return first ? createdAt(first.stored) : 0
}
