import { lastSeenAt, newestFirst } from '../kube/events.js'
import { dig } from '../kube/json.js'
import { Event, type CronJob, type Job } from '../kube/kinds.js'
import { holding, type Ref } from '../kube/object.js'
import { quoted } from '../text/printable.js'
import { chain, count } from '../text/words.js'
import { failed, idle, quote, ready, unknown, waiting, warn, type Context, type Rule, type Verdict } from './verdict.js'

export const judgeJob: Rule<Job> = (job) => {
  // FailureTarget comes first, while the Job's last pods are still stopping.
  const condition = holding(job, 'Failed') ?? holding(job, 'FailureTarget')
  if (condition) return failed(quote(condition))
  if (holding(job, 'Complete')) return ready('has completed')
  if (job.spec?.suspend) return idle('is suspended')
  const { succeeded = 0, failed: retries = 0 } = job.status ?? {}
  const progress = `${succeeded} of ${job.spec?.completions ?? 1} completions`
  return waiting(retries ? `${progress}, after ${count(retries, 'failed pod')}` : progress)
}

export const judgeCronJob: Rule<CronJob> = (cronJob) =>
  idle(cronJob.spec?.suspend ? 'is suspended' : 'runs on its schedule')

export const expiresByItself = (job: unknown): boolean =>
  typeof dig(job, 'spec', 'ttlSecondsAfterFinished') === 'number'

const FAILURES = [
  'BackoffLimitExceeded',
  'DeadlineExceeded',
  'PodFailurePolicy',
  'FailedIndexes',
  'MaxFailedIndexesExceeded',
]

/** For a Job with a TTL that is not there. `lastSeen` is its last known state. */
export function judgeExpiredJob(ref: Ref, lastSeen: Job | undefined, context: Context): Verdict {
  const known = lastSeen && judgeJob(lastSeen, context)
  if (known && known.state !== 'waiting') return known

  const events = context.snapshot.list(Event, ref.namespace)
  if (!events.ok) return unknown(events.problem)
  const concernsIt = (event: Event) => {
    const { kind, name, uid } = event.involvedObject
    return lastSeen
      ? uid === lastSeen.metadata.uid
      : kind === 'Job' && name === ref.name && lastSeenAt(event) >= context.rolloutAt
  }
  const outcome = newestFirst(events.value.filter(concernsIt)).find(
    ({ reason = '' }) => reason === 'Completed' || FAILURES.includes(reason),
  )
  if (outcome?.reason === 'Completed') return ready('completed, and was removed by its TTL')
  if (outcome) return failed(chain('failed, and was removed by its TTL', outcome.reason, quoted(outcome.message)))
  if (lastSeen) return { ...waiting('disappeared while it ran, and left no outcome'), blocked: true }
  return warn(idle('was removed by its TTL before it was seen, so its outcome is not known'))
}
