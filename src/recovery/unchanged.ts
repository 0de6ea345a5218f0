// Whether a revision has failed before it changed anything.
import type { Evaluation } from '../engine/assessment.js'
import type { History } from '../helm/history.js'
import { previousRevision } from '../helm/previous.js'
import { failedAtFirstHooks, type StoredRelease } from '../helm/release.js'
import { andThen, isPermanent, mapResult, ok, type Result } from '../kube/result.js'
import { expectedObject, judgeObject } from '../readiness/object.js'
import { Observations } from '../readiness/observations.js'
import type { ReadinessPolicy } from '../readiness/policy.js'
import { unappliedChanges } from './completion.js'

/** `own` are the numbers of the revisions that this step has made. In doubt, it has changed something. */
export function hasChangedNothing(
  failed: StoredRelease,
  own: readonly number[],
  history: History,
  evaluation: Evaluation,
  policy: ReadinessPolicy,
): Result<boolean> {
  const { snapshot } = evaluation
  if (history.revisions[0].status !== 'failed') return ok(false)
  const answer = andThen(previousRevision(snapshot, history, failed), (base) => {
    if (base?.record.status !== 'deployed' || own.includes(base.record.revision)) return ok(false)
    if (own.length <= 1 && failedAtFirstHooks(failed)) return ok(true)
    const context = { ...evaluation, confirming: false, policy, observations: new Observations() }
    const objects = base.objects.map((declared) => judgeObject(expectedObject(base, declared, snapshot), context))
    if (objects.some(({ live }) => !live)) return ok(false)
    return mapResult(unappliedChanges(base, failed, objects, evaluation, []), ({ length }) => length === 0)
  })
  return !answer.ok && isPermanent(answer.problem) ? ok(false) : answer
}
