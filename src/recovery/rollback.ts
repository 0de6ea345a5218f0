// Rolls failed revisions back, and says whether that has restored service.
import type { FindingCode } from '../finding-codes.js'
import { preconditionOf, refusalOf, rollbackKey, type Attempt, type RollbackAction } from '../engine/action.js'
import type { Assessment, Evaluation } from '../engine/assessment.js'
import { outcomeOfProblems, worstOnceFinished, type Outcome } from '../engine/outcome.js'
import { findHistories, readRevision, type History } from '../helm/history.js'
import { releaseKey, type StoredRelease } from '../helm/release.js'
import type { Problem } from '../kube/result.js'
import { assessReadiness, type AssessedRelease, type Readiness } from '../readiness/assess.js'
import type { Observations } from '../readiness/observations.js'
import type { ReadinessPolicy } from '../readiness/policy.js'
import { RANK, dropLookAt, type RankedFinding, type ReportDraft } from '../report/draft.js'
import { releaseSubject } from '../report/report.js'
import { joinMessage } from '../text/words.js'
import { leftUnfinished } from './left-behind.js'
import { ALREADY_ROLLED_BACK, DEPLOYED_SINCE, notRolledBack, UNINSTALLED } from './rollback-choice.js'
import { rollbackTarget } from './rollback-target.js'

export type RollbackPolicy = ReadinessPolicy & { dryRun: boolean }

export interface Rollbacks extends Assessment {
  /** By release, the revision that Helm has gone back to. */
  rolledBackTo: Map<string, number>
  helmIsRunning: boolean
  observations: Observations
}

/** Where one release's rollback stands. `history` is given once Helm has stored the rollback's revision. */
type Step = { failed: StoredRelease } & (
  | { state: 'unreadable'; problem: Problem }
  | { state: 'skipped'; why: string }
  | { state: 'planned'; action: RollbackAction }
  | { state: 'started'; action: RollbackAction; attempt: Attempt; history: History | undefined }
)

interface Progress {
  outcome: Outcome
  findings: RankedFinding[]
}

export function assessRollbacks(
  context: Evaluation,
  policy: RollbackPolicy,
  failed: StoredRelease[],
  previous: Observations | undefined,
): Rollbacks {
  const steps = failed.map((release) => stepOf(release, context, policy))
  const releases = steps.flatMap((step) => (step.state === 'started' && step.history) || [])
  // What the step expected and awaited belongs to the version that failed.
  const earlierVersion = { releases, expect: [], waitFor: [], allowRollback: true, staleAfter: Infinity }
  const readiness = assessReadiness(context, { ...policy, ...earlierVersion }, previous)
  const progress = steps.map((step) => progressOf(step, readiness, context, policy))
  const done = steps.flatMap((step) => ('action' in step && isDone(step) ? step : []))
  return {
    ...readiness,
    outcome: worstOnceFinished(progress.map(({ outcome }) => outcome)),
    actions: policy.dryRun ? [] : steps.flatMap((step) => ('action' in step && !isDone(step) ? step.action : [])),
    findings: [...progress.flatMap(({ findings }) => findings), ...whyNotRestored(readiness)],
    helmIsRunning: [...context.attempts.values()].some(({ state }) => state === 'running' || state === 'queued'),
    rolledBackTo: new Map(done.map(({ failed: release, action }) => [releaseKey(release), action.revision])),
  }
}

const isDone = (step: Step): boolean => step.state === 'started' && step.attempt.state === 'done'

function stepOf(failed: StoredRelease, { snapshot, attempts }: Evaluation, policy: RollbackPolicy): Step {
  const found = findHistories(snapshot, { namespace: failed.namespace, name: failed.name }, policy.driver)
  const [history] = found.ok ? found.value : []
  const isUnchanged = history?.revisions[0].stored.metadata.uid === failed.record.stored.metadata.uid
  const attempt = attempts.get(rollbackKey(failed))
  if (attempt?.action.type === 'rollback' && !['outdated', 'failed'].includes(attempt.state)) {
    return { failed, state: 'started', action: attempt.action, attempt, history: isUnchanged ? undefined : history }
  }

  const skipped = (why: string): Step => ({ failed, state: 'skipped', why })
  if (!found.ok) return { failed, state: 'unreadable', problem: found.problem }
  if (!history || history.revisions[0].status.startsWith('uninstall')) return skipped(UNINSTALLED)
  if (!isUnchanged) {
    const newest = readRevision(snapshot, history.revisions[0])
    return skipped(newest.ok && newest.value.record.isRollback ? ALREADY_ROLLED_BACK : DEPLOYED_SINCE)
  }
  if (failed.targetNamespace) {
    return skipped(`its record is stored apart from its objects, which helm would put into ${failed.namespace}`)
  }
  const target = rollbackTarget(snapshot, history)
  if (!target.ok) return { failed, state: 'unreadable', problem: target.problem }
  if (target.value === undefined) {
    return skipped('it has no earlier revision that Helm completed. It is left as it is')
  }
  const precondition = preconditionOf(failed, policy.driver, [history])
  const action: RollbackAction = { type: 'rollback', precondition, driver: history.driver, revision: target.value }
  return { failed, state: 'planned', action }
}

