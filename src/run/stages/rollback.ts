import { chooseRollbacks } from '../../recovery/rollback-choice.js'
import { assessRollbacks, noteRollbacks, type Rollbacks } from '../../recovery/rollback.js'
import type { Stage } from '../stage.js'
import { ROLLBACK_OVERTIME, TIDY_UP } from '../time-limits.js'

/** Rolls back the releases that have failed. It ends when each is ready again, or is not going to be. */
export const rollBack: Stage = async ({ policy, connection, log }, { releases, deploy }) => {
  const { failed, findings } = chooseRollbacks(releases, deploy)
  log.note(...findings)
  for (const { name, message } of findings) log.debug(`${name} ${message}`)
  if (!failed.length) return {}

  const rollbacks = await connection.within(policy.timeout, async ({ decide, executor }) => {
    const soFar = await decide<Rollbacks>({
      assess: (context, previous) => assessRollbacks(context, policy, failed, previous?.observations),
    })
    if (!soFar.helmIsRunning) return soFar
    // The time is up or the step was cancelled, but a rollback that is interrupted leaves the release pending.
    await connection.allow(ROLLBACK_OVERTIME, (limit) => executor.finish(limit))
    const { attempts } = executor
    return connection.within(TIDY_UP, (last) =>
      last.decide<Rollbacks>({
        assess: (context) => ({
          ...assessRollbacks({ ...context, attempts }, policy, failed, soFar.observations),
          actions: [],
        }),
      }),
    )
  })
  log.seen = noteRollbacks(log.seen, rollbacks)
  log.note(...rollbacks.findings)
  return {}
}
