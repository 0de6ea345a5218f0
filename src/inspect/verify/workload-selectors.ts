import { finding, type Finding } from '../../findings/finding.js'
import type { ReleaseRecord } from '../../helm/release.js'
import { stringMapAt } from '../../kube/json.js'
import { Service } from '../../kube/kinds.js'
import { describeObject, isKind } from '../../kube/object.js'
import { indexByLabels, podLabelsIn, workloadSelector } from '../../kube/pod-labels.js'
import { formatSelector, fromLabels, type Requirement } from '../../kube/selector.js'
import { listUpTo } from '../../text/words.js'
import type { DeployedObject } from '../deployed.js'

/** Reports workloads whose selector also matches the pods of another workload of the release. */
export function overlappingSelectors(objects: DeployedObject[]): Finding[] {
  const workloads = objects.filter(({ live }) => workloadSelector(live))
  const find = indexByLabels(podLabelsIn(workloads.map(({ live }) => live)))
  return workloads.flatMap((about) => {
    const selector = workloadSelector(about.live) ?? []
    const others = find(about.ref.namespace, selector).filter(({ object }) => object !== about.live)
    const names = listUpTo(others.map(({ object }) => describeObject(object)))
    return others.length
      ? finding(
          'selectors-overlap',
          about,
          `its selector ${formatSelector(selector)} overlaps: it also matches the pods of ${names}`,
          { anchors: ['selector:'] },
        )
      : []
  })
}

/** Reports the selectors of workloads and Services that hold a version, which the next upgrade would change. */
export function versionedSelectors(objects: DeployedObject[], chart: ReleaseRecord['chart'] | undefined): Finding[] {
  // `version: v1` is how a service mesh tells two Deployments apart, and stays as it is.
  const changes = ({ key, values }: Requirement) =>
    ['app.kubernetes.io/version', 'helm.sh/chart'].includes(key) ||
    (key === 'chart' && values.some((value) => /\d\.\d/.test(value))) ||
    (/version$/i.test(key) &&
      values.some((value) => value === chart?.version || value === chart?.appVersion || /\d\.\d+\.\d/.test(value)))
  return objects.flatMap((about) => {
    const { live } = about
    const frozen = workloadSelector(live)
    const versioned = (
      frozen ?? (isKind(live, Service) ? fromLabels(stringMapAt(live, 'spec', 'selector')) : [])
    ).filter(changes)
    const consequence = frozen
      ? 'a selector is immutable, so that upgrade will be refused'
      : 'the running pods will then get no traffic'
    const message = `its selector holds ${formatSelector(versioned)}, which the next version changes: ${consequence}`
    return versioned.length ? finding('selector-has-version', about, message, { anchors: ['selector:'] }) : []
  })
}
