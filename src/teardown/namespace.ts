import { deleteKey, preconditionOf, refusalOf } from '../decision/action.js'
import { isIgnored } from '../decision/context.js'
import { part, unreadable, type Part } from '../decision/part.js'
import { rowOf } from '../findings/subject.js'
import { findHistories, isUninstalled, type History } from '../helm/history.js'
import { sameRelease, targetNamespaceOf } from '../helm/release.js'
import { Namespace } from '../kube/kinds.js'
import { isTerminating, refOf, uidOf, type KubeObject } from '../kube/object.js'
import { giveUp, need, whenRead, type Problem } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import type { OwnedObject } from '../ownership/grounds.js'
import { mayDelete, type Decision, type NamespaceGrounds } from '../ownership/may-delete.js'
import { joinMessage } from '../text/words.js'
import { waitsForBatch } from './batches.js'
import type { TeardownContext } from './context.js'
import { ignoredIn } from './ignored.js'
import { describeRemaining, STILL_THERE, type Remaining } from './remaining.js'
import { searchNamespace } from './search.js'
import type { TeardownStatus } from './status.js'
import { settingsFor, type TeardownTarget } from './targets.js'
import { terminating } from './terminating.js'

/** By name, the UID that each namespace had when this run first read it. One that did not exist has none. */
export type FirstSeen = ReadonlyMap<string, string | undefined>

/** Records each namespace's UID at first sight, so that one which is created again during the run is not deleted. */
export function noteNamespaces(names: string[], snapshot: Snapshot, known: FirstSeen = new Map()): FirstSeen {
  const seen = new Map(known)
  for (const name of names.filter((each) => !known.has(each))) {
    // One that cannot be read now is noted later, and is not deleted before that.
    whenRead(snapshot.get(Namespace, '', name), (found) => seen.set(name, found?.metadata.uid))
  }
  return seen
}

/**
 * Plans the delete of a namespace whose `releases` have gone, and waits until it is gone. It fails if `mayDelete`
 * refuses, and leaves alone a namespace that was created during the step. A failed read is thrown or returned as a
 * problem, and nothing is deleted then.
 */
export function judgeNamespace(
  name: string,
  releases: TeardownStatus[],
  firstSeen: FirstSeen,
  context: TeardownContext,
): Part {
  const { snapshot, settings, attempts } = context
  const about = { release: releases[0]?.target.inventory, ref: { ...Namespace, namespace: '', name } }
  const stays = (effect: Remaining['effect'], reason: string) =>
    describeRemaining(about, { state: 'kept', code: 'namespace-not-deleted', reason, effect })
  const namespace = need(snapshot.get(Namespace, '', name))
  if (!namespace) return part({ rows: [rowOf(about, 'gone', '', false)] })
  if (uidOf(namespace) !== firstSeen.get(name)) {
    return stays('report', 'has been created since this step began, and is left alone')
  }
  if (isTerminating(namespace)) return describeRemaining(about, terminating(namespace, context))

  const attempt = attempts.get(deleteKey(namespace))
  const refusal = refusalOf(attempt)
  if (refusal) return unreadable(refusal)
  if (waitsForBatch(context)) return describeRemaining(about, { ...STILL_THERE, reason: 'is queued for deletion' })
  const remaining = releases.flatMap((release) => release.remaining.map(({ owned }) => owned))
  const decision = decideNamespace(
    namespace,
    releases.map(({ target }) => target),
    remaining,
    settings.dryRun,
    context,
  )
  if (Array.isArray(decision)) return part({ problems: decision })
  if (!decision.allowed) return stays('fail', `is not deleted: ${decision.reason}`)
  if (settings.dryRun) {
    return describeRemaining(about, {
      state: 'would go',
      code: 'dry-run',
      reason: 'would be deleted, with all that is still in it',
      effect: 'report',
    })
  }
  const failure = attempt?.failures.at(-1)
  const reason = joinMessage('is about to be deleted', failure?.message)
  const going = describeRemaining(about, { ...STILL_THERE, reason, ...(failure && { code: 'delete-failed' }) })
  return { ...going, actions: [decision.action] }
}

/**
 * Asks `mayDelete` about a namespace, or returns the problems that kept its contents from being listed. `ahead` decides
 * as if the targets had been uninstalled.
 */
function decideNamespace(
  namespace: KubeObject,
  targets: TeardownTarget[],
  remaining: OwnedObject[],
  ahead: boolean,
  context: TeardownContext,
): Decision | Problem[] {
  const { snapshot, settings } = context
  const { name } = namespace.metadata
  const releases = targets.map(({ inventory }) => inventory)
  const everyRelease = { namespace: name, name: '*' }
  const contents = searchNamespace(snapshot, name)
  const histories = findHistories(snapshot, everyRelease, settings.driver)
  if (contents.problems.length) return contents.problems
  const ignored = ignoredIn(name, releases, ahead, context)

  const grounds: NamespaceGrounds = {
    link: 'namespace',
    releases,
    seen: targets.some(({ proven }) => proven),
    installed: histories.filter((history) => !targets.some((target) => isRemainOf(history, target, ahead))),
    contents: contents.objects,
    ignored: isIgnored(refOf(namespace), context) ? [`Namespace ${name}`] : ignored,
    remaining,
  }
  return mayDelete(namespace, grounds, preconditionOf(everyRelease, settings.driver, histories))
}

/** Whether `delete-namespace` is going to take a namespace, as far as that can be told before the uninstalls. */
export function willBeDeleted(name: string, context: TeardownContext): boolean {
  const targets = context.targets.filter(
    (target) => targetNamespaceOf(target.inventory) === name && settingsFor(target, context.settings).deleteNamespace,
  )
  if (!targets.length) return false
  const namespace = need(context.snapshot.get(Namespace, '', name))
  const decision = namespace ? decideNamespace(namespace, targets, [], true, context) : []
  if (!Array.isArray(decision)) return decision.allowed
  return decision[0] ? giveUp(decision[0]) : true
}

/** Whether a history is the target's own: left by `--keep-history`, or, with `ahead`, yet to be uninstalled. */
function isRemainOf(history: History, { inventory, release }: TeardownTarget, ahead: boolean): boolean {
  const isChosen = history.revisions[0].stored.metadata.uid === release?.record?.stored.metadata.uid
  return sameRelease(history, inventory) && (isUninstalled(history) || (ahead && isChosen))
}
