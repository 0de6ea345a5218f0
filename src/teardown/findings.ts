// From what was decided about one release to the report's rows and findings.
import { deleteKey, refusalOf, type Attempts } from '../decision/action.js'
import { RANK, type RankedFinding } from '../findings/finding.js'
import { releaseSubject, subjectOf, type ObjectStatus } from '../findings/report.js'
import type { ReleaseId } from '../helm/release.js'
import { uniqueBy } from '../kube/collections.js'
import { refKey, refOf, type ObjectRef } from '../kube/object.js'
import { joinMessage } from '../text/words.js'
import type { TeardownContext } from './context.js'
import { dispositionFindings, dispositionStatus, type Disposition } from './disposition.js'
import { hookFindings } from './hooks.js'
import { scanLimitFindings } from './scan.js'
import type { ReleaseStanding } from './standing.js'
import type { UninstallFacts, UninstallStep } from './step.js'

export function describeProgress(
  facts: UninstallFacts,
  step: UninstallStep,
  remaining: Disposition[],
  installed: boolean,
  { attempts }: TeardownContext,
): ReleaseStanding {
  const { scan, record } = facts
  const target = { ...scan.target, ...step.learnt }
  const { inventory } = target
  const state = record.history?.revisions[0].status ?? 'present'
  const refusals = remaining.flatMap(({ owned }) => refusalOf(attempts.get(deleteKey(owned.object))) ?? [])
  const unknown = scan.unknown.map(({ object, problem }) => ({
    ...subjectOf(inventory, refOf(object)),
    reason: joinMessage("may be the release's, and is still there", problem.message),
  }))
  return {
    outcome: 'wait',
    actions: [],
    target,
    remaining,
    problems: [...scan.problems, ...(step.problem ? [step.problem] : []), ...refusals],
    objects: [
      ...(step.message ? [{ ...releaseSubject(inventory), state, reason: step.message, blocking: true }] : []),
      ...remaining.map((disposition) => dispositionStatus(inventory, disposition)),
      ...unknown.map((row) => ({ ...row, state: 'present', blocking: true })),
      ...goneStatuses(inventory, scan.gone, attempts),
    ],
    findings: [
      ...helmFindings(facts, step),
      ...target.warnings,
      // While Helm is not done, it is too early to call anything left over.
      ...remaining
        .filter((found) => !installed || found.state === 'terminating')
        .flatMap((found) => dispositionFindings(inventory, found)),
      ...(installed ? [] : unknown).map(({ reason, ...subject }): RankedFinding => ({
        ...subject,
        level: 'error',
        code: 'owner-unknown',
        rank: RANK.cause + 2,
        message: reason,
      })),
      ...scanLimitFindings(scan),
    ],
  }
}

function goneStatuses(release: ReleaseId, gone: ObjectRef[], attempts: Attempts): ObjectStatus[] {
  const rules = new Map(
    [...attempts.values()].flatMap(({ action, state }) =>
      action.type === 'delete' && state === 'done' ? [[refKey(refOf(action.object)), action.rule]] : [],
    ),
  )
  return gone.map((ref) => {
    const rule = rules.get(refKey(ref))
    return {
      ...subjectOf(release, ref),
      state: 'gone',
      reason: rule ? `was deleted by the rule "${rule}"` : '',
      blocking: false,
    }
  })
}

function helmFindings(
  { scan, attempt, hooks, busy }: UninstallFacts,
  { outcome, code, message, fix }: UninstallStep,
): RankedFinding[] {
  const subject = releaseSubject(scan.target.inventory)
  const failures = attempt?.failures ?? []
  const last =
    outcome !== 'pass' && (attempt?.state === 'failed' || attempt?.state === 'refused') ? failures.at(-1) : undefined
  // Every failure of Helm is reported, even if a later attempt succeeded.
  const helmSaid = uniqueBy(failures.toReversed(), (problem) => problem.message).map((problem): RankedFinding => ({
    ...subject,
    level: problem === last ? 'error' : 'warning',
    code: 'uninstall-failed',
    rank: RANK.release + 1,
    message: problem.message,
  }))
  const rank = busy && outcome === 'wait' ? RANK.note : RANK.release + 2
  const own: RankedFinding[] =
    message && message !== last?.message ? [{ ...subject, level: 'error', code, rank, message, fix }] : []
  return [...(outcome === 'pass' ? [] : hookFindings(hooks)), ...helmSaid, ...own]
}
