import { blocked, unknown } from '../health/verdict.js'
import { describeUnserved } from '../helm/suggestions.js'
import { isIgnored, resolveKind, type ObjectPattern } from '../kube/pattern.js'
import { judgeTarget, type Judged, type Rollout } from './object.js'
import type { Bench } from './policy.js'

/** An object that is in no manifest, such as one that an operator creates. Its kind may not be served yet either. */
export function judgeAwaited(pattern: ObjectPattern, rollout: Rollout, bench: Bench): Judged {
  const served = resolveKind(bench.snapshot, pattern.kind)
  const resource = served.ok ? served.value : undefined
  const namespace = resource?.namespaced === false ? '' : (pattern.namespace ?? bench.policy.namespace)
  const ref = { group: resource?.group ?? '', kind: resource?.kind ?? pattern.kind, namespace, name: pattern.name }
  if (resource) return judgeTarget({ ref, rollout }, bench)
  const verdict = !served.ok
    ? unknown(served.problem)
    : blocked(`does not exist: ${describeUnserved(bench.snapshot, pattern.kind)}`)
  return { ref, rollout, verdict, causes: [], ignored: isIgnored(bench.policy.ignore, ref) }
}
