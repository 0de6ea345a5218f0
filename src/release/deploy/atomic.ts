// SIGTERM makes a Helm with --atomic roll back by itself, which is best unless it is known to go wrong. Then helm-gate
// kills that Helm, and owes its rollback.
// See releasingUpgrade and handleContext in https://github.com/helm/helm/blob/v4.2.0/pkg/action/upgrade.go
import { accessToUpdate, findHistories, type Driver } from '../../helm/history.js'
import { hasSwitch, isAtomic, mayWorkOn } from '../../helm/invocation.js'
import type { StoredRelease } from '../../helm/release.js'
import { isAlive, type HelmRun } from '../../helm/runs.js'
import { bestEffort } from '../../kube/result.js'
import type { Snapshot } from '../../kube/snapshot.js'
import { helmsTarget } from '../recovery/rollback-target.js'
import { isOurs, type ReleaseRun } from '../release-run.js'

export interface UnsafeHelm {
  helm: HelmRun
  release: ReleaseRun
  /** What would have gone wrong after SIGTERM. */
  danger: string
}

/**
 * Finds the Helms with `--atomic` that are still upgrading a release, and whose own rollback after SIGTERM would go
 * wrong. They should be killed instead, if `canStandIn` says that helm-gate can make that rollback.
 */
export function unsafeToTerminate(
  helms: readonly HelmRun[],
  releases: ReleaseRun[],
  isCancelled: boolean,
): UnsafeHelm[] {
  const atomic = helms.filter((helm) => isAlive(helm) && isAtomic(helm))
  return releases.flatMap((release) => {
    const { id, revision } = release
    const helm = atomic.find((each) => mayWorkOn(each, id))
    if (!helm || !isOurs(release) || revision?.record.status !== 'pending-upgrade') return []
    const danger = dangerOf(helm, revision, isCancelled)
    return danger ? { helm, release, danger } : []
  })
}

function dangerOf(helm: HelmRun, revision: StoredRelease, isCancelled: boolean): string | undefined {
  if (runsHooks(helm, revision, 'upgrade')) return 'gone on to the hooks of the failed revision beside its own rollback'
  if (revision.objects.some(({ object }) => object.kind === 'StatefulSet')) {
    return 'waited for a StatefulSet that does not replace a broken pod'
  }
  return isCancelled ? 'waited for its rollback, for which a cancelled step may have no time' : undefined
}

const runsHooks = (helm: HelmRun, { hooks }: StoredRelease, operation: string): boolean =>
  !hasSwitch(helm, '--no-hooks') && hooks.some(({ events }) => events.some((event) => event.endsWith(`-${operation}`)))

/**
 * Whether helm-gate can make the rollback in place of the Helm that it would kill. It cannot if that Helm has its own
 * credentials, if the release's record cannot be read or updated, or if a cancelled job would have to run hooks.
 */
export function canStandIn(
  snapshot: Snapshot,
  { helm, release: { id, revision } }: UnsafeHelm,
  driver: Driver,
  isCancelled: boolean,
): boolean {
  const hasOwnIdentity = helm.flags.some(({ name }) => /^--kube(config|-token|-as-)/.test(name))
  if (!revision || hasOwnIdentity) return false
  const mayWrite = bestEffort(snapshot.allowed(accessToUpdate(revision)))
  const known = bestEffort(() => {
    const [history] = findHistories(snapshot, id, driver)
    return history?.revisions[0].status === 'pending-upgrade' && helmsTarget(snapshot, history, revision)
  })
  if (!mayWrite || !known) return false
  const { target } = known
  return !(isCancelled && target && runsHooks(helm, target, 'rollback'))
}
