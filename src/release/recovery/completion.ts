// Whether a revision that Helm left pending did in fact get to its end.
import type { Context } from '../../decision/context.js'
import { passes, ready, type Verdict } from '../../decision/verdict.js'
import { judgeExpiredJob } from '../../health/job.js'
import { readRevision, type History } from '../../helm/history.js'
import { haveSameManifest, operationOf, targetNamespaceOf, type Hook, type StoredRelease } from '../../helm/release.js'
import { describeRef, sameRef } from '../../kube/object.js'
import { giveUp, readAll } from '../../kube/result.js'
import { resolveRef } from '../../kube/snapshot.js'
import type { JudgedObject } from '../../readiness/object.js'
import { describeMismatches, mismatchesOf } from './in-place.js'

/**
 * Lists every reason to doubt that Helm completed a pending revision: objects that are not ready or not as its manifest
 * has them, and hooks that are not known to have succeeded. With none, the revision may be marked `deployed`. Throws if
 * something that it needs cannot be read.
 */
export function unfinishedSteps(
  release: StoredRelease,
  history: History,
  objects: JudgedObject[],
  context: Context,
): string[] {
  const { snapshot, settings } = context
  const open = objects.filter(({ verdict, ignored }) => !ignored && !passes(verdict))
  for (const { verdict } of open) if (verdict.problem) giveUp(verdict.problem)
  const deployed = history.revisions.slice(1).find(({ status }) => status === 'deployed') ?? history.revisions[1]
  const earlier = deployed && readRevision(snapshot, deployed)
  // An object that is missing has a verdict of its own, which knows whether it is meant to go.
  const mismatches = mismatchesOf(snapshot, release, earlier, settings.ignore).filter(({ type }) => type !== 'missing')
  const ofObjects = [
    ...open.map(({ ref, verdict }) => `${describeRef(ref)}: ${verdict.reason}`),
    ...describeMismatches(mismatches),
  ]
  // Helm applies a manifest only after its pre- hooks, so a manifest that is new and in place proves that they ran.
  const isNew = earlier ? !haveSameManifest(release, earlier) : release.objects.length > 0
  const pastPreHooks = isNew && !ofObjects.length
  return [
    ...ofObjects,
    ...readAll(release.hooks, (hook) => unfinishedHook(hook, release, objects, pastPreHooks, context)).flat(),
  ]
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
): string[] {
  const operation = operationOf(release)
  const [pre, post] = [`pre-${operation}`, `post-${operation}`].map((event) => hook.events.includes(event))
  if (!pre && !post) return []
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
  if (run?.problem) giveUp(run.problem)
  const succeeded = hook.phase === 'Succeeded' || (run !== undefined && passes(run))
  // A hook that is both pre- and post- has one entry for its two runs, so the success may be that of the first.
  if (succeeded && !(pre && post)) return []
  return [
    `its ${post ? 'post' : 'pre'}-${operation} hook ${describeRef(ref)} ${hook.phase ? 'is not known to have succeeded' : 'never ran'}`,
  ]
}
