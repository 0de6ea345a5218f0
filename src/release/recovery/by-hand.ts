// A deploy command that is `helm rollback`. A revision that the user names is obeyed.
import { finding, type Finding } from '../../findings/finding.js'
import { readRevision, type History } from '../../helm/history.js'
import { mayWorkOn, type HelmInvocation } from '../../helm/invocation.js'
import { releaseKey } from '../../helm/release.js'
import { andThen, concat, mapResult, ok, type Result } from '../../kube/result.js'
import type { Snapshot } from '../../kube/snapshot.js'
import { commandFor } from './advice.js'
import { faultOf, rollbackTarget } from './rollback-target.js'

/** Without a number, Helm goes to the revision before the newest. After a rollback, that is the one that has just failed. */
export function refuseRollbacksToFailures(
  snapshot: Snapshot,
  rollbacks: HelmInvocation[],
  histories: History[],
): Result<Finding[]> {
  const unnumbered = rollbacks.filter(({ operands: [, number = '0'] }) => Number(number) === 0)
  const meant = histories.filter((history) => unnumbered.some((helm) => mayWorkOn(helm, history)))
  return concat(meant.map((history) => refusalOf(snapshot, history)))
}

function refusalOf(snapshot: Snapshot, history: History): Result<Finding[]> {
  const [last, before] = history.revisions
  if (before?.number !== last.number - 1) return ok([])
  const newest = readRevision(snapshot, last)
  const fault = andThen(readRevision(snapshot, before), (previous) => faultOf(snapshot, history, previous, {}))
  if (!newest.ok) return newest
  if (!fault.ok || !fault.value) return mapResult(fault, () => [])
  return mapResult(rollbackTarget(snapshot, history, newest.value), ({ target }) => [
    finding(
      'rollback-refused',
      { release: history },
      `without a number, helm rollback would go to revision ${before.number}, but ${fault.value}`,
      {
        details:
          target && target.record.revision === newest.value.record.rollbackTo
            ? [
                `${releaseKey(history)} is already back at revision ${target.record.revision}, as revision ${last.number}.`,
              ]
            : [],
        fix: target
          ? `Name the revision that you want. The last one that worked is revision ${target.record.revision}:`
          : 'Name the revision that you want. No earlier one is known to have worked.',
        snippet: target && commandFor(target, newest.value),
      },
    ),
  ])
}
