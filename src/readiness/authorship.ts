// Which revisions the deploy command has made. A record does not name its author, but it has the moment at which Helm
// made it, on the clock of that Helm's machine.
import { revisionsSince, type DeployState } from '../decision/deploy-state.js'
import { isHelmError } from '../helm/errors.js'
import { readRevision, type History } from '../helm/history.js'
import { mayWorkOn } from '../helm/invocation.js'
import { isPending, sameRelease, type StoredRelease } from '../helm/release.js'
import { isAlive, type HelmRun } from '../helm/runs.js'
import { readAll } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'

/** An error is read from the pipe a moment after its Helm has gone. */
const PIPE_DELAY = 50

/**
 * Returns the revisions that a Helm of the deploy command has reported or was seen to be making, newest first. The list
 * is empty without a deploy command. Throws if a new revision's record cannot be read.
 */
export function ownRevisions(snapshot: Snapshot, history: History, deploy: DeployState | undefined): StoredRelease[] {
  if (!deploy) return []
  const made = readAll(revisionsSince(history, deploy), (revision) => readRevision(snapshot, revision))
  const seen = deploy.helms.filter((helm) => mayWorkOn(helm, history)).flatMap((helm) => workOf(helm, made, deploy))
  const isReported = ({ record }: StoredRelease) =>
    deploy.messages.some(
      (said) => said.type === 'stored' && sameRelease(said, history) && said.revision === record.revision,
    )
  return made.filter((release) => seen.includes(release) || isReported(release))
}

/**
 * Returns the revisions that one Helm process has made: one, and a second if it rolled that back. `made` is sorted
 * newest first.
 */
function workOf(helm: HelmRun, made: StoredRelease[], deploy: DeployState): StoredRelease[] {
  const { startedAfter, endedBefore = Infinity, endedBy } = helm
  const [last, before] = made.filter(
    ({ record }) => record.deployedAt >= startedAfter && record.deployedAt <= endedBefore,
  )
  const errors = errorsOf(helm, deploy)
  if (!last || errors.some((error) => isHelmError(error, 'lost-race'))) return []
  if (last.record.isRollback) return before && helm.command !== 'rollback' ? [last, before] : [last]
  // Somebody else may have deployed while this Helm was still fetching its chart. Their revision does not end with it.
  const { status } = last.record
  const fits = isPending(status)
    ? isAlive(helm) || endedBy === 'kill'
    : status === 'failed' || (!isAlive(helm) && !endedBy && !errors.length)
  return fits ? [last] : []
}

/** The errors that were printed while this Helm ran. */
export const errorsOf = ({ seenAt, endedBefore = Infinity }: HelmRun, { messages }: DeployState): string[] =>
  messages.flatMap((said) =>
    said.type === 'error' && said.at >= seenAt && said.at <= endedBefore + PIPE_DELAY ? said.text : [],
  )

export const hasLostRace = ({ messages }: DeployState): boolean =>
  messages.some((said) => said.type === 'error' && isHelmError(said.text, 'lost-race'))
