import { assessChecks, type Checked } from '../../checks/checks.js'
import type { CheckState } from '../../checks/command.js'
import { finding } from '../../findings/finding.js'
import { THE_RUN } from '../../findings/subject.js'
import { trackReleases } from '../../release/release-run.js'
import { mayEndWait } from '../decisions.js'
import type { Observed } from '../loop.js'
import type { Run, Stage } from '../stage.js'
import { TIDY_UP } from '../time-limits.js'
import type { UserCommand } from '../user-command.js'

/** Decides the checks. `observe` gives what the command of `check` has done, once it has been started. */
type Decide = (
  first?: Observed<Checked>,
  observe?: () => CheckState,
  onEach?: (checked: Checked) => void,
) => Promise<Observed<Checked>>

/**
 * Runs `helm test`, sends the requests of `smoke` and runs the command of `check`, in that order, while the releases
 * must stay ready. It ends when all have passed, one has failed, or the time is up. What is still running then is
 * stopped.
 */
export const check: Stage = async (run, state) => {
  const { connection, log, settings } = run
  const { deadline, releases, judgement: ready } = state

  // The plan of a first install passes without a release.
  if (releases.some(({ state }) => state !== 'deployed')) return {}

  const isAnswered = (checked: Checked) =>
    mayEndWait(checked, settings) && !checked.tests.some(({ helmIsCleaningUp }) => helmIsCleaningUp)

  const checked = await connection.until(deadline, async (scope) => {
    const decide: Decide = (first, observe, onEach) => {
      let command: CheckState | undefined
      return scope.decide<Checked>({
        facts: { ...state, observations: (first ?? state).observations },
        beforeReading: () => (command = observe?.()),
        assess(context, previous = first) {
          const assessed = assessChecks(context, ready, previous, command)
          // The loop goes on for as long as an action is wanted.
          return isAnswered(assessed) ? { ...assessed, actions: [] } : assessed
        },
        isAnswered(assessed) {
          onEach?.(assessed)
          return isAnswered(assessed)
        },
      })
    }
    const before = await decide()
    if (!run.check || before.outcome !== 'pass') return before
    if (settings.dryRun) log.note(finding('dry-run', THE_RUN, 'The check command was not run (dry run)'))
    return settings.dryRun ? before : runCommand(run, run.check, before, decide, scope.expired)
  })
  return {
    judgement: checked,
    outcome: checked.outcome,
    observations: checked.observations,
    releases: trackReleases(checked, state, connection.clock.now() >= deadline),
    brokenTests: checked.tests.flatMap(({ run, helmIsRunning, outcome }) =>
      // A Helm that has lost its connection cannot put the skipped tests back either.
      run && (helmIsRunning || (outcome !== 'pass' && run.action.skipped.length)) ? run : [],
    ),
  }
}

async function runCommand(
  { connection, settings }: Run,
  command: UserCommand,
  before: Observed<Checked>,
  decide: Decide,
  expired: AbortSignal,
): Promise<Observed<Checked>> {
  const { cluster } = connection
  let { destination } = before
  const listener = settings.checkUrl && (await cluster.listen(() => destination))
  const HELM_GATE_URL = listener
    ? `${settings.checkUrl?.secure ? 'https' : 'http'}://127.0.0.1:${listener.port}`
    : before.releases.find(({ url }) => url)?.url
  function observe(): CheckState {
    const { exit } = command
    const isOver = exit !== undefined || expired.aborted
    return { exit, output: isOver ? command.lastLines : [], problem: listener?.problem, refusedBy: listener?.refusedBy }
  }
  try {
    await command.start(settings, { HELM_GATE_URL })
    void command.ended.then(() => cluster.snapshot.wake())
    return await decide(before, observe, (checked) => (destination = checked.destination))
  } finally {
    if (command.isRunning) await connection.allow(TIDY_UP, (limit) => command.stop(limit))
    listener?.close()
  }
}
