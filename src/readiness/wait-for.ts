import { blocked, unknown, type Verdict } from '../health/verdict.js'
import { describeUnserved } from '../helm/suggestions.js'
import { isIgnored, resolveKind, type ObjectPattern } from '../kube/pattern.js'
import { judgeObject, type JudgedObject, type Rollout } from './object.js'
import type { WaitContext } from './policy.js'

/** An object that is in no manifest, such as one that an operator creates. Its kind may not be served yet either. */
export function judgeAwaited(pattern: ObjectPattern, rollout: Rollout, context: WaitContext): JudgedObject {
  const served = resolveKind(context.snapshot, pattern.kind)
  const resource = served.ok ? served.value : undefined
  const namespace = resource?.namespaced === false ? '' : (pattern.namespace ?? context.policy.namespace)
  const ref = { group: resource?.group ?? '', kind: resource?.kind ?? pattern.kind, namespace, name: pattern.name }
  if (resource) return judgeObject({ ref, rollout }, context)
  const verdict: Verdict = !served.ok
    ? unknown(served.problem)
    : { ...blocked(`does not exist: ${describeUnserved(context.snapshot, pattern.kind)}`), code: 'api-not-served' }
  return { ref, rollout, verdict, causes: [], ignored: isIgnored(context.policy.ignore, ref) }
}
