// The description of a revision, which `helm history` shows. A user can write any text there, but only for a revision
// that Helm completes. docs/reference/rollback.md has the forms that helm-gate writes, and later versions must
// still read them.
import type { StoredRelease } from './release.js'

const FAILED_BY_US = 'Failed by helm-gate: '
const VERDICT = new RegExp(`^(?:Rollback(?: to \\d+)?\\. )?${FAILED_BY_US}([^]*)`)

export const stepFailureIn = (description: string): string | undefined => VERDICT.exec(description)?.[1]

export function describeStepFailure({ record: { isRollback, rollbackTo } }: StoredRelease, cause: string): string {
  const rollback = rollbackTo ? `Rollback to ${rollbackTo}. ` : 'Rollback. '
  return `${isRollback ? rollback : ''}${FAILED_BY_US}${cause}`
}

const OPERATIONS: Record<string, string> = { 'pending-install': 'Install', 'pending-rollback': 'Rollback' }

/**
 * Returns the description for a pending record that a repair gives `status`. It starts as Helm's own descriptions do.
 */
export function describeRepair({ name, record: before }: StoredRelease, status: string): string {
  const rollback = before.rollbackTo && `Rollback to ${before.rollbackTo}`
  const operation = OPERATIONS[before.status] ?? 'Upgrade'
  // The words "timed out" make `isHelmError` count it as a `consequence`, so a failing pod is reported first.
  const outcome =
    status === 'failed'
      ? `${rollback ?? `${operation} "${name}"`} failed: it timed out`
      : `${rollback ?? operation} complete: it was stuck`
  return `${outcome} in ${before.status}, and helm-gate marked it ${status}`
}

/** Whether these are the exact words of Helm, or of a repair, for a revision that did not get to its end. */
export const describesFailure = (description: string, name: string): boolean =>
  ['Release', 'Install', 'Upgrade', 'Rollback'].some((word) => description.startsWith(`${word} "${name}" failed: `)) ||
  /^Rollback to \d+ failed: |^(Initial install underway|Preparing upgrade)$/.test(description)

/** The revision that a rollback goes back to, as Helm, a repair or a verdict gives it. */
export function rollbackTargetIn(description: string): number | undefined {
  const [, revision] = /^Rollback to (\d+)($| (failed|complete): it |\. Failed by helm-gate)/.exec(description) ?? []
  return revision ? Number(revision) : undefined
}

/**
 * Whether the description is that of a failed rollback. If a rollback's wait fails, Helm begins with "Release", as it
 * does for an install.
 */
export const describesFailedRollback = (description: string, name: string, isInstall: boolean): boolean =>
  description.startsWith(`Rollback "${name}" failed: `) ||
  description.startsWith(`Rollback. ${FAILED_BY_US}`) ||
  (!isInstall && description.startsWith(`Release "${name}" failed: `))
