import { isPending } from './release.js'

interface Before {
  name: string
  status: string
  description: string
}

const OPERATIONS: Record<string, string> = { 'pending-install': 'Install', 'pending-rollback': 'Rollback' }

/**
 * What `helm history` shows for a record once it has the new status. It starts as Helm's own descriptions do, because
 * `isRollback` and `wasCompleted` read that start.
 */
export function repairDescription(before: Before, status: string): string {
  // Helm, too, keeps the description of a revision that it supersedes.
  if (!isPending(before.status)) return before.description
  const rollback = /^Rollback to \d+/.exec(before.description)?.[0]
  const operation = OPERATIONS[before.status] ?? 'Upgrade'
  // By "timed out", `isConsequence` knows that a failing pod explains more than this description does.
  const outcome =
    status === 'failed'
      ? `${rollback ?? `${operation} "${before.name}"`} failed: it timed out`
      : `${rollback ?? operation} complete: it was stuck`
  return `${outcome} in ${before.status}, and helm-gate marked it ${status}`
}
