import type { NextObject } from '../diff/upgrade.js'
import { finding, type Finding } from '../findings/finding.js'
import { podSelectorOf } from '../kube/pod-labels.js'
import { podsLabelled } from '../kube/pods.js'
import { formatSelector, selects } from '../kube/selector.js'
import type { Snapshot } from '../kube/snapshot.js'
import { pluralize } from '../text/words.js'

/**
 * Warns of running pods that a changed selector would stop matching. The selector changes at once, and the pods' labels
 * only as the rollout goes.
 */
export function droppedPods(snapshot: Snapshot, about: NextObject): Finding[] {
  const { live } = about
  if (!live || live.kind === 'PodDisruptionBudget') return []
  const [before, after] = [podSelectorOf(live), podSelectorOf(about.declared.object)]
  if (!before || !after?.length || formatSelector(before) === formatSelector(after)) return []
  if (live.kind === 'Service' && !before.length) return []
  const dropped = podsLabelled(snapshot, about.ref.namespace, {}).filter(
    ({ metadata: { labels } }) => selects(before, labels) && !selects(after, labels),
  )
  const effect = live.kind === 'Service' ? 'without traffic' : 'outside the policy'
  const message = `its new selector ${formatSelector(after)} leaves ${pluralize(dropped.length, 'running pod')} ${effect} until the rollout has made new ones`
  return dropped.length
    ? [finding('upgrade-deselects-pods', about, message, { anchors: ['podSelector:', 'selector:'] })]
    : []
}
