import { finding, type Finding } from '../../findings/finding.js'
import type { ReleaseId } from '../../helm/release.js'
import { stringMapAt } from '../../kube/json.js'
import { describeRef } from '../../kube/object.js'
import { workloadSelector } from '../../kube/pod-labels.js'
import { podTemplateOf } from '../../kube/pods.js'
import { listUpTo } from '../../text/words.js'
import type { DeployedObject } from '../deployed.js'

/** Each legacy label, and the one that Helm recommends in its place. */
const SUCCESSORS = new Map([
  ['app', 'app.kubernetes.io/name'],
  ['chart', 'helm.sh/chart'],
  ['heritage', 'app.kubernetes.io/managed-by'],
  ['release', 'app.kubernetes.io/instance'],
  ['component', 'app.kubernetes.io/component'],
])

/** The same label in the other convention. */
export const equivalentLabel = (key: string): string | undefined =>
  SUCCESSORS.get(key) ?? [...SUCCESSORS].find(([, successor]) => successor === key)?.[0]

/**
 * Reports legacy labels that look redundant beside their successors, but cannot be dropped because an immutable
 * selector has them. This never fails the step.
 */
export function labelsAtRisk(release: ReleaseId, objects: DeployedObject[]): Finding[] {
  const details = [...SUCCESSORS].flatMap(([key, successor]) => {
    const frozen = objects.filter(
      ({ live, declared }) =>
        workloadSelector(live)?.some((requirement) => requirement.key === key) &&
        successor in stringMapAt(podTemplateOf(declared.object), 'metadata', 'labels'),
    )
    const names = listUpTo(frozen.map(({ ref }) => describeRef(ref)))
    return frozen.length ? `Keep ${key} beside ${successor}: it is in the immutable selector of ${names}` : []
  })
  const message = 'has the recommended labels, but cannot drop all of the legacy ones'
  return details.length ? [finding('legacy-labels', { release }, message, { details })] : []
}
