// `install-wait` with the input `rollback`, once the step has failed.
import type { Assessment } from '../engine/assessment.js'
import { runUntilDecided } from '../engine/loop.js'
import type { StoredRelease } from '../helm/release.js'
import { chooseRollbacks } from '../recovery/rollback-choice.js'
import { assessRollbacks, withRollbacks, type RollbackPolicy, type Rollbacks } from '../recovery/rollback.js'
import { headlineOf } from '../report/build.js'
import { secretsOfDraft } from '../report/draft.js'
import { safeLogLine } from '../report/escape.js'
import { SECOND } from '../text/duration.js'
import { joinMessage } from '../text/words.js'
import type { Deployed } from './deploy.js'
import { killLimit, type Session } from './session.js'

/** Helm's own timeout ends with ours, so it needs little more to record that. */
const OVERTIME = 30 * SECOND
/** For reading what that Helm has left. */
const LAST_READ = 10 * SECOND

export async function rollBack(
  session: Session,
  policy: RollbackPolicy & { timeout: number },
  { readiness, ...circumstances }: Deployed,
): Promise<Assessment> {
  const { host } = session
  const { failed, findings } = chooseRollbacks(readiness, { ...circumstances, cancelled: host.cancelled.aborted })
  const first = { ...readiness, findings: [...readiness.findings, ...findings] }
  if (!failed.length) return first
  host.redactor.learn(secretsOfDraft(first))
  // The cause is in the log even if the job does not live to write the report.
  host.log(safeLogLine(joinMessage('The step has failed', headlineOf(first, host.redactor))))
  return withRollbacks(first, await session.afterwards(policy.timeout, (next) => restore(next, policy, failed)))
}

async function restore(session: Session, policy: RollbackPolicy, failed: StoredRelease[]): Promise<Rollbacks> {
  const { executor, host } = session
  const rollbacks = await runUntilDecided<Rollbacks>(session, (context, previous) =>
    assessRollbacks(context, policy, failed, previous?.observations),
  )
  if (!rollbacks.helmIsRunning) return rollbacks

  // The time is up or the step was cancelled, but a rollback that is interrupted leaves the release pending.
  await executor.finish(killLimit(host, OVERTIME))
  const { attempts } = executor
  return session.afterwards(LAST_READ, (next) =>
    runUntilDecided<Rollbacks>(next, (context) => ({
      ...assessRollbacks({ ...context, attempts }, policy, failed, rollbacks.observations),
      actions: [],
    })),
  )
}
