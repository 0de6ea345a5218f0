import { sameRelease } from '../../helm/release.js'
import { assessReadiness, type Readiness } from '../../readiness/readiness.js'
import { hasFailed, isInDoubt, trackReleases } from '../../release/release-run.js'
import type { Run } from '../stage.js'
import type { RunState } from '../state.js'

/**
 * Waits, for up to `timeout`, while it is unclear whether a release needs a rollback: the API server is away, or a pod
 * has just replaced an evicted one. It returns the releases as judged again, or nothing if there is no reason to wait.
 * It comes before Helm is stopped, since Helm could not record its failure without the API server either.
 */
export async function resolveDoubts(
  { settings, connection, command }: Run,
  state: RunState,
): Promise<Partial<RunState>> {
  const { releases, outcome, cancelled } = state
  if (!settings.rollback || outcome === 'error' || cancelled || !releases.some((release) => release.isInDoubt)) {
    return {}
  }
  // A release that has failed for certain must not wait for its rollback.
  if (releases.some((release) => hasFailed(release) && !release.isInDoubt)) return {}
  // The step's time is up, so the script must deploy nothing more.
  if (command?.isRunning) command.pause()

  let { deploy } = state
  const readiness = await connection.decide<Readiness>(settings.timeout, {
    facts: state,
    beforeReading: () => (deploy &&= command?.observe(deploy)),
    assess: (context) => assessReadiness({ ...context, deploy }),
    isAnswered: ({ outcome, judged }) => outcome === 'error' || !judged.some(isInDoubt),
  })
  if (readiness.outcome === 'error') return {}
  const resolved = trackReleases(readiness, { ...state, deploy }, true).filter((release) => !release.isInDoubt)
  return {
    judgement: resolved.some(hasFailed) ? readiness : state.judgement,
    releases: releases.map((release) => {
      const now = resolved.find(({ id }) => sameRelease(id, release.id))
      // A release that has come up after all has not been seen to pass its checks, so it counts as `late`.
      return now && release.isInDoubt ? { ...now, outcome: now.outcome === 'pass' ? 'late' : now.outcome } : release
    }),
  }
}
