import { readRevision, type History } from '../helm/history.js'
import { wasCompleted } from '../helm/release.js'
import { ok, type Result } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import { shellLine } from '../text/words.js'

/**
 * The newest earlier revision that Helm completed, since the release was last installed. Without a number,
 * `helm rollback` takes the previous revision even if that one failed.
 * See https://github.com/helm/helm/blob/v4.2.0/pkg/action/rollback.go#L129-L132
 */
export function rollbackTarget(snapshot: Snapshot, { revisions }: History): Result<number | undefined> {
  for (const revision of revisions.slice(1)) {
    if (revision.status.startsWith('uninstall')) break
    if (!['deployed', 'superseded'].includes(revision.status)) continue
    const earlier = readRevision(snapshot, revision)
    if (!earlier.ok) return earlier
    const { record } = earlier.value
    // Installing over a history that was kept marks its last revision `superseded`.
    if (record.description.startsWith('Uninstallation complete')) break
    if (wasCompleted(record)) return ok(revision.number)
  }
  return ok(undefined)
}

/** The command that goes back to that revision, as advice. */
export function rollbackCommand(snapshot: Snapshot, history: History): string | undefined {
  const target = rollbackTarget(snapshot, history)
  if (!target.ok || target.value === undefined) return undefined
  return shellLine('helm', 'rollback', history.name, String(target.value), '-n', history.namespace)
}
