// What judging has to know about the command of the input `deploy`.
import { isPattern, type History, type Revision } from '../helm/history.js'
import type { HelmMessage } from '../helm/messages.js'
import type { ReleaseStatePolicy } from '../helm/release-state.js'
import { releaseKey, type ReleaseId } from '../helm/release.js'
import type { HelmRun } from '../helm/runs.js'

export interface DeployState {
  state: 'running' | 'succeeded' | 'failed' | 'stopped'
  /** By release, the newest revision before the command began. */
  before: ReadonlyMap<string, Revision>
  helms: readonly HelmRun[]
  messages: readonly HelmMessage[]
  /** Its last lines, once it has succeeded. */
  output: string[]
}

/** The newest first. Records are compared by UID, because revision numbers start again after an uninstall. */
export function revisionsSince(history: History, { before }: DeployState): Revision[] {
  const { uid } = before.get(releaseKey(history))?.stored.metadata ?? {}
  const position = history.revisions.findIndex(({ stored }) => stored.metadata.uid === uid)
  return history.revisions.slice(0, position < 0 ? undefined : position)
}

export const hasNewRevision = (history: History, deploy: DeployState): boolean =>
  revisionsSince(history, deploy).length > 0

/** Until the command has ended well, a release that it has not changed says nothing about it. */
export const awaitsDeploy = (history: History | undefined, deploy: DeployState | undefined): boolean =>
  deploy !== undefined && deploy.state !== 'succeeded' && !(history && hasNewRevision(history, deploy))

/** How to read the newest record of a release, given who made it. */
export function statePolicyOf(
  history: History,
  policy: ReleaseStatePolicy & { releases: ReleaseId[] },
  deploy: DeployState | undefined,
): ReleaseStatePolicy {
  if (!deploy) return policy
  if (!hasNewRevision(history, deploy)) {
    // One of several that the command has left alone is judged on its health, whatever once happened to it.
    const isOneOfSeveral = policy.releases.length > 1 || policy.releases.some(isPattern)
    return { ...policy, allowRollback: policy.allowRollback || isOneOfSeveral }
  }
  const isFirst = history.revisions[0].number - 1 === deploy.before.get(releaseKey(history))?.number
  const succeeded = deploy.state === 'succeeded'
  return {
    expect: policy.expect,
    // A command that is itself `helm rollback` means it. One that undoes its own upgrade has not deployed.
    allowRollback: isFirst || (succeeded && policy.allowRollback),
    anyRollbackIsFailure: true,
    staleAfter: succeeded ? policy.staleAfter : Infinity,
  }
}
