import {
  ready,
  unknown,
  waiting,
  type HealthContext,
  type HealthRule,
  type UserRules,
  type Verdict,
} from '../decision/verdict.js'
import * as kinds from '../kube/kinds.js'
import { isTerminating, kindKey, kindOf, type Kind, type KubeObject } from '../kube/object.js'
import { describeKind, namesOf } from '../kube/pattern.js'
import { orElse } from '../kube/result.js'
import type { Snapshot } from '../kube/snapshot.js'
import { joinMessage, listUpTo } from '../text/words.js'
import { judgeApiService, judgeCrd } from './api-extension.js'
import { judgeAutoscaler } from './autoscaler.js'
import { judgeClaim } from './claim.js'
import { judgeCustom } from './custom/judge-custom.js'
import { judgeDaemonSet } from './daemon-set.js'
import { judgeDeployment } from './deployment.js'
import { judgeDisruptionBudget } from './disruption-budget.js'
import { judgeCronJob, judgeJob } from './job.js'
import { judgePod } from './pod.js'
import { judgeReplicaSet } from './replica-set.js'
import { judgeIngress, judgeService } from './service.js'
import { judgeStatefulSet } from './stateful-set.js'
import { judgeWebhooks } from './webhook.js'

const rule = <T extends KubeObject>(kind: Kind<T>, judge: HealthRule<T>) =>
  [kindKey(kind), judge as HealthRule] as const

const BUILT_IN = new Map([
  rule(kinds.APIService, judgeApiService),
  rule(kinds.CronJob, judgeCronJob),
  rule(kinds.CustomResourceDefinition, judgeCrd),
  rule(kinds.DaemonSet, judgeDaemonSet),
  rule(kinds.Deployment, judgeDeployment),
  rule(kinds.HorizontalPodAutoscaler, judgeAutoscaler),
  rule(kinds.Ingress, judgeIngress),
  rule(kinds.Job, judgeJob),
  rule(kinds.MutatingWebhookConfiguration, judgeWebhooks),
  rule(kinds.PersistentVolumeClaim, judgeClaim),
  rule(kinds.Pod, judgePod),
  rule(kinds.PodDisruptionBudget, judgeDisruptionBudget),
  rule(kinds.ReplicaSet, judgeReplicaSet),
  rule(kinds.ReplicationController, judgeReplicaSet),
  rule(kinds.Service, judgeService),
  rule(kinds.StatefulSet, judgeStatefulSet),
  rule(kinds.ValidatingWebhookConfiguration, judgeWebhooks),
])

/** The keys that a rule for the kind may have, since it can name the kind in any way that kubectl does. */
export const ruleKeysOf = (kind: Kind, snapshot: Snapshot): string[] =>
  namesOf(describeKind(kind, snapshot)).map((name) => kindKey({ group: kind.group, kind: name }))

export const userRuleFor = (
  object: KubeObject,
  rules: UserRules | undefined,
  snapshot: Snapshot,
): HealthRule | undefined => rules && ruleKeysOf(kindOf(object), snapshot).flatMap((key) => rules.get(key) ?? [])[0]

/**
 * Judges one live object by the user's rule for its kind, else by the built-in rule, else as a custom resource. An
 * object that is being deleted is `waiting`, and a built-in kind without a rule is ready once it exists. If a rule
 * cannot read what it needs, the verdict is `unknown`.
 */
export function judge(object: KubeObject, context: HealthContext, userRules?: UserRules): Verdict {
  if (isTerminating(object)) {
    return waiting(joinMessage('is being deleted (Terminating)', listUpTo(object.metadata.finalizers ?? [])))
  }
  const kind = kindOf(object)
  const chosen = userRuleFor(object, userRules, context.snapshot) ?? BUILT_IN.get(kindKey(kind))
  if (!chosen && kinds.isBuiltIn(kind)) return ready('exists')
  return orElse(() => (chosen ?? judgeCustom)(object, context), unknown)
}
