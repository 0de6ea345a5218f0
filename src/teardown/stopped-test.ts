// A `helm test` that is killed deletes nothing, and a test that stays would keep the next one from running.
import { hooksStartedBy, type TestRun } from '../checks/test-run.js'
import { deleteKey, preconditionOf, refusalOf, type DeleteAction } from '../engine/action.js'
import { EMPTY_ASSESSMENT, type Assessment, type CheckContext } from '../engine/assessment.js'
import { findHistories, readRevision } from '../helm/history.js'
import { isTerminating, kubectl, refOf } from '../kube/object.js'
import { all, andThen, concat, mapResult, ok, type Result } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import { RANK, runFinding, type RankedFinding } from '../report/draft.js'
import { subjectOf } from '../report/report.js'
import { joinMessage } from '../text/words.js'
import { mayDelete } from './may-delete.js'

/** Deletes what Helm would have deleted at its own timeout, by each hook's `helm.sh/hook-delete-policy`. */
export function assessStoppedTests({ snapshot, attempts }: CheckContext, runs: TestRun[]): Assessment {
  const planned = concat(runs.map((run) => deletesFor(run, snapshot)))
  if (!planned.ok) {
    const message = joinMessage('helm test was stopped, and may have left its tests behind', planned.problem.message)
    return { ...EMPTY_ASSESSMENT, findings: [runFinding('warning', 'test-left-behind', message)] }
  }
  const actions = planned.value.filter(({ object }) => attempts.get(deleteKey(object))?.state !== 'done')
  const findings = actions.map(({ object, precondition }): RankedFinding => ({
    ...subjectOf(precondition.release, refOf(object)),
    level: 'warning',
    code: 'test-left-behind',
    rank: RANK.afterwards,
    message: joinMessage(
      'test hook: was left behind when helm test was stopped',
      refusalOf(attempts.get(deleteKey(object)))?.message,
    ),
    fix: 'Delete it before the tests are run again:',
    snippet: kubectl('delete', refOf(object)),
  }))
  return { ...EMPTY_ASSESSMENT, actions, findings }
}

function deletesFor(run: TestRun, snapshot: Snapshot): Result<DeleteAction[]> {
  const { release, driver } = run.action.precondition
  return andThen(findHistories(snapshot, release, driver), (histories) => {
    const tested = histories[0]?.revisions.find(({ number }) => number === run.release.record.revision)
    if (!tested) return ok([])
    const precondition = preconditionOf(release, driver, histories)
    const decisions = andThen(readRevision(snapshot, tested), (now) =>
      all(
        hooksStartedBy(run, now, snapshot).map(({ ref, hook }) =>
          mapResult(snapshot.get(ref, ref.namespace, ref.name), (live) =>
            live && !isTerminating(live)
              ? mayDelete(live, { link: 'test', hook, runStartedAt: run.startedAt }, precondition)
              : undefined,
          ),
        ),
      ),
    )
    return mapResult(decisions, (decided) => decided.flatMap((decision) => (decision?.allowed ? decision.action : [])))
  })
}
