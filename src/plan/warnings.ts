// What would go wrong after an upgrade that Helm accepts, as far as that can be told without a pod.
import { isWritten, type NextObject, type Upgrade } from '../diff/upgrade.js'
import { asWarning, finding, type Finding } from '../findings/finding.js'
import type { Declared } from '../helm/pairs.js'
import type { Hook } from '../helm/release.js'
import { fieldManagersOf, isHelm } from '../kube/field-managers.js'
import { numberAt } from '../kube/json.js'
import { PodSecurityPolicy } from '../kube/kinds.js'
import { bestEffort } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import { missingReferences, unreloadedConfiguration } from './references.js'

/**
 * Collects the warnings about an upgrade that Helm would accept. `ofWiring` is what an inspection has found between the
 * objects of the next manifest.
 */
export function upgradeWarnings(
  snapshot: Snapshot,
  upgrade: Upgrade,
  hooks: Declared<Hook>[],
  ofWiring: Finding[],
): Finding[] {
  const faults = [
    ...upgrade.objects.flatMap((object) => droppedReplicas(object, upgrade)),
    ...missingReferences(snapshot, upgrade, hooks),
    ...unreloadedConfiguration(upgrade),
    ...ofWiring,
  ]
  return [...faults.map((fault) => asWarning(fault, 'refusal')), ...uncheckedFields(snapshot, upgrade)]
}

/**
 * Warns if the chart stops setting `replicas`, which the server then resets to 1. Server-side apply leaves the field if
 * another manager owns it too.
 */
function droppedReplicas(about: NextObject, { method }: Upgrade): Finding[] {
  const { ref, current, declared, live } = about
  const [was, is, running] = [current, declared.object, live].map((object) => numberAt(object, 'spec', 'replicas'))
  if (!live || ref.group !== 'apps' || was === undefined || is !== undefined || (running ?? 0) < 2) return []
  if (method === 'server-side' && !fieldManagersOf(live, ['spec', 'replicas']).every(isHelm)) return []
  return [
    finding(
      'upgrade-scales-down',
      about,
      `the chart no longer sets replicas, which takes it from ${running} pods to 1, until an autoscaler raises that again`,
      { anchors: ['replicas', 'spec:'] },
    ),
  ]
}

/** Notes that an API server before 1.25 does not report unknown fields. It is known by serving PodSecurityPolicy. */
function uncheckedFields(snapshot: Snapshot, { release, objects }: Upgrade): Finding[] {
  const isOld = bestEffort(snapshot.resource(PodSecurityPolicy))
  const message =
    'unknown fields were not checked, because an API server before 1.25 does not report them. Helm checks them by itself there, and refuses the upgrade for one'
  return isOld && objects.some(isWritten)
    ? [finding('upgrade-not-checked', { release }, message, { level: 'notice' })]
    : []
}
