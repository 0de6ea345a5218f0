import { assessMonitor, type Monitored } from '../../checks/monitor/monitor.js'
import { finding } from '../../findings/finding.js'
import { THE_RUN } from '../../findings/subject.js'
import { trackReleases } from '../../release/release-run.js'
import { formatDuration } from '../../text/duration.js'
import type { Stage } from '../stage.js'
import { TIDY_UP } from '../time-limits.js'

const UNFINISHED = finding('monitor-ended-early', THE_RUN, 'Everything had passed, but monitor was not over', {
  level: 'error',
  place: 'note',
})

/** The kinds that are watched during monitoring, although their objects are ready. */
const WORKLOADS = ['Deployment', 'StatefulSet', 'DaemonSet', 'ReplicaSet', 'Rollout', 'Pod']

/**
 * Keeps looking at releases that have passed. It ends when one goes down, when others have replaced them all, or when
 * `monitor` is over and nothing is in doubt. It holds no Lease meanwhile, so that a fix need not wait for it. After a
 * failure it takes the Leases again, for the writes that follow.
 */
export const monitor: Stage = async ({ connection, log, locks, settings }, state) => {
  const deadline = connection.clock.now() + settings.monitor + settings.timeout + TIDY_UP
  const resume = await locks.suspend()
  log.say(`Everything has passed. Monitoring for ${formatDuration(settings.monitor)}`)
  const monitored = await connection.until(deadline, ({ decide }) =>
    decide<Monitored>({
      facts: state,
      assess: (context, previous) => assessMonitor(context, state.judgement, previous),
      isAnswered: ({ outcome, isOver }) => outcome !== 'wait' && (outcome !== 'pass' || isOver),
      follows: [...WORKLOADS, ...(settings.smoke.length ? ['Service'] : [])],
    }),
  )

  if (monitored.outcome === 'fail') await connection.within(settings.timeout, ({ expired }) => resume(expired))
  // Only a cancellation ends the monitoring early without a fault, and that must not count as a pass.
  const outcome = monitored.outcome === 'pass' && !monitored.isOver ? 'wait' : monitored.outcome
  if (outcome === 'wait' && !monitored.isOver) log.note(UNFINISHED)
  return { outcome, deadline, judgement: monitored, releases: trackReleases(monitored, state, false) }
}
