import { RANK } from '../findings/finding.js'
import { labelOf, releaseSubject, subjectOf } from '../findings/report.js'
import { pluralize } from '../text/words.js'
import { dispositionFindings, dispositionStatus, type Disposition } from './disposition.js'
import { scanLimitFindings, type Scan } from './scan.js'
import type { ReleaseStanding } from './standing.js'

/** The UIDs of what a real run would make go, with their dependents. */
export function wouldGo(remaining: Disposition[]): Set<string | undefined> {
  const direct = remaining.filter(
    ({ state, effect }) => state === 'terminating' || state === 'present' || effect === 'delete',
  )
  const roots = new Set(direct.map(({ owned }) => owned.object.metadata.uid))
  const dependents = remaining.filter(({ owned }) => roots.has(owned.grounds.root?.object.metadata.uid))
  return new Set([...roots, ...dependents.map(({ owned }) => owned.object.metadata.uid)])
}

/** Says what would go, in place of waiting for it. */
export function previewTeardown(standing: ReleaseStanding, scan: Scan): ReleaseStanding {
  const { inventory, release, warnings } = standing.target
  const uids = wouldGo(standing.remaining)
  const going = standing.remaining.filter(({ owned }) => uids.has(owned.object.metadata.uid))
  const staying = standing.remaining.filter(({ owned }) => !uids.has(owned.object.metadata.uid))

  const message = `would ${release ? 'be uninstalled, and ' : ''}lose ${pluralize(going.length, 'object')}`
  const details = going.map(({ owned }) => labelOf(subjectOf(inventory, owned.ref), [inventory]))
  return {
    ...standing,
    target: { ...standing.target, existed: standing.target.existed || going.length > 0 },
    outcome: staying.some(({ effect }) => effect === 'fail' || effect === 'overdue') ? 'fail' : 'pass',
    remaining: staying,
    objects: [
      ...going.map(({ owned, action }) => ({
        ...subjectOf(inventory, owned.ref),
        state: 'would go',
        reason: action ? `would be deleted by the rule "${action.rule}"` : '',
        blocking: false,
      })),
      ...staying.map((disposition) => dispositionStatus(inventory, disposition)),
    ],
    findings: [
      { ...releaseSubject(inventory), level: 'notice', code: 'dry-run', rank: RANK.release, message, details },
      ...warnings,
      ...staying.flatMap((disposition) => dispositionFindings(inventory, disposition)),
      ...scanLimitFindings(scan),
    ],
  }
}
