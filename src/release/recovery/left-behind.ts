import { finding, type Finding } from '../../findings/finding.js'
import type { FindingCode } from '../../findings/table.js'
import type { History } from '../../helm/history.js'
import { isPending } from '../../helm/release.js'
import type { Snapshot } from '../../kube/snapshot.js'
import { shellLine } from '../../text/words.js'
import { rollbackCommand } from './advice.js'

/**
 * Reports a release that is left pending or uninstalling, with the way out. The caller must know that its Helm has
 * ended or was killed. Returns nothing for any other status.
 */
export function leftUnfinished(snapshot: Snapshot, history: History): Finding[] {
  const { name, namespace } = history
  const [{ number, status }] = history.revisions
  const leftAs = (code: FindingCode, message: string, fix: string) => [
    finding(code, { release: history }, `revision ${number} is left ${message}`, { place: 'afterwards', fix }),
  ]
  if (status === 'uninstalling') {
    return leftAs(
      'uninstall-stuck',
      status,
      `Finish that with: ${shellLine('helm', 'uninstall', name, '-n', namespace)}`,
    )
  }
  if (!isPending(status)) return []
  const rollback = rollbackCommand(snapshot, history)
  return leftAs(
    'release-stuck',
    `${status}, so Helm will refuse every upgrade with "another operation (install/upgrade/rollback) is in progress"`,
    `Run helm-gate with repair: true and stale-after: 0s${rollback ? `, or go back with: ${rollback}` : '.'}`,
  )
}
