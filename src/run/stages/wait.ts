import { noteUnchanged } from '../../deploy/findings.js'
import { inventoryOf } from '../../helm/inventory.js'
import { kindOf } from '../../kube/object.js'
import type { Readiness } from '../../readiness/assess.js'
import type { DeployState } from '../../readiness/deploy-state.js'
import { trackReleases } from '../../readiness/tracked.js'
import { helmsAmong, type Exit, type Process } from '../../subprocess/signals.js'
import type { Scope } from '../connection.js'
import { assessBesideCommand, assessReleases, isSettled, type BesideCommand } from '../decisions.js'
import type { DeployCommand } from '../deploy-command.js'
import type { Run, Stage } from '../stage.js'

/**
 * Runs the deploy command, if there is one, and judges the releases beside it and after it. It ends when all have
 * passed, one has failed, or the time is up. A command that is still running then is left to Stop.
 */
export const wait: Stage = (run, state) =>
  run.connection.until(run.deadline, async (scope) => {
    const { policy, command, log } = run
    const meanwhile = command && state.deploy && (await watchCommand(run, scope, command, state.deploy))
    const exit = command?.process?.exit
    const deploy = state.deploy && { ...state.deploy, state: commandStateOf(exit) }
    const readiness =
      meanwhile && exit === undefined
        ? meanwhile
        : await scope.decide<Readiness>({
            assess: (context, previous = meanwhile) => assessReleases(context, { ...policy, deploy }, previous),
            isAnswered: (assessed) => isSettled(assessed, policy),
          })
    saveInventories(run, readiness)
    log.seen = deploy?.state === 'succeeded' ? noteUnchanged(readiness, deploy) : readiness
    const { outcome, observations } = readiness
    return { outcome, observations, deploy, whyStop: meanwhile?.whyStop, releases: trackReleases(readiness, deploy) }
  })

const commandStateOf = (exit: Exit | undefined): DeployState['state'] =>
  exit === undefined ? 'running' : exit === 0 ? 'succeeded' : 'failed'

/** Until the command has ended, or has to be stopped. */
async function watchCommand(run: Run, { decide }: Scope, command: DeployCommand, deploy: DeployState) {
  const { policy, connection, log } = run
  command.teach(log.redactor)
  const process = await command.start(policy)
  const ended = new AbortController()
  void process.ended.then(() => {
    command.teach(log.redactor)
    ended.abort()
    connection.cluster.snapshot.wake()
  })
  let helms: Process[] = []
  return decide<BesideCommand>({
    beforeReading: () => (helms = helmsAmong(process.processes())),
    assess: (context, previous) => assessBesideCommand(context, { ...policy, deploy }, helms, previous),
    isAnswered: ({ whyStop }) => whyStop !== undefined,
    until: ended.signal,
  })
}

/** For a teardown later in the job. */
function saveInventories({ connection: { cluster } }: Run, { judged }: Readiness): void {
  const { snapshot, inventories } = cluster
  // An inventory that was taken without discovery would file cluster-scoped objects under a namespace.
  for (const { release } of judged) {
    if (release?.objects.every(({ object }) => snapshot.resource(kindOf(object)).ok)) {
      inventories.save(inventoryOf(snapshot, release))
    }
  }
}
