// What judging has to know about the command of the input `deploy`.
import type { History, Revision } from '../helm/history.js'
import type { ReleaseStatePolicy } from '../helm/release-state.js'
import { releaseKey } from '../helm/release.js'

export interface DeployState {
  state: 'running' | 'succeeded' | 'failed' | 'stopped'
  /** By release, the newest revision before the command began. */
  before: ReadonlyMap<string, Revision>
}

/** Records are compared by UID, because revision numbers start again after an uninstall. */
export const hasNewRevision = (history: History, { before }: DeployState): boolean =>
  before.get(releaseKey(history))?.stored.metadata.uid !== history.revisions[0].stored.metadata.uid

/** Until the command has ended well, a release that it has not changed says nothing about it. */
export const awaitsDeploy = (history: History | undefined, deploy: DeployState | undefined): boolean =>
  deploy !== undefined && deploy.state !== 'succeeded' && !(history && hasNewRevision(history, deploy))

/** How to read the newest record of a release, given who made it. */
export function statePolicyOf(
  history: History,
  policy: ReleaseStatePolicy,
  deploy: DeployState | undefined,
): ReleaseStatePolicy {
  if (!deploy || !hasNewRevision(history, deploy)) return policy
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
