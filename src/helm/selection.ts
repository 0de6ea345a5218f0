// The inputs `release` and `exclude`: which releases a step is about.
import { giveUp } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import { isGlob, matchesGlob } from '../text/glob.js'
import { findHistories, matchesRelease, type Driver, type History } from './history.js'
import type { ReleaseId } from './release.js'

export interface Selection {
  driver: Driver
  exclude: ReleaseId[]
}

export const isExcluded = (id: ReleaseId, { exclude }: Pick<Selection, 'exclude'>): boolean =>
  exclude.some((pattern) => matchesRelease(pattern, id))

/**
 * Throws a configuration problem if an entry of `exclude` names a release but also matches the namespace of a `chosen`
 * one. Beside the namespace `pr-*`, `exclude: pr-demo` was more likely meant to spare that namespace.
 */
export function refuseAmbiguousExclude(pattern: ReleaseId, chosen: ReleaseId[], { exclude }: Selection): void {
  const names = exclude.filter(({ namespace }) => namespace === '*').map(({ name }) => name)
  const name =
    isGlob(pattern.namespace) && names.find((each) => chosen.some(({ namespace }) => matchesGlob(each, namespace)))
  if (!name) return
  const message = `Input exclude: ${name} names a release, but is also the namespace of one that would be deleted. Write ${name}/* to keep that namespace's releases, or ${pattern.namespace}/${name} to keep only those of that name`
  giveUp({ type: 'fatal', code: 'configuration-invalid', message })
}

/**
 * Finds the matching releases, without the excluded ones. To ask what else is installed, as before a namespace is
 * deleted, use `findHistories`.
 */
export const selectHistories = (snapshot: Snapshot, pattern: ReleaseId, selection: Selection): History[] =>
  findHistories(snapshot, pattern, selection.driver).filter((history) => !isExcluded(history, selection))
