// From what was decided about one release to the report's rows and findings.
import { deleteKey, refusalOf, type Attempts } from '../decision/action.js'
import { merge, part } from '../decision/part.js'
import { finding, type Finding } from '../findings/finding.js'
import type { ObjectStatus } from '../findings/report.js'
import { rowOf } from '../findings/subject.js'
import type { ReleaseId } from '../helm/release.js'
import { uniqueBy } from '../kube/collections.js'
import { refKey, refOf, type ObjectRef } from '../kube/object.js'
import { joinMessage } from '../text/words.js'
import type { TeardownContext } from './context.js'
import { describeDispositions, type Disposition } from './disposition.js'
import { hookFindings } from './hooks.js'
import { describeRemaining, STILL_THERE } from './remaining.js'
import { scanLimitFindings } from './scan.js'
import type { TeardownStatus } from './status.js'
import type { UninstallFacts, UninstallStep } from './step.js'

/**
 * Builds the rows, findings and problems of one release from Helm's progress and the dispositions of its objects.
 * `installed` says that Helm has not finished. The caller decides the final outcome and the writes.
 */
export function describeProgress(
  facts: UninstallFacts,
  step: UninstallStep,
  remaining: Disposition[],
  installed: boolean,
  { attempts }: TeardownContext,
): TeardownStatus {
  const { scan, record } = facts
  const target = { ...scan.target, ...step.learnt }
  const { inventory: release } = target
  // While Helm is not done, it is too early to call anything left over.
  const told = remaining.map((each) => (installed && each.state !== 'terminating' ? { ...each, silent: true } : each))
  const unknown = scan.unknown.map(({ object, problem }) => {
    const reason = joinMessage("may be the release's, and is still there", problem.message)
    return describeRemaining(
      { release, ref: refOf(object) },
      { ...STILL_THERE, code: 'owner-unknown', reason, place: 'orphan', silent: installed },
    )
  })
  const ofHelm = part({
    rows: step.message
      ? [rowOf({ release }, record.history?.revisions[0].status ?? 'present', step.message, true)]
      : [],
    findings: [...helmFindings(facts, step), ...target.warnings],
    problems: [
      ...scan.problems,
      ...(step.problem ? [step.problem] : []),
      ...remaining.flatMap(({ owned }) => refusalOf(attempts.get(deleteKey(owned.object))) ?? []),
    ],
  })
  const ofScan = part({ rows: goneStatuses(release, scan.gone, attempts), findings: scanLimitFindings(scan) })
  return { ...merge([ofHelm, describeDispositions(release, told), ...unknown, ofScan]), release, target, remaining }
}

function goneStatuses(release: ReleaseId, gone: ObjectRef[], attempts: Attempts): ObjectStatus[] {
  const rules = new Map(
    [...attempts.values()].flatMap(({ action, state }) =>
      action.type === 'delete' && state === 'done' ? [[refKey(refOf(action.object)), action.rule]] : [],
    ),
  )
  return gone.map((ref) => {
    const rule = rules.get(refKey(ref))
    return rowOf({ release, ref }, 'gone', rule ? `was deleted by the rule "${rule}"` : '', false)
  })
}

function helmFindings(
  { scan, attempt, hooks, busy }: UninstallFacts,
  { outcome, code, message, fix }: UninstallStep,
): Finding[] {
  const about = { release: scan.target.inventory }
  const failures = attempt?.failures ?? []
  const last =
    outcome !== 'pass' && (attempt?.state === 'failed' || attempt?.state === 'refused') ? failures.at(-1) : undefined
  // Every failure of Helm is reported, even if a later attempt succeeded.
  const helmSaid = uniqueBy(failures.toReversed(), (problem) => problem.message).map((problem) =>
    finding('uninstall-failed', about, problem.message, { level: problem === last ? 'error' : 'warning' }),
  )
  const place = busy && outcome === 'wait' ? 'note' : 'uninstall'
  const own = message && message !== last?.message ? [finding(code, about, message, { place, fix })] : []
  return [...(outcome === 'pass' ? [] : hookFindings(hooks)), ...helmSaid, ...own]
}
