import { assessChecks, type Checked } from '../../checks/assess.js'
import { trackReleases } from '../../readiness/tracked.js'
import { isSettled } from '../decisions.js'
import { policyAt } from '../policy.js'
import type { Stage } from '../stage.js'

/**
 * Runs `helm test`, then sends the requests of `smoke`, while the releases must stay ready. It ends when all have passed,
 * one has failed, or the time is up. A `helm test` that is still running then is killed.
 */
export const check: Stage = async ({ connection, log, policy: given }, state) => {
  const { deadline, deploy, releases, observations } = state
  const policy = policyAt(given, state)
  // The plan of a first install passes without a release.
  if (!policy.manifest && releases.some(({ state }) => state !== 'deployed')) return {}
  const ready = { ...log.seen, observations }
  const isAnswered = (checked: Checked) =>
    isSettled(checked, policy) && !checked.tests.some(({ helmIsCleaningUp }) => helmIsCleaningUp)
  const checked = await connection.until(deadline, ({ decide }) =>
    decide<Checked>({
      assess(context, previous) {
        const assessed = assessChecks(context, policy, ready, previous)
        // The loop goes on for as long as an action is wanted.
        return isAnswered(assessed) ? { ...assessed, actions: [] } : assessed
      },
      isAnswered,
    }),
  )
  log.seen = checked
  return {
    outcome: checked.outcome,
    releases: trackReleases(checked, deploy, connection.clock.now() >= deadline),
    brokenTests: checked.tests.flatMap(({ run, helmIsRunning, outcome }) =>
      // A Helm that has lost its connection cannot put the skipped tests back either.
      run && (helmIsRunning || (outcome !== 'pass' && run.action.skipped.length)) ? run : [],
    ),
  }
}
