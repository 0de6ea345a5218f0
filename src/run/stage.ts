import type { Settings } from '../decision/settings.js'
import type { Connection } from './connection.js'
import type { DeployCommand } from './deploy-command.js'
import type { EvidenceFolder } from './evidence-folder.js'
import type { Locks } from './locks.js'
import type { RunLog } from './run-log.js'
import type { RunState } from './state.js'
import type { UserCommand } from './user-command.js'

/** What the stages of one run share. */
export interface Run {
  settings: Settings
  connection: Connection
  locks: Locks
  log: RunLog
  command: DeployCommand | undefined
  check: UserCommand | undefined
  evidence: EvidenceFolder | undefined
}

/**
 * Does one part of a run, and gives the fields of the state that it changes. What has happened for good goes to
 * `log.note`.
 */
export type Stage = (run: Run, state: RunState) => Promise<Partial<RunState>>
