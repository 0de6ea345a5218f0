import { isNamedBySource } from '../../helm/release.js'
import { assessTeardown, type Teardown } from '../../teardown/assess.js'
import { assessRemoval, type Removal } from '../../teardown/gitops.js'
import type { Stage } from '../stage.js'

/** Uninstalls the releases, if that was asked for. It ends when each is gone or will not go, or the time is up. */
export const tearDown: Stage = async ({ policy, connection, log, evidence }, { deadline, busy }) => {
  await evidence?.secure(connection, policy)
  const { inventories } = connection.cluster
  const saved = inventories.load()
  if (policy.release.some(isNamedBySource)) {
    const removal = await connection.until(deadline, ({ decide }) =>
      decide<Removal>({ assess: (context, previous) => assessRemoval(context, { ...policy, saved }, previous) }),
    )
    log.seen = removal
    return { outcome: removal.outcome }
  }
  const teardown = await connection.until(deadline, ({ decide }) =>
    decide<Teardown>({
      assess: (context, previous) => assessTeardown(context, { ...policy, saved, busy }, previous),
      // Saved first, so that a run that is killed from here on can be run again.
      beforeWriting({ standings }) {
        for (const { actions, target } of standings) if (actions.length) inventories.save(target.inventory)
      },
    }),
  )
  for (const { outcome, target } of teardown.finished.values()) {
    inventories.save({ ...target.inventory, gone: outcome === 'pass' && !policy.dryRun })
  }
  log.seen = teardown
  return { outcome: teardown.outcome }
}
