import { groupBy, memoize } from './collections.js'
import { stringMapAt, valueAt } from './json.js'
import { DaemonSet, Deployment, NetworkPolicy, PodDisruptionBudget, ReplicaSet, Service, StatefulSet } from './kinds.js'
import { isKind, kindOf, namespaceOf, sameKind, type KubeObject, type Labels } from './object.js'
import { podTemplateOf } from './pods.js'
import { fromLabels, fromLabelSelector, selects, type Requirement, type Selector } from './selector.js'

/** A pod, or the pods that a template would make. */
export interface PodLabels {
  object: KubeObject
  labels: Labels
}

/** Whether an application would set such a label itself, as on the pod that has become the leader. */
export const isSetAtRunTime = ({ key, values }: Requirement): boolean =>
  /(^|[^a-z])(active|leader|standby|sealed|initialized|primary|master|elected)($|[^a-z])/.test(key) ||
  values.some((value) => /^(leader|follower|elected|standby)$/.test(value)) ||
  (/role$|mode$|state$/i.test(key) &&
    values.some((value) => /^(active|primary|master|replica|slave|secondary)$/.test(value)))

export function podLabelsIn(objects: readonly KubeObject[]): PodLabels[] {
  return objects.flatMap((object) => {
    const source = object.kind === 'Pod' ? object : podTemplateOf(object)
    return source ? { object, labels: stringMapAt(source, 'metadata', 'labels') } : []
  })
}

/** Finds what a selector matches without trying every candidate, which would be quadratic in a large release. */
export function indexByLabels(candidates: PodLabels[]): (namespace: string, selector: Selector) => PodLabels[] {
  const labelled = candidates.flatMap((candidate) =>
    Object.entries(candidate.labels).map(([key, value]) => ({ label: `${key}=${value}`, candidate })),
  )
  const byLabel = groupBy(labelled, ({ label }) => label)
  return (namespace, selector) => {
    const exact = selector.filter(({ operator, values }) => operator === 'In' && values.length === 1)
    const [rarest] = exact
      .map(({ key, values }) => byLabel.get(`${key}=${values.join()}`) ?? [])
      .sort((a, b) => a.length - b.length)
    return (rarest?.map(({ candidate }) => candidate) ?? candidates).filter(
      ({ object, labels }) => namespaceOf(object) === namespace && selects(selector, labels),
    )
  }
}

/** Returns the selector of a Deployment, StatefulSet, DaemonSet or ReplicaSet, in which it is immutable. */
export const workloadSelector = memoize((object: KubeObject): Selector | undefined => {
  const frozen = [Deployment, StatefulSet, DaemonSet, ReplicaSet].some((kind) => sameKind(kindOf(object), kind))
  return frozen ? fromLabelSelector(valueAt(object, 'spec', 'selector')) : undefined
})

/** Returns the pod selector of a Service, a PodDisruptionBudget or a NetworkPolicy. */
export function podSelectorOf(object: KubeObject): Selector | undefined {
  if (isKind(object, Service)) {
    return valueAt(object, 'spec', 'type') === 'ExternalName'
      ? undefined
      : fromLabels(stringMapAt(object, 'spec', 'selector'))
  }
  if (isKind(object, PodDisruptionBudget)) return fromLabelSelector(valueAt(object, 'spec', 'selector'))
  return isKind(object, NetworkPolicy) ? fromLabelSelector(valueAt(object, 'spec', 'podSelector')) : undefined
}
