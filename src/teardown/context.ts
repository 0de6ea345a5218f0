import type { BasePolicy, WaitContext } from '../decision/settings.js'
import type { Inventory } from '../helm/inventory.js'
import type { TeardownTarget } from './targets.js'

export interface TeardownPolicy extends BasePolicy {
  /** The input as it was given. `releases` lacks what `exclude` leaves out. */
  release: { name: string; namespace: string | undefined }[]
  uninstall: boolean
  leftovers: 'report' | 'fail' | 'delete'
  deleteNamespace: boolean
  olderThan: number | undefined
  dryRun: boolean
  /** Otherwise a release that does not exist counts as deleted. */
  mustExist?: boolean
  /** Otherwise a release is also uninstalled if it is stored under another driver than HELM_DRIVER names. */
  keepsToDriver?: boolean
  /** Otherwise the history that an earlier uninstall has kept counts as gone. */
  purgesHistory?: boolean
  /** By key, the releases that somebody is deploying, which makes them young. */
  busy?: readonly string[]
  /** Left by earlier steps of the job. */
  saved: Inventory[]
}

export interface TeardownContext extends WaitContext<TeardownPolicy> {
  /** All the releases that this run has chosen. */
  targets: TeardownTarget[]
  /** The releases that this run is still tearing down, by `ownerKey`. */
  unfinished: ReadonlySet<string>
}
