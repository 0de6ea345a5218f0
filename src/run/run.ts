// The state machine: from the inputs, through the stages, to the report.
import { worstOf } from '../engine/outcome.js'
import type { Options } from '../options/inputs.js'
import { readOptions, type InputSource } from '../options/read.js'
import { runFinding } from '../report/draft.js'
import type { Report } from '../report/report.js'
import { Connection } from './connection.js'
import { DeployCommand } from './deploy-command.js'
import { EvidenceFolder } from './evidence-folder.js'
import type { Host } from './host.js'
import { nextStage } from './next-stage.js'
import { policyOf } from './policy.js'
import { loadRules } from './rules.js'
import { RunLog } from './run-log.js'
import type { Run, Stage } from './stage.js'
import { check } from './stages/check.js'
import { finish } from './stages/finish.js'
import { prepare } from './stages/prepare.js'
import { rollBack } from './stages/rollback.js'
import { stop } from './stages/stop.js'
import { tearDown } from './stages/teardown.js'
import { wait } from './stages/wait.js'
import { initialState, type Asked, type RunState, type StageName } from './state.js'
import { REAL_SYSTEM, type Clock, type System } from './system.js'

const STAGES: Record<Exclude<StageName, 'Finish'>, Stage> = {
  Prepare: prepare,
  Wait: wait,
  Check: check,
  Stop: stop,
  Rollback: rollBack,
  Teardown: tearDown,
}

/** Whatever happens, the host is given a report to publish. */
export async function runGate(inputs: InputSource, host: Host, system = REAL_SYSTEM): Promise<Report> {
  const { clock } = system
  const startedAt = clock.now()
  const log = new RunLog(host.display, () => clock.now() - startedAt)
  let options: Options | undefined
  let evidence: EvidenceFolder | undefined
  let run: Run | undefined
  let state: RunState
  try {
    const read = readOptions(inputs)
    options = read.options
    log.note(...read.warnings.map((message) => runFinding('warning', 'input-ignored', message)))
    evidence = options.evidence === undefined ? undefined : new EvidenceFolder(options.evidence, log, host)
    run = { ...(await connect(options, host, system, log)), log, evidence, deadline: startedAt + options.timeout }
    state = await runStages(run, host, clock)
  } catch (error) {
    log.noteError(error)
    state = { ...initialState({}), outcome: 'error' }
  }
  return finish({ host, log, clock, startedAt, options, evidence, run }, state).finally(() => run?.connection.close())
}

async function connect(options: Options, host: Host, system: System, log: RunLog) {
  const target = host.findTarget(options)
  const rules = options.mode === 'delete-wait' ? undefined : await loadRules(options.rules)
  const policy = policyOf(options, target, host.env, rules)
  const line = host.deployArguments ?? options.deploy
  const cluster = system.connect(target, policy, host.env)
  return {
    policy,
    connection: new Connection(cluster, system.clock, log, { ...host, dryRun: policy.dryRun }),
    command: line === undefined ? undefined : new DeployCommand(line, target, host, system),
  }
}

async function runStages(run: Run, host: Host, clock: Clock): Promise<RunState> {
  const { log } = run
  let state = { ...initialState(askedOf(run)), cancelled: host.cancelled.aborted }
  let crashed = false
  for (;;) {
    const { stage, reason } = nextStage(state)
    log.debug(`${state.stage} → ${stage}, because ${reason}`)
    if (stage === 'Finish') return state

    const changes = await host.display
      .group(stage, () => STAGES[stage](run, state))
      .catch((error: unknown): Partial<RunState> => {
        log.noteError(error)
        return { outcome: 'error' }
      })
    if (host.crashed.aborted && !crashed) log.noteError(host.crashed.reason)
    crashed = host.crashed.aborted
    const outcome = worstOf([state.outcome, changes.outcome ?? 'pass', crashed ? 'error' : 'pass'])
    const failedAt = state.failedAt ?? (outcome === 'pass' ? undefined : clock.now())
    state = { ...state, ...changes, stage, outcome, failedAt, cancelled: host.cancelled.aborted }
  }
}

const askedOf = ({ policy, command }: Run): Asked => ({
  teardown: policy.mode === 'delete-wait',
  laterTeardown: policy.teardown,
  deploy: command !== undefined,
  checks: policy.test || policy.smoke.length > 0,
  rollback: policy.rollback,
  dryRun: policy.dryRun,
})
