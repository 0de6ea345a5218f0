import { RANK, type RankedFinding } from '../../findings/finding.js'
import { releaseSubject } from '../../findings/report.js'
import type { FindingCode } from '../../findings/table.js'
import type { History } from '../../helm/history.js'
import { isPending } from '../../helm/release.js'
import type { Snapshot } from '../../kube/snapshot.js'
import { shellLine } from '../../text/words.js'
import { rollbackCommand } from './advice.js'

/** For a release whose Helm has ended, or was killed, without recording how its work ended. */
export function leftUnfinished(snapshot: Snapshot, history: History): RankedFinding[] {
  const { name, namespace } = history
  const [{ number, status }] = history.revisions
  const finding = (code: FindingCode, message: string, fix: string): RankedFinding[] => [
    { ...releaseSubject(history), level: 'error', code, rank: RANK.afterwards, tags: ['left-pending'], message, fix },
  ]
  if (status === 'uninstalling') {
    const uninstall = shellLine('helm', 'uninstall', name, '-n', namespace)
    return finding('uninstall-stuck', `revision ${number} is left uninstalling`, `Finish that with: ${uninstall}`)
  }
  if (!isPending(status)) return []
  const rollback = rollbackCommand(snapshot, history)
  return finding(
    'release-stuck',
    `revision ${number} is left ${status}, so Helm will refuse every upgrade with "another operation (install/upgrade/rollback) is in progress"`,
    `Run helm-gate with repair: true and stale-after: 0s${rollback ? `, or go back with: ${rollback}` : '.'}`,
  )
}
