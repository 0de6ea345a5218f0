// Helm's records before the deploy command runs, and after it has failed.
import type { Assessment } from '../../decision/assessment.js'
import { atAGlance, contextFor, type Context } from '../../decision/context.js'
import type { DeployState } from '../../decision/deploy-state.js'
import { merge, part, unreadable } from '../../decision/part.js'
import type { Finding } from '../../findings/finding.js'
import { readRevision, type History } from '../../helm/history.js'
import type { HelmInvocation } from '../../helm/invocation.js'
import { releaseKey, sameRelease, type StoredRelease } from '../../helm/release.js'
import { selectHistories } from '../../helm/selection.js'
import { uniqueBy } from '../../kube/collections.js'
import { concat, gather, ok, problemsOf, unlessPermanent, type Result } from '../../kube/result.js'
import type { Snapshot } from '../../kube/snapshot.js'
import { assessReadiness } from '../../readiness/assess.js'
import { ownRevisions } from '../../readiness/authorship.js'
import type { TrackedRelease } from '../../readiness/tracked.js'
import { baselineOf, type Baseline } from '../recovery/baseline.js'
import { refuseRollbacksToFailures } from '../recovery/by-hand.js'
import { leftUnfinished } from '../recovery/left-behind.js'
import { planRepairs } from '../recovery/repair.js'

export interface StoredHistory extends History {
  /** Absent if the record cannot be decoded. */
  newest: StoredRelease | undefined
  /** The numbers of the revisions that the deploy command is known to have made. */
  own: number[]
  /** What to report if its Helm is gone. */
  unfinished: Finding[]
}

export interface Records extends Assessment {
  histories: StoredHistory[]
  baseline?: Baseline
}

/** A record that is damaged must not keep the command from replacing it. */
function readHistory(snapshot: Snapshot, history: History, deploy: DeployState | undefined): Result<StoredHistory> {
  const newest = unlessPermanent<StoredRelease | undefined>(readRevision(snapshot, history.revisions[0]), undefined)
  const own = unlessPermanent(deploy ? ownRevisions(snapshot, history, deploy) : ok([]), [])
  const unfinished = leftUnfinished(snapshot, history)
  if (!newest.ok) return newest
  if (!own.ok) return own
  return ok({ ...history, newest: newest.value, own: own.value.map(({ record }) => record.revision), unfinished })
}

/** It passes once they have been read, whatever they say. */
export function readRecords({ snapshot, settings, deploy }: Context): Records {
  const { releases, manifest } = settings
  const found = concat(manifest ? [] : releases.map((pattern) => selectHistories(snapshot, pattern, settings)))
  const { values: histories, problems: unread } = gather(
    uniqueBy(found.ok ? found.value : [], releaseKey).map((history) => readHistory(snapshot, history, deploy)),
  )
  const problems = [...problemsOf([found]), ...unread]

  return {
    ...part({ problems }),
    histories,
  }
}

/** Brings what was last judged up to date with what Helm has done since. */
export const trackAgain = (releases: TrackedRelease[], { histories }: Records): TrackedRelease[] =>
  releases.map((release) => {
    const { revision } = release
    const { newest, own } = histories.find((history) => sameRelease(history, release.id)) ?? {}
    if (!revision || !newest || !own) return release
    const isUndone = newest.record.isRollback && newest.record.revision > revision.record.revision
    return {
      ...release,
      own,
      isOurs: own.includes(revision.record.revision),
      ...(isUndone && { state: 'rolled-back', rollback: newest }),
    }
  })

/**
 * Notes the revisions and, where a later stage needs it, what is running. It repairs those that are stuck, and refuses a command
 * that would roll back to a failure. `rollbacks` are its Helms, if it does nothing else.
 */
export function prepareDeploy(
  context: Context,

  rollbacks: HelmInvocation[] = [],
): Records {
  const { settings } = context
  const records = readRecords(context)
  const refusals = refuseRollbacksToFailures(context.snapshot, rollbacks, records.histories)
  if (!refusals.ok) {
    return { ...records, ...unreadable(refusals.problem) }
  }
  if (refusals.value.length) return { ...records, outcome: 'fail', findings: refusals.value }
  if (!settings.repair && !settings.rollback && settings.maxDowntime === undefined) return records
  const asItIs = contextFor('baseline', atAGlance(context))
  const readiness = assessReadiness(asItIs)
  const { actions, problems, done } = planRepairs(settings.repair ? readiness.judged : [], {
    ...asItIs,
    confirming: context.confirming,
  })
  const planned = actions.flatMap(({ finding, edit: { status } }) =>
    finding && settings.dryRun
      ? { ...finding, code: 'dry-run' as const, message: `would be repaired, and marked ${status} (dry run)` }
      : [],
  )
  const repairs = [...done, ...planned].map((finding): Finding => ({ ...finding, level: 'warning' }))
  return {
    ...records,
    ...merge([records, part({ problems, actions, findings: repairs })]),
    baseline: baselineOf(readiness, asItIs),
  }
}
