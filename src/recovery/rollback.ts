// Runs `helm rollback` for each release that has failed, again where that can help.
import {
  actionKey,
  preconditionOf,
  refusalOf,
  rollbackKey,
  type Action,
  type Attempt,
  type Attempts,
  type RollbackAction,
} from '../engine/action.js'
import { EMPTY_ASSESSMENT, type Assessment, type Evaluation } from '../engine/assessment.js'
import { outcomeOfProblems, worstOnceFinished, type Outcome } from '../engine/outcome.js'
import { describeRepair } from '../helm/description.js'
import { findHistories, readRevision, type History } from '../helm/history.js'
import { isPending, recordUid, type StoredRelease } from '../helm/release.js'
import { declaredSecrets } from '../helm/secrets.js'
import { all, andThen, mapResult, ok, type Result } from '../kube/result.js'
import type { ReadinessPolicy } from '../readiness/policy.js'
import { RANK, type RankedFinding } from '../report/draft.js'
import { releaseSubject } from '../report/report.js'
import {
  ALREADY_ROLLED_BACK,
  DEPLOYED_SINCE,
  notRolledBack,
  STILL_AT_WORK,
  UNINSTALLED,
  type Chosen,
} from './rollback-choice.js'
import { commandFor, rollbackTarget } from './rollback-target.js'
import { hasChangedNothing } from './unchanged.js'
import type { Undoing } from './undoing.js'

export type RollbackPolicy = ReadinessPolicy & { dryRun: boolean }

export interface Rollbacks extends Assessment {
  undoings: Undoing[]
}

/** Where one release's rollback stands. An `undoing` that still waits says what to report if the time runs out. */
interface Step {
  outcome: Outcome
  action?: Action
  undoing?: Undoing
  finding?: RankedFinding
}

export function assessRollbacks(evaluation: Evaluation, policy: RollbackPolicy, chosen: Chosen[]): Rollbacks {
  const steps = chosen.map((release): Step => {
    const attempt = evaluation.attempts.get(rollbackKey(release.failed))
    const step = stepOf(release, attempt, evaluation, policy)
    if (step.ok) return step.value
    const undoing = undoingOf(release, attempt, step.problem.message)
    return { outcome: attempt?.state === 'done' ? 'pass' : outcomeOfProblems([step.problem]), undoing }
  })
  const undoings = steps.flatMap(({ undoing }) => undoing ?? [])
  return {
    ...EMPTY_ASSESSMENT,
    outcome: worstOnceFinished(steps.map(({ outcome }) => outcome)),
    actions: steps.flatMap(({ action }) => action ?? []),
    findings: steps.flatMap(({ finding }) => finding ?? []),
    objects: undoings.flatMap(({ failed, error }) =>
      error ? { ...releaseSubject(failed), state: 'waiting', reason: 'is being rolled back', blocking: true } : [],
    ),
    secrets: steps.flatMap(({ action }) => (action?.type === 'rollback' ? declaredSecrets(action.target) : [])),
    undoings,
  }
}

/** Brings `soFar` up to date with the Helms that have ended since. */
export function settleRollbacks(soFar: Rollbacks, attempts: Attempts): Rollbacks {
  const undoings = soFar.undoings.map((undoing) => {
    const attempt = attempts.get(rollbackKey(undoing.failed))
    return undoing.error && attempt ? { ...undoing, error: errorOf(attempt, undoing.error) } : undoing
  })
  return { ...soFar, undoings }
}

const errorOf = (attempt: Attempt | undefined, otherwise: string): string | undefined =>
  attempt?.state === 'done' ? undefined : (attempt?.failures.at(-1)?.message ?? otherwise)

function undoingOf({ failed }: Chosen, attempt: Attempt | undefined, otherwise = 'the step had to end first'): Undoing {
  const target = attempt?.action.type === 'rollback' ? attempt.action.target.record.revision : undefined
  return { failed, by: 'helm-gate', recovery: 'unknown', target, error: errorOf(attempt, otherwise) }
}