/** The findings of a step that is still waiting are shown if the time runs out. */
function progressOf(step: Step, readiness: Readiness, context: Evaluation, policy: RollbackPolicy): Progress {
  const { failed } = step
  const subject = releaseSubject(failed)
  const warning = (code: FindingCode, message: string): RankedFinding => ({
    ...subject,
    level: 'warning',
    code,
    rank: RANK.release,
    message,
  })
  const error = (code: FindingCode, message: string): RankedFinding => ({
    ...subject,
    level: 'error',
    code,
    rank: RANK.afterwards,
    message,
  })
  if (step.state === 'skipped') return { outcome: 'pass', findings: [notRolledBack(failed, step.why)] }
  if (step.state === 'unreadable') {
    const message = joinMessage('could not be rolled back, so service is not restored', step.problem.message)
    return { outcome: outcomeOfProblems([step.problem]), findings: [error('rollback-failed', message)] }
  }

  const target = `revision ${step.action.revision}`
  if (policy.dryRun) {
    return { outcome: 'pass', findings: [warning('dry-run', `would be rolled back to ${target} (dry run)`)] }
  }
  if (!isDone(step)) {
    const attempt = context.attempts.get(rollbackKey(failed))
    const why = attempt?.failures.at(-1)?.message ?? 'the step had to end first'
    const left = step.state === 'started' && step.history ? leftUnfinished(context.snapshot, step.history) : []
    return {
      outcome: refusalOf(attempt) ? 'fail' : 'wait',
      findings: [
        error('rollback-failed', joinMessage(`could not be rolled back to ${target}, so service is not restored`, why)),
        ...left,
      ],
    }
  }

  const restored = readiness.judged.find(({ id }) => releaseKey(id) === releaseKey(failed))
  const { outcome, message } = stateAfter(failed, restored)
  const code = outcome === 'pass' ? 'rollback-succeeded' : 'rollback-not-ready'
  return {
    outcome,
    findings: [(outcome === 'pass' ? warning : error)(code, `was rolled back to ${target}, ${message}`)],
  }
}

function stateAfter(failed: StoredRelease, judged: AssessedRelease | undefined): { outcome: Outcome; message: string } {
  const revision = failed.record.revision + 1
  if (!judged || judged.onlyUnreadable) {
    return { outcome: judged?.outcome ?? 'wait', message: 'but whether service is restored could not be read' }
  }
  if (judged.release?.record?.revision !== revision) return { outcome: 'fail', message: `but ${DEPLOYED_SINCE}` }
  const message =
    judged.outcome === 'pass'
      ? `and service is restored: revision ${revision} is ready`
      : `but service is not restored: revision ${revision} is not ready`
  return { outcome: judged.outcome, message }
}

const whyNotRestored = ({ findings }: Readiness): RankedFinding[] =>
  findings
    .filter(({ level, kind }) => level === 'error' && kind !== 'Release')
    .map((finding) => ({
      ...finding,
      rank: RANK.afterwards + 1 + finding.rank,
      message: joinMessage('after the rollback', finding.message),
      // The workspace holds the templates of the version that failed.
      source: undefined,
    }))

/** The step keeps its result and its cause. */
export const noteRollbacks = (seen: ReportDraft, { rolledBackTo }: Rollbacks): ReportDraft => ({
  ...seen,
  releases: seen.releases.map((release) => ({ ...release, rolledBackTo: rolledBackTo.get(releaseKey(release)) })),
  findings: dropLookAt(
    seen.findings,
    seen.releases.filter((release) => rolledBackTo.has(releaseKey(release))),
  ),
})
