// Which revision to go back to. Without a number, `helm rollback` takes the previous one even if that has failed, and without
// `--wait`, Helm calls every revision `deployed`. See https://github.com/helm/helm/blob/v4.2.0/pkg/action/rollback.go#L129-L132
import { readRevision, type History, type Revision } from '../helm/history.js'
import { haveSameManifest, operationOf, wasCompleted, type StoredRelease } from '../helm/release.js'
import { andThen, mapResult, ok, type Result } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import { quoted } from '../text/printable.js'
import { joinMessage, shellLine } from '../text/words.js'

/** What this step knows, beyond what the records say. */
export interface Witnessed {
  /** The numbers of the revisions that its command has made. */
  own?: readonly number[]
  /** The revision that was already failing before the command ran. */
  failing?: StoredRelease | undefined
}

export interface RollbackTarget {
  target: StoredRelease | undefined
  /** Why newer revisions, which Helm takes for good, were not chosen. */
  passedOver: string[]
}

const isComplete = ({ status }: Revision): boolean => status === 'deployed' || status === 'superseded'

/** The newest revision before `failed` that is not known to be bad, since the release was last installed. */
export function rollbackTarget(
  snapshot: Snapshot,
  history: History,
  failed: StoredRelease,
  witnessed: Witnessed = {},
): Result<RollbackTarget> {
  const earlier = history.revisions.filter(({ number }) => number < failed.record.revision)
  const passedOver: string[] = []
  let next = failed
  for (const [index, revision] of earlier.entries()) {
    if (revision.status.startsWith('uninstall')) break
    const read = readRevision(snapshot, revision)
    if (!read.ok) return read
    const release = read.value
    if (release.record.installedAt !== failed.record.installedAt) break
    const wasLeft = witnessed.own?.includes(next.record.revision) ? ok(false) : isRealRollback(snapshot, history, next)
    if (!wasLeft.ok) return wasLeft
    next = release

    // With no `deployed` revision at hand, Helm supersedes a failed one. Only there is its description asked.
    const before = earlier[index + 1]
    const mayHaveFailed = operationOf(release) !== 'upgrade' || !before || !isComplete(before)
    if (!isComplete(revision) || (mayHaveFailed && !wasCompleted(release))) continue
    const fault = faultOf(release, wasLeft.value, witnessed)
    if (!fault) return ok({ target: release, passedOver })
    passedOver.push(`Revision ${revision.number} was passed over, because ${fault}`)
  }
  return ok({ target: undefined, passedOver })
}

function faultOf(release: StoredRelease, wasLeft: boolean, { own = [], failing }: Witnessed): string | undefined {
  const { revision, verdict } = release.record
  if (own.includes(revision)) return 'this step made it.'
  if (verdict) return joinMessage('an earlier step failed it', quoted(verdict))
  if (failing && haveSameManifest(release, failing)) return 'its manifest was failing before the deploy command ran.'
  return wasLeft ? 'a rollback from it was made or tried.' : undefined
}

/** A user can give an upgrade the description of a rollback, but not the manifest of one. */
function isRealRollback(snapshot: Snapshot, { revisions }: History, release: StoredRelease): Result<boolean> {
  const { isRollback, rollbackTo, revision } = release.record
  const source = revisions.find(({ number }) => number === rollbackTo)
  if (!source) return ok(isRollback)
  // A rollback to the present revision leaves nothing.
  if (source.number >= revision - 1) return ok(false)
  return mapResult(readRevision(snapshot, source), (copied) => haveSameManifest(release, copied))
}

/** The command that goes back from the newest revision, as advice. */
export function rollbackCommand(snapshot: Snapshot, history: History): string | undefined {
  const advice = andThen(readRevision(snapshot, history.revisions[0]), (newest) => {
    const meant = history.revisions.find(({ number }) => number === newest.record.rollbackTo)
    const found = meant
      ? readRevision(snapshot, meant)
      : mapResult(rollbackTarget(snapshot, history, newest), ({ target }) => target)
    return mapResult(found, (target) => target && commandFor(target, newest))
  })
  return advice.ok ? advice.value : undefined
}

/** `newest` may be a rollback that has failed, which the command must not fail like. */
export function commandFor({ name, namespace, record }: StoredRelease, newest: StoredRelease): string {
  const isStuckAtHook = newest.hooks.some(
    ({ events, phase }) => events.some((event) => event.endsWith('-rollback')) && !['', 'Succeeded'].includes(phase),
  )
  const flags = [...(record.appliesOnServer ? ['--force-conflicts'] : []), ...(isStuckAtHook ? ['--no-hooks'] : [])]
  return shellLine('helm', 'rollback', name, String(record.revision), '-n', namespace, ...flags)
}
