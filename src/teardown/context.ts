import type { Inventory } from '../helm/inventory.js'
import type { BasePolicy, WaitContext } from '../readiness/policy.js'

export interface TeardownPolicy extends BasePolicy {
  uninstall: boolean
  leftovers: 'report' | 'fail' | 'delete'
  deleteNamespace: boolean
  olderThan: number | undefined
  dryRun: boolean
  /** Left by earlier steps of the job. */
  saved: Inventory[]
}

export interface TeardownContext extends WaitContext<TeardownPolicy> {
  /** The releases that this run is still tearing down, by `ownerKey`. */
  unfinished: ReadonlySet<string>
}
