// `delete-wait` on a HelmRelease or an Application. Its controller does the deleting, and this only waits.
import type { Assessment } from '../decision/assessment.js'
import { isIgnored, type Context } from '../decision/context.js'
import { worstOnceFinished } from '../decision/outcome.js'
import { merge, part, partOf, unreadable, type Part } from '../decision/part.js'
import { controllerNameOf, findSources, sourceIdOf, sourceRefOf, type Controller } from '../gitops/source.js'
import { isPattern, matchesRelease } from '../helm/history.js'
import { hasKeepPolicy } from '../helm/inventory.js'
import { releaseKey, sameRelease, type ReleaseId } from '../helm/release.js'
import { isExcluded } from '../helm/selection.js'
import { unique, uniqueBy } from '../kube/collections.js'
import { Pod } from '../kube/kinds.js'
import {
  isTerminating,
  metadataOf,
  namespaceOf,
  refKey,
  refOf,
  sameRef,
  uidOf,
  type KubeObject,
  type ObjectRef,
} from '../kube/object.js'
import { descendsFrom } from '../kube/owners.js'
import { controllerOf, isOfDeployment } from '../kube/pods.js'
import { attempt, need, readAll, together } from '../kube/result.js'
import { getMetadata, type Snapshot } from '../kube/snapshot.js'
import { isPastGrace } from '../readiness/fail-early.js'
import { listUpTo, pluralize } from '../text/words.js'
import { learnObjects, type Followed } from './gitops-objects.js'
import { describeRemaining, STILL_THERE, type Remaining } from './remaining.js'
import { terminating } from './terminating.js'
import { judgeAwaitedGone } from './wait-for.js'

export interface Removal extends Assessment {
  /** The HelmReleases and Applications to wait for. Absent until they could be listed. */
  followed: Followed[] | undefined
}

/**
 * Waits until the HelmReleases or Applications, their objects and their pods are gone. It writes nothing. It fails
 * after `grace` if a source has gone and nothing is deleting what it left. `previous` carries the objects that earlier
 * evaluations have seen, and failed reads are returned as problems.
 */
export function assessRemoval(context: Context, previous: Removal | undefined): Removal {
  const chosen = attempt(() => previous?.followed ?? choose(context))
  const judged = (chosen.ok ? chosen.value : []).map((before) => {
    const learnt = attempt(() => learnObjects(before, context))
    const followed = learnt.ok ? learnt.value.followed : before
    return { followed, ...partOf(before.id, () => judgeRemoval(need(learnt).source, followed, context)) }
  })
  const parts = [chosen.ok ? part() : unreadable(chosen.problem), ...judged, ...judgeAwaitedGone([], context)]
  const followed = judged.map((standing) => standing.followed)
  const [names, existed] = [listUpTo(followed.map(({ id }) => id.name)), followed.some(({ wasSeen }) => wasSeen)]
  const objects = pluralize(followed.flatMap(({ refs }) => refs).length, 'object')
  return {
    ...merge(parts, worstOnceFinished),
    success: existed ? `Deleted: ${names}, with ${objects}` : `Already absent: ${names || 'nothing matches'}`,
    releases: judged.map(({ outcome, followed: { id, wasSeen } }) => ({
      ...id,
      status: outcome !== 'pass' ? 'not deleted' : wasSeen ? 'deleted' : 'already absent',
    })),
    judged: judged.map(({ outcome, followed: { id } }) => ({ id, outcome })),

    followed: chosen.ok ? followed : undefined,
  }
}

function choose({ snapshot, settings, saved = [] }: Context): Followed[] {
  const ids = readAll(settings.releases, (pattern): ReleaseId[] => {
    const ref = sourceRefOf(pattern)
    if (!ref || !isPattern(pattern)) return [pattern]
    return [
      ...findSources(snapshot, ref).map(sourceIdOf),
      ...saved.filter((inventory) => matchesRelease(pattern, inventory)),
    ]
  })
  return uniqueBy(ids.flat(), releaseKey)
    .filter((id) => !isExcluded(id, settings))
    .map(({ namespace, name }) => {
      const id = { namespace, name }
      const inventory = saved.find((each) => sameRelease(each, id))
      const refs = (inventory?.entries ?? []).filter(({ source }) => source === 'manifest')
      return { id, refs, uids: [], wasSeen: inventory !== undefined, notes: [] }
    })
}

