// An autoscaler only warns. Its status lags behind the pods by minutes, so that of a new one is ignored.
import { describeCondition, idle, ready, warn, type HealthRule } from '../decision/verdict.js'
import type { HorizontalPodAutoscaler } from '../kube/kinds.js'
import { conditionOf } from '../kube/object.js'
import { MINUTE, parseTimestamp } from '../text/duration.js'
import { joinMessage } from '../text/words.js'

const METRICS_DELAY = 5 * MINUTE

export const judgeAutoscaler: HealthRule<HorizontalPodAutoscaler> = (autoscaler, { now, rolloutStartedAt }) => {
  const [able, active] = ['AbleToScale', 'ScalingActive'].map((type) => conditionOf(autoscaler, type))
  if (able?.status === 'False') {
    return { ...warn(idle(joinMessage('cannot scale', describeCondition(able)))), code: 'hpa-cannot-scale' }
  }
  if (active?.status !== 'False' || active.reason === 'ScalingDisabled') return ready('exists')
  const verdict = idle(joinMessage('has no metrics', describeCondition(active)))
  return now - Math.max(parseTimestamp(active.lastTransitionTime) ?? 0, rolloutStartedAt) < METRICS_DELAY
    ? verdict
    : { ...warn(verdict), code: 'hpa-metrics-missing' }
}
