import { assessStoppedTests } from '../../checks/helm-test/clean-up.js'
import type { DeployState } from '../../decision/deploy-state.js'
import { fluxOwner, namedOwner } from '../../gitops/owner.js'
import { isPending, releaseKey, sameRelease, type StoredRelease } from '../../helm/release.js'
import { bestEffort } from '../../kube/result.js'
import { assessReadiness, type Readiness } from '../../readiness/assess.js'
import { isInDoubt, trackReleases, type TrackedRelease } from '../../readiness/tracked.js'
import { canStandIn, unsafeToTerminate, type UnsafeHelm } from '../../release/deploy/atomic.js'
import { explainFailure, explainStop, type Aftermath } from '../../release/deploy/findings.js'
import { readRecords, trackAgain } from '../../release/deploy/records.js'
import { hasFailed, helmsRollbacks, isFailedByStep } from '../../release/recovery/failed-releases.js'
import { recordVerdicts } from '../../release/recovery/verdict.js'
import { dropLookAt } from '../../report/draft.js'
import { quoted } from '../../text/printable.js'
import { joinMessage } from '../../text/words.js'
import type { Run, Stage } from '../stage.js'
import { factsOf, type RunState } from '../state.js'
import { LAST_LOOK, TIDY_UP, timeToStop } from '../time-limits.js'

/**
 * Collects the evidence, ends the deploy command, cleans up after a test, and keeps the verdict in the records. It ends when
 * no process of the command is left, and what Helm has left behind has been read.
 */
export const stop: Stage = async (run, given) => {
  const { settings, connection, log, command, evidence } = run
  const state = { ...given, releases: await resolveDoubts(run, given) }
  if (!command?.isRunning) await evidence?.secure(connection, settings)
  const ended = { ...state, ...(await endCommand(run, state)) }
  const { deploy, owed } = ended
  const mayWrite = state.outcome !== 'error' && !connection.options.cancelled.aborted
  const isWrittenTo = mayWrite && (deploy !== undefined || settings.rollback !== false)
  const releases = isWrittenTo ? await noteManagers(run, ended.releases) : ended.releases
  if (state.brokenTests.length) await cleanUpTests(run, state)
  if (isWrittenTo) {
    const failed = releases.filter((release) => isFailedByStep(release, deploy) && !owed.has(releaseKey(release.id)))
    await keepVerdicts(
      run,
      failed.flatMap(({ revision }) => revision ?? []),
      false,
    )
  }
  const undoings = settings.waits ? helmsRollbacks(releases) : []
  // The cause is in the log even if the job does not live to write the report.
  if (state.asked.rollback || owed.size || undoings.length) {
    log.say(joinMessage('The step has failed', quoted(log.causeOf())))
  }
  // A step that is cancelled between two stages has failed nothing, and must not pass either.
  return { outcome: 'wait', releases, deploy, owed, undoings }
}

/**
 * Gives the rollback's time to what keeps it from being decided: an API server that is away, or a pod that has taken the place of
 * an evicted one. It comes before Helm is stopped, since Helm could not record that without the server either.
 */
async function resolveDoubts({ settings, connection, log, command }: Run, state: RunState): Promise<TrackedRelease[]> {
  const { releases, asked, outcome, cancelled } = state
  if (!asked.rollback || outcome === 'error' || cancelled) return releases
  if (!releases.some((release) => release.isInDoubt)) return releases
  // A release that has failed for certain must not wait for its rollback.
  if (releases.some((release) => hasFailed(release) && !release.isInDoubt)) return releases
  // The step's time is up, so the script must deploy nothing more.
  if (command?.isRunning) command.pause()

  let { deploy } = state
  const readiness = await connection.within(settings.timeout, ({ decide }) =>
    decide<Readiness>({
      beforeReading: () => (deploy &&= command?.observe(deploy)),
      facts: factsOf(state),
      assess: (context) => assessReadiness({ ...context, deploy }),
      isAnswered: ({ outcome, judged }) => outcome === 'error' || !judged.some(isInDoubt),
    }),
  )
  if (readiness.outcome === 'error') return releases
  const resolved = trackReleases(readiness, deploy, true).filter((release) => !release.isInDoubt)
  if (resolved.some(hasFailed)) log.seen = readiness
  return releases.map((release) => {
    const now = resolved.find(({ id }) => sameRelease(id, release.id))
    // One that has come up after all has not been seen to pass its checks.
    return now && release.isInDoubt ? { ...now, outcome: now.outcome === 'pass' ? 'late' : now.outcome } : release
  })
}