function stepOf(
  chosen: Chosen,
  attempt: Attempt | undefined,
  evaluation: Evaluation,
  policy: RollbackPolicy,
): Result<Step> {
  const { snapshot } = evaluation
  const { failed } = chosen
  const skip = (why: string) => ok<Step>({ outcome: 'pass', finding: notRolledBack(failed, why) })
  return andThen(
    findHistories(snapshot, { namespace: failed.namespace, name: failed.name }, policy.driver),
    ([history]) => {
      const position = history?.revisions.findIndex(({ stored }) => stored.metadata.uid === recordUid(failed)) ?? -1
      if (!history || history.revisions[0].status.startsWith('uninstall')) return skip(UNINSTALLED)
      if (position < 0) return skip(DEPLOYED_SINCE)
      if (failed.targetNamespace) {
        return skip(`its record is stored apart from its objects, which helm would put into ${failed.namespace}`)
      }
      return andThen(
        all(history.revisions.slice(0, position).map((later) => readRevision(snapshot, later))),
        (since) => {
          const [newest] = since
          if (!attempt?.started) {
            if (!newest && isPending(history.revisions[0].status) && !chosen.isOrphan) return skip(STILL_AT_WORK)
            if (since.some(({ record }) => !record.isRollback)) return skip(DEPLOYED_SINCE)
            if (newest?.record.status === 'deployed') return skip(ALREADY_ROLLED_BACK)
            if (since.some(({ record }) => !chosen.own.includes(record.revision))) return skip(DEPLOYED_SINCE)
          }
          return andThen(
            newest || attempt ? ok(false) : hasChangedNothing(failed, chosen.own, history, evaluation, policy),
            (isNeedless) =>
              isNeedless
                ? ok<Step>({ outcome: 'pass', undoing: { failed, by: 'helm-gate', recovery: 'not-needed' } })
                : goBack(chosen, history, since, attempt, evaluation, policy),
          )
        },
      )
    },
  )
}

/** `since` are the revisions after the one that has failed, the newest first. */
function goBack(
  chosen: Chosen,
  history: History,
  since: StoredRelease[],
  attempt: Attempt | undefined,
  { snapshot, attempts }: Evaluation,
  policy: RollbackPolicy,
): Result<Step> {
  const { failed, helm } = chosen
  return mapResult(rollbackTarget(snapshot, history, failed, chosen), ({ target, passedOver: details }): Step => {
    if (!target) {
      const why = `it has no earlier revision that ${details.length ? 'is known to be good' : 'Helm completed'}. It is left as it is`
      return { outcome: 'pass', finding: { ...notRolledBack(failed, why), details } }
    }
    const { revision } = target.record
    if (policy.dryRun) {
      const message = `would be rolled back to revision ${revision} (dry run)`
      return {
        outcome: 'pass',
        finding: { ...releaseSubject(failed), level: 'warning', code: 'dry-run', rank: RANK.release, message, details },
      }
    }

    const [newest = failed] = since
    const undoing = { ...undoingOf(chosen, attempt), target: revision, details, retry: commandFor(target, newest) }
    const precondition = preconditionOf(failed, policy.driver, [history])
    const action: RollbackAction = { type: 'rollback', precondition, driver: history.driver, target, helm }
    if (attempt?.state === 'refused' && !attempt.started) {
      return { outcome: 'pass', finding: notRolledBack(failed, errorOf(attempt, '') ?? '') }
    }
    if (attempt?.state === 'running' || attempt?.state === 'queued') return { outcome: 'wait', undoing, action }
    // Helm may have lost its connection only after its last write.
    const hasLanded = newest.record.status === 'deployed' && newest.record.rollbackTo === revision && newest !== failed
    if (attempt?.state === 'done' || hasLanded) return { outcome: 'pass', undoing: { ...undoing, error: undefined } }
    const triesSoFar = chosen.own.length + (attempt?.failures.length ?? 0)
    const isOvertaken =
      since.length > triesSoFar || since.some(({ record }) => !record.isRollback || record.status === 'deployed')
    const edit = { status: 'failed', description: describeRepair(newest, 'failed') } as const
    const tidy: Action = { type: 'edit', precondition, record: newest.record.stored, edit }
    if (refusalOf(attempt) || isOvertaken) return { outcome: 'fail', undoing }
    // The next try would leave this one pending for ever.
    const mustTidy = newest !== failed && isPending(newest.record.status) && !refusalOf(attempts.get(actionKey(tidy)))
    return { outcome: 'wait', undoing, action: mustTidy ? tidy : action }
  })
}
