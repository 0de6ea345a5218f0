// A CronJob is idle whatever becomes of its runs, so a release passes while a nightly task has stopped working.
import { isDeepStrictEqual } from 'node:util'
import { isFault, type Cause } from '../../decision/cause.js'
import type { Context } from '../../decision/context.js'
import { passes } from '../../decision/verdict.js'
import { diagnose } from '../../diagnosis/diagnose.js'
import { describeCause } from '../../diagnosis/logs.js'
import { finding, type Finding } from '../../findings/finding.js'
import { judgeJob } from '../../health/job.js'
import { valueAt } from '../../kube/json.js'
import { CronJob, Job } from '../../kube/kinds.js'
import { createdAt, isKind, nameOf, namespaceOf, refOf, uidOf } from '../../kube/object.js'
import { controllerOf, podTemplateOf } from '../../kube/pods.js'
import { bestEffort } from '../../kube/result.js'
import { startFromStatus } from '../../readiness/findings.js'
import { formatDuration, parseTimestamp } from '../../text/duration.js'
import { joinMessage } from '../../text/words.js'
import type { DeployedObject } from '../deployed.js'

/**
 * Warns of each CronJob whose latest run has failed or is stuck, with the cause. What cannot be read is not warned of.
 */
export function cronRunWarnings(objects: DeployedObject[], context: Context): Finding[] {
  return objects.flatMap((about) => {
    const job = isKind(about.live, CronJob) && latestDoubtfulRun(about.live, context)
    if (!job) return []
    const verdict = judgeJob(job, { ...context, rolloutStartedAt: 0 })
    const hasFailed = verdict.state === 'failed'
    const age = context.now - createdAt(job)
    // A run of an earlier template matters only while it lasts, because it may keep the next from starting.
    const isOfThisTemplate = isDeepStrictEqual(job.spec?.template.spec, valueAt(podTemplateOf(about.live), 'spec'))
    if (passes(verdict) || (hasFailed && !isOfThisTemplate)) return []

    const cause = diagnose(job, verdict.reason, { ...context, rolloutStartedAt: 0 }).find(isTrouble)
    if (!cause && !hasFailed) return []
    const state = hasFailed ? 'has failed' : `has not finished after ${formatDuration(age)}`
    const message = joinMessage(
      `its latest run, Job ${nameOf(job)}, ${state}`,
      cause ? describeCause(cause) : verdict.reason,
    )
    const { log, fix, anchors, container } = cause ?? {}
    const lookAt = startFromStatus(refOf(job))
    return finding('cron-run-failed', about, message, { log, fix, anchors, container, lookAt })
  })
}

/** A run that is at work may well have an init container that takes long, or a probe that has yet to pass. */
const isTrouble = (cause: Cause): boolean =>
  isFault(cause) && (cause.place !== 'probing' || cause.code === 'job-held-by-sidecar')

/** The CronJob's newest Job. Jobs are not listed if its status shows that the last one has succeeded. */
function latestDoubtfulRun(cronJob: CronJob, { snapshot, now, settings }: Context): Job | undefined {
  const [scheduledAt, succeededAt = 0] = [cronJob.status?.lastScheduleTime, cronJob.status?.lastSuccessfulTime].map(
    parseTimestamp,
  )
  if (
    cronJob.spec?.suspend ||
    scheduledAt === undefined ||
    (succeededAt >= scheduledAt && !cronJob.status?.active?.length)
  ) {
    return undefined
  }
  const runs = bestEffort(snapshot.list(Job, namespaceOf(cronJob)), [])
    .filter((job) => controllerOf(job)?.uid === uidOf(cronJob))
    .toSorted((a, b) => createdAt(b) - createdAt(a))
  // A run that has only just begun shows nothing yet, so the one before it is the latest that counts.
  return runs.find((job) => now - createdAt(job) >= settings.grace || job.status?.conditions?.length)
}
