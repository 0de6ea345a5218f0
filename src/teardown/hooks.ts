import { isFault } from '../decision/cause.js'
import { contextFor, type Context } from '../decision/context.js'
import type { Finding } from '../findings/finding.js'
import { readRevision, type Revision } from '../helm/history.js'
import { isDeleteHook, targetNamespaceOf, type Release } from '../helm/release.js'
import { createdAt } from '../kube/object.js'
import { bestEffort } from '../kube/result.js'
import { resolveRef, type Snapshot } from '../kube/snapshot.js'
import { isPastGrace, shouldFailEarly, siblingsOf } from '../readiness/fail-early.js'
import { objectFindings } from '../readiness/findings.js'
import { isRunningHook } from '../readiness/hooks.js'
import { judgeObject, type JudgedObject } from '../readiness/object.js'
import { SECOND } from '../text/duration.js'

/** A hook that has run for this long is not about to end. */
const SLOW_HOOK = 10 * SECOND

/**
 * The pre-delete and post-delete hooks that Helm waits for, judged like any other workload.
 * See https://github.com/helm/helm/blob/v4.2.0/pkg/kube/statuswait.go#L71-L91
 */
export function judgeDeleteHooks(release: Release, given: Context): JudgedObject[] {
  const context = contextFor('deleteHook', given)
  const rollout = {
    startedAt: 0,
    pending: false,
    failed: false,
    hooksEndAt: 0,
    appliedByHelm: true,
  }
  const awaited = release.hooks.filter((hook) => isDeleteHook(hook) && ['Job', 'Pod'].includes(hook.object.kind))
  return awaited.map((declared) => {
    const ref = resolveRef(context.snapshot, declared.object, targetNamespaceOf(release))
    return judgeObject({ release, ref, rollout, declared, hook: declared.events }, context)
  })
}

/** The running hook that an install would have failed on by now, such as one whose image does not exist. */
export function hopelessHook(hooks: JudgedObject[], given: Context): JudgedObject | undefined {
  const context = contextFor('deleteHook', given)
  const siblings = siblingsOf(hooks, false)
  const running = hooks.filter(isRunningHook)
  // Helm runs one hook at a time. So if a running hook is healthy, the others are left from an earlier run.
  if (!running.every(({ causes }) => causes.some(isFault))) return undefined
  return running.find((hook) => {
    // It gets `grace` from first sight too, since another Helm may be about to replace it.
    const isSeenLongEnough = isPastGrace(`hook ${hook.live?.metadata.uid}`, context)
    return shouldFailEarly(hook, siblings, context) && isSeenLongEnough
  })
}

/** Whether Helm is only waiting for a hook that is slow or in trouble. */
export const isHeldByHook = (hooks: JudgedObject[], now: number): boolean =>
  hooks
    .filter(isRunningHook)
    .some(({ causes, live }) => causes.some(isFault) || (live !== undefined && now - createdAt(live) >= SLOW_HOOK))

/** Reports the hooks in trouble. They cause whatever error Helm then gives, so they come first in the report. */
export const hookFindings = (hooks: JudgedObject[]): Finding[] =>
  hooks
    .filter(({ verdict, causes }) => verdict.state === 'failed' || causes.some(isFault))
    .flatMap((hook) => objectFindings(hook, true))
    .map((each): Finding => ({ ...each, place: 'release', leads: false }))

/** The name of a delete hook that Helm has recorded as failed. */
export const failedHookOnRecord = (snapshot: Snapshot, revision: Revision): string | undefined =>
  bestEffort(() => readRevision(snapshot, revision))?.hooks.find(
    (hook) => isDeleteHook(hook) && hook.phase === 'Failed',
  )?.object.metadata.name
