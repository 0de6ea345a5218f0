import { isIgnored, type Context } from '../decision/context.js'
import type { Settings } from '../decision/settings.js'
import { blocked, unknown, type Verdict } from '../decision/verdict.js'
import { targetNamespaceOf, type Release, type ReleaseId } from '../helm/release.js'
import { describeUnserved } from '../helm/suggestions.js'
import { uniqueBy } from '../kube/collections.js'
import { resolveKind, type ObjectPattern } from '../kube/pattern.js'
import { attempt } from '../kube/result.js'
import { isGlob } from '../text/glob.js'
import { judgeObject, rolloutOf, type JudgedObject } from './object.js'

/** Where an object of `wait-for` is looked for if it names no namespace. A wildcard stands for that of each release. */
export function homesOfAwaited<R extends ReleaseId>(
  releases: R[],
  { namespace }: Pick<Settings, 'namespace'>,
): { release: R; namespace: string }[] {
  return isGlob(namespace)
    ? uniqueBy(releases, targetNamespaceOf).map((release) => ({ release, namespace: targetNamespaceOf(release) }))
    : releases.slice(0, 1).map((release) => ({ release, namespace: release.targetNamespace ?? namespace }))
}

/**
 * Judges an object of `wait-for`, which is in no manifest, such as one that an operator creates. It is blocked while
 * the cluster does not serve its kind, and `unknown` if the kind cannot be resolved.
 */
export function judgeAwaited(pattern: ObjectPattern, release: Release, context: Context): JudgedObject {
  const rollout = rolloutOf(release)
  const served = attempt(() => resolveKind(context.snapshot, pattern.kind))
  const resource = served.ok ? served.value : undefined
  const namespace = resource?.namespaced === false ? '' : (pattern.namespace ?? context.settings.namespace)
  const ref = { group: resource?.group ?? '', kind: resource?.kind ?? pattern.kind, namespace, name: pattern.name }
  if (resource) return judgeObject({ release, ref, rollout }, context)
  const verdict: Verdict = !served.ok
    ? unknown(served.problem)
    : blocked(`does not exist: ${describeUnserved(context.snapshot, pattern.kind)}`, 'api-not-served')
  return { release, ref, rollout, verdict, causes: [], ignored: isIgnored(ref, context) }
}
