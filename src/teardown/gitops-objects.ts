// Which objects a HelmRelease or an Application has to take with it.
import { finding, type Finding } from '../findings/finding.js'
import { applicationOf, resourceRefOf } from '../gitops/argo-resources.js'
import * as argo from '../gitops/argo.js'
import * as flux from '../gitops/flux.js'
import { helmReleaseOf } from '../gitops/owner.js'
import { sourceRefOf } from '../gitops/source.js'
import { sourceSuggestions } from '../gitops/suggestions.js'
import { findHistories, readRevision } from '../helm/history.js'
import { inventoryOf } from '../helm/inventory.js'
import { releaseKey, type ReleaseId } from '../helm/release.js'
import { unique, uniqueBy } from '../kube/collections.js'
import { listAt } from '../kube/json.js'
import { Application, CronJob, DaemonSet, Deployment, Pod, Service, StatefulSet } from '../kube/kinds.js'
import {
  isKind,
  isTerminating,
  metadataOf,
  refKey,
  refOf,
  sameRef,
  type KubeObject,
  type ObjectRef,
} from '../kube/object.js'
import { andThen, concat, failure, isForbidden, mapResult, ok, type Result } from '../kube/result.js'
import { getObject, type Snapshot } from '../kube/snapshot.js'
import { listUpTo } from '../text/words.js'
import type { TeardownContext } from './context.js'

/** What has been learnt so far. The source's own list shrinks as the objects go. */
export interface Followed {
  id: ReleaseId
  refs: ObjectRef[]
  /** Of the objects and pods that have been seen. */
  uids: (string | undefined)[]
  /** Whether this step or an earlier one has seen the source. */
  wasSeen: boolean
  notes: Finding[]
}

const SEARCHED = [Deployment, StatefulSet, DaemonSet, CronJob, Service, Pod]

export function learnObjects(
  before: Followed,
  context: TeardownContext,
): Result<{ source: KubeObject | undefined; followed: Followed }> {
  const { snapshot } = context
  const ref = sourceRefOf(before.id)
  if (!ref) return ok({ source: undefined, followed: before })
  const note = (code: Finding['code'], message: string): Finding[] => [
    finding(code, { release: before.id }, message, { level: 'notice', place: 'note' }),
  ]
  return andThen(getObject(snapshot, ref), (source) => {
    const adding = (refs: ObjectRef[], notes = before.notes) => ({
      source,
      followed: {
        ...before,
        refs: uniqueBy([...before.refs, ...refs], refKey),
        wasSeen: before.wasSeen || source !== undefined,
        notes,
      },
    })
    if (!source) {
      if (before.wasSeen) return ok(adding([]))
      return andThen(marked(ref, context), ({ refs, where }) => {
        // Argo CD's mark may name no namespace, so these objects can be those of a namesake that is alive.
        const [namesake] = refs.length && ref.kind === Application.kind ? sourceSuggestions(snapshot, before.id, 0) : []
        if (namesake) {
          const message = `There is no ${releaseKey(before.id)}; ${namesake}`
          return failure({ type: 'fatal', code: 'configuration-invalid', message })
        }
        const partial = `was gone before the step began, so only workloads and Services with its mark were looked for, in ${where}`
        return ok(adding(refs, note('inventory-partial', partial)))
      })
    }
    if ((isKind(source, Application) ? argo : flux).isRemote(source)) {
      return ok(adding([], note('remote-cluster', 'deploys to another cluster, so its objects were not looked at')))
    }
    return mapResult(objectsOf(source, snapshot), adding)
  })
}

function objectsOf(source: KubeObject, snapshot: Snapshot): Result<ObjectRef[]> {
  if (isKind(source, Application)) return ok(listAt(source, 'status', 'resources').map(resourceRefOf))
  return andThen(findHistories(snapshot, flux.helmReleaseIdOf(source), 'secret'), ([history]) =>
    history
      ? mapResult(readRevision(snapshot, history.revisions[0]), (release) =>
          inventoryOf(snapshot, release).entries.filter((entry) => entry.source === 'manifest'),
        )
      : ok([]),
  )
}

/** Pods carry no mark, but most charts label them with the release's name. */
function marked(
  source: ObjectRef,
  { snapshot, settings }: TeardownContext,
): Result<{ refs: ObjectRef[]; where: string }> {
  const isMarked = (object: KubeObject) =>
    object.kind === 'Pod'
      ? isTerminating(object) && object.metadata.labels?.['app.kubernetes.io/instance'] === source.name
      : [helmReleaseOf(object), applicationOf(object, source.namespace)].some(
          (owner) => owner && sameRef(owner, source),
        )
  const searchIn = (namespaces: string[]) =>
    mapResult(
      concat(
        namespaces.flatMap((namespace) =>
          SEARCHED.map((kind) =>
            snapshot.list(
              metadataOf(kind),
              namespace,
              kind === Pod ? { 'app.kubernetes.io/instance': source.name } : {},
            ),
          ),
        ),
      ),
      (objects) => ({ refs: objects.filter(isMarked).map(refOf), where: listUpTo(namespaces) || 'all namespaces' }),
    )
  const everywhere = searchIn([''])
  return isForbidden(everywhere) ? searchIn(unique([settings.namespace])) : everywhere
}
