// `delete-wait` on a HelmRelease or an Application. Its controller does the deleting, and this only waits.
import type { Assessment } from '../decision/assessment.js'
import { isIgnored, type Context } from '../decision/context.js'
import { worstOnceFinished } from '../decision/outcome.js'
import { merge, part, unreadable, type Part } from '../decision/part.js'
import { descendsFrom } from '../diagnosis/diagnose.js'
import { controllerNameOf, findSources, sourceIdOf, sourceRefOf, type Controller } from '../gitops/source.js'
import { isPattern, matchesRelease } from '../helm/history.js'
import { hasKeepPolicy } from '../helm/inventory.js'
import { releaseKey, type ReleaseId } from '../helm/release.js'
import { isExcluded } from '../helm/selection.js'
import { isPresent, unique, uniqueBy } from '../kube/collections.js'
import { Pod } from '../kube/kinds.js'
import {
  isTerminating,
  metadataOf,
  namespaceOf,
  refKey,
  refOf,
  uidOf,
  type KubeObject,
  type ObjectRef,
} from '../kube/object.js'
import { controllerOf, isOfDeployment } from '../kube/pods.js'
import { all, andThen, concat, mapResult, ok, type Result } from '../kube/result.js'
import { getMetadata, type Snapshot } from '../kube/snapshot.js'
import { isPastGrace } from '../readiness/fail-early.js'
import { listUpTo, pluralize } from '../text/words.js'
import type { TeardownContext } from './context.js'
import { learnObjects, type Followed } from './gitops-objects.js'
import { describeRemaining, STILL_THERE, type Remaining } from './remaining.js'
import { terminating } from './terminating.js'
import { judgeAwaitedGone } from './wait-for.js'

export interface Removal extends Assessment {
  /** Absent until they could be listed. */
  followed: Followed[] | undefined
}

export function assessRemoval(view: Context, previous: Removal | undefined): Removal {
  const context: TeardownContext = { ...view, targets: [], unfinished: new Set() }
  const chosen = previous?.followed ? ok(previous.followed) : choose(context)
  const judged = (chosen.ok ? chosen.value : []).map((followed) => judgeRemoval(followed, context))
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

function choose({ snapshot, settings, saved: inventories = [] }: TeardownContext): Result<Followed[]> {
  const matches = (pattern: ReleaseId): Result<ReleaseId[]> => {
    const ref = sourceRefOf(pattern)
    if (!ref || !isPattern(pattern)) return ok([pattern])
    const saved = inventories.filter((inventory) => matchesRelease(pattern, inventory))
    return mapResult(findSources(snapshot, ref), (sources) => [...sources.map(sourceIdOf), ...saved])
  }
  return mapResult(concat(settings.releases.map(matches)), (ids) =>
    uniqueBy(ids, releaseKey)
      .filter((id) => !isExcluded(id, settings))
      .map(({ namespace, name }) => {
        const saved = inventories.find((inventory) => releaseKey(inventory) === releaseKey({ namespace, name }))
        const refs = (saved?.entries ?? []).filter(({ source }) => source === 'manifest')
        return { id: { namespace, name }, refs, uids: [], wasSeen: saved !== undefined, notes: [] }
      }),
  )
}

function judgeRemoval(before: Followed, context: TeardownContext): Part & { followed: Followed } {
  const learnt = learnObjects(before, context)
  if (!learnt.ok) return { ...unreadable(learnt.problem), followed: before }
  const { source, followed } = learnt.value
  const { id: release } = followed
  const tool = controllerNameOf(sourceRefOf(release) ?? { kind: '' })
  const remaining = remainingOf(followed, tool, context.snapshot)
  if (!remaining.ok) return { ...unreadable(remaining.problem), followed }

  const objects = [source ?? [], remaining.value.filter((object) => !isIgnored(refOf(object), context))].flat()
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
  const going = remaining.value.filter((object) => !isKept(object, tool))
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
function remainingOf({ refs, uids }: Followed, tool: Controller, snapshot: Snapshot): Result<KubeObject[]> {
  const namespaces = unique(refs.map(({ namespace }) => namespace).filter(Boolean))
  const pods = concat(namespaces.map((namespace) => snapshot.list(metadataOf(Pod), namespace)))
  return andThen(all(refs.map((ref) => getMetadata(snapshot, ref))), (found) => {
    const objects = found.filter(isPresent)
    const staying = objects
      .filter((object) => isKept(object, tool))
      .map(refOf)
      .map(refKey)
    const going = refs.filter((ref) => !staying.includes(refKey(ref)))
    const owners = new Set([...uids, ...objects.filter((object) => !isKept(object, tool)).map(uidOf)])
    const isOurs = (pod: KubeObject) =>
      owners.has(pod.metadata.uid) || going.some((ref) => isNamedAfter(pod, ref)) || descendsFrom(snapshot, pod, owners)
    return mapResult(pods, (listed) =>
      uniqueBy([...objects, ...listed.filter(isOurs)], (object) => refKey(refOf(object))),
    )
  })
}

/** Its owner may have gone before the first look. */
function isNamedAfter(pod: KubeObject, { kind, namespace, name }: ObjectRef): boolean {
  if (namespaceOf(pod) !== namespace) return false
  const owner = controllerOf(pod)
  return kind === 'Deployment' ? isOfDeployment(pod, name) : owner?.kind === kind && owner.name === name
}
