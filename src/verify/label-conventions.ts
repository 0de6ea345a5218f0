import type { CheckFinding, DeployedObject } from '../checks/check.js'
import { unique } from '../kube/collections.js'
import { stringMapAt } from '../kube/json.js'
import { podTemplateOf } from '../kube/pods.js'
import { listUpTo } from '../text/words.js'
import { workloadSelector } from './workload-selectors.js'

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

/** Which convention the chart follows, and how to get from the old to the new. It never fails. */
export function describeLabelConvention(objects: DeployedObject[]): CheckFinding[] {
  const labelSets = objects.flatMap(({ declared: { object } }) => [
    object.metadata.labels ?? {},
    stringMapAt(podTemplateOf(object), 'metadata', 'labels'),
  ])
  const used = new Set(labelSets.flatMap((labels) => Object.keys(labels)))
  const legacy = [...SUCCESSORS].filter(([key]) => used.has(key))
  const recommended = [...SUCCESSORS.values()].some((key) => used.has(key))
  if (!legacy.length) {
    return recommended ? [{ level: 'notice', message: 'uses the recommended app.kubernetes.io labels' }] : []
  }

  const details = legacy.map(([key, successor]) => {
    const frozen = objects.filter(({ live }) => workloadSelector(live)?.some((requirement) => requirement.key === key))
    const adding = labelSets.some((labels) => key in labels && !(successor in labels))
      ? `${successor} can be added beside it safely`
      : `${successor} is there already`
    const names = unique(frozen.map(({ ref }) => `${ref.kind} ${ref.name}`))
    return `${key}: ${adding}${names.length ? `. Keep ${key} itself: it is in the immutable selector of ${listUpTo(names)}` : ''}`
  })
  return [
    {
      level: 'notice',
      message: recommended ? 'uses both the legacy and the recommended labels' : 'uses the legacy labels',
      details,
    },
  ]
}
