import type { HealthContext, HealthState, UserRules, Verdict } from '../decision/verdict.js'
import { judge } from '../health/judge.js'
import { parseObjects } from '../helm/manifest.js'
import type { KubeObject } from '../kube/object.js'
import { staticSnapshot } from '../kube/static-snapshot.js'
import { publicNamesOf, secretsIn } from '../secrets/objects.js'
import { Redactor } from '../secrets/redactor.js'
import { UserError } from '../text/errors.js'
import { oneLine } from '../text/words.js'

export interface Judgement {
  kind: string
  name: string
  state: HealthState
  reason: string
}

/**
 * Judges the objects of a saved manifest in their order, with no cluster. Each sees the others, as a
 * PersistentVolumeClaim needs its StorageClass. It throws a `UserError` if the text holds no objects.
 */
export function judgeSaved(text: string, source: string, rules: UserRules | undefined, now: number): Judgement[] {
  const objects = parseObjects(text, source, { nameless: true }).map(({ object }) => object)
  if (!objects.length) throw new UserError(`${source} holds no objects`)
  const context = { snapshot: staticSnapshot(objects), now, rolloutStartedAt: 0 }
  const redactor = new Redactor()
  redactor.learn(objects.flatMap(secretsIn))
  redactor.learnPublic(objects.flatMap((object) => publicNamesOf(object)))
  return objects.map((object) => {
    const { state, reason, warning } = judgeUnvalidated(object, context, rules)
    return {
      kind: object.kind,
      name: object.metadata.name,
      state,
      reason: oneLine(redactor.sentence(warning?.message ?? reason)),
    }
  })
}

/** The built-in rules trust the API server's validation, which a file has not been through. */
function judgeUnvalidated(object: KubeObject, context: HealthContext, rules: UserRules | undefined): Verdict {
  try {
    return judge(object, context, rules)
  } catch (error) {
    if (error instanceof TypeError) return { state: 'unknown', reason: `is not a valid ${object.kind}` }
    throw error
  }
}
