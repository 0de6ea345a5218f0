import type { Facts } from '../../decision/context.js'
import type { DeployState } from '../../decision/deploy-state.js'
import { sourceIdOf } from '../../gitops/source.js'
import { inventoryOf } from '../../helm/inventory.js'
import { isAlive } from '../../helm/runs.js'
import { kindOf } from '../../kube/object.js'
import { problemOf } from '../../kube/result.js'
import type { Readiness } from '../../readiness/readiness.js'
import { describeShorterTimeout } from '../../release/deploy/watch.js'
import { trackReleases } from '../../release/release-run.js'
import type { Scope } from '../connection.js'
import { assessBesideCommand, assessReleases, mayEndWait, type BesideCommand } from '../decisions.js'
import type { DeployCommand } from '../deploy-command.js'
import type { Observed } from '../loop.js'
import type { Run, Stage } from '../stage.js'

/**
 * Runs the deploy command, if there is one, and judges the releases beside it and after it. It ends when all have
 * passed, one has failed, or the time is up. A command that is still running then is left to Stop.
 */
export const wait: Stage = (run, state) =>
  run.connection.until(state.deadline, async (scope) => {
    const { command, settings } = run
    const meanwhile = command && state.deploy && (await watchCommand(run, scope, command, state, state.deploy))
    const deploy = command?.isRunning ? meanwhile?.deploy : state.deploy && command?.observe(state.deploy)
    const judgement =
      meanwhile && deploy?.state === 'running'
        ? meanwhile
        : await scope.decide<Readiness>({
            facts: { ...state, deploy, observations: meanwhile?.observations },
            assess: assessReleases,
            looksOnce: !settings.waits,
            isAnswered: (assessed) => mayEndWait(assessed, settings),
          })
    saveInventories(run, judgement)
    const { outcome, observations, changes } = judgement
    const releases = trackReleases(judgement, { ...state, deploy }, scope.expired.aborted)
    return {
      outcome,
      judgement,
      changes,
      releases,
      observations,
      deploy,
      deadline: scope.deadline(),
      whyStop: meanwhile?.whyStop,
    }
  })

/** Starts the deploy command, and judges the releases until it has ended, has to be stopped, or the time is up. */
async function watchCommand(
  { settings, connection, log }: Run,
  { decide, helmAtWork }: Scope,
  command: DeployCommand,
  facts: Facts,
  before: DeployState,
): Promise<Observed<BesideCommand>> {
  const ended = new AbortController()
  await command.start(settings)
  void command.ended.then(() => {
    ended.abort()
    connection.cluster.snapshot.wake()
  })
  let deploy = before
  let helmEnded: (() => void) | undefined
  let hasWarned = settings.helmKeepsTime
  function observe() {
    // The command counts as running here. Its end is judged by the next loop, on lists that are fetched after it.
    deploy = { ...command.observe(before), state: 'running' }
    const isAtWork = deploy.helms.some(isAlive)
    if (isAtWork && !helmEnded) void helmAtWork(new Promise<void>((done) => (helmEnded = done)))
    if (!isAtWork) resume()
    const warning = hasWarned
      ? undefined
      : describeShorterTimeout(settings.timeout, [...command.helms, ...deploy.helms])
    if (warning) log.say(warning)
    hasWarned ||= warning !== undefined
  }
  function resume() {
    helmEnded?.()
    helmEnded = undefined
  }
  return decide<BesideCommand>({
    beforeReading: observe,
    facts,
    assess: (context) => assessBesideCommand(context, deploy),
    isAnswered: ({ whyStop }) => whyStop !== undefined,
    until: ended.signal,
  }).finally(resume)
}

/** Saves the list of each release's objects, for a teardown later in the job. */
function saveInventories({ connection: { cluster } }: Run, { judged }: Readiness): void {
  const { snapshot, inventories } = cluster
  // An inventory that was taken without discovery would file cluster-scoped objects under a namespace.
  for (const { release, sync } of judged) {
    if (release && !release.objects.some(({ object }) => problemOf(snapshot.resource(kindOf(object))))) {
      inventories.save({ ...inventoryOf(snapshot, release), ...(sync && sourceIdOf(sync.source)) })
    }
  }
}
