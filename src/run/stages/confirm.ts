import { withRollbacks } from '../../release/release-run.js'
import { confirmRollbacks, type Confirmed } from '../decisions.js'
import type { Stage } from '../stage.js'
import { TIDY_UP } from '../time-limits.js'

/**
 * Judges what a rollback, ours or Helm's, has left, by the rules of Wait and the requests of Check. It deletes the pods
 * that keep a StatefulSet from following. It ends when each release serves again or is not going to, or when the
 * rollback's timeout is up. It returns how each rollback has fared, and never changes the step's outcome.
 */
export const confirm: Stage = async ({ settings, connection, log }, { releases, recoverBy }) => {
  const now = connection.clock.now()
  const deadline = Math.max(recoverBy ?? now + settings.timeout, now + TIDY_UP)
  const { findings, rows, statuses } = await connection.until(deadline, ({ decide }) =>
    decide<Confirmed>({ assess: (context, previous) => confirmRollbacks(context, releases, previous) }),
  )
  log.note(...findings)
  return { releases: withRollbacks(releases, statuses), rowsAfterRollback: rows }
}
