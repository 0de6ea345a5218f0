// Whether a revision that Helm left pending did in fact get to its end.
import { deployedObjects } from '../wiring/inspection.js'
import type { Evaluation } from '../engine/assessment.js'
import { judgeExpiredJob } from '../health/job.js'
import { passes, ready, type Verdict } from '../health/verdict.js'
import { readRevision, type History } from '../helm/history.js'
import {
  annotatedRelease,
  operationOf,
  otherOwner,
  targetNamespaceOf,
  type Hook,
  type StoredRelease,
} from '../helm/release.js'
import { isTerminating, metadataOf, refKey } from '../kube/object.js'
import type { ObjectPattern } from '../kube/pattern.js'
import { andThen, concat, failure, mapResult, ok, type Result } from '../kube/result.js'
import { resolveRef, readWhole } from '../kube/snapshot.js'
import { removedFields } from '../plan/immutable.js'
import type { JudgedObject } from '../readiness/object.js'
import { differences, formatPath, overlaps, pathsOf } from '../verify/difference.js'
import { driftOf, type Drift } from '../verify/drift.js'

/** Every reason to doubt that it did. None means that it may be called deployed. */
export function unfinishedSteps(
  release: StoredRelease,
  history: History,
  objects: JudgedObject[],
  context: Evaluation,
  ignore: readonly ObjectPattern[],
): Result<string[]> {
  const unreadable = objects.find(({ verdict, ignored }) => !ignored && verdict.problem)?.verdict.problem
  if (unreadable) return failure(unreadable)
  const deployed = history.revisions.slice(1).find(({ status }) => status === 'deployed') ?? history.revisions[1]
  const earlier: Result<StoredRelease | undefined> = deployed ? readRevision(context.snapshot, deployed) : ok(undefined)
  if (!earlier.ok) return earlier

  const unready = objects
    .filter(({ verdict, ignored }) => !ignored && !passes(verdict))
    .map(({ ref, verdict }) => `${ref.kind} ${ref.name}: ${verdict.reason}`)
  return andThen(unappliedChanges(release, earlier.value, objects, context, ignore), (mismatches) => {
    // Helm applies a manifest only after its pre- hooks, so a manifest that is new and in place proves that they ran.
    const isNew = JSON.stringify(release.objects) !== JSON.stringify(earlier.value?.objects ?? [])
    const pastPreHooks = isNew && !mismatches.length && !unready.length
    const hooks = release.hooks.map((hook) => unfinishedHook(hook, release, objects, pastPreHooks, context))
    return concat([ok(unready), ok(mismatches), ...hooks])
  })
}

/**
 * Healthy pods of the previous revision prove nothing: what this one sets must be there, and what it drops must be
 * gone.
 */
export function unappliedChanges(
  release: StoredRelease,
  earlier: StoredRelease | undefined,
  objects: JudgedObject[],
  { snapshot }: Evaluation,
  ignore: readonly ObjectPattern[],
): Result<string[]> {
  const before = new Map(
    (earlier?.objects ?? []).map(({ object }) => [
      refKey(resolveRef(snapshot, object, targetNamespaceOf(release))),
      object,
    ]),
  )
  const ofObjects = deployedObjects(objects).map(({ ref, declared: { object: next }, live }): Result<string[]> => {
    const current = before.get(refKey(ref))
    const changed = current ? pathsOf(differences(next, current)) : []
    const contents = readWhole(snapshot, live)
    if (!contents.ok) return contents
    const body = contents.value
    return mapResult(driftOf(snapshot, next, live, ignore), (drifts) => {
      // A field that Helm wrote differently is put down to admission only if the previous revision asked for the same
      // value.
      const isExcused = ({ asApplied, path, found }: Drift) =>
        asApplied && (current ? !overlaps(changed, path) : found === undefined)
      const differing = drifts.filter((drift) => !isExcused(drift)).map(({ path }) => path)
      const zeroed = differences(next, body).filter(
        ({ isZeroValue, segments }) => isZeroValue && changed.includes(formatPath(segments)),
      )
      const [path] = [...differing, ...pathsOf([...zeroed, ...removedFields({ current, live: body, next })])]
      return path ? [`${ref.kind} ${ref.name}: ${path} is not as this revision has it`] : []
    })
  })

  const staying = new Set(objects.map(({ ref }) => refKey(ref)))
  const dropped = [...before]
    .filter(([key]) => !staying.has(key))
    .map(([, object]) => resolveRef(snapshot, object, targetNamespaceOf(release)))
  const ofDropped = dropped.map((ref) =>
    mapResult(snapshot.get(metadataOf(ref), ref.namespace, ref.name), (live) => {
      // An upgrade spares only the value `keep`, where an uninstall takes any.
      // See https://github.com/helm/helm/blob/v4.2.0/pkg/kube/client.go#L671-L675
      const kept = live?.metadata.annotations?.['helm.sh/resource-policy'] === 'keep'
      const due = live && annotatedRelease(live) && !otherOwner(live, release) && !kept && !isTerminating(live)
      return due ? [`${ref.kind} ${ref.name}: this revision drops it, and it is still there`] : []
    }),
  )
  return concat([...ofObjects, ...ofDropped])
}

/**
 * Helm records a hook when it starts, and its success only with the next write, so the last one stays `Running`.
 * See https://github.com/helm/helm/blob/v4.2.0/pkg/action/hooks.go#L89-L147
 */
function unfinishedHook(
  hook: Hook,
  release: StoredRelease,
  objects: JudgedObject[],
  pastPreHooks: boolean,
  { snapshot, now }: Evaluation,
): Result<string[]> {
  const operation = operationOf(release)
  const [pre, post] = [`pre-${operation}`, `post-${operation}`].map((event) => hook.events.includes(event))
  if (!pre && !post) return ok([])
  const ref = resolveRef(snapshot, hook.object, targetNamespaceOf(release))
  const judged = objects.find((object) => object.hook && refKey(object.ref) === refKey(ref))
  const verdictOfRun = (): Verdict | undefined => {
    if (judged) return judged.verdict
    if (pre && pastPreHooks) return ready('has been deleted')
    const context = { snapshot, now, rolloutStartedAt: release.record.storedAt }
    const expired = ref.kind === 'Job' ? judgeExpiredJob(ref, undefined, context) : undefined
    return expired?.state === 'idle' ? undefined : expired
  }
  const run = hook.phase === 'Running' ? verdictOfRun() : undefined
  if (run?.problem) return failure(run.problem)
  const succeeded = hook.phase === 'Succeeded' || (run !== undefined && passes(run))
  // A hook of both kinds has one record for its two runs, which may be that of the first.
  if (succeeded && !(pre && post)) return ok([])
  return ok([
    `its ${post ? 'post' : 'pre'}-${operation} hook ${ref.kind} ${ref.name} ${hook.phase ? 'is not known to have succeeded' : 'never ran'}`,
  ])
}
