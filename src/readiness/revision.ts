// The objects and hooks of one revision.
import { isFault } from '../decision/cause.js'
import { isIgnored, type Context } from '../decision/context.js'
import { failed } from '../decision/verdict.js'
import { operationOf, type Release, type StoredRelease } from '../helm/release.js'
import { uniqueBy } from '../kube/collections.js'
import { refKey } from '../kube/object.js'
import { measureDowntime } from './downtime.js'
import { isRunningHook, judgeHooks } from './hooks.js'
import { checkImages } from './images.js'
import { expectedObject, judgeObject, type JudgedObject } from './object.js'

/**
 * Judges the hooks and the objects of a revision. With a deploy command, only the hooks are returned while one of them
 * keeps Helm from applying the manifest.
 */
export function judgeObjects(release: Release, context: Context): JudgedObject[] {
  const hooks = judgeHooks(release, context)
  const holdsBackManifest = (judged: JudgedObject) =>
    !judged.hook?.includes(`post-${operationOf(release)}`) &&
    (judged.verdict.state === 'failed' || isRunningHook(judged))
  // Helm has applied nothing yet, so the live objects are those of the revision before the deploy.
  if (context.deploy && hooks.some(holdsBackManifest)) return hooks
  const objects = release.objects.map((declared) =>
    judgeObject(expectedObject(release, declared, context.snapshot), context),
  )
  return [...hooks, ...objects.map((object) => checkImages(measureDowntime(object, context), context.settings.expect))]
}

/** Judges a revision's objects as if Helm had completed it, whatever its record and its hooks say. */
export const judgeAsApplied = (release: StoredRelease, context: Context): JudgedObject[] =>
  judgeObjects({ ...release, hooks: [], record: { ...release.record, status: 'deployed' } }, context)

/**
 * What is known of a revision that has been rolled back or uninstalled: its hooks, and whatever was not ready while it
 * ran. The live objects are no longer its own, and their health must not be mistaken for an answer.
 */
export function judgeUndone(release: Release, how: 'rolled back' | 'uninstalled', context: Context): JudgedObject[] {
  const hooks = judgeHooks(release, context)
  const seen = [...release.hooks, ...release.objects].flatMap((declared): JudgedObject[] => {
    const expected = expectedObject(release, declared, context.snapshot)
    const last = context.observations.notReady.get(refKey(expected.ref))
    const ignored = isIgnored(expected.ref, context)
    const causes = last?.causes.filter(isFault) ?? []
    if (causes.length) return [{ ...expected, ignored, causes, verdict: failed(`was ${how}`) }]
    if (!last?.existed || last.verdict.state === 'unknown') return []
    const reason = `${last.verdict.reason}, until it was ${how}`
    return [{ ...expected, ignored, causes, verdict: { state: last.verdict.state, reason } }]
  })
  return uniqueBy([...hooks, ...seen], ({ ref }) => refKey(ref))
}
