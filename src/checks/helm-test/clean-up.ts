// A `helm test` that is killed deletes nothing, and a test that stays would keep the next one from running. It also
// leaves the release's record without the tests that it was told to skip.
// See https://github.com/helm/helm/blob/v4.2.0/pkg/action/release_testing.go#L82-L117
import { actionKey, preconditionOf, refusalOf, type DeleteAction, type EditAction } from '../../decision/action.js'
import type { Assessment } from '../../decision/assessment.js'
import { isIgnored, type Context } from '../../decision/context.js'
import { part } from '../../decision/part.js'
import { finding, type Finding } from '../../findings/finding.js'
import { THE_RUN } from '../../findings/subject.js'
import { entryOf, findHistories, readRevision } from '../../helm/history.js'
import { isTerminating, kubectl, refOf } from '../../kube/object.js'
import { attempt, readAll, type Problem } from '../../kube/result.js'
import { getObject } from '../../kube/snapshot.js'
import { mayDelete } from '../../ownership/may-delete.js'
import { joinMessage } from '../../text/words.js'
import { hooksStartedBy, type TestRun } from './run.js'

type CleanUp = DeleteAction | EditAction

/**
 * Plans the clean-up after a `helm test` that was stopped, as Helm would have done at its own timeout: it restores the
 * skipped tests to the record, and deletes tests by their delete policy. What it cannot do is reported.
 */
export function assessStoppedTests(context: Context, runs: TestRun[]): Assessment {
  const { attempts } = context
  const planned = attempt(() => readAll(runs, (run) => cleanUpFor(run, context)).flat())
  if (!planned.ok) {
    const message = joinMessage('helm test was stopped, and may have left its tests behind', planned.problem.message)
    return part({ findings: [finding('test-left-behind', THE_RUN, message, { place: 'note' })] })
  }
  const actions = planned.value.filter((action) => attempts.get(actionKey(action))?.state !== 'done')
  const findings = actions.map((action) => describeUndone(action, refusalOf(attempts.get(actionKey(action)))))
  return part({ actions, findings })
}

function cleanUpFor(run: TestRun, context: Context): CleanUp[] {
  const { snapshot } = context
  const { release, driver } = run.action.precondition
  const histories = findHistories(snapshot, release, driver)
  const tested = entryOf(run.release, histories[0])
  if (!tested) return []
  const precondition = preconditionOf(release, driver, histories)
  const now = readRevision(snapshot, tested)
  if (now.hooks.length < run.release.hooks.length) {
    return [{ type: 'edit', precondition, record: now.record.stored, edit: { hooksOf: run.release.record.stored } }]
  }
  return readAll(hooksStartedBy(run, now, snapshot), ({ ref, hook }) => {
    const live = getObject(snapshot, ref)
    if (!live || isTerminating(live) || isIgnored(ref, context)) return []
    const decision = mayDelete(live, { link: 'test', hook, runStartedAt: run.startedAt }, precondition)
    return decision.allowed ? decision.action : []
  }).flat()
}

function describeUndone(action: CleanUp, refusal: Problem | undefined): Finding {
  const { release } = action.precondition
  if (action.type === 'edit') {
    const message = 'helm test was stopped, and its record lacks the ignored tests until the next upgrade'
    return finding('test-left-behind', { release }, joinMessage(message, refusal?.message))
  }
  const ref = refOf(action.object)
  const message = joinMessage('test hook: was left behind when helm test was stopped', refusal?.message)
  return finding('test-left-behind', { release, ref }, message, {
    fix: 'Delete it before the tests are run again:',
    snippet: kubectl('delete', ref),
  })
}
