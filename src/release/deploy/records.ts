// Helm's records before the deploy command runs, and after it has failed.
import type { Assessment } from '../../decision/assessment.js'
import type { Context } from '../../decision/context.js'
import type { DeployState } from '../../decision/deploy-state.js'
import { part, unreadable } from '../../decision/part.js'
import type { Finding } from '../../findings/finding.js'
import { readNewest, type History } from '../../helm/history.js'
import { releaseKey, sameRelease, type StoredRelease } from '../../helm/release.js'
import { selectHistories } from '../../helm/selection.js'
import { uniqueBy } from '../../kube/collections.js'
import { attempt, gather, readAll, unlessPermanent } from '../../kube/result.js'
import type { Snapshot } from '../../kube/snapshot.js'
import { ownRevisions } from '../../readiness/authorship.js'
import { leftUnfinished } from '../recovery/left-behind.js'
import type { ReleaseRun } from '../release-run.js'

export interface StoredHistory extends History {
  /** The newest revision. Absent if its record cannot be decoded. */
  newest: StoredRelease | undefined
  /** The numbers of the revisions that the deploy command is known to have made. */
  own: number[]
  /** The findings to report if Helm has gone and left the release pending or uninstalling. */
  unfinished: Finding[]
}

export interface Records extends Assessment {
  histories: StoredHistory[]
}

/** A record that is damaged must not keep the command from replacing it. */
function readHistory(snapshot: Snapshot, history: History, deploy: DeployState | undefined): StoredHistory {
  const newest = unlessPermanent(() => readNewest(snapshot, history))
  const own = unlessPermanent(() => ownRevisions(snapshot, history, deploy), []).map(({ record }) => record.revision)
  return { ...history, newest, own, unfinished: leftUnfinished(snapshot, history) }
}

/**
 * Reads the histories of the step's releases. It passes once they have been read, whatever their status. A history that
 * cannot be read is left out, and returned as a problem.
 */
export function readRecords(context: Context): Records {
  const { snapshot, deploy } = context
  const found = attempt(() => historiesOfStep(context))
  if (!found.ok) return { ...unreadable(found.problem), histories: [] }
  const { values: histories, problems } = gather(found.value, (history) => readHistory(snapshot, history, deploy))
  return { ...part({ problems }), histories }
}

/** The histories of all the releases that the input `release` names. With a manifest file, there are none. */
export const historiesOfStep = ({ snapshot, settings }: Context): History[] =>
  uniqueBy(
    readAll(settings.manifest ? [] : settings.releases, (pattern) =>
      selectHistories(snapshot, pattern, settings),
    ).flat(),
    releaseKey,
  )

/** Updates each release from fresh records: which revisions the command made, and whether Helm has rolled back. */
export const trackAgain = (releases: ReleaseRun[], { histories }: Records): ReleaseRun[] =>
  releases.map((release) => {
    const { revision } = release
    const { newest, own } = histories.find((history) => sameRelease(history, release.id)) ?? {}
    if (!revision || !newest || !own) return release
    const isUndone = newest.record.isRollback && newest.record.revision > revision.record.revision
    return {
      ...release,
      own,

      ...(isUndone && { state: 'rolled-back', undoneBy: newest }),
    }
  })
