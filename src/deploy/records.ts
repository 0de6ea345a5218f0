// Helm's records before the deploy command runs, and after it has failed.
import { EMPTY_ASSESSMENT, type Assessment, type Evaluation } from '../engine/assessment.js'
import { outcomeOfProblems, worstOf } from '../engine/outcome.js'
import { readRevision, type History } from '../helm/history.js'
import { releaseKey, type StoredRelease } from '../helm/release.js'
import { declaredNames, declaredSecrets } from '../helm/secrets.js'
import { selectHistories } from '../helm/selection.js'
import { uniqueBy } from '../kube/collections.js'
import { concat, isTransient, problemsOf } from '../kube/result.js'
import { assessReadiness } from '../readiness/assess.js'
import type { BasePolicy } from '../readiness/policy.js'
import { leftUnfinished } from '../recovery/left-behind.js'
import { planRepairs, type RepairPolicy } from '../recovery/repair.js'
import type { RankedFinding } from '../report/draft.js'
import { problemFindings } from '../report/problems.js'

export interface StoredHistory extends History {
  /** Absent if the record cannot be decoded. */
  newest: StoredRelease | undefined
  /** What to report if its Helm is gone. */
  unfinished: RankedFinding[]
}

export interface Records extends Assessment {
  histories: StoredHistory[]
}

/** It passes once they have been read, whatever they say. */
export function readRecords({ snapshot }: Evaluation, policy: BasePolicy): Records {
  const { releases, manifest } = policy
  const found = concat(manifest ? [] : releases.map((pattern) => selectHistories(snapshot, pattern, policy)))
  const read = uniqueBy(found.ok ? found.value : [], releaseKey).map((history) => ({
    history,
    newest: readRevision(snapshot, history.revisions[0]),
  }))
  // A record that is damaged must not keep the command from replacing it.
  const problems = problemsOf([found, ...read.map(({ newest }) => newest).filter(isTransient)])
  const histories = read.map(({ history, newest }) => ({
    ...history,
    newest: newest.ok ? newest.value : undefined,
    unfinished: leftUnfinished(snapshot, history),
  }))
  const stored = histories.flatMap(({ newest }) => newest ?? [])
  return {
    ...EMPTY_ASSESSMENT,
    outcome: outcomeOfProblems(problems),
    findings: problemFindings(problems),
    secrets: stored.flatMap(declaredSecrets),
    publicNames: stored.flatMap(declaredNames),
    histories,
  }
}

/** Notes the revisions, and repairs those that are stuck. Their health decides nothing else. */
export function prepareDeploy(context: Evaluation, policy: RepairPolicy): Records {
  const records = readRecords(context, policy)
  if (!policy.repair) return records
  const asItIs = { ...policy, waits: false, expect: [], waitFor: [], allowRollback: true }
  const readiness = assessReadiness(context, asItIs, undefined)
  const { actions, problems, done } = planRepairs(readiness.judged, context, asItIs)
  const planned = actions.flatMap(({ finding, edit: { status } }) =>
    finding && policy.dryRun
      ? { ...finding, code: 'dry-run' as const, message: `would be repaired, and marked ${status} (dry run)` }
      : [],
  )
  const repairs = [...done, ...planned].map((finding): RankedFinding => ({ ...finding, level: 'warning' }))
  return {
    ...records,
    outcome: worstOf([records.outcome, outcomeOfProblems(problems)]),
    actions,
    findings: [...records.findings, ...problemFindings(problems), ...repairs],
    secrets: [...records.secrets, ...readiness.secrets],
  }
}
