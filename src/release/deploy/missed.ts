// A command that ends well may still not have deployed. The old revision must not then answer for the new one.
import { hasNewRevision, type DeployState } from '../../decision/deploy-state.js'
import { part, type Part } from '../../decision/part.js'
import { finding, type Finding } from '../../findings/finding.js'
import { THE_RUN } from '../../findings/subject.js'
import { isHelmError } from '../../helm/errors.js'
import { readNewest } from '../../helm/history.js'
import { deployedBy } from '../../helm/invocation.js'
import { releaseKey } from '../../helm/release.js'
import type { HelmRun } from '../../helm/runs.js'
import { unique } from '../../kube/collections.js'
import { readAll } from '../../kube/result.js'
import type { Snapshot } from '../../kube/snapshot.js'
import { errorsOf } from '../../readiness/authorship.js'
import type { AssessedRelease } from '../../readiness/readiness.js'
import { quoted } from '../../text/printable.js'
import { joinMessage, listUpTo } from '../../text/words.js'
import { errorAt, templateIn } from './output.js'

/**
 * Fails the releases that a deploy command with exit code 0 did not deploy, because a script swallowed Helm's error or
 * Helm deployed elsewhere. Returns nothing until the command has succeeded and no release's state is unknown. Throws if
 * a new revision's record cannot be read.
 */
export function missedDeploy(judged: AssessedRelease[], deploy: DeployState, snapshot: Snapshot): Part[] {
  if (deploy.state !== 'succeeded' || judged.some(({ verdict }) => verdict.state === 'unknown')) return []
  const unchanged = judged.filter(({ history }) => !history || !hasNewRevision(history, deploy))
  const failing = (finding: Finding, releases: AssessedRelease[]): Part[] => [
    part({ findings: [finding] }),
    ...releases.filter((each) => unchanged.includes(each)).map(({ id }) => part({ release: id, outcome: 'fail' })),
  ]
  const times = readAll(judged, (release) => storedAt(release, deploy, snapshot))
  const wasStoredSince = (time: number) => (release: AssessedRelease) => (times[judged.indexOf(release)] ?? -1) >= time

  const fruitless = deploy.helms.flatMap((helm) => {
    const meant = judged.filter((release) => isMeant(release, helm))
    const isFruitless = meant.length > 0 && !meant.some(wasStoredSince(helm.startedAfter))
    return isFruitless ? { meant, error: errorsOf(helm, deploy).at(-1) } : []
  })
  const failed = fruitless.findLast(({ error }) => error)
  if (failed?.error) return failing(swallowed(failed.error, deploy), failed.meant)

  // A Helm that fails at once may have been too quick to be seen.
  const seenErrors = deploy.helms.flatMap((helm) => errorsOf(helm, deploy))
  const unseen = deploy.messages.findLast(
    (said) => said.type === 'error' && isHelmError(said.text, 'deploy-failed') && !seenErrors.includes(said.text),
  )
  if (unseen?.type === 'error' && unchanged.length && !judged.some(wasStoredSince(unseen.at))) {
    return failing(swallowed(unseen.text, deploy), unchanged)
  }

  const hasNone = (release: AssessedRelease) => !wasStoredSince(0)(release)
  const missed = judged.every(hasNone)
    ? judged
    : unique(fruitless.flatMap(({ meant }) => (meant.every(hasNone) ? meant : [])))
  const others = deployedElsewhere(
    deploy,
    judged.filter((release) => !missed.includes(release)),
  )
  return missed.length && others.length ? failing(elsewhere(others, missed), missed) : []
}

function isMeant({ id }: AssessedRelease, helm: HelmRun): boolean {
  const target = deployedBy(helm)
  return target?.name === id.name && (target.namespace ?? id.namespace) === id.namespace
}

/** When the release's newest revision was made, on this machine's clock, or -1 if that was before the command. */
function storedAt(judged: AssessedRelease, deploy: DeployState, snapshot: Snapshot): number {
  const { history, release } = judged
  // With a manifest there is no record to tell, so a Helm that has printed no error is believed.
  if (release && !release.record) {
    const last = deploy.helms.findLast((helm) => isMeant(judged, helm) && !errorsOf(helm, deploy).length)
    return last?.startedAfter ?? 0
  }
  return history && hasNewRevision(history, deploy) ? readNewest(snapshot, history).record.deployedAt : -1
}

function deployedElsewhere({ helms, messages }: DeployState, deployed: AssessedRelease[]): string[] {
  const stored = messages.flatMap((said) => (said.type === 'stored' ? said : []))
  const seen = helms
    .flatMap((helm) => deployedBy(helm) ?? [])
    .filter(({ name }) => !stored.some((said) => said.name === name))
  const others = [...stored, ...seen].filter(
    ({ name, namespace }) =>
      !deployed.some(({ id }) => id.name === name && (namespace ?? id.namespace) === id.namespace),
  )
  return unique(others.map(({ namespace, name }) => (namespace ? `${namespace}/${name}` : name)))
}

function swallowed(start: string, { output }: DeployState): Finding {
  // Only the command's last lines are fit to be quoted.
  const line = output.findLastIndex((each) => each.includes(start.slice(0, 80).trim()))
  const error = line < 0 ? undefined : errorAt(output, line).error
  const template = templateIn(error ?? '')
  const message = joinMessage(
    'The deploy command exited with code 0, but its Helm failed',
    quoted(error) ?? 'its error is in the log',
  )
  return finding('helm-error-swallowed', THE_RUN, message, { source: template && { ...template, anchors: [] } })
}

function elsewhere(others: string[], judged: AssessedRelease[]): Finding {
  const ours = listUpTo(judged.map(({ id }) => releaseKey(id)))
  const message = `The deploy command ran Helm for ${quoted(listUpTo(others))}, and made no revision of ${ours} in the step's cluster`
  return finding('deployed-elsewhere', THE_RUN, message)
}
