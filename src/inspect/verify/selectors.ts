import { finding, type Finding } from '../../findings/finding.js'
import { listAt, valueAt } from '../../kube/json.js'
import { CronJob, DaemonSet, Deployment, Job, Namespace, NetworkPolicy, Pod, StatefulSet } from '../../kube/kinds.js'
import { isKind, metadataOf, nameOf, type Kind, type KubeObject } from '../../kube/object.js'
import { indexByLabels, isSetAtRunTime, podLabelsIn, podSelectorOf, type PodLabels } from '../../kube/pod-labels.js'
import { anyOf, need } from '../../kube/result.js'
import {
  formatSelector,
  fromLabels,
  fromLabelSelector,
  satisfies,
  selects,
  type Selector,
} from '../../kube/selector.js'
import type { Snapshot } from '../../kube/snapshot.js'
import type { DeployedObject } from '../deployed.js'
import { equivalentLabel } from './label-conventions.js'

interface NamedSelector {
  what: string
  selector: Selector
  /** For a policy's peer in other namespaces. */
  namespaces?: Selector
}

function selectorsOf(object: KubeObject): NamedSelector[] {
  const peersOf = (direction: string, end: string) =>
    listAt(object, 'spec', direction)
      .flatMap((rule) => listAt(rule, end))
      .map((peer) => ({
        what: `${direction} peer`,
        selector: fromLabelSelector(valueAt(peer, 'podSelector')),
        namespaces: valueAt(peer, 'namespaceSelector')
          ? fromLabelSelector(valueAt(peer, 'namespaceSelector'))
          : undefined,
      }))
  const peers = isKind(object, NetworkPolicy) ? [...peersOf('ingress', 'from'), ...peersOf('egress', 'to')] : []
  return [{ what: 'selector', selector: podSelectorOf(object) ?? [] }, ...peers].filter(
    ({ selector }) => selector.length,
  )
}

/** Controllers add these to a pod, so no template has them. */
const ADDED_LATER =
  /pod-template-hash$|^controller-revision-hash$|^statefulset\.kubernetes\.io\/pod-name$|pod-index$|(^|\/)job-name$/
const ofTemplates = (selector: Selector): Selector => selector.filter(({ key }) => !ADDED_LATER.test(key))

/** A NetworkPolicy's peer is not checked if it selects more namespaces than this. */
const MAX_NAMESPACES = 10

/**
 * Returns a check for each selector, which reports it if it matches neither a pod nor a pod template. The rest of the
 * namespace is read only if the release has no match. A check throws if it cannot read that.
 */
export function unmatchedSelectors(snapshot: Snapshot, objects: DeployedObject[]): (() => Finding[])[] {
  const own = podLabelsIn(objects.map(({ live }) => live))
  const findOwn = indexByLabels(own)
  function check(about: DeployedObject, selecting: NamedSelector): Finding[] {
    const { selector, namespaces } = selecting
    const generic = ofTemplates(selector)
    if (!namespaces && generic.length && findOwn(about.ref.namespace, generic).length) return []
    const where = namespaces ? namespacesMatching(snapshot, namespaces) : [about.ref.namespace]
    if (where.length > MAX_NAMESPACES) return []
    const matches = ({ object, labels }: PodLabels) => {
      if (object.kind === 'Pod') return selects(selector, labels)
      return generic.length ? selects(generic, labels) : object.kind === 'StatefulSet'
    }
    const lists = where.flatMap((namespace) => WITH_POD_LABELS.map((kind) => snapshot.list(kind, namespace)))
    if (anyOf(lists, (list) => podLabelsIn(need(list)).some(matches))) return []
    return [describeMiss(about, selecting, podLabelsIn(lists.flatMap(need)), own)]
  }
  return objects.flatMap((about) => selectorsOf(about.live).map((selecting) => () => check(about, selecting)))
}

const namespacesMatching = (snapshot: Snapshot, selector: Selector): string[] =>
  need(snapshot.list(metadataOf(Namespace), ''))
    .filter(({ metadata }) => selects(selector, metadata.labels))
    .map(nameOf)

const WITH_POD_LABELS: Kind[] = [metadataOf(Pod), Deployment, StatefulSet, DaemonSet, CronJob, Job]

function describeMiss(
  about: DeployedObject,
  { what, selector }: NamedSelector,
  candidates: PodLabels[],
  own: PodLabels[],
): Finding {
  const compared = candidates.map((candidate) => {
    const { labels, object } = candidate
    const unmet = selector.filter((requirement) => !satisfies(labels, requirement))
    const renamed = unmet.filter(
      ({ key, values }) => !(key in labels) && values.includes(labels[equivalentLabel(key) ?? ''] ?? '\0'),
    )
    const lacking = unmet.filter(({ key }) => !(key in labels))
    const spawned = object.kind === 'Pod' && !own.some((template) => selects(fromLabels(template.labels), labels))
    // It looks like one of the pods that were meant: it has the labels under their other names, or was made at run time
    // and lacks a few.
    const meant =
      renamed.length === unmet.length ||
      (spawned && lacking.length === unmet.length && (unmet.length - renamed.length) * 2 <= selector.length)
    return { ...candidate, unmet, meant, distance: unmet.length + (lacking.length - 2 * renamed.length) / 10 }
  })
  const [nearest] = compared.sort((a, b) => Number(b.meant) - Number(a.meant) || a.distance - b.distance)
  const message = `its ${what} ${formatSelector(selector)} matches no pod`
  if (about.ref.kind === 'NetworkPolicy' && !nearest?.meant) {
    return finding('selector-awaits-pods', about, `${message} yet`)
  }
  if (nearest && nearest.unmet.length < selector.length && nearest.unmet.every(isSetAtRunTime)) {
    return finding(
      'selector-awaits-pods',
      about,
      `${message} until the application gives one ${formatSelector(nearest.unmet)}`,
    )
  }
  if (!nearest) return finding('selector-matches-no-pod', about, message, { anchors: ['selector:'] })

  const gaps = nearest.unmet.map((requirement) => {
    const held = [requirement.key, equivalentLabel(requirement.key) ?? ''].find((key) => key in nearest.labels)
    return `${held ? `has ${held}=${nearest.labels[held]} and not` : 'lacks'} ${formatSelector([requirement])}`
  })
  const { kind, metadata } = nearest.object
  const name = kind === 'Pod' ? `pod ${metadata.name}` : `the pod template of ${kind} ${metadata.name}`
  return finding('selector-matches-no-pod', about, `${message}: the nearest, ${name}, ${gaps.join(', and ')}`, {
    anchors: ['podSelector:', 'selector:'],
  })
}