function judgeRemoval(
  source: KubeObject | undefined,
  followed: Followed,
  context: Context,
): Part & { followed: Followed } {
  const { id: release } = followed
  const tool = controllerNameOf(sourceRefOf(release) ?? { kind: '' })
  const remaining = remainingOf(followed, tool, context.snapshot)

  const objects = [source ?? [], remaining.filter((object) => !isIgnored(refOf(object), context))].flat()
  const parts = objects.map((object) => {
    const found = isTerminating(object)
      ? terminating(object, context)
      : whyStillThere(object, source, release.name, tool)
    // What holds an object up also holds up its source, and a pod goes with its owner.
    const place = object === source || object.kind === 'Pod' ? 'effect' : 'cause'
    const silent = source !== undefined && object !== source && !isTerminating(object)
    return describeRemaining({ release, ref: refOf(object) }, { ...found, place, silent })
  })
  const merged = merge([...parts, part({ findings: followed.notes })])
  const isAbandoned = !source && merged.outcome === 'wait' && !objects.some(isTerminating)
  const going = remaining.filter((object) => !isKept(object, tool))
  return {
    ...merged,
    outcome: isAbandoned && isPastGrace(releaseKey(release), context) ? 'fail' : merged.outcome,
    followed: { ...followed, uids: unique([...followed.uids, ...going.map(uidOf)]) },
  }
}

function whyStillThere(object: KubeObject, source: KubeObject | undefined, name: string, tool: Controller): Remaining {
  if (object !== source && isKept(object, tool)) {
    return { state: 'kept', code: 'object-kept', reason: `stays, because ${tool} does not delete it`, effect: 'report' }
  }
  if (source) return { ...STILL_THERE, fix: `Remove ${name} from Git, with pruning on.` }
  const why = tool === 'Flux' ? 'it was suspended' : 'it lacked the finalizer resources-finalizer.argocd.argoproj.io'
  const fix = `Delete it yourself. ${tool} leaves the objects behind if ${why}.`
  return { ...STILL_THERE, reason: `is still there, although ${name} is gone`, fix }
}

/** See shouldBeDeleted in https://github.com/argoproj/argo-cd/blob/v3.5.1/controller/appcontroller.go */
const isKept = (object: KubeObject, tool: Controller): boolean =>
  hasKeepPolicy(object) ||
  (tool === 'Argo CD' &&
    (object.kind === 'CustomResourceDefinition' ||
      /\bDelete=false/.test(object.metadata.annotations?.['argocd.argoproj.io/sync-options'] ?? '')))

/** The objects that are still there, and their pods. */
function remainingOf({ refs, uids }: Followed, tool: Controller, snapshot: Snapshot): KubeObject[] {
  const namespaces = unique(refs.map(({ namespace }) => namespace).filter(Boolean))
  const [objects, pods] = together(
    () => readAll(refs, (ref) => getMetadata(snapshot, ref) ?? []).flat(),
    () => readAll(namespaces, (namespace) => need(snapshot.list(metadataOf(Pod), namespace))).flat(),
  )
  const staying = objects.filter((object) => isKept(object, tool))
  const going = refs.filter((ref) => !staying.some((object) => sameRef(refOf(object), ref)))
  const owners = new Set([...uids, ...objects.filter((object) => !staying.includes(object)).map(uidOf)])
  const isOurs = (pod: KubeObject) =>
    owners.has(uidOf(pod)) || going.some((ref) => isNamedAfter(pod, ref)) || descendsFrom(snapshot, pod, owners)
  return uniqueBy([...objects, ...pods.filter(isOurs)], (object) => refKey(refOf(object)))
}

/** Matches a pod to a workload by name, because the workload may have gone before its UID was seen. */
function isNamedAfter(pod: KubeObject, { kind, namespace, name }: ObjectRef): boolean {
  if (namespaceOf(pod) !== namespace) return false
  const owner = controllerOf(pod)
  return kind === 'Deployment' ? isOfDeployment(pod, name) : owner?.kind === kind && owner.name === name
}
