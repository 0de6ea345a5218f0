// Whether a release is rolled back, and to which revision. Every rule about that is here.
import type { Context } from '../../decision/context.js'
import type { DeployState } from '../../decision/deploy-state.js'
import type { Settings } from '../../decision/settings.js'
import { controllerNameOf } from '../../gitops/source.js'
import { entryOf, readRevision, type History } from '../../helm/history.js'
import { previousRevision } from '../../helm/previous.js'
import { failedAtFirstHooks, isPending, type StoredRelease } from '../../helm/release.js'
import { describeRef } from '../../kube/object.js'
import { readAll, unlessPermanent } from '../../kube/result.js'
import type { Snapshot } from '../../kube/snapshot.js'
import { hasFailed, isOurs, type ReleaseRun } from '../release-run.js'
import { ALREADY_ROLLED_BACK, DEPLOYED_SINCE, STILL_AT_WORK, UNINSTALLED, whyNotOurs } from './failed-releases.js'
import { isOtherRevisions, mismatchesOf } from './in-place.js'
import { harmOf, NO_HARM, type RollbackHarm } from './rollback-harm.js'
import { helmsTarget, rollbackTarget } from './rollback-target.js'

export interface RollbackPlan extends RollbackHarm {
  type: 'roll-back'
  failed: StoredRelease
  target: StoredRelease
  passedOver: string[]
}

export type RollbackDecision =
  | RollbackPlan
  /** The revision failed before it changed anything. */
  | { type: 'not-needed'; failed: StoredRelease }
  /** `why` completes "It was not rolled back, because". */
  | { type: 'leave'; why: string; passedOver?: string[] }

const leave = (why: string, passedOver?: string[]): RollbackDecision => ({ type: 'leave', why, passedOver })

/**
 * Decides whether to roll a failed release back, to which revision, and what that would harm. Otherwise it returns why
 * the release is left as it is, or that no rollback is needed. `history` must be fresh, since somebody may have
 * deployed after the release was judged. Throws if something that the decision needs cannot be read.
 */
export function decideRollback(release: ReleaseRun, history: History | undefined, context: Context): RollbackDecision {
  const { snapshot } = context
  const { revision: failed, own, before: baseline, killedHelm } = release
  if (!failed || !history || history.revisions[0].status.startsWith('uninstall')) return leave(UNINSTALLED)
  if (failed.targetNamespace) {
    return leave(`its record is stored apart from its objects, which helm would put into ${failed.namespace}`)
  }
  const overtaken = whyOvertaken(snapshot, release, history, failed)
  if (overtaken) return leave(overtaken)
  if (unlessPermanent(() => hasChangedNothing(release, history, failed, context))) return { type: 'not-needed', failed }

  const { target, passedOver } = killedHelm
    ? helmsTarget(snapshot, history, failed)
    : rollbackTarget(snapshot, history, failed, baseline, own)
  if (!target) {
    return leave(
      `it has no earlier revision${passedOver.length ? ' that is known to have worked' : ''}. It is left as it is`,
      passedOver,
    )
  }
  const harm = () => harmOf(snapshot, failed, target, baseline)
  // The Helm that was killed would not have looked at the harm either.
  return { type: 'roll-back', failed, target, passedOver, ...(killedHelm ? unlessPermanent(harm, NO_HARM) : harm()) }
}

/** The revisions after the one that has failed, the newest first. */
export const revisionsAfter = (snapshot: Snapshot, { revisions }: History, failed: StoredRelease): StoredRelease[] =>
  readAll(
    revisions.filter(({ number }) => number > failed.record.revision),
    (later) => readRevision(snapshot, later),
  )

/**
 * Says why it is too late or too early for a rollback, if it is. Only the deploy command's own unsuccessful rollbacks
 * may stand between the failed revision and ours.
 */
function whyOvertaken(
  snapshot: Snapshot,
  { state, own, killedHelm }: ReleaseRun,
  history: History,
  failed: StoredRelease,
): string | undefined {
  const stored = entryOf(failed, history)
  if (!stored) return DEPLOYED_SINCE
  const since = revisionsAfter(snapshot, history, failed)
  const [newest] = since
  if (since.some(({ record }) => !record.isRollback)) return DEPLOYED_SINCE
  if (newest?.record.status === 'deployed') return ALREADY_ROLLED_BACK
  if (since.some(({ record }) => !own.includes(record.revision))) return DEPLOYED_SINCE
  const isOrphan = state === 'stuck' || killedHelm !== undefined
  return !newest && isPending(stored.status) && !isOrphan ? STILL_AT_WORK : undefined
}

/**
 * Whether the revision failed before it changed any object. In doubt, it counts as having changed one. A field that a
 * person or a controller has set is not the revision's change.
 */
function hasChangedNothing(
  { own, before: baseline }: ReleaseRun,
  history: History,
  failed: StoredRelease,
  { snapshot, settings }: Context,
): boolean {
  const [newest] = history.revisions
  if (newest.number !== failed.record.revision || newest.status !== 'failed') return false
  const base = previousRevision(snapshot, history, failed)
  if (base?.record.status !== 'deployed' || own.includes(base.record.revision)) return false
  if (own.length <= 1 && failedAtFirstHooks(failed)) return true
  return !mismatchesOf(snapshot, baseline?.running ?? base, failed, settings.ignore).some(isOtherRevisions)
}

/**
 * Picks the releases that a rollback concerns, without reading the cluster. One that must be left alone comes with
 * `whyLeave`. `asked` is the input `rollback`, or false after an error or a cancellation. A release whose `--atomic`
 * Helm was killed is always picked, since the run owes that rollback.
 */
export function chooseForRollback(
  releases: ReleaseRun[],
  asked: Settings['rollback'],
  deploy: DeployState | undefined,
): { release: ReleaseRun; whyLeave?: string }[] {
  const takesAll = asked === 'all' && releases.some((release) => hasFailed(release) && !release.excuse)
  return releases.flatMap((release) => {
    if (release.killedHelm) return { release }
    const goesAlong = takesAll && isOurs(release)
    if (!asked || (release.outcome === 'pass' && !goesAlong)) return []
    const whyNotFailed = goesAlong ? undefined : NOT_FAILED[release.outcome]
    const excuse = goesAlong ? undefined : release.excuse
    return { release, whyLeave: whyNotFailed ?? whyManaged(release) ?? whyNotOurs(release, deploy) ?? excuse }
  })
}

const NOT_FAILED: Partial<Record<ReleaseRun['outcome'], string>> = {
  unchecked: 'it is ready, and its checks never began, or had found no fault so far',
  undecided: 'it had not failed when the step had to end',
  unreadable: 'it could not be read, and is not known to be broken',
  late: 'it has become ready since the timeout',
}

const whyManaged = ({ managedBy }: ReleaseRun): string | undefined =>
  managedBy && `${controllerNameOf(managedBy)} would undo that for ${describeRef(managedBy)}. Revert the commit in Git`
