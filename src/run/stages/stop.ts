import { assessStoppedTests } from '../../checks/helm-test/clean-up.js'
import type { Context } from '../../decision/context.js'
import { fluxOwner, namedOwner } from '../../gitops/owner.js'
import { bestEffort } from '../../kube/result.js'
import { helmsRollbacks, isFailedByStep } from '../../release/recovery/failed-releases.js'
import { withRollbacks, type ReleaseRun } from '../../release/release-run.js'
import { quoted } from '../../text/printable.js'
import { joinMessage } from '../../text/words.js'
import type { Run, Stage } from '../stage.js'
import type { RunState } from '../state.js'
import { resolveDoubts } from '../stop/doubts.js'
import { endCommand } from '../stop/end-command.js'
import { recordFailures } from '../stop/record-failures.js'
import { LAST_LOOK, TIDY_UP } from '../time-limits.js'

/**
 * Runs when the step has not passed. It collects the evidence, ends the deploy command, cleans up after an interrupted
 * test, and writes the cause into Helm's records. It ends when no process of the command is left, and what Helm has
 * left behind has been read. It returns the outcome `wait`, so a worse one stands and the step cannot pass.
 */
export const stop: Stage = async (run, given) => {
  const { settings, connection, log, command, evidence } = run
  const resolved = { ...given, ...(await resolveDoubts(run, given)) }
  if (!command?.isRunning) await evidence?.secure(connection, settings)
  const state = { ...resolved, ...(await endCommand(run, resolved)) }
  const { deploy, outcome } = state

  const writes =
    outcome !== 'error' &&
    !connection.options.cancelled.aborted &&
    (deploy !== undefined || settings.rollback !== false)
  const managed = writes ? await noteManagers(run, state.releases) : state.releases
  if (state.brokenTests.length) await cleanUpTests(run, state)
  const failed = writes ? managed.filter((release) => isFailedByStep(release, deploy) && !release.killedHelm) : []
  await recordFailures(
    run,
    state,
    failed.flatMap(({ revision }) => revision ?? []),
    false,
  )

  const releases = withRollbacks(managed, settings.waits ? helmsRollbacks(managed) : [])
  // The cause is in the log even if the job does not live to write the report.
  if (settings.rollback || releases.some(({ killedHelm, rollback }) => killedHelm ?? rollback)) {
    log.say(joinMessage('The step has failed', quoted(log.causeOf(state))))
  }
  // A step that is cancelled between two stages has failed nothing, and must not pass either.
  return { ...state, outcome: 'wait', releases }
}

/**
 * Finds the HelmRelease that manages each release. If the cluster does not answer, the labels in the manifest decide.
 */
const noteManagers = ({ connection }: Run, releases: ReleaseRun[]): Promise<ReleaseRun[]> =>
  connection.read(LAST_LOOK, (snapshot) =>
    releases.map((release) => {
      const { revision, managedBy } = release
      if (managedBy || !revision) return release
      return { ...release, managedBy: bestEffort(() => fluxOwner(snapshot, revision), namedOwner(revision)) }
    }),
  )

async function cleanUpTests({ connection, log }: Run, { brokenTests }: RunState): Promise<void> {
  const question = { assess: (context: Context) => assessStoppedTests(context, brokenTests) }
  log.note(...(await connection.decide(TIDY_UP, question, connection.options.forced)).findings)
}
