import { preconditionOf, UNINSTALL_LOCK, type Precondition } from '../decision/action.js'
import { findHistories, isUninstalled, provenAbsent, type History } from '../helm/history.js'
import type { Release } from '../helm/release.js'
import { isTillerRelease } from '../helm/tiller.js'
import { createdAt } from '../kube/object.js'
import { andThen, mapResult, ok, type Result } from '../kube/result.js'
import type { TeardownContext } from './context.js'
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

export function recordStateOf(
  { inventory, release }: TeardownTarget,
  { snapshot, settings }: TeardownContext,
): Result<RecordState> {
  const histories = findHistories(snapshot, inventory, settings.driver)
  if (!histories.ok) return histories
  const [history] = histories.value
  const precondition = preconditionOf(inventory, settings.driver, histories.value)
  const found = (state: RecordState['state']): RecordState => ({ state, history, precondition })
  if (history) return ok(found(classify(history, release)))
  if (release?.record) return ok(found('gone'))
  // It never showed a record, so that may be under the driver that could not be read.
  return andThen(provenAbsent(snapshot, inventory), (absent) => {
    if (!absent) return ok(found('redeployed'))
    return mapResult(settings.manifest ? isTillerRelease(snapshot, inventory) : ok(false), (tiller) =>
      found(tiller ? 'tiller' : 'gone'),
    )
  })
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
