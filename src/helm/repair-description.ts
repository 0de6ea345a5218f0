import type { StoredRelease } from './release.js'

const OPERATIONS: Record<string, string> = { 'pending-install': 'Install', 'pending-rollback': 'Rollback' }

/**
 * What `helm history` shows for a pending record once it has the new status. It starts as Helm's own descriptions do, because
 * `isRollback` and `wasCompleted` read that start.
 */
export function repairDescription({ name, record: before }: StoredRelease, status: string): string {
  const rollback = /^Rollback to \d+/.exec(before.description)?.[0]
  const operation = OPERATIONS[before.status] ?? 'Upgrade'
  // By "timed out", `isConsequence` knows that a failing pod explains more than this description does.
  const outcome =
    status === 'failed'
      ? `${rollback ?? `${operation} "${name}"`} failed: it timed out`
      : `${rollback ?? operation} complete: it was stuck`
  return `${outcome} in ${before.status}, and helm-gate marked it ${status}`
}
