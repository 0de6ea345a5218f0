import type { DeployState } from '../../decision/deploy-state.js'
import { isPending, sameRelease, type ReleaseId } from '../../helm/release.js'
import { canStandIn, unsafeToTerminate, type UnsafeHelm } from '../../release/deploy/atomic.js'
import { readRecords, trackAgain } from '../../release/deploy/records.js'
import type { ReleaseRun } from '../../release/release-run.js'
import type { DeployCommand } from '../deploy-command.js'
import type { Run } from '../stage.js'
import type { RunState } from '../state.js'
import { LAST_LOOK, TIDY_UP, timeToStop } from '../time-limits.js'
import { recordFailures } from './record-failures.js'

/**
 * Stops a deploy command that is still running, and reads what its Helms have left, also if it has failed by itself. A
 * revision that one of them has left pending is marked as failed. It does nothing if the command has succeeded.
 */
export async function endCommand(run: Run, state: RunState): Promise<Partial<RunState>> {
  const { settings, connection, command } = run
  if (!command || !state.deploy || !(command.isRunning || command.observe(state.deploy).state === 'failed')) return {}
  const { exit } = command
  const { unsafe = [], killed = [] } = command.isRunning ? await stopCommand(run, command, state, state.deploy) : {}

  const deploy = command.observe(state.deploy)
  const read = () => connection.decide(TIDY_UP, { facts: { deploy }, assess: readRecords })
  const left = await read()
  const orphans = left.histories.flatMap(({ newest, own }) =>
    newest && isPending(newest.record.status) && own.includes(newest.record.revision) ? newest : [],
  )
  await recordFailures(run, state, orphans, true)
  const records = orphans.length ? await read() : left

  // A Helm may have completed its work in the moment before it was killed.
  const isComplete = (id: ReleaseId) =>
    records.histories.some((history) => sameRelease(history, id) && history.revisions[0].status === 'deployed')
  const killedHelmOf = (id: ReleaseId) =>
    unsafe.find(({ release }) => sameRelease(release.id, id) && !isComplete(id))?.helm
  const isEarly = state.whyStop !== undefined
  return {
    deploy,
    releases: trackAgain(state.releases, records).map((release) => ({
      ...release,
      killedHelm: killedHelmOf(release.id),
    })),
    commandEnd: {
      deploy,
      releases: state.releases,
      records,
      output: command.lastLines,
      settings,
      exit,
      isEarly,
      killed,
      unsafe,
    },
  }
}

async function stopCommand(run: Run, command: DeployCommand, { whyStop, releases }: RunState, before: DeployState) {
  const { settings, connection, log, evidence } = run
  log.debug(`Stopping the deploy command, because ${whyStop ?? 'the step has to end'}`)
  // Helm's clean-up may replace the pods, so the evidence comes first. Meanwhile the script must go no further.
  command.pause()
  const unsafe = await helmsToKill(run, command.observe(before), releases)
  command.kill(unsafe.map(({ helm }) => helm))
  await evidence?.secure(connection, settings)
  return { unsafe, killed: await connection.allow(timeToStop(settings.timeout), (limit) => command.stop(limit)) }
}

/**
 * Chooses the Helm processes that get SIGKILL, because SIGTERM is not safe for them. helm-gate then owes their
 * rollback, so a Helm is chosen only if helm-gate can make that rollback in its place.
 */
async function helmsToKill(
  { settings, connection }: Run,
  { helms }: DeployState,
  releases: ReleaseRun[],
): Promise<UnsafeHelm[]> {
  const isCancelled = connection.options.cancelled.aborted
  const unsafe = unsafeToTerminate(helms, releases, isCancelled)
  if (!unsafe.length) return []
  return connection.read(LAST_LOOK, (snapshot) =>
    unsafe.filter((each) => canStandIn(snapshot, each, settings.driver, isCancelled)),
  )
}
