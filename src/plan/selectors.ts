import type { NextObject } from '../diff/upgrade.js'
import { finding, type Finding } from '../findings/finding.js'
import { podSelectorOf } from '../inspect/verify/selectors.js'
import { Pod } from '../kube/kinds.js'
import { isActive } from '../kube/pods.js'
import { mapResult, ok, type Result } from '../kube/result.js'
import { formatSelector, selects } from '../kube/selector.js'
import type { Snapshot } from '../kube/snapshot.js'
import { pluralize } from '../text/words.js'

/** A selector changes at once, and the pods only as the rollout goes. */
export function droppedPods(snapshot: Snapshot, about: NextObject): Result<Finding[]> {
  const { live } = about
  if (!live) return ok([])
  const [before, after] = [podSelectorOf(live), podSelectorOf(about.declared.object)]
  if (
    !before ||
    !after?.length ||
    live.kind === 'PodDisruptionBudget' ||
    formatSelector(before) === formatSelector(after)
  ) {
    return ok([])
  }
  if (live.kind === 'Service' && !before.length) return ok([])
  return mapResult(snapshot.list(Pod, about.ref.namespace), (pods): Finding[] => {
    const dropped = pods
      .filter(isActive)
      .filter(({ metadata: { labels } }) => selects(before, labels) && !selects(after, labels))
    const effect = live.kind === 'Service' ? 'without traffic' : 'outside the policy'
    const message = `its new selector ${formatSelector(after)} leaves ${pluralize(dropped.length, 'running pod')} ${effect} until the rollout has made new ones`
    const fix = 'Add the new labels to the pods in one release, and change the selector in the next.'
    return dropped.length
      ? [finding('upgrade-deselects-pods', about, message, { anchors: ['podSelector:', 'selector:'], fix })]
      : []
  })
}
