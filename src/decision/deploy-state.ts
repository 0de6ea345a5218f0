// What judging has to know about the command of the input `deploy`.
import type { History, Revision } from '../helm/history.js'
import type { HelmMessage } from '../helm/messages.js'
import { releaseKey } from '../helm/release.js'
import type { HelmRun } from '../helm/runs.js'

export interface DeployState {
  state: 'running' | 'succeeded' | 'failed' | 'stopped'
  /** By release, the newest revision before the command began. */
  before: ReadonlyMap<string, Revision>
  helms: readonly HelmRun[]
  messages: readonly HelmMessage[]
  /** The last lines of the command's output, once it has succeeded. */
  output: string[]
}

/**
 * Returns the revisions made since the deploy command began, newest first. Records are compared by UID, because
 * revision numbers start again after an uninstall.
 */
export function revisionsSince(history: History, { before }: DeployState): Revision[] {
  const { uid } = before.get(releaseKey(history))?.stored.metadata ?? {}
  const position = history.revisions.findIndex(({ stored }) => stored.metadata.uid === uid)
  return history.revisions.slice(0, position < 0 ? undefined : position)
}

export const hasNewRevision = (history: History, deploy: DeployState): boolean =>
  revisionsSince(history, deploy).length > 0

/** Whether the release still awaits the deploy command, which has neither succeeded nor made a revision of it. */
export const awaitsDeploy = (history: History | undefined, deploy: DeployState | undefined): boolean =>
  deploy !== undefined && deploy.state !== 'succeeded' && !(history && hasNewRevision(history, deploy))
