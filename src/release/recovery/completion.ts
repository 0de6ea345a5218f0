// Whether a revision that Helm left pending did in fact get to its end.
import type { Context } from '../../decision/context.js'
import { passes, ready, type Verdict } from '../../decision/verdict.js'
import { judgeExpiredJob } from '../../health/job.js'
import { readRevision, type History } from '../../helm/history.js'
import { operationOf, targetNamespaceOf, type Hook, type StoredRelease } from '../../helm/release.js'
import { describeRef, sameRef } from '../../kube/object.js'
import { andThen, concat, failure, ok, type Result } from '../../kube/result.js'
import { resolveRef } from '../../kube/snapshot.js'
import type { JudgedObject } from '../../readiness/object.js'
import { describeMismatches, mismatchesOf } from './in-place.js'

/** Every reason to doubt that it did. None means that it may be called deployed. */
export function unfinishedSteps(
  release: StoredRelease,
  history: History,
  objects: JudgedObject[],
  context: Context,
): Result<string[]> {
  const unreadable = objects.find(({ verdict, ignored }) => !ignored && verdict.problem)?.verdict.problem
  if (unreadable) return failure(unreadable)
  const deployed = history.revisions.slice(1).find(({ status }) => status === 'deployed') ?? history.revisions[1]
  const earlier: Result<StoredRelease | undefined> = deployed ? readRevision(context.snapshot, deployed) : ok(undefined)
  if (!earlier.ok) return earlier

  const unready = objects
    .filter(({ verdict, ignored }) => !ignored && !passes(verdict))
    .map(({ ref, verdict }) => `${describeRef(ref)}: ${verdict.reason}`)
  return andThen(mismatchesOf(context.snapshot, release, earlier.value, context.settings.ignore), (found) => {
    // An object that is missing has a verdict of its own, which knows whether it is meant to go.
    const mismatches = describeMismatches(found.filter(({ type }) => type !== 'missing'))
    // Helm applies a manifest only after its pre- hooks, so a manifest that is new and in place proves that they ran.
    const isNew = JSON.stringify(release.objects) !== JSON.stringify(earlier.value?.objects ?? [])
    const pastPreHooks = isNew && !mismatches.length && !unready.length
    const hooks = release.hooks.map((hook) => unfinishedHook(hook, release, objects, pastPreHooks, context))
    return concat([ok(unready), ok(mismatches), ...hooks])
  })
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
  { snapshot, now }: Context,
): Result<string[]> {
  const operation = operationOf(release)
  const [pre, post] = [`pre-${operation}`, `post-${operation}`].map((event) => hook.events.includes(event))
  if (!pre && !post) return ok([])
  const ref = resolveRef(snapshot, hook.object, targetNamespaceOf(release))
  const judged = objects.find((object) => object.hook && sameRef(object.ref, ref))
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
    `its ${post ? 'post' : 'pre'}-${operation} hook ${describeRef(ref)} ${hook.phase ? 'is not known to have succeeded' : 'never ran'}`,
  ])
}
