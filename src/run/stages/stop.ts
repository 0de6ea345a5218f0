import { unsafeToTerminate, type UnsafeHelm } from '../../deploy/atomic.js'
import { explainFailure, explainStop, type Aftermath } from '../../deploy/findings.js'
import { readRecords, trackAgain } from '../../deploy/records.js'
import { fluxOwner, namedOwner } from '../../gitops/owner.js'
import { releaseKey } from '../../helm/release.js'
import type { TrackedRelease } from '../../readiness/tracked.js'
import { helmsRollbacks, isFailedByStep } from '../../recovery/rollback-choice.js'
import { recordVerdicts } from '../../recovery/verdict.js'
import { dropLookAt } from '../../report/draft.js'
import { assessStoppedTests } from '../../teardown/stopped-test.js'
import { quoted } from '../../text/printable.js'
import { joinMessage } from '../../text/words.js'
import type { Run, Stage } from '../stage.js'
import type { RunState } from '../state.js'
import { LAST_LOOK, TIDY_UP, timeToStop } from '../time-limits.js'

/**
 * Collects the evidence, ends the deploy command, cleans up after a test, and keeps the verdict in the records. It ends when
 * no process of the command is left, and what Helm has left behind has been read.
 */
export const stop: Stage = async (run, state) => {
  const { policy, connection, log, command, evidence } = run
  if (!command?.isRunning) await evidence?.secure(connection, policy)
  const ended = { ...state, ...(await endCommand(run, state)) }
  const { deploy, owed } = ended
  const mayWrite = state.outcome !== 'error' && !connection.settings.cancelled.aborted
  const isWrittenTo = mayWrite && (deploy !== undefined || policy.rollback !== false)
  const releases = isWrittenTo ? await noteManagers(run, ended.releases) : ended.releases
  if (state.brokenTests.length) await cleanUpTests(run, state)
  if (mayWrite) {
    const failed = releases.filter(
      (release) => isFailedByStep(release, deploy, policy) && !owed.has(releaseKey(release.id)),
    )
    await keepVerdicts(run, failed, false)
  }
  const undoings = policy.waits ? helmsRollbacks(releases) : []
  // The cause is in the log even if the job does not live to write the report.
  if (state.asked.rollback || owed.size || undoings.length) {
    log.say(joinMessage('The step has failed', quoted(log.causeOf())))
  }
  // A step that is cancelled between two stages has failed nothing, and must not pass either.
  return { outcome: 'wait', releases, deploy, owed, undoings }
}

/** If the cluster does not answer, the labels in the manifest decide. */
const noteManagers = ({ connection }: Run, releases: TrackedRelease[]): Promise<TrackedRelease[]> =>
  connection.within(LAST_LOOK, ({ read }) =>
    read((snapshot) =>
      releases.map((release) => {
        const { revision, managedBy } = release
        if (managedBy || !revision) return release
        const owner = fluxOwner(snapshot, revision)
        return { ...release, managedBy: owner.ok ? owner.value : namedOwner(revision) }
      }),
    ),
  )

async function endCommand(run: Run, state: RunState): Promise<Partial<RunState>> {
  const { policy, connection, log, command, evidence } = run
  if (!command || !state.deploy || !(command.isRunning || state.deploy.state === 'failed')) return {}
  let [unsafe, killed]: [UnsafeHelm[], Aftermath['killed']] = [[], []]
  const wasRunning = command.isRunning
  if (wasRunning) {
    log.debug(`Stopping the deploy command, because ${state.whyStop ?? 'the step has to end'}`)
    // Helm's clean-up may replace the pods, so the evidence comes first. Meanwhile the script must go no further.
    command.pause()
    unsafe = unsafeToTerminate(command.observe(state.deploy).helms, state.releases)
    command.kill(unsafe.map(({ helm }) => helm))
    await evidence?.secure(connection, policy)
    killed = await connection.allow(timeToStop(policy.timeout), (limit) => command.stop(limit))
    await keepVerdicts(
      run,
      unsafe.map(({ release }) => release),
      true,
    )
  }

  const deploy = command.observe(state.deploy)
  const records = await connection.within(TIDY_UP, ({ decide }) =>
    decide({ assess: (evaluation) => readRecords(evaluation, { ...policy, deploy }) }),
  )
  command.teach(log.redactor)
  const aftermath: Aftermath = {
    deploy,
    releases: state.releases,
    records,
    output: command.lastLines,
    policy,
    killed,
    unsafe,
  }
  log.seen = wasRunning
    ? explainStop(log.seen, state.whyStop !== undefined, aftermath)
    : explainFailure(log.seen, command.exit ?? '', aftermath)
  return {
    deploy,
    releases: trackAgain(state.releases, records),
    owed: new Map(unsafe.map(({ release, helm }) => [releaseKey(release.id), helm.argv[0]])),
  }
}

/** `areOrphans` if helm-gate has killed their Helm. Those must not stay pending, even if the step is cancelled. */
async function keepVerdicts(
  { policy, connection, log, command }: Run,
  releases: TrackedRelease[],
  areOrphans: boolean,
): Promise<void> {
  if (!releases.length) return
  command?.teach(log.redactor)
  const failed = releases.flatMap(({ id, revision }) =>
    revision ? { release: revision, cause: log.causeOf(id), isOrphan: areOrphans } : [],
  )
  await connection.within(
    TIDY_UP,
    ({ decide }) => decide({ assess: (evaluation) => recordVerdicts(evaluation, policy.driver, failed) }),
    areOrphans ? connection.settings.forced : undefined,
  )
}

async function cleanUpTests({ policy, connection, log }: Run, { brokenTests }: RunState): Promise<void> {
  const { findings } = await connection.within(
    TIDY_UP,
    ({ decide }) => decide({ assess: (evaluation) => assessStoppedTests(evaluation, brokenTests, policy.ignore) }),
    connection.settings.forced,
  )
  const tested = brokenTests.map(({ release }) => release)
  log.seen = { ...log.seen, findings: dropLookAt(log.seen.findings, tested) }
  log.note(...findings)
}
