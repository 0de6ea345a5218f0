// A deploy command that is `helm rollback`. A revision that the user names is obeyed.
import { finding, type Finding } from '../../findings/finding.js'
import { readNewest, readNumbered, type History } from '../../helm/history.js'
import { mayWorkOn, type HelmInvocation } from '../../helm/invocation.js'
import { releaseKey } from '../../helm/release.js'
import { readAll } from '../../kube/result.js'
import type { Snapshot } from '../../kube/snapshot.js'
import { commandFor } from './advice.js'
import { faultOf, rollbackTarget } from './rollback-target.js'

/**
 * Returns an error for each release that a `helm rollback` without a number would take to a failed revision. Helm goes
 * to the revision before the newest, and after a rollback that is the one that has just failed. Throws if a record
 * cannot be read.
 */
export function refuseRollbacksToFailures(
  snapshot: Snapshot,
  rollbacks: HelmInvocation[],
  histories: History[],
): Finding[] {
  const unnumbered = rollbacks.filter(({ operands: [, number = '0'] }) => Number(number) === 0)
  const meant = histories.filter((history) => unnumbered.some((helm) => mayWorkOn(helm, history)))
  return readAll(meant, (history) => refusalsOf(snapshot, history)).flat()
}

function refusalsOf(snapshot: Snapshot, history: History): Finding[] {
  const [{ number }] = history.revisions
  const before = readNumbered(snapshot, history, number - 1)
  const fault = before && faultOf(snapshot, history, before, {})
  if (!fault) return []
  const newest = readNewest(snapshot, history)
  const { target } = rollbackTarget(snapshot, history, newest)
  const worked = target?.record.revision
  const isBack = target && worked === newest.record.rollbackTo
  return [
    finding(
      'rollback-refused',
      { release: history },
      `without a number, helm rollback would go to revision ${number - 1}, but ${fault}`,
      {
        details: isBack ? [`${releaseKey(history)} is already back at revision ${worked}, as revision ${number}.`] : [],
        fix: `Name the revision that you want. ${target ? `The last one that worked is revision ${worked}:` : 'No earlier one is known to have worked.'}`,
        snippet: target && commandFor(target, newest),
      },
    ),
  ]
}
