// `install-wait` with the input `deploy`: note the revisions, run the command, watch beside it, and stop it if need be.
import { withWiring, type WiringPolicy } from '../checks/wiring.js'
import { CommandOutput } from '../deploy/output.js'
import { Subprocess } from '../subprocess/subprocess.js'
import { withCommandFailure, withCommandStopped, withUnchangedNoted, type Aftermath } from '../deploy/findings.js'
import { readRecords, type Records } from '../deploy/records.js'
import { helmsAmong } from '../subprocess/signals.js'
import { assessDeploy, shouldStopEarly } from '../deploy/watch.js'
import { runUntilDecided } from '../engine/loop.js'
import { releaseKey } from '../helm/release.js'
import { unique } from '../kube/collections.js'
import type { Readiness } from '../readiness/assess.js'
import type { DeployState } from '../readiness/deploy-state.js'
import type { ReadinessPolicy } from '../readiness/policy.js'
import { isAnyUndecided, type Circumstances } from '../recovery/rollback-choice.js'
import { MINUTE, SECOND } from '../text/duration.js'
import { codeOf, messageOf, UserError } from '../text/errors.js'
import { isGlob } from '../text/glob.js'
import type { SaveEvidence } from './evidence-folder.js'
import { saveInventories, withRemovedApiWarnings } from './readiness.js'
import { killLimit, type Session } from './session.js'

export type DeployPolicy = ReadinessPolicy & WiringPolicy & { rollback: boolean; timeout: number }

export interface Deployed extends Circumstances {
  readiness: Readiness
}

/** Helm's clean-up gets as long as the step's timeout, and at least this. */
const CLEAN_UP = MINUTE
/** For reading what a command that failed has left. */
const LAST_READ = 10 * SECOND

export async function deployAndWatch(
  session: Session,
  policy: DeployPolicy,
  line: string | string[],
  before: Records,
  saveEvidence: SaveEvidence,
): Promise<Deployed> {
  const { host, target } = session
  const namespace = namespaceFor(policy, target.defaultNamespace ?? target.namespace)
  const output = new CommandOutput([line].flat().join(' '), host.env)
  const command = await Subprocess.start(line, {
    target: { ...target, namespace },
    env: host.env,
    variables: { HELM_NAMESPACE: namespace },
    stdin: 'inherit',
    onOutput: (text, stream) => {
      output.add(text, stream)
      return host.relay(text, stream)
    },
  }).catch((error: unknown) => {
    const why =
      codeOf(error) === 'ENOENT' ? `${typeof line === 'string' ? 'bash' : line[0]} was not found` : messageOf(error)
    throw new UserError(`The deploy command could not be started: ${why}`)
  })
  const stop = () => command.stop(killLimit(host, Math.max(policy.timeout, CLEAN_UP)))
  try {
    return await watch(session, policy, { command, output, before, stop, saveEvidence })
  } catch (error) {
    if (command.exit === undefined) await stop()
    throw error
  }
}

/** The releases' own, if they share one. A wildcard is no place to install anything. */
function namespaceFor({ releases }: DeployPolicy, fallback: string): string {
  const [shared = fallback, ...others] = unique(releases.map(({ namespace }) => namespace))
  return others.length || isGlob(shared) ? fallback : shared
}

interface Running {
  command: Subprocess
  output: CommandOutput
  before: Records
  stop: () => ReturnType<Subprocess['stop']>
  saveEvidence: SaveEvidence
}

async function watch(
  session: Session,
  policy: DeployPolicy,
  { command, output, before, stop, saveEvidence }: Running,
): Promise<Deployed> {
  const revisions = new Map(before.histories.map((history) => [releaseKey(history), history.revisions[0]]))
  const running: DeployState = { state: 'running', before: revisions, hasJustRun: true }
  const meanwhile = await watchCommand(session, { ...policy, deploy: running }, command)
  const { exit } = command
  const deploy: DeployState = exit === undefined ? running : { ...running, state: exit === 0 ? 'succeeded' : 'failed' }
  const judged = exit === undefined ? meanwhile : await watchReleases(session, policy, deploy, meanwhile)
  saveInventories(session, judged)
  const readiness: Readiness = {
    ...judged,
    findings: [...judged.findings, ...before.findings],
    secrets: [...judged.secrets, ...before.secrets, ...output.secrets],
    publicNames: [...judged.publicNames, ...before.publicNames],
    waitEndedAt: Date.now(),
  }
  const circumstances = { deploy, cancelled: session.host.cancelled.aborted, stoppedDeploy: exit === undefined }
  if (exit === 0) return { ...circumstances, readiness: withUnchangedNoted(readiness, deploy) }

  const early = !session.expired.aborted
  if (exit === undefined) command.pause()
  // Helm's clean-up may replace the pods, but a step that is cancelled has no time to do one thing after the other.
  const saved = saveEvidence(readiness)
  if (!circumstances.cancelled) await saved
  const [killed] = await Promise.all([exit === undefined ? stop() : [], saved])
  const records = await session.afterwards(LAST_READ, (next) =>
    runUntilDecided(next, (context) => readRecords(context, policy)),
  )
  session.host.redactor.learn({ values: [...records.secrets, ...output.secrets], publicNames: [] })
  const aftermath: Aftermath = { deploy, records, output: output.lines, logLines: policy.logLines }
  return {
    ...circumstances,
    readiness:
      exit === undefined
        ? withCommandStopped(readiness, { early, killed }, aftermath)
        : withCommandFailure(readiness, exit, aftermath),
  }
}

/** Until the command has ended, or has to be stopped. */
function watchCommand(
  session: Session,
  policy: DeployPolicy & { deploy: DeployState },
  command: Subprocess,
): Promise<Readiness> {
  const ended = new AbortController()
  void command.ended.then(() => {
    ended.abort()
    session.snapshot.wake()
  })
  const engine = { ...session, expired: AbortSignal.any([session.expired, ended.signal]) }
  return runUntilDecided<Readiness>(engine, (context, previous) => {
    const readiness = assessDeploy(context, policy, previous)
    const mayStop = readiness.outcome === 'fail' && !readiness.keepWaiting
    const stops = mayStop && shouldStopEarly(readiness, helmsAmong(command.processes()).length, context.now, policy)
    // If the command is stopped, this is the last look at the releases that it has finished.
    const isLast = context.confirming && command.exit === undefined
    return { ...(isLast ? withWiring(readiness, context, policy) : readiness), keepWaiting: !stops }
  })
}

/** After the command has ended. */
async function watchReleases(
  session: Session,
  policy: DeployPolicy,
  deploy: DeployState,
  meanwhile: Readiness,
): Promise<Readiness> {
  // A list from before the command's end would pass its revision off as not made, and have the old one judged.
  await session.snapshot.refresh()
  return runUntilDecided<Readiness>(session, (context, previous) => {
    const now = { ...policy, deploy: { ...deploy, hasJustRun: !previous } }
    const wired = withWiring(assessDeploy(context, now, previous ?? meanwhile), context, policy)
    return { ...withRemovedApiWarnings(wired, context.snapshot), keepWaiting: policy.rollback && isAnyUndecided(wired) }
  })
}
