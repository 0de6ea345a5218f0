import { deleteKey, preconditionOf, refusalOf } from '../decision/action.js'
import { isIgnored } from '../decision/context.js'
import type { Outcome } from '../decision/outcome.js'
import { RANK } from '../findings/finding.js'
import { subjectOf } from '../findings/report.js'
import type { FindingCode } from '../findings/table.js'
import { findHistories, isUninstalled, type History } from '../helm/history.js'
import { sameRelease, targetNamespaceOf } from '../helm/release.js'
import { Namespace } from '../kube/kinds.js'
import { isTerminating, refOf, type KubeObject } from '../kube/object.js'
import { andThen, failure, ok, problemsOf, whenRead, type Problem, type Result } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import type { OwnedObject } from '../ownership/grounds.js'
import { mayDelete, type Decision, type NamespaceGrounds } from '../ownership/may-delete.js'
import { joinMessage } from '../text/words.js'
import { waitsForBatch } from './batches.js'
import type { TeardownContext } from './context.js'
import { ignoredIn } from './ignored.js'
import { searchNamespace } from './search.js'
import { NOTHING_TO_DO, unreadable, type ReleaseStanding, type Standing } from './standing.js'
import { policyFor, type TeardownTarget } from './targets.js'
import { whyTerminating } from './terminating.js'

/** By name, the UID that each namespace had when this run first read it. One that did not exist has none. */
export type FirstSeen = ReadonlyMap<string, string | undefined>

export function noteNamespaces(names: string[], snapshot: Snapshot, known: FirstSeen = new Map()): FirstSeen {
  const seen = new Map(known)
  for (const name of names.filter((each) => !known.has(each))) {
    // One that cannot be read now is noted later, and is not deleted before that.
    whenRead(snapshot.get(Namespace, '', name), (found) => seen.set(name, found?.metadata.uid))
  }
  return seen
}

/** Deletes a namespace whose `releases` have gone, if `mayDelete` allows it. */
export function judgeNamespace(
  name: string,
  releases: ReleaseStanding[],
  firstSeen: FirstSeen,
  context: TeardownContext,
): Standing {
  const { snapshot, settings, attempts } = context
  const subject = subjectOf(releases[0]?.target.inventory, { kind: 'Namespace', namespace: '', name })
  const standing = (outcome: Outcome, state: string, code: FindingCode, reason: string): Standing => ({
    ...NOTHING_TO_DO,
    outcome,
    objects: [{ ...subject, state, reason, blocking: outcome !== 'pass' }],
    findings: [{ ...subject, level: outcome === 'pass' ? 'notice' : 'error', code, rank: RANK.cause, message: reason }],
  })

  const found = snapshot.get(Namespace, '', name)
  if (!found.ok) return unreadable(found.problem)
  const namespace = found.value
  if (!namespace) {
    return { ...NOTHING_TO_DO, outcome: 'pass', objects: [{ ...subject, state: 'gone', reason: '', blocking: false }] }
  }
  if (namespace.metadata.uid !== firstSeen.get(name)) {
    return standing(
      'pass',
      'kept',
      'namespace-not-deleted',
      'has been created since this step began, and is left alone',
    )
  }
  if (isTerminating(namespace)) {
    return standing('wait', 'terminating', 'namespace-terminating', whyTerminating(namespace, context).reason)
  }
  const attempt = attempts.get(deleteKey(namespace))
  const refusal = refusalOf(attempt)
  if (refusal) return unreadable(refusal)
  if (waitsForBatch(context)) return standing('wait', 'present', 'object-not-deleted', 'is queued for deletion')

  const remaining = releases.flatMap((release) => release.remaining.map(({ owned }) => owned))
  const targets = releases.map(({ target }) => target)
  const decision = decideNamespace(namespace, targets, remaining, settings.dryRun, context)
  if (Array.isArray(decision)) return unreadable(...decision)
  if (!decision.allowed) return standing('fail', 'kept', 'namespace-not-deleted', `is not deleted: ${decision.reason}`)
  if (settings.dryRun) return standing('pass', 'would go', 'dry-run', 'would be deleted, with all that is still in it')
  const reason = joinMessage('is about to be deleted', attempt?.failures.at(-1)?.message)
  return {
    ...standing('wait', 'present', attempt?.failures.length ? 'delete-failed' : 'object-not-deleted', reason),
    actions: [decision.action],
  }
}

/** The decision, or all that could not be read for it. `ahead` decides as if the targets had been uninstalled. */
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
  const histories = findHistories(snapshot, everyRelease, settings.driver)
  const contents = searchNamespace(snapshot, name)
  const ignored = ignoredIn(name, releases, ahead, context)
  if (!histories.ok) return [histories.problem]
  if (contents.problems.length || !ignored.ok) return [...contents.problems, ...problemsOf([ignored])]

  const grounds: NamespaceGrounds = {
    link: 'namespace',
    releases,
    seen: targets.some(({ proven }) => proven),
    installed: histories.value.filter((history) => !targets.some((target) => isRemainOf(history, target, ahead))),
    contents: contents.objects,
    ignored: isIgnored(refOf(namespace), context) ? [`Namespace ${name}`] : ignored.value,
    remaining,
  }
  return mayDelete(namespace, grounds, preconditionOf(everyRelease, settings.driver, histories.value))
}

/** Whether `delete-namespace` is going to take a namespace, as far as that can be told before the uninstalls. */
export function willBeDeleted(name: string, context: TeardownContext): Result<boolean> {
  const targets = context.targets.filter(
    (target) => targetNamespaceOf(target.inventory) === name && policyFor(target, context.settings).deleteNamespace,
  )
  if (!targets.length) return ok(false)
  return andThen(context.snapshot.get(Namespace, '', name), (namespace) => {
    const decision = namespace ? decideNamespace(namespace, targets, [], true, context) : []
    if (!Array.isArray(decision)) return ok(decision.allowed)
    return decision[0] ? failure(decision[0]) : ok(true)
  })
}

/** The history that `--keep-history` has left of the target, or the record that is yet to be uninstalled. */
function isRemainOf(history: History, { inventory, release }: TeardownTarget, ahead: boolean): boolean {
  const isChosen = history.revisions[0].stored.metadata.uid === release?.record?.stored.metadata.uid
  return sameRelease(history, inventory) && (isUninstalled(history) || (ahead && isChosen))
}
