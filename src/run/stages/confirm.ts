import { confirmRecovery, showAsNow, type Confirmation } from '../../release/recovery/confirm.js'
import { freeStatefulSets } from '../../release/recovery/stuck-pods.js'
import type { Stage } from '../stage.js'
import { TIDY_UP } from '../time-limits.js'

/**
 * Looks at what a rollback, ours or Helm's, has left, with the rules of Wait and the requests of Check. It deletes the
 * pods that keep a StatefulSet from following. It ends when each release serves again or is not going to, or the rollback's timeout is up.
 */
export const confirm: Stage = async ({ settings, connection, log }, { releases, undoings, recoverBy }) => {
  const now = connection.clock.now()
  const ids = releases.map(({ id }) => id)
  const confirmation = await connection.until(
    Math.max(recoverBy ?? now + settings.timeout, now + TIDY_UP),
    ({ decide }) =>
      decide<Confirmation>({
        assess: (context, previous) => freeStatefulSets(confirmRecovery(context, ids, undoings, previous), context),
      }),
  )
  log.seen = showAsNow(log.seen, confirmation)
  log.note(...confirmation.findings)
  return { undoings: confirmation.undoings }
}
