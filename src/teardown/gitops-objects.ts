// Which objects a HelmRelease or an Application has to take with it.
import type { Context } from '../decision/context.js'
import { finding, type Finding } from '../findings/finding.js'
import type { FindingCode } from '../findings/table.js'
import { applicationOf, resourceRefOf } from '../gitops/argo-resources.js'
import * as argo from '../gitops/argo.js'
import * as flux from '../gitops/flux.js'
import { helmReleaseOf } from '../gitops/owner.js'
import { sourceRefOf } from '../gitops/source.js'
import { sourceSuggestions } from '../gitops/suggestions.js'
import { findHistories, readNewest } from '../helm/history.js'
import { inventoryOf } from '../helm/inventory.js'
import { releaseKey, type ReleaseId } from '../helm/release.js'
import { uniqueBy } from '../kube/collections.js'
import { listAt } from '../kube/json.js'
import { Application, CronJob, DaemonSet, Deployment, Pod, Service, StatefulSet } from '../kube/kinds.js'
import {
  isKind,
  isTerminating,
  metadataOf,
  refKey,
  refOf,
  sameRef,
  type Kind,
  type KubeObject,
  type ObjectRef,
} from '../kube/object.js'
import { giveUp, need, readAll, unlessForbidden } from '../kube/result.js'
import { fromLabels, selects } from '../kube/selector.js'
import { getObject, type Snapshot } from '../kube/snapshot.js'

/** What is known of a HelmRelease or an Application. It is remembered, as the source's own list shrinks with time. */
export interface Followed {
  id: ReleaseId
  refs: ObjectRef[]
  /** The UIDs of the objects and pods that have been seen, by which their dependents are recognised. */
  uids: (string | undefined)[]
  /** Whether this step or an earlier one has seen the source. */
  wasSeen: boolean
  notes: Finding[]
}

const SEARCHED = [Deployment, StatefulSet, DaemonSet, CronJob, Service, Pod]

/**
 * Reads the HelmRelease or Application, and adds the objects that it lists to those known `before`. If it was gone
 * before it was ever seen, objects are searched for by its labels and annotations. Throws if a read fails, or if those
 * objects may belong to a live Application of the same name.
 */
export function learnObjects(
  before: Followed,
  context: Context,
): { source: KubeObject | undefined; followed: Followed } {
  const { snapshot } = context
  const ref = sourceRefOf(before.id)
  const source = ref && getObject(snapshot, ref)
  const note = (code: FindingCode, message: string) => [finding(code, { release: before.id }, message)]
  const adding = (refs: ObjectRef[], notes = before.notes) => ({
    source,
    followed: {
      ...before,
      refs: uniqueBy([...before.refs, ...refs], refKey),
      wasSeen: before.wasSeen || source !== undefined,
      notes,
    },
  })
  if (source) {
    const isRemote = (isKind(source, Application) ? argo : flux).isRemote(source)
    return isRemote
      ? adding([], note('remote-cluster', 'deploys to another cluster, so its objects were not looked at'))
      : adding(objectsOf(source, snapshot))
  }
  if (!ref || before.wasSeen) return adding([])

  const { refs, where } = marked(ref, context)
  // Argo CD's mark may name no namespace, so these objects can be those of a namesake that is alive.
  const [namesake] = refs.length && ref.kind === Application.kind ? sourceSuggestions(snapshot, before.id, 0) : []
  if (namesake) {
    giveUp({
      type: 'fatal',
      code: 'configuration-invalid',
      message: `There is no ${releaseKey(before.id)}; ${namesake}`,
    })
  }
  const partial = `was gone before the step began, so only workloads and Services with its mark were looked for, in ${where}`
  return adding(refs, note('inventory-partial', partial))
}

function objectsOf(source: KubeObject, snapshot: Snapshot): ObjectRef[] {
  if (isKind(source, Application)) return listAt(source, 'status', 'resources').map(resourceRefOf)
  const [history] = findHistories(snapshot, flux.helmReleaseIdOf(source), 'secret')
  return history
    ? inventoryOf(snapshot, readNewest(snapshot, history)).entries.filter((entry) => entry.source === 'manifest')
    : []
}

/**
 * Finds the objects that Flux or Argo CD has marked as the source's. Pods carry no such mark, so terminating ones are
 * found by the label with the release's name, which most charts set.
 */
function marked(source: ObjectRef, { snapshot, settings }: Context): { refs: ObjectRef[]; where: string } {
  const podLabels = { 'app.kubernetes.io/instance': source.name }
  const isMarked = (object: KubeObject) =>
    object.kind === 'Pod'
      ? isTerminating(object) && selects(fromLabels(podLabels), object.metadata.labels)
      : [helmReleaseOf(object), applicationOf(object, source.namespace)].some(
          (owner) => owner && sameRef(owner, source),
        )
  function searchIn(namespace: string) {
    const objects = readAll<Kind, readonly KubeObject[]>(SEARCHED, (kind) =>
      need(snapshot.list(metadataOf(kind), namespace, kind === Pod ? podLabels : {})),
    )
    return { refs: objects.flat().filter(isMarked).map(refOf), where: namespace || 'all namespaces' }
  }
  return unlessForbidden(() => searchIn('')) ?? searchIn(settings.namespace)
}
