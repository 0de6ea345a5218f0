import { isFault } from '../diagnosis/cause.js'
import { readRevision, type Revision } from '../helm/history.js'
import { isDeleteHook, targetNamespaceOf, type Release } from '../helm/release.js'
import { declaredNames } from '../helm/secrets.js'
import { bestEffort } from '../kube/result.js'
import { resolveRef, type Snapshot } from '../kube/snapshot.js'
import { objectFindings } from '../readiness/findings.js'
import { judgeObject, type JudgedObject } from '../readiness/object.js'
import type { BasePolicy, WaitContext } from '../readiness/policy.js'
import { RANK, type RankedFinding } from '../report/draft.js'

/**
 * The pre-delete and post-delete hooks that Helm waits for, judged like any other workload.
 * See https://github.com/helm/helm/blob/v4.2.0/pkg/kube/statuswait.go#L71-L91
 */
export function judgeDeleteHooks(release: Release, given: WaitContext<BasePolicy>): JudgedObject[] {
  const context: WaitContext = {
    ...given,
    policy: { ...given.policy, rules: undefined, waits: true, stableFor: 'auto' },
  }
  const rollout = {
    release: release.name,
    startedAt: 0,
    pending: false,
    failed: false,
    appliedByHelm: true,
    publicNames: declaredNames(release),
  }
  const awaited = release.hooks.filter((hook) => isDeleteHook(hook) && ['Job', 'Pod'].includes(hook.object.kind))
  return awaited.map((declared) => {
    const ref = resolveRef(context.snapshot, declared.object, targetNamespaceOf(release))
    return judgeObject({ ref, rollout, declared, hook: declared.events }, context)
  })
}

/** A hook in trouble is the cause of whatever Helm then says, so it comes first. */
export const hookFindings = (hooks: JudgedObject[]): RankedFinding[] =>
  hooks
    .filter(({ verdict, causes }) => verdict.state === 'failed' || causes.some(isFault))
    .flatMap((hook) => objectFindings(hook, true))
    .map((finding) => ({ ...finding, rank: RANK.release }))

/** The name of a delete hook that Helm has recorded as failed. */
export const failedHookOnRecord = (snapshot: Snapshot, revision: Revision): string | undefined =>
  bestEffort(readRevision(snapshot, revision))?.hooks.find((hook) => isDeleteHook(hook) && hook.phase === 'Failed')
    ?.object.metadata.name
