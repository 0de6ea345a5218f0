// SIGTERM makes a Helm with --atomic roll back, but does not end its upgrade. That goes on beside the rollback: it applies the
// failed manifest after a pre-upgrade hook, and runs the post-upgrade hooks once the old pods are ready again.
// See releasingUpgrade and handleContext in https://github.com/helm/helm/blob/v4.2.0/pkg/action/upgrade.go
import type { TrackedRelease } from '../readiness/tracked.js'
import { hasSwitch, mayWorkOn } from '../subprocess/helm-invocation.js'
import { isAlive, type HelmRun } from '../subprocess/helm-runs.js'

export interface UnsafeHelm {
  helm: HelmRun
  release: TrackedRelease
}

/** The Helms that must be killed in place of SIGTERM. helm-gate then owes the rollback that they would have made. */
export function unsafeToTerminate(helms: readonly HelmRun[], releases: TrackedRelease[]): UnsafeHelm[] {
  const atomic = helms.filter(
    (helm) => isAlive(helm) && hasSwitch(helm, '--atomic', '--rollback-on-failure') && !hasSwitch(helm, '--no-hooks'),
  )
  return releases.flatMap((release) => {
    const { id, revision, isOurs } = release
    const hasHooks = revision?.hooks.some(({ events }) => events.some((event) => event.endsWith('-upgrade')))
    const helm = atomic.find((each) => mayWorkOn(each, id))
    return helm && isOurs && hasHooks && revision?.record.status === 'pending-upgrade' ? { helm, release } : []
  })
}
