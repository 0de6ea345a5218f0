import type { StoredRelease } from '../../helm/release.js'
import { assessFailureRecords } from '../../release/recovery/record-failure.js'
import type { Run } from '../stage.js'
import type { RunState } from '../state.js'
import { TIDY_UP } from '../time-limits.js'

/**
 * Writes the cause of the failure into Helm's record of each revision. `areOrphans` says that their Helm is gone. Such
 * a record must not stay pending, so it is written even if the step is cancelled.
 */
export async function recordFailures(
  { connection, log }: Run,
  state: RunState,
  releases: StoredRelease[],
  areOrphans: boolean,
): Promise<void> {
  if (!releases.length) return
  const failed = releases.map((release) => ({ release, cause: log.causeOf(state, release), isOrphan: areOrphans }))
  await connection.decide(
    TIDY_UP,
    { assess: (context) => assessFailureRecords(context, failed) },
    areOrphans ? connection.lastCall : undefined,
  )
}
