import { isNamedBySource } from '../../helm/release.js'
import { assessRemoval, type Removal } from '../../teardown/gitops.js'
import { assessTeardown, type Teardown } from '../../teardown/teardown.js'
import type { Scope } from '../connection.js'
import type { Stage } from '../stage.js'

/**
 * Uninstalls the releases and deletes their leftovers, as far as the inputs ask for that. For a HelmRelease or an
 * Application it only waits. It ends when each release is gone or will not go, or the time is up. It saves each
 * release's inventory for later steps of the job.
 */
export const tearDown: Stage = async ({ settings, connection, evidence }, state) => {
  await evidence?.secure(connection, settings)
  const { inventories } = connection.cluster
  const facts = { saved: inventories.load(), busy: state.busy }

  const awaitRemoval = ({ decide }: Scope) => decide<Removal>({ facts, assess: assessRemoval })

  async function deleteReleases({ decide }: Scope): Promise<Teardown> {
    const teardown = await decide<Teardown>({
      facts,
      assess: assessTeardown,
      // The inventory is saved before any write, so that a run that is killed from here on can be run again.
      beforeWriting({ statuses }) {
        for (const { actions, target } of statuses) if (actions.length) inventories.save(target.inventory)
      },
    })
    for (const { outcome, target } of teardown.finished.values()) {
      inventories.save({ ...target.inventory, gone: outcome === 'pass' && !settings.dryRun })
    }
    return teardown
  }

  return connection.until(state.deadline, async (scope) => {
    const seen = await (settings.named.some(isNamedBySource) ? awaitRemoval(scope) : deleteReleases(scope))
    return { outcome: seen.outcome, judgement: seen, deadline: scope.deadline() }
  })
}
