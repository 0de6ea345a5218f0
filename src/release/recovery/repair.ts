import { preconditionOf, refusalOf, type EditAction, type Precondition } from '../../decision/action.js'
import type { Context } from '../../decision/context.js'
import { outcomeOfProblems, worstOf } from '../../decision/outcome.js'
import { finding, type Finding } from '../../findings/finding.js'
import { fluxOwner, labelledOwner } from '../../gitops/owner.js'
import { describeRepair } from '../../helm/description.js'
import type { History } from '../../helm/history.js'
import { isPending, releaseKey, type StoredRelease } from '../../helm/release.js'
import { attempt, type Problem } from '../../kube/result.js'
import type { Readiness } from '../../readiness/readiness.js'
import type { JudgedRelease } from '../../readiness/sources/source.js'
import { formatDuration, SECOND } from '../../text/duration.js'
import { joinMessage, listUpTo } from '../../text/words.js'
import { describeMissingRight, rollbackCommand } from './advice.js'
import { unfinishedSteps } from './completion.js'

/** This long before the deadline, a release that is still starting is repaired as it is. */
const LAST_MOMENT = 5 * SECOND

interface Review {
  /** Advice to add to the finding that the release is pending. */
  advice?: Pick<Finding, 'details' | 'fix'>
  repair?: EditAction
  problem?: Problem
  /** The repair is due, and has to wait. */
  postponed?: boolean
}

export interface Repairs {
  actions: EditAction[]
  problems: Problem[]
  /** One finding for each repair that has been made. */
  done: Finding[]
  /** The review of each release, by `releaseKey`. */
  reviews: Map<string, Review>
}

/**
 * Plans the edits that unlock stuck releases under `repair`. A pending revision is marked `deployed` if it is proven
 * complete, and `failed` otherwise. Releases that Flux manages are left alone. Failed reads and refused edits are
 * returned as `problems`.
 */
export function planRepairs(judged: JudgedRelease[], context: Context): Repairs {
  const reviews = new Map(judged.map((release) => [releaseKey(release.id), review(release, context)]))
  const attempts = [...context.attempts.values()]
  return {
    actions: [...reviews.values()].flatMap(({ repair }) => repair ?? []),
    problems: [
      ...[...reviews.values()].flatMap(({ problem }) => problem ?? []),
      ...attempts.flatMap((attempt) => refusalOf(attempt) ?? []),
    ],
    done: attempts.flatMap(({ action, state }) => (action.type === 'edit' && state === 'done' && action.finding) || []),
    reviews,
  }
}

/**
 * Adds advice to the findings of pending releases, and the actions of their repair if that was asked for. A failure
 * becomes `wait` while a repair is postponed.
 */
export function reviewPending(readiness: Readiness, context: Context): Readiness {
  const { actions, problems, done, reviews } = planRepairs(readiness.judged, context)
  const advised = (finding: Finding) => ({
    ...finding,
    ...(finding.tag === 'record' && reviews.get(releaseKey(finding))?.advice),
  })
  const postponed = [...reviews.values()].some((found) => found.postponed) || problems.length > 0
  return {
    ...readiness,
    // That a release is stuck is no final answer while its repair is still to come.
    outcome: worstOf([
      postponed && readiness.outcome === 'fail' ? 'wait' : readiness.outcome,
      outcomeOfProblems(problems),
    ]),
    problems: [...problems, ...readiness.problems],
    findings: [...done, ...readiness.findings.map(advised)],
    actions,
  }
}

function review({ history, releaseState, objects, id, sync }: JudgedRelease, context: Context): Review {
  const { settings } = context
  if (!history || !releaseState || sync) return {}
  const { release, state } = releaseState
  const findOwner = state === 'stuck' ? fluxOwner : settings.repair && labelledOwner
  const owner = attempt(() => findOwner && findOwner(context.snapshot, release))
  if (!owner.ok) return settings.repair ? { problem: owner.problem } : {}
  if (owner.value) {
    const fix = `Flux manages it, so repair leaves it alone. Flux unlocks it when it next reconciles HelmRelease ${owner.value.name}, as after a change in Git.`
    return { advice: { fix } }
  }
  const precondition = preconditionOf(id, settings.driver, [history])
  if (!isPending(release.record.status)) {
    return settings.repair && release.record.status === 'deployed'
      ? supersedeEarlier(history, precondition, context)
      : {}
  }
  const due = state === 'stuck' && settings.repair
  if (!due && !(context.confirming && ['stuck', 'pending'].includes(state))) return {}

  const unfinished = attempt(() => unfinishedSteps(release, history, objects, context))
  if (!unfinished.ok) return due ? { problem: unfinished.problem } : {}
  const status = unfinished.value.length ? 'failed' : 'deployed'
  const advice = adviceFor(release, history, unfinished.value, state === 'stuck', context)
  if (!due) return { advice }
  const starting = objects.filter(({ verdict }) => verdict.state === 'waiting')
  const mayComeUp =
    starting.length > 0 &&
    starting.every(
      ({ verdict, causes }) => !verdict.blocked && causes.every(({ severity }) => severity === 'transient'),
    )
  if (settings.waits && context.timeLeft > LAST_MOMENT && mayComeUp && !settings.dryRun) {
    return { advice, postponed: true }
  }

  const { revision, storedAt, stored } = release.record
  const was = `revision ${revision} was ${release.record.status} for ${formatDuration(context.now - storedAt)}, and is now marked ${status}`
  const repaired =
    status === 'failed'
      ? finding(
          'repaired-as-failed',
          { release: id },
          joinMessage(`${was}, which unlocks Helm`, listUpTo(unfinished.value)),
          { leads: true },
        )
      : finding(
          'repaired-as-deployed',
          { release: id },
          `${was}: its objects are ready and as it has them, and its hooks succeeded`,
        )
  const edit = { status, description: describeRepair(release, status) } as const
  return { advice, repair: { type: 'edit', precondition, record: stored, edit, finding: repaired } }
}

/**
 * The second write of a repair. It comes second because Helm copes with two deployed revisions, while with none it
 * refuses to upgrade; and a run that was killed between the two is finished by the next.
 */
function supersedeEarlier(history: History, precondition: Precondition, { snapshot }: Context): Review {
  const earlier = history.revisions.slice(1).find(({ status }) => status === 'deployed')
  const body = earlier && snapshot.contents(earlier.stored)
  if (!body) return {}
  return !body.ok
    ? { problem: body.problem }
    : { repair: { type: 'edit', precondition, record: body.value, edit: { status: 'superseded' } } }
}

function adviceFor(
  release: StoredRelease,
  history: History,
  unfinished: string[],
  stale: boolean,
  { snapshot, settings }: Context,
): Pick<Finding, 'details' | 'fix'> {
  const outcome = unfinished.length ? 'failed, which unlocks Helm' : 'deployed'
  const byHand = stale ? rollbackCommand(snapshot, history) : undefined
  const details = [
    unfinished.length
      ? `It did not get to its end: ${listUpTo(unfinished)}`
      : 'Its objects are ready and as this revision has them, and its hooks succeeded.',
    describeMissingRight(snapshot, release) ?? '',
    stale && settings.repair && settings.dryRun ? `Dry run: repair would mark it ${outcome}.` : '',
  ].filter(Boolean)
  const fix = stale
    ? `Set repair: true to mark it ${outcome}${byHand ? `, or go back with: ${byHand}` : '.'}`
    : `Helm may still be at work. Once it has been pending for ${formatDuration(settings.staleAfter)} (stale-after), repair: true marks it deployed or failed.`
  return { details, fix: stale && settings.repair ? undefined : fix }
}
