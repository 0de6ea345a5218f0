// The inputs `test` and `smoke`, once the releases are ready.
import { assessChecks, withoutChecks, type Checked, type ChecksPolicy } from '../checks/assess.js'
import { runUntilDecided } from '../engine/loop.js'
import type { Readiness } from '../readiness/assess.js'
import { isAnyUndecided } from '../recovery/rollback-choice.js'
import { withoutLookAt } from '../report/draft.js'
import { assessStoppedTests } from '../teardown/stopped-test.js'
import { SECOND } from '../text/duration.js'
import type { SaveEvidence } from './evidence-folder.js'
import type { Session } from './session.js'

/** For deleting what a `helm test` that was stopped has left. */
const CLEAN_UP = 10 * SECOND

export async function runChecks(
  session: Session,
  policy: ChecksPolicy & { rollback?: boolean },
  ready: Readiness,
  saveEvidence: SaveEvidence,
): Promise<Readiness> {
  // The plan of a first install passes without a release.
  const isInstalled = ready.judged.every(({ verdict }) => !verdict.blocked)
  if (ready.outcome !== 'pass') return withoutChecks(ready, policy)
  if (!isInstalled || (!policy.test && !policy.smoke.length)) return ready
  const decided = await runUntilDecided<Checked>(session, (context, previous) => {
    const checked = assessChecks(context, policy, ready, previous)
    const keepWaiting = checked.keepWaiting === true || (policy.rollback === true && isAnyUndecided(checked))
    // The loop goes on for as long as an action is wanted.
    return { ...checked, keepWaiting, actions: checked.outcome === 'wait' || keepWaiting ? checked.actions : [] }
  })
  const checked = { ...decided, waitEndedAt: Date.now() }
  const stopped = checked.tests.flatMap(({ run, helmIsRunning }) => (run && helmIsRunning ? run : []))
  if (!stopped.length) return checked

  await saveEvidence(checked)
  const { findings } = await session.afterwards(CLEAN_UP, (next) =>
    runUntilDecided(next, (context) => assessStoppedTests(context, stopped)),
  )
  return {
    ...checked,
    findings: [
      ...withoutLookAt(
        checked.findings,
        stopped.map(({ release }) => release),
      ),
      ...findings,
    ],
  }
}
