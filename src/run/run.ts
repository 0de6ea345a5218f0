// The state machine: from the inputs, through the stages, to the report.
import { worstOf } from '../decision/outcome.js'
import { finding } from '../findings/finding.js'
import type { Report } from '../findings/report.js'
import { THE_RUN } from '../findings/subject.js'
import type { ReleaseId } from '../helm/release.js'
import { withDefaults } from '../options/defaults.js'
import type { Options } from '../options/inputs.js'
import { readOptions, type InputSource } from '../options/read.js'
import { noRollback } from '../release/recovery/failed-releases.js'
import { UserError } from '../text/errors.js'
import { Connection } from './connection.js'
import { DeployCommand } from './deploy-command.js'
import { EvidenceFolder } from './evidence-folder.js'
import { HOLDERS_VARIABLE, holdersOf } from './holder.js'
import type { Host } from './host.js'
import { Locks } from './locks.js'
import { nextStage } from './next-stage.js'
import { renderUpgrade, UpgradeRefused } from './render-upgrade.js'
import { loadRules } from './rules.js'
import { RunLog } from './run-log.js'
import { settingsOf } from './settings.js'
import type { Run, Stage } from './stage.js'
import { check } from './stages/check.js'
import { confirm } from './stages/confirm.js'
import { finish } from './stages/finish.js'
import { lock } from './stages/lock.js'
import { monitor } from './stages/monitor.js'
import { prepare } from './stages/prepare.js'
import { rollBack } from './stages/rollback.js'
import { stop } from './stages/stop.js'
import { tearDown } from './stages/teardown.js'
import { wait } from './stages/wait.js'
import { initialState, type RunState, type StageName } from './state.js'
import { REAL_SYSTEM, type System } from './system.js'
import { teaching, teachInputs } from './teaching.js'
import { LAST_LOOK } from './time-limits.js'
import { UserCommand } from './user-command.js'

const STAGES: Record<Exclude<StageName, 'Finish'>, Stage> = {
  Lock: lock,
  Prepare: prepare,
  Wait: wait,
  Check: check,
  Monitor: monitor,
  Stop: stop,
  Rollback: rollBack,
  Confirm: confirm,
  Teardown: tearDown,
}

/**
 * Reads the inputs, runs the stages, and resolves with the report once the host has published it. An exception from the
 * inputs, the connection or a stage becomes a finding and the result `error`, so the host always gets a report.
 */
export async function runGate(inputs: InputSource, host: Host, system = REAL_SYSTEM): Promise<Report> {
  const { clock } = system
  const startedAt = clock.now()
  const log = new RunLog(host.display, () => clock.now() - startedAt)
  let options: Options | undefined
  let evidence: EvidenceFolder | undefined
  let run: Run | undefined
  let state: RunState
  try {
    options = readInputs(inputs, host, log)
    evidence = options.evidence === undefined ? undefined : new EvidenceFolder(options.evidence, log, host)
    run = { ...(await connect(options, host, system, log)), log, evidence }
    state = await runStages(run, initialState(startedAt + run.settings.timeout), host)
  } catch (error) {
    const isRefusal = error instanceof UpgradeRefused
    if (isRefusal) log.note(finding('upgrade-refused', THE_RUN, error.message))
    else log.noteError(error)
    state = { ...initialState(), outcome: isRefusal ? 'fail' : 'error' }
  }
  // The Leases are released first, so that a step which waits for them need not wait for this report too.
  const unlocked = run && unlock(run)
  return finish({ host, log, clock, startedAt, options, evidence, run }, state).finally(async () => {
    await unlocked
    await run?.connection.close()
  })
}

function readInputs(given: InputSource, host: Host, log: RunLog): Options {
  const defaults = withDefaults(given, host.env, host)
  if (defaults.taken.length) log.say(`Defaults from the environment: ${defaults.taken.join(', ')}`)
  const { options, warnings } = readOptions(defaults.source)
  log.note(...[...defaults.warnings, ...warnings].map((message) => finding('input-ignored', THE_RUN, message)))
  return options
}

const unlock = ({ connection, locks }: Run): Promise<unknown> =>
  new Promise((done) => {
    const cancel = connection.clock.after(LAST_LOOK, () => done(undefined))
    void locks.releaseAll().then(cancel).then(done)
  })

async function connect(
  options: Options,
  host: Host,
  system: System,
  log: RunLog,
): Promise<Omit<Run, 'log' | 'evidence'>> {
  const line = host.deployArguments ?? options.deploy
  if (options.rollback === 'all' && line === undefined) {
    throw new UserError('Input rollback: all needs deploy, since it takes back what that command has changed')
  }
  const target = host.findTarget(options)
  const rules = options.mode === 'delete-wait' ? undefined : await loadRules(options.rules)
  const { cancelled, forced, display, plannedUpgrade } = host
  const { redactor } = log
  const holders = holdersOf(host.env)
  const surroundings = {
    target,
    system,
    display,
    redactor,
    cwd: options.workingDirectory,
    env: { ...host.env, [HOLDERS_VARIABLE]: holders.join('\n') },
  }
  const given = settingsOf(options, target, host.env, rules, host)
  const settings = plannedUpgrade
    ? { ...given, nextManifest: await renderUpgrade(plannedUpgrade, given, surroundings, cancelled) }
    : given
  teachInputs(settings, redactor)
  const connected = system.connect(target, settings, host.env)
  const cluster = { ...connected, snapshot: teaching(connected.snapshot, redactor) }
  const locks = new Locks(cluster.leases, system.clock, {
    holders,
    now: () => cluster.now(),
    mayVanish: settings.mode === 'delete-wait',
    onLost(release, { message }) {
      log.say(`Warning: ${message}`)
      log.note(finding('lease-lost', { release }, message))
    },
  })
  const mayWrite = (release: ReleaseId) => locks.confirm(release)
  return {
    settings,
    locks,
    connection: new Connection(cluster, system.clock, log, { settings, cancelled, forced, mayWrite }),
    command: line === undefined ? undefined : new DeployCommand('deploy', line, surroundings),
    check: options.check === undefined ? undefined : new UserCommand('check', options.check, surroundings),
  }
}

async function runStages(run: Run, initial: RunState, host: Host): Promise<RunState> {
  const {
    log,
    connection: { clock },
  } = run
  let state = initial
  let crashed = false
  for (;;) {
    const { stage, reason } = nextStage(state, run.settings)
    log.debug(`${state.stage} → ${stage}, because ${reason}`)
    if (stage === 'Finish') {
      if (state.stage === 'Stop' && run.settings.rollback) log.note(noRollback(reason))
      return state
    }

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
