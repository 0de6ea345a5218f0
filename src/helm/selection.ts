// The inputs `release` and `exclude`: which releases a step is about.
import { mapResult, type Result } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import { findHistories, matchesRelease, type Driver, type History } from './history.js'
import type { ReleaseId } from './release.js'

export interface Selection {
  driver: Driver
  exclude: ReleaseId[]
}

export const isExcluded = (id: ReleaseId, { exclude }: Pick<Selection, 'exclude'>): boolean =>
  exclude.some((pattern) => matchesRelease(pattern, id))

/** To ask what else is installed, as before a namespace is deleted, use `findHistories`: it leaves nothing out. */
export const selectHistories = (snapshot: Snapshot, pattern: ReleaseId, selection: Selection): Result<History[]> =>
  mapResult(findHistories(snapshot, pattern, selection.driver), (histories) =>
    histories.filter((history) => !isExcluded(history, selection)),
  )
