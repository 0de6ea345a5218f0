// Which revision to go back to. Without a number, `helm rollback` takes the previous one even if that has failed, and
// without `--wait`, Helm calls every revision `deployed`.
// See https://github.com/helm/helm/blob/v4.2.0/pkg/action/rollback.go#L129-L132
import { differences } from '../../diff/difference.js'
import { readNumbered, readRevision, type History } from '../../helm/history.js'
import { expectedLabels } from '../../helm/manifest.js'
import { place } from '../../helm/pairs.js'
import {
  haveSameManifest,
  isSuccess,
  operationOf,
  recordUid,
  wasCompleted,
  type StoredRelease,
} from '../../helm/release.js'
import { Deployment } from '../../kube/kinds.js'
import { createdAt, isKind, type KubeObject } from '../../kube/object.js'
import { podTemplateOf, replicaSetsOf } from '../../kube/pods.js'
import { need, readAll } from '../../kube/result.js'
import type { Snapshot } from '../../kube/snapshot.js'
import { readyPodsOf } from '../../readiness/downtime.js'
import { quoted } from '../../text/printable.js'
import { joinMessage } from '../../text/words.js'

/** What this step has seen, beyond what the records say. Revisions are known by the UIDs of their records. */
export interface SeenBeforeStep {
  /** The revision that was up when the step began. */
  wasUp?: string
  /** The revisions whose pods were failing when the step began, and had never rolled out. */
  neverRolledOut?: readonly (string | undefined)[]
  /** Requests of `smoke` were failing when the step began, so ready pods prove nothing. */
  failedRequests?: boolean
}

export interface RollbackTarget {
  target: StoredRelease | undefined
  /** Why newer revisions were not chosen. */
  passedOver: string[]
}

/**
 * Finds the newest revision before `failed` that has worked, since the release was last installed. It passes over those
 * that have failed and have not been seen up since, and those in `own`, which this step has made. `target` is undefined
 * if none is left. Throws if a record cannot be read.
 */
export function rollbackTarget(
  snapshot: Snapshot,
  history: History,
  failed: StoredRelease,
  seen: SeenBeforeStep = {},
  own: readonly number[] = [],
): RollbackTarget {
  const passedOver: string[] = []
  let highest = failed.record.revision - 1
  for (const revision of history.revisions) {
    if (revision.number > highest) continue
    if (revision.status.startsWith('uninstall')) break
    const release = readRevision(snapshot, revision)
    if (release.record.installedAt !== failed.record.installedAt) break
    const isOwn = own.includes(revision.number)
    const fault = isOwn ? 'this step made it.' : faultOf(snapshot, history, release, seen)
    if (!fault) return { target: release, passedOver }
    passedOver.push(`Revision ${revision.number} was passed over, because ${fault}`)
    // Somebody has chosen to leave the revisions between a rollback and its source.
    if (!isOwn) highest = sourceOf(snapshot, history, release) ?? highest
  }
  return { target: undefined, passedOver }
}

/**
 * The revision that a Helm with `--atomic` goes back to: the newest earlier one that is deployed or superseded. See
 * failRelease in https://github.com/helm/helm/blob/v4.2.0/pkg/action/upgrade.go
 */
export function helmsTarget(snapshot: Snapshot, { revisions }: History, failed: StoredRelease): RollbackTarget {
  const found = revisions.find(({ number, status }) => number < failed.record.revision && isSuccess(status))
  return { target: found && readRevision(snapshot, found), passedOver: [] }
}

/** Says why a revision is not fit to go back to, or returns undefined if nothing is known against it. */
export function faultOf(
  snapshot: Snapshot,
  history: History,
  release: StoredRelease,
  { wasUp, neverRolledOut = [], failedRequests }: SeenBeforeStep,
): string | undefined {
  if (recordUid(release) === wasUp) return undefined
  if (neverRolledOut.includes(recordUid(release))) return 'its pods were failing, and had never rolled out.'
  const failure = recordedFailure(history, release)
  return failure && !failedRequests && stillServes(snapshot, release) ? undefined : failure
}

/** What the record says against a revision. It may have come up since. */
export function recordedFailure({ revisions }: History, release: StoredRelease): string | undefined {
  const { revision, status, failedByStep, description } = release.record
  if (failedByStep) return joinMessage('an earlier step failed it', quoted(failedByStep))
  // Helm also marks a failed revision `superseded` when it has no `deployed` one. Only then is the description
  // consulted, since a user may have written it.
  const before = revisions.find(({ number }) => number < revision)
  const mayHaveFailed = operationOf(release) !== 'upgrade' || !isSuccess(before?.status)
  const isComplete = isSuccess(status) && (!mayHaveFailed || wasCompleted(release))
  return isComplete ? undefined : joinMessage('Helm did not complete it', quoted(description))
}

/**
 * Whether each Deployment of a revision still has ready pods of that revision's template, as a rolling update keeps
 * them while a later revision fails. At least one of those ReplicaSets must date from the revision, since an older
 * template may differ only by a field that this one has dropped.
 */
export function stillServes(snapshot: Snapshot, release: StoredRelease): boolean {
  const deployments = place(snapshot, release, release.objects).filter(({ declared }) =>
    isKind(declared.object, Deployment),
  )
  const sets = readAll(deployments, ({ ref, declared: { object } }) => {
    const live = need(snapshot.get(Deployment, ref.namespace, ref.name, expectedLabels(object, true)))
    return live && replicaSetsOf(snapshot, live).find((set) => readyPodsOf(set) && hasTemplateOf(object, set))
  })
  return sets.every(Boolean) && sets.some((set) => set && createdAt(set) >= release.record.storedAt)
}

function hasTemplateOf(declared: KubeObject, live: KubeObject): boolean {
  const wanted = { ...declared, metadata: { name: live.metadata.name }, spec: { template: podTemplateOf(declared) } }
  return !differences(wanted, live).length
}

/**
 * The revision that a rollback has copied. The manifests must agree, because a user can give an upgrade the description
 * of a rollback.
 */
function sourceOf(snapshot: Snapshot, history: History, release: StoredRelease): number | undefined {
  const source = readNumbered(snapshot, history, release.record.rollbackTo)
  return source && haveSameManifest(release, source) ? source.record.revision : undefined
}
