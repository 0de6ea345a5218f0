import type { StoredRelease } from '../../helm/release.js'
import { assessFailureRecords } from '../../release/recovery/record-failure.js'
import type { Run } from '../stage.js'
import type { RunState } from '../state.js'
import { TIDY_UP } from '../time-limits.js'

/** Writes the cause of the failure into each record. `areOrphans` if their Helm is gone: those must not stay pending, even if the step is cancelled. */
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
