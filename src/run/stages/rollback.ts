import type { Settings } from '../../decision/settings.js'
import { releaseKey } from '../../helm/release.js'
import { uniqueBy } from '../../kube/collections.js'
import { whyLeave, type Candidate } from '../../release/recovery/decide-rollback.js'
import { hasFailed, noRollback, notRolledBack } from '../../release/recovery/failed-releases.js'
import { assessRollbacks, settleRollbacks, type Rollbacks } from '../../release/recovery/rollback.js'
import type { Stage } from '../stage.js'
import type { RunState } from '../state.js'
import { ROLLBACK_OVERTIME } from '../time-limits.js'

/**
 * Rolls back the releases that have failed, and those whose Helm was killed before it could. It ends when Helm has finished or
 * has given up on each, or its own timeout is up. A rollback that is owed is made even if the step is cancelled.
 */
export const rollBack: Stage = async ({ settings, connection, log }, state) => {
  const concerned = candidatesOf(state, settings)
  const candidates = concerned.filter((candidate) => !whyLeave(candidate))
  const ifOwed = state.owed.size ? connection.lastCall : undefined
  const recoverBy = connection.clock.now() + settings.timeout
  const rollbacks =
    candidates.length > 0 &&
    (await connection.until(
      recoverBy,
      async ({ decide, executor }) => {
        const soFar = await decide<Rollbacks>({
          assess: (context, previous) => assessRollbacks(context, candidates, previous),
        })
        // The time may be up or the step cancelled, but a rollback that is interrupted leaves the release pending.
        await connection.allow(ROLLBACK_OVERTIME, (limit) => executor.finish(limit), ifOwed)
        return settleRollbacks(soFar, executor.attempts)
      },
      ifOwed,
    ))
  const skipped = [
    ...(concerned.length ? [] : [noRollback('no release has failed')]),
    ...concerned.flatMap((candidate) =>
      [whyLeave(candidate) ?? []].flat().map((why) => notRolledBack(candidate.id, why)),
    ),
    ...(rollbacks ? rollbacks.findings : []),
  ]
  log.note(...skipped)
  for (const { name, message } of skipped) log.debug(`${name} ${message}`.trim())
  const undoings = [...(rollbacks ? rollbacks.undoings : []), ...state.undoings]
  return { recoverBy, undoings: uniqueBy(undoings, ({ failed }) => releaseKey(failed)) }
}

/** After an error or a cancellation, only what is owed is rolled back. */
function candidatesOf(state: RunState, { rollback }: Settings): Candidate[] {
  const { releases, deploy, baseline, owed } = state
  const isAsked = rollback !== false && state.outcome !== 'error' && !state.cancelled
  const takesAll = rollback === 'all' && releases.some((release) => hasFailed(release) && !release.excuse)
  return releases
    .map((release) => ({
      ...release,
      deploy,
      baseline: baseline?.releases.get(releaseKey(release.id)),
      goesAlong: takesAll && release.isOurs,
      killedHelm: owed.get(releaseKey(release.id)),
    }))
    .filter(({ outcome, goesAlong, killedHelm }) => killedHelm ?? (isAsked && (outcome !== 'pass' || goesAlong)))
}
