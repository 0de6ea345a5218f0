import { releaseKey } from '../../helm/release.js'
import { uniqueBy } from '../../kube/collections.js'
import { chooseRollbacks } from '../../recovery/rollback-choice.js'
import { assessRollbacks, settleRollbacks, type Rollbacks } from '../../recovery/rollback.js'
import type { Stage } from '../stage.js'
import { ROLLBACK_OVERTIME } from '../time-limits.js'

/** Rolls back the releases that have failed. It ends when Helm has finished or has given up on each, or its own timeout is up. */
export const rollBack: Stage = async ({ policy, connection, log }, state) => {
  const { chosen, findings } = chooseRollbacks({ ...state, rollback: policy.rollback })
  const recoverBy = connection.clock.now() + policy.timeout
  const rollbacks =
    chosen.length > 0 &&
    (await connection.until(recoverBy, async ({ decide, executor }) => {
      const soFar = await decide<Rollbacks>({ assess: (evaluation) => assessRollbacks(evaluation, policy, chosen) })
      // The time may be up or the step cancelled, but a rollback that is interrupted leaves the release pending.
      await connection.allow(ROLLBACK_OVERTIME, (limit) => executor.finish(limit))
      return settleRollbacks(soFar, executor.attempts)
    }))
  const skipped = [...findings, ...(rollbacks ? rollbacks.findings : [])]
  log.note(...skipped)
  for (const { name, message } of skipped) log.debug(`${name} ${message}`.trim())
  const undoings = [...(rollbacks ? rollbacks.undoings : []), ...state.undoings]
  return { recoverBy, undoings: uniqueBy(undoings, ({ failed }) => releaseKey(failed)) }
}
