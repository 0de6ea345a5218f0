import type { Inventory } from '../helm/inventory.js'
import type { Problem } from '../model/result.js'
import type { Bench, Selection } from '../readiness/policy.js'

export interface TeardownPolicy extends Selection {
  uninstall: boolean
  leftovers: 'report' | 'fail' | 'delete'
  deleteNamespace: boolean
  olderThan: number | undefined
  dryRun: boolean
  /** Left by earlier steps of the job. */
  saved: Inventory[]
}

/** It has succeeded if it is neither running nor failed. */
export interface HelmRun {
  running: boolean
  /** How the last attempt ended. */
  failed?: Problem | undefined
  /** Of all attempts. */
  failures: Problem[]
}

/** What this run has written so far, and how that went. */
export interface Work {
  /** By release. */
  uninstalls: ReadonlyMap<string, HelmRun>
  /** By UID, the deletes that were refused for good. */
  refusals: ReadonlyMap<string, Problem>
}

export interface TeardownBench extends Bench<TeardownPolicy> {
  work: Work
}
