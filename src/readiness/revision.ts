// The objects and hooks of one revision.
import { isFault } from '../diagnosis/cause.js'
import { failed, passes } from '../health/verdict.js'
import type { ManifestObject } from '../helm/manifest.js'
import { isPending, targetNamespaceOf, type Release } from '../helm/release.js'
import { uniqueBy } from '../kube/collections.js'
import { Pod } from '../kube/kinds.js'
import { isKind, refKey } from '../kube/object.js'
import { isIgnored } from '../kube/pattern.js'
import { isFinished } from '../kube/pods.js'
import { resolveRef } from '../kube/snapshot.js'
import { judgeObject, type ExpectedObject, type JudgedObject, type Rollout } from './object.js'
import type { WaitContext } from './policy.js'

export function rolloutOf(release: Release): Rollout {
  const { name, namespace, record } = release
  return {
    release: { name, namespace },
    startedAt: record?.storedAt ?? 0,
    pending: record !== undefined && isPending(record.status),
    failed: record?.status === 'failed',
    appliedByHelm: Boolean(record),
  }
}

function expectedObjects(
  release: Release,
  manifest: (ManifestObject & { events?: string[] })[],
  { snapshot }: WaitContext,
): ExpectedObject[] {
  const rollout = rolloutOf(release)
  return manifest.map((declared) => ({
    ref: resolveRef(snapshot, declared.object, targetNamespaceOf(release)),
    rollout,
    declared,
    hook: declared.events,
  }))
}

export function judgeObjects(release: Release, context: WaitContext): JudgedObject[] {
  const hooks = judgeHooks(release, context)
  // Helm has applied nothing yet, so the live objects are those of the revision before the deploy.
  if (context.policy.deploy && hooks.some(holdsBackManifest)) return hooks
  return [...hooks, ...expectedObjects(release, release.objects, context).map((object) => judgeObject(object, context))]
}

const holdsBackManifest = (judged: JudgedObject): boolean =>
  !judged.hook?.some((event) => /^post-(install|upgrade|rollback)$/.test(event)) &&
  (judged.verdict.state === 'failed' || isRunningHook(judged))

/**
 * Helm waits for a Pod until it has ended, not until it is ready.
 * See https://github.com/helm/helm/blob/v4.2.0/internal/statusreaders/pod_status_reader.go#L58-L104
 */
export function isRunningHook({ hook, live, verdict }: JudgedObject): boolean {
  if (!hook || !live || verdict.state === 'failed') return false
  return isKind(live, Pod) ? !isFinished(live) : !passes(verdict)
}

/**
 * What is known of a revision that has been rolled back or uninstalled: its hooks, and whatever was not ready while it
 * ran. The live objects are no longer its own, and their health must not be mistaken for an answer.
 */
export function judgeUndone(
  release: Release,
  how: 'rolled back' | 'uninstalled',
  context: WaitContext,
): JudgedObject[] {
  const hooks = judgeHooks(release, context)
  const seen = expectedObjects(release, [...release.hooks, ...release.objects], context).flatMap(
    (expected): JudgedObject[] => {
      const last = context.observations.notReady.get(refKey(expected.ref))
      const ignored = isIgnored(context.policy.ignore, expected.ref, context.snapshot)
      const causes = last?.causes.filter(isFault) ?? []
      if (causes.length) return [{ ...expected, ignored, causes, verdict: failed(`was ${how}`) }]
      if (!last?.existed || last.verdict.state === 'unknown') return []
      const reason = `${last.verdict.reason}, until it was ${how}`
      return [{ ...expected, ignored, causes, verdict: { state: last.verdict.state, reason } }]
    },
  )
  return uniqueBy([...hooks, ...seen], ({ ref }) => refKey(ref))
}

/**
 * The hooks that Helm is running, gave up on or was interrupted at, which it records as `Unknown`. Those that succeeded
 * are often deleted, and are no longer of interest.
 * See https://github.com/helm/helm/blob/v4.2.0/pkg/action/hooks.go#L89-L147
 */
function judgeHooks(release: Release, context: WaitContext): JudgedObject[] {
  if (release.record?.status === 'deployed') return []
  const unfinished = release.hooks.filter(
    ({ phase, events }) => ['Running', 'Failed', 'Unknown'].includes(phase) && !events.includes('test'),
  )
  return expectedObjects(release, unfinished, context).flatMap((expected, index) => {
    const judged = judgeObject(expected, context)
    if (judged.live || judged.verdict.state === 'unknown') return judged
    // Helm deletes a hook by its policy before it records the outcome.
    return unfinished[index]?.phase === 'Failed' ? { ...judged, verdict: failed('failed, and has been deleted') } : []
  })
}
