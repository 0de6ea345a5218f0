import {
  describeCondition,
  failed,
  idle,
  ready,
  waiting,
  warn,
  type HealthContext,
  type HealthRule,
  type Verdict,
} from '../decision/verdict.js'
import { lastSeenAt, newestFirst } from '../kube/events.js'
import { valueAt } from '../kube/json.js'
import type { CronJob, Event, Job } from '../kube/kinds.js'
import { trueConditionOf, type ObjectRef } from '../kube/object.js'
import { need } from '../kube/result.js'
import { quoted } from '../text/printable.js'
import { joinMessage, pluralize } from '../text/words.js'

/** See https://github.com/kubernetes/api/blob/v0.36.3/batch/v1/types.go#L604-L633 */
export const judgeJob: HealthRule<Job> = (job) => {
  // FailureTarget comes first, while the Job's last pods are still stopping.
  const condition = trueConditionOf(job, 'Failed') ?? trueConditionOf(job, 'FailureTarget')
  if (condition) return failed(describeCondition(condition), 'job-failed')
  if (trueConditionOf(job, 'Complete')) return ready('has completed')
  if (job.spec?.suspend) return idle('is suspended')
  const { succeeded = 0, failed: retries = 0 } = job.status ?? {}
  const progress = `${succeeded} of ${job.spec?.completions ?? 1} completions`
  return waiting(retries ? `${progress}, after ${pluralize(retries, 'failed pod')}` : progress)
}

export const judgeCronJob: HealthRule<CronJob> = (cronJob) =>
  idle(cronJob.spec?.suspend ? 'is suspended' : 'runs on its schedule')

export const hasTtl = (job: unknown): boolean => typeof valueAt(job, 'spec', 'ttlSecondsAfterFinished') === 'number'

const FAILURES = [
  'BackoffLimitExceeded',
  'DeadlineExceeded',
  'PodFailurePolicy',
  'FailedIndexes',
  'MaxFailedIndexesExceeded',
]

/**
 * Judges a Job that its TTL may have removed, by `lastSeen`, its last known state, or else by its events. Without an
 * outcome, it is blocked if it was seen running, and otherwise passes with a warning. Throws if the events cannot be
 * read.
 */
export function judgeExpiredJob(ref: ObjectRef, lastSeen: Job | undefined, context: HealthContext): Verdict {
  const known = lastSeen && judgeJob(lastSeen, context)
  if (known && known.state !== 'waiting') return known

  const events = need(context.snapshot.events(ref.namespace, ref.name))
  const concernsIt = (event: Event) => {
    const { kind, name, uid } = event.involvedObject
    return lastSeen
      ? uid === lastSeen.metadata.uid
      : kind === 'Job' && name === ref.name && lastSeenAt(event) >= context.rolloutStartedAt
  }
  const outcome = newestFirst(events.filter(concernsIt)).find(
    ({ reason = '' }) => reason === 'Completed' || FAILURES.includes(reason),
  )
  if (outcome?.reason === 'Completed') return ready('completed, and was removed by its TTL')
  if (outcome) {
    return failed(
      joinMessage('failed, and was removed by its TTL', outcome.reason, quoted(outcome.message)),
      'job-failed',
    )
  }
  if (lastSeen) {
    return { ...waiting('disappeared while it ran, and left no outcome'), code: 'job-outcome-unknown', blocked: true }
  }
  return {
    ...warn(idle('was removed by its TTL before it was seen, so its outcome is not known')),
    code: 'job-outcome-unknown',
  }
}
