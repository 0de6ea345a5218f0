// The input `follow-logs`: the containers of this revision's hooks, Jobs and tests that have begun.
import type { ContainerRun } from '../decision/assessment.js'
import type { Context } from '../decision/context.js'
import { mayQuoteOutputOf } from '../diagnosis/read-secrets.js'
import { createdAt, kindOf } from '../kube/object.js'
import { containersOf, currentPods } from '../kube/pods.js'
import { bestEffort } from '../kube/result.js'
import { SECOND } from '../text/duration.js'
import { expectedObject } from './object.js'
import type { JudgedRelease } from './sources/source.js'

/**
 * Returns the containers whose logs should be streamed. A pod is left out until its Secrets have been read, because
 * their values must be redacted from its log.
 */
export function runsToFollow({ release }: JudgedRelease, context: Context): ContainerRun[] {
  const { snapshot, now, observations, settings } = context
  const stepBegan = observations.since('following logs', now) - SECOND
  if (!release) return []
  const found = [...release.hooks, ...release.objects.filter(({ object }) => object.kind === 'Job')]
    .filter(({ object }) => object.kind === 'Job' || object.kind === 'Pod')
    .flatMap((each) => {
      const { ref, rollout, hook } = expectedObject(release, each, snapshot)
      const since = hook?.includes('test') || !settings.waits ? stepBegan : rollout.startedAt
      const live = bestEffort(snapshot.get(kindOf(each.object), ref.namespace, ref.name))
      return bestEffort(() => (live ? currentPods(snapshot, live) : []), [])
        .filter((pod) => createdAt(pod) >= since && mayQuoteOutputOf(snapshot, pod))
        .map((pod) => ({ name: ref.name, pod }))
    })
  return found.flatMap(({ name, pod }) =>
    containersOf(pod).flatMap(({ spec, status }, _, { length }): ContainerRun | [] => {
      const { running, terminated } = status?.state ?? {}
      if (!running && !terminated) return []
      const label = length > 1 ? `${name}/${spec.name}` : name
      return { pod, container: spec.name, label, restarts: status?.restartCount ?? 0, hasEnded: !running }
    }),
  )
}
