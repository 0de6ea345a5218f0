// A rolling update stops no old pod before a new one is ready. If the old one is in the new one's way, neither ever
// happens.
import type { Cause } from '../decision/cause.js'
import { Deployment, type Pod } from '../kube/kinds.js'
import { isKind, namespaceOf, type KubeObject } from '../kube/object.js'
import { claimsOf, controllerOf, isOfDeployment, podsLabelled, selectorLabels } from '../kube/pods.js'
import { bestEffort } from '../kube/result.js'
import { fromLabelSelector, selects } from '../kube/selector.js'
import type { Snapshot } from '../kube/snapshot.js'

const hostPortsOf = (pod: Pod): number[] =>
  (pod.spec?.containers ?? []).flatMap(({ ports = [] }) => ports.flatMap(({ hostPort }) => hostPort ?? []))

const repels = (pod: Pod, other: Pod): boolean =>
  (pod.spec?.affinity?.podAntiAffinity?.requiredDuringSchedulingIgnoredDuringExecution ?? []).some(
    ({ labelSelector, matchLabelKeys }) =>
      labelSelector &&
      !matchLabelKeys?.includes('pod-template-hash') &&
      selects(fromLabelSelector(labelSelector), other.metadata.labels),
  )

/** Each entry has the cluster's message, a test of whether an old pod is the obstacle, and the words for the report. */
const OBSTACLES: [said: RegExp, isMeant: (pod: Pod, old: Pod) => boolean, what: string][] = [
  [/anti-affinity/, (pod, old) => repels(pod, old) || repels(old, pod), 'keeps it off that node by anti-affinity'],
  [/free ports/, (pod, old) => hostPortsOf(pod).some((port) => hostPortsOf(old).includes(port)), 'holds its hostPort'],
  [
    /Multi-Attach|ReadWriteOncePod/,
    (pod, old) => claimsOf(pod).some((claim) => claimsOf(old).includes(claim)),
    'holds its volume',
  ],
]

/**
 * Rewrites the cause if a Deployment's old pod blocks its new one, by anti-affinity, a hostPort or a volume, and the
 * strategy lets no old pod stop first. Any other cause is returned unchanged.
 */
export function explainByOldPod(cause: Cause, workload: KubeObject, snapshot: Snapshot): Cause {
  const [pod] = cause.pods ?? []
  const [, isMeant, what] = OBSTACLES.find(([said]) => said.test(cause.message)) ?? []
  if (!pod || !isMeant || !isKind(workload, Deployment) || mayStopAPod(workload)) return cause
  const isOld = (other: Pod) =>
    isOfDeployment(other, workload.metadata.name) && controllerOf(other)?.uid !== controllerOf(pod)?.uid
  const old = bestEffort(() => podsLabelled(snapshot, namespaceOf(pod), selectorLabels(workload)))?.find(
    (other) => other.spec?.nodeName && isOld(other) && isMeant(pod, other),
  )
  if (!old) return cause
  return {
    ...cause,
    message: `its own old pod ${old.metadata.name} ${what}, and stays until the new one is ready: ${cause.message}`,
    anchors: ['maxUnavailable', 'strategy:', ...(cause.anchors ?? [])],
    fix: 'Let an old pod go first: set strategy.rollingUpdate.maxUnavailable to 1, or strategy.type to Recreate.',
  }
}

/** Whether the strategy may stop an old pod before a new one is ready. Kubernetes rounds a percentage down. */
function mayStopAPod({ spec }: Deployment): boolean {
  const { type, rollingUpdate: { maxUnavailable = '25%' } = {} } = spec?.strategy ?? {}
  const allowed =
    typeof maxUnavailable === 'number' ? maxUnavailable : (parseFloat(maxUnavailable) * (spec?.replicas ?? 1)) / 100
  return type === 'Recreate' || allowed >= 1
}
