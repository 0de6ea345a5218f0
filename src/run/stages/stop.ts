import { explainFailure, explainStop, type Aftermath } from '../../deploy/findings.js'
import { readRecords } from '../../deploy/records.js'
import type { DeployState } from '../../readiness/deploy-state.js'
import { dropLookAt } from '../../report/draft.js'
import type { Process } from '../../subprocess/signals.js'
import { assessStoppedTests } from '../../teardown/stopped-test.js'
import { quoted } from '../../text/printable.js'
import { joinMessage } from '../../text/words.js'
import type { DeployCommand } from '../deploy-command.js'
import type { Run, Stage } from '../stage.js'
import type { RunState } from '../state.js'
import { TIDY_UP, timeToStop } from '../time-limits.js'

/**
 * Collects the evidence, then ends the deploy command and cleans up after a test. It ends when no process of the command
 * is left, and what Helm has left behind has been read.
 */
export const stop: Stage = async (run, state) => {
  const { policy, connection, log, command, evidence } = run
  const process = command?.process?.exit === undefined ? command?.process : undefined
  if (process) log.debug(`Stopping the deploy command, because ${state.whyStop ?? 'the step has to end'}`)
  // Helm's clean-up may replace the pods, so the evidence comes first. Meanwhile the script must go no further.
  process?.pause()
  await evidence?.secure(connection, policy)
  const killed = process && (await connection.allow(timeToStop(policy.timeout), (limit) => process.stop(limit)))

  const deploy = killed && state.deploy ? { ...state.deploy, state: 'stopped' as const } : state.deploy
  if (command && deploy && (killed || deploy.state === 'failed')) {
    await explainCommand(run, state, command, deploy, killed)
  }
  if (state.brokenTests.length) await cleanUpTests(run, state)
  // The cause is in the log even if the job does not live to write the report.
  if (state.asked.rollback) log.say(joinMessage('The step has failed', quoted(log.headline)))
  // A step that is cancelled between two stages has failed nothing, and must not pass either.
  return { outcome: 'wait', deploy }
}

async function explainCommand(
  { policy, connection, log }: Run,
  { whyStop, releases }: RunState,
  command: DeployCommand,
  deploy: DeployState,
  killed: Process[] | undefined,
): Promise<void> {
  const records = await connection.within(TIDY_UP, ({ decide }) =>
    decide({ assess: (context) => readRecords(context, policy) }),
  )
  command.teach(log.redactor)
  const aftermath: Aftermath = { deploy, releases, records, output: command.lastLines, logLines: policy.logLines }
  log.seen = killed
    ? explainStop(log.seen, { early: whyStop !== undefined, killed }, aftermath)
    : explainFailure(log.seen, command.process?.exit ?? '', aftermath)
}

async function cleanUpTests({ policy, connection, log }: Run, { brokenTests }: RunState): Promise<void> {
  const { findings } = await connection.within(
    TIDY_UP,
    ({ decide }) => decide({ assess: (context) => assessStoppedTests(context, brokenTests, policy.ignore) }),
    connection.settings.forced,
  )
  const tested = brokenTests.map(({ release }) => release)
  log.seen = { ...log.seen, findings: dropLookAt(log.seen.findings, tested) }
  log.note(...findings)
}
