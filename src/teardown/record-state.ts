import { preconditionOf, UNINSTALL_LOCK, type Precondition } from '../decision/action.js'
import type { Context } from '../decision/context.js'
import { findHistories, isProvenAbsent, isUninstalled, type History } from '../helm/history.js'
import type { Release } from '../helm/release.js'
import { isTillerRelease } from '../helm/tiller.js'
import { createdAt } from '../kube/object.js'
import type { TeardownTarget } from './targets.js'

/** What Helm's records say of a release that is to go. */
export interface RecordState {
  /**
   * - `gone`: it has no record, or one that says `uninstalled`.
   * - `installed`: the revision that was chosen is still there.
   * - `uninstalling`: a Helm has begun to uninstall it, or is about to.
   * - `redeployed`: it has a revision that it did not have when it was chosen.
   * - `tiller`: Helm 2 has it.
   */
  state: 'gone' | 'installed' | 'uninstalling' | 'redeployed' | 'tiller'
  history: History | undefined
  precondition: Precondition
}

/**
 * Reads the release's records again, and compares them with the revision that was chosen for the teardown. The
 * `precondition` ties later writes to this state. Throws if the records cannot be read.
 */
export function recordStateOf({ inventory, release }: TeardownTarget, { snapshot, settings }: Context): RecordState {
  const histories = findHistories(snapshot, inventory, settings.driver)
  const [history] = histories
  const inState = (state: RecordState['state']) => ({
    state,
    history,
    precondition: preconditionOf(inventory, settings.driver, histories),
  })
  if (history) return inState(classify(history, release))
  if (release?.record) return inState('gone')
  // No record of the release was ever seen, so one may be under the storage driver that could not be read.
  if (!isProvenAbsent(snapshot, inventory)) return inState('redeployed')
  return inState(settings.manifest && isTillerRelease(snapshot, inventory) ? 'tiller' : 'gone')
}

function classify(history: History, chosen: Release | undefined): RecordState['state'] {
  if (isUninstalled(history)) return 'gone'
  const [{ status, stored }] = history.revisions
  const record = chosen?.record
  const isChosen = stored.metadata.uid === record?.stored.metadata.uid
  // While Helm purges the records, an older one may be the newest for a moment.
  if (!isChosen && (!record || (status !== 'superseded' && createdAt(stored) >= record.storedAt))) return 'redeployed'
  return status === 'uninstalling' || stored.metadata.annotations?.[UNINSTALL_LOCK] ? 'uninstalling' : 'installed'
}
