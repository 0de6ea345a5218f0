// An autoscaler only warns. Its status trails the pods by minutes, so a young one has nothing to say.
import type { HorizontalPodAutoscaler } from '../kube/kinds.js'
import { conditionOf } from '../kube/object.js'
import { MINUTE, timeOf } from '../text/duration.js'
import { chain } from '../text/words.js'
import { idle, quote, ready, warn, type Rule } from './verdict.js'

const METRICS_DELAY = 5 * MINUTE

export const judgeAutoscaler: Rule<HorizontalPodAutoscaler> = (autoscaler, { now, rolloutAt }) => {
  const [able, active] = ['AbleToScale', 'ScalingActive'].map((type) => conditionOf(autoscaler, type))
  if (able?.status === 'False') return warn(idle(chain('cannot scale', quote(able))))
  if (active?.status !== 'False' || active.reason === 'ScalingDisabled') return ready('exists')
  const verdict = idle(chain('has no metrics', quote(active)))
  return now - Math.max(timeOf(active.lastTransitionTime) ?? 0, rolloutAt) < METRICS_DELAY ? verdict : warn(verdict)
}