/** If the cluster does not answer, the labels in the manifest decide. */
const noteManagers = ({ connection }: Run, releases: TrackedRelease[]): Promise<TrackedRelease[]> =>
  connection.within(LAST_LOOK, ({ read }) =>
    read((snapshot) =>
      releases.map((release) => {
        const { revision, managedBy } = release
        if (managedBy || !revision) return release
        return { ...release, managedBy: bestEffort(() => fluxOwner(snapshot, revision), namedOwner(revision)) }
      }),
    ),
  )

async function endCommand(run: Run, state: RunState): Promise<Partial<RunState>> {
  const { settings, connection, log, command, evidence } = run
  if (!command || !state.deploy || !(command.isRunning || command.observe(state.deploy).state === 'failed')) return {}
  let [unsafe, killed]: [UnsafeHelm[], Aftermath['killed']] = [[], []]
  const wasRunning = command.isRunning
  if (wasRunning) {
    log.debug(`Stopping the deploy command, because ${state.whyStop ?? 'the step has to end'}`)
    // Helm's clean-up may replace the pods, so the evidence comes first. Meanwhile the script must go no further.
    command.pause()
    unsafe = await helmsToKill(run, command.observe(state.deploy), state.releases)
    command.kill(unsafe.map(({ helm }) => helm))
    await evidence?.secure(connection, settings)
    killed = await connection.allow(timeToStop(settings.timeout), (limit) => command.stop(limit))
  }

  const deploy = command.observe(state.deploy)
  const read = () => connection.within(TIDY_UP, ({ decide }) => decide({ facts: { deploy }, assess: readRecords }))
  let records = await read()
  const orphans = records.histories.flatMap(({ newest, own }) =>
    newest && isPending(newest.record.status) && own.includes(newest.record.revision) ? newest : [],
  )
  if (orphans.length) {
    await keepVerdicts(run, orphans, true)
    records = await read()
  }
  const aftermath: Aftermath = {
    deploy,
    releases: state.releases,
    records,
    output: command.lastLines,
    settings,
    killed,
    unsafe,
  }
  log.seen = wasRunning
    ? explainStop(log.seen, state.whyStop !== undefined, aftermath)
    : explainFailure(log.seen, command.exit ?? '', aftermath)
  // A Helm may have completed its work in the moment before it was killed.
  const isUnfinished = ({ release }: UnsafeHelm) =>
    !records.histories.some((history) => sameRelease(history, release.id) && history.revisions[0].status === 'deployed')
  return {
    deploy,
    releases: trackAgain(state.releases, records),
    owed: new Map(unsafe.filter(isUnfinished).map(({ release, helm }) => [releaseKey(release.id), helm])),
  }
}

/** Killing a Helm is a promise to make its rollback, so it is killed only if that can be kept. */
async function helmsToKill(
  { settings, connection }: Run,
  { helms }: DeployState,
  releases: TrackedRelease[],
): Promise<UnsafeHelm[]> {
  const isCancelled = connection.options.cancelled.aborted
  const unsafe = unsafeToTerminate(helms, releases, isCancelled)
  if (!unsafe.length) return []
  return connection.within(LAST_LOOK, ({ read }) =>
    read((snapshot) => unsafe.filter((each) => canStandIn(snapshot, each, settings.driver, isCancelled))),
  )
}

/** `areOrphans` if helm-gate has killed their Helm. Those must not stay pending, even if the step is cancelled. */
async function keepVerdicts({ connection, log }: Run, releases: StoredRelease[], areOrphans: boolean): Promise<void> {
  if (!releases.length) return
  const failed = releases.map((release) => ({ release, cause: log.causeOf(release), isOrphan: areOrphans }))
  await connection.within(
    TIDY_UP,
    ({ decide }) => decide({ assess: (context) => recordVerdicts(context, failed) }),
    areOrphans ? connection.lastCall : undefined,
  )
}

async function cleanUpTests({ connection, log }: Run, { brokenTests }: RunState): Promise<void> {
  const { findings } = await connection.within(
    TIDY_UP,
    ({ decide }) => decide({ assess: (context) => assessStoppedTests(context, brokenTests) }),
    connection.options.forced,
  )
  const tested = brokenTests.map(({ release }) => release)
  log.seen = { ...log.seen, findings: dropLookAt(log.seen.findings, tested) }
  log.note(...findings)
}
