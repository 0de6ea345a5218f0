// A release that is ready now may have crashed on its way there.
import type { Context } from '../decision/context.js'
import type { Finding } from '../findings/finding.js'
import { FINDINGS } from '../findings/table.js'
import { bestEffort } from '../kube/result.js'
import { formatDuration, HOUR } from '../text/duration.js'
import type { Readiness } from './readiness.js'
import { crashFinding, lastingPods, latestCrash } from './restarts.js'

/** An older crash says little about the release as it is now. */
const RECENT = HOUR

/**
 * Adds a warning to a passing assessment for each workload that crashed within the last hour. In a step that waits,
 * only crashes since the rollout began count.
 */
export function tellRestarts<R extends Readiness>(readiness: R, context: Context): R {
  const { snapshot, now, confirming, settings } = context
  if (!confirming || readiness.outcome !== 'pass') return readiness
  const crashes = readiness.judged
    .flatMap(({ objects }) => objects)
    .flatMap((object) => {
      const since = Math.max(now - RECENT, settings.waits ? object.rollout.startedAt : 0)
      const crash = latestCrash(bestEffort(() => lastingPods(object, snapshot)) ?? [], since, context)
      return crash ? { object, crash } : []
    })
  const warnings = crashes.map(({ object, crash }): Finding => {
    const found = crashFinding(object, crash)
    const message = `is ready, but crashed ${formatDuration(Math.max(now - crash.endedAt, 0))} ago: ${found.message}`
    return { ...found, code: 'container-restarted', ...FINDINGS['container-restarted'], message }
  })
  return {
    ...readiness,
    findings: [...readiness.findings.filter(({ code }) => code !== 'container-restarted'), ...warnings],
  }
}
