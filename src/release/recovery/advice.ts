// What a person is told to do about a release. Advice that cannot be worked out is left out.
import { accessToUpdate, readNewest, readNumbered, type History } from '../../helm/history.js'
import type { StoredRelease } from '../../helm/release.js'
import { bestEffort } from '../../kube/result.js'
import type { Snapshot } from '../../kube/snapshot.js'
import { shellLine } from '../../text/words.js'
import { rollbackTarget } from './rollback-target.js'

/** The `helm rollback` command that leaves the newest revision, or undefined if no target is known. */
export const rollbackCommand = (snapshot: Snapshot, history: History): string | undefined =>
  bestEffort(() => {
    const newest = readNewest(snapshot, history)
    const target =
      readNumbered(snapshot, history, newest.record.rollbackTo) ?? rollbackTarget(snapshot, history, newest).target
    return target && commandFor(target, newest)
  })

/** The `helm rollback` command to a revision. It skips the hooks if a rollback hook of `newest` did not succeed. */
export function commandFor({ name, namespace, record }: StoredRelease, newest: StoredRelease): string {
  const isStuckAtHook = newest.hooks.some(
    ({ events, phase }) => events.some((event) => event.endsWith('-rollback')) && !['', 'Succeeded'].includes(phase),
  )
  const flags = isStuckAtHook ? ['--no-hooks'] : []
  return shellLine('helm', 'rollback', name, String(record.revision), '-n', namespace, ...flags)
}

/** Names the missing right, if the credentials are known to be unable to update the release's record. */
export function describeMissingRight(snapshot: Snapshot, release: StoredRelease): string | undefined {
  const access = accessToUpdate(release)
  return bestEffort(snapshot.allowed(access)) === false
    ? `These credentials lack the verb update on ${access.resource} in namespace ${access.namespace}. Helm cannot finish a release without it, and neither can repair.`
    : undefined
}
