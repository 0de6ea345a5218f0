import { finding } from '../findings/finding.js'
import { labelOf, rowOf } from '../findings/subject.js'
import { uidOf } from '../kube/object.js'
import { pluralize } from '../text/words.js'
import { describeDispositions, type Disposition } from './disposition.js'
import { scanLimitFindings, type Scan } from './scan.js'
import type { TeardownStatus } from './status.js'

/** The UIDs of the objects that a real run would remove, with their dependents. */
export function wouldGo(remaining: Disposition[]): Set<string | undefined> {
  const direct = remaining.filter(
    ({ state, effect }) => state === 'terminating' || state === 'present' || effect === 'delete',
  )
  const roots = new Set(direct.map(({ owned }) => owned.object.metadata.uid))
  const dependents = remaining.filter(({ owned }) => roots.has(owned.grounds.root?.object.metadata.uid))
  return new Set([...roots, ...dependents.map(({ owned }) => owned.object.metadata.uid)])
}

/**
 * Turns a release's status into the result of a dry run, which lists what would go and does not wait for it. It fails
 * only if an object that would stay would fail a real run.
 */
export function previewTeardown(status: TeardownStatus, scan: Scan): TeardownStatus {
  const { target, remaining } = status
  const { inventory: release } = target
  const uids = wouldGo(remaining)
  const going = remaining.filter(({ owned }) => uids.has(uidOf(owned.object)))
  const staying = remaining.filter((each) => !going.includes(each))
  const rest = describeDispositions(release, staying)
  const rows = going.map(({ owned: { ref }, action }) =>
    rowOf({ release, ref }, 'would go', action ? `would be deleted by the rule "${action.rule}"` : '', false),
  )
  const message = `would ${target.release ? 'be uninstalled, and ' : ''}lose ${pluralize(going.length, 'object')}`
  const preview = finding('dry-run', { release }, message, {
    place: 'release',
    details: rows.map((row) => labelOf(row, [release])),
  })
  return {
    ...status,
    target: { ...target, existed: target.existed || going.length > 0 },
    outcome: staying.some(({ effect }) => effect === 'fail' || effect === 'overdue') ? 'fail' : 'pass',
    remaining: staying,
    rows: [...rows, ...rest.rows],
    findings: [preview, ...target.warnings, ...rest.findings, ...scanLimitFindings(scan)],
  }
}
