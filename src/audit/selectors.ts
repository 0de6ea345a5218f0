import { dig, listAt, stringsAt } from '../model/data.js'
import {
  CronJob,
  DaemonSet,
  Deployment,
  Job,
  Namespace,
  NetworkPolicy,
  Pod,
  PodDisruptionBudget,
  Service,
  StatefulSet,
} from '../model/kinds.js'
import { isKind, metadataOf, type Kind, type KubeObject } from '../model/object.js'
import { formatSelector, fromLabels, fromLabelSelector, satisfies, selects, type Selector } from '../model/selector.js'
import { all, mapReading, unlessForbidden, type Reading, type Snapshot } from '../model/snapshot.js'
import { candidatesIn, indexCandidates, type Candidate } from './candidates.js'
import type { Issue, Present } from './issue.js'
import { counterpartOf } from './labels.js'

interface Selecting {
  what: string
  selector: Selector
  /** For a policy's peer in other namespaces. */
  namespaces?: Selector | undefined
}

/** The pods that a Service, a budget or a policy is for. */
export function podSelectorOf(object: KubeObject): Selector | undefined {
  if (isKind(object, Service)) {
    return dig(object, 'spec', 'type') === 'ExternalName'
      ? undefined
      : fromLabels(stringsAt(object, 'spec', 'selector'))
  }
  if (isKind(object, PodDisruptionBudget)) return fromLabelSelector(dig(object, 'spec', 'selector'))
  return isKind(object, NetworkPolicy) ? fromLabelSelector(dig(object, 'spec', 'podSelector')) : undefined
}

function selectorsOf(object: KubeObject): Selecting[] {
  const peersOf = (direction: string, end: string) =>
    listAt(object, 'spec', direction)
      .flatMap((rule) => listAt(rule, end))
      .map((peer) => ({
        what: `${direction} peer`,
        selector: fromLabelSelector(dig(peer, 'podSelector')),
        namespaces: dig(peer, 'namespaceSelector') ? fromLabelSelector(dig(peer, 'namespaceSelector')) : undefined,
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

/** Beyond this, a peer is taken on trust. */
const MAX_NAMESPACES = 10

/** Selectors that match neither a pod nor a template. The rest of the namespace is read only if the release has no match. */
export function idleSelectors(snapshot: Snapshot, objects: Present[]): Reading<Issue[]> {
  const own = candidatesIn(objects.map(({ live }) => live))
  const findOwn = indexCandidates(own)
  const check = (about: Present, selecting: Selecting): Reading<Issue[]> => {
    const { selector, namespaces } = selecting
    const generic = ofTemplates(selector)
    if (!namespaces && generic.length && findOwn(about.ref.namespace, generic).length) return { value: [] }
    const where = namespaces ? namespacesMatching(snapshot, namespaces) : { value: [about.ref.namespace] }
    if (!where.value || where.value.length > MAX_NAMESPACES) {
      return unlessForbidden(
        mapReading(where, () => []),
        [],
      )
    }
    const around = mapReading(all(where.value.map((namespace) => candidatesAround(snapshot, namespace))), (lists) =>
      lists.flat(),
    )
    const issues = mapReading(around, (candidates) => {
      const matches = ({ object, labels }: Candidate) =>
        object.kind === 'Pod'
          ? selects(selector, labels)
          : generic.length > 0
            ? selects(generic, labels)
            : object.kind === 'StatefulSet'
      return candidates.some(matches) ? [] : [describeMiss(about, selecting, candidates, own)]
    })
    return namespaces ? unlessForbidden(issues, []) : issues
  }
  return mapReading(
    all(objects.flatMap((about) => selectorsOf(about.live).map((selecting) => check(about, selecting)))),
    (lists) => lists.flat(),
  )
}

function namespacesMatching(snapshot: Snapshot, selector: Selector): Reading<string[]> {
  const listed = snapshot.list(metadataOf(Namespace), '')
  return mapReading(listed, (found) =>
    found.filter(({ metadata }) => selects(selector, metadata.labels)).map(({ metadata }) => metadata.name),
  )
}

function candidatesAround(snapshot: Snapshot, namespace: string): Reading<Candidate[]> {
  const makers: Kind[] = [Deployment, StatefulSet, DaemonSet, CronJob, Job]
  const lists = [
    snapshot.list(metadataOf(Pod), namespace),
    ...makers.map((kind) => unlessForbidden(snapshot.list(kind, namespace), [])),
  ]
  return mapReading(all(lists), (found) => candidatesIn(found.flat()))
}

function describeMiss(about: Present, { what, selector }: Selecting, candidates: Candidate[], own: Candidate[]): Issue {
  const compared = candidates.map((candidate) => {
    const { labels, object } = candidate
    const unmet = selector.filter((requirement) => !satisfies(labels, requirement))
    const renamed = unmet.filter(
      ({ key, values }) => !(key in labels) && values.includes(labels[counterpartOf(key) ?? ''] ?? '\0'),
    )
    const lacking = unmet.filter(({ key }) => !(key in labels))
    const spawned = object.kind === 'Pod' && !own.some((template) => selects(fromLabels(template.labels), labels))
    // It looks like one of the pods that were meant: it has the labels under their other names, or was made at run time and lacks a few.
    const meant =
      renamed.length === unmet.length ||
      (spawned && lacking.length === unmet.length && (unmet.length - renamed.length) * 2 <= selector.length)
    return { ...candidate, unmet, meant, distance: unmet.length + (lacking.length - 2 * renamed.length) / 10 }
  })
  const [nearest] = compared.sort((a, b) => Number(b.meant) - Number(a.meant) || a.distance - b.distance)
  const message = `its ${what} ${formatSelector(selector)} matches no pod`
  if (about.ref.kind === 'NetworkPolicy' && !nearest?.meant) {
    return { about, level: 'notice', message: `${message} yet` }
  }
  if (!nearest) return { about, anchors: ['selector:'], message }

  const gaps = nearest.unmet.map((requirement) => {
    const held = [requirement.key, counterpartOf(requirement.key) ?? ''].find((key) => key in nearest.labels)
    return `${held ? `has ${held}=${nearest.labels[held]} and not` : 'lacks'} ${formatSelector([requirement])}`
  })
  const { kind, metadata } = nearest.object
  const name = kind === 'Pod' ? `pod ${metadata.name}` : `the pod template of ${kind} ${metadata.name}`
  return {
    about,
    anchors: ['podSelector:', 'selector:'],
    message: `${message}: the nearest, ${name}, ${gaps.join(', and ')}`,
  }
}
