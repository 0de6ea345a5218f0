import { chooseForRollback } from '../../release/recovery/decide-rollback.js'
import { noRollback, notRolledBack } from '../../release/recovery/failed-releases.js'
import { assessRollbacks, settleRollback, type Rollbacks } from '../../release/recovery/rollback.js'
import { withRollbacks } from '../../release/release-run.js'
import type { Scope } from '../connection.js'
import type { Stage } from '../stage.js'
import { ROLLBACK_OVERTIME } from '../time-limits.js'

/**
 * Rolls back the releases that have failed, and those whose Helm was killed before it could. It ends when Helm has
 * finished or has given up on each, or its own timeout is up. A rollback in place of a killed Helm is made even if the
 * step is cancelled. It returns the status of each rollback for Confirm, and notes why any release was left alone.
 */
export const rollBack: Stage = async ({ settings, connection, log }, { releases, deploy, outcome, cancelled }) => {
  const concerned = chooseForRollback(releases, outcome !== 'error' && !cancelled && settings.rollback, deploy)
  const chosen = concerned.flatMap(({ release, whyLeave }) => (whyLeave ? [] : release))
  const ifOwed = chosen.some(({ killedHelm }) => killedHelm) ? connection.lastCall : undefined
  const recoverBy = connection.clock.now() + settings.timeout

  async function goBack({ decide, executor }: Scope) {
    const { findings, statuses } = await decide<Rollbacks>({
      assess: (context, previous) => assessRollbacks(context, chosen, previous),
    })
    // The time may be up or the step cancelled, but a rollback that is interrupted leaves the release pending.
    await connection.allow(ROLLBACK_OVERTIME, (limit) => executor.finish(limit), ifOwed)
    return { findings, statuses: statuses.map((status) => settleRollback(status, executor.attempts)) }
  }
  const { findings = [], statuses = [] } = chosen.length ? await connection.until(recoverBy, goBack, ifOwed) : {}

  const skipped = [
    ...(concerned.length ? [] : [noRollback('no release has failed')]),
    ...concerned.flatMap(({ release, whyLeave }) => (whyLeave ? notRolledBack(release.id, whyLeave) : [])),
    ...findings,
  ]
  log.note(...skipped)
  for (const { name, message } of skipped) log.debug(`${name} ${message}`.trim())
  return { recoverBy, releases: withRollbacks(releases, statuses) }
}
